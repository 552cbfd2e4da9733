import { execFileSync } from "node:child_process";
import { LineIndex } from "@concord/core";
import { describe, expect, test } from "vitest";
import * as render from "../src/index.ts";

const plain = render.createPalette(false);
const span = (line, column, end = null) => ({
  start: { line, column },
  end: end && { line: end[0], column: end[1] },
});

describe("text", () => {
  test("control characters and reordering marks are spelt out", () => {
    expect(render.oneLine("a\x1B[2J\n\r\x9B\u202E\té")).toBe("a\\x1b[2J\\n\\r\\x9b\\u202e\té");
    expect(render.plainLines("a\r\nb\x07\n")).toEqual(["a", "b\\x07", ""]);
  });

  test("is cut and aligned by its width on screen", () => {
    expect(["abcd", "abcde", "漢漢漢"].map((text) => render.truncate(text, 4))).toEqual([
      "abcd",
      "abc…",
      "漢…",
    ]);
    expect(
      render.table(
        [{ title: "name" }, { title: "n", align: "right" }],
        [
          ["漢字漢", "1"],
          ["a", "100"],
        ],
        plain,
      ),
    ).toEqual(["name      n", "漢字漢    1", "a       100"]);
    expect(render.indent(["a", ""])).toEqual(["  a", ""]);
  });

  test("numbers read the same in every locale", () => {
    expect([
      render.plural(1, "file"),
      render.plural(1_234_567, "file"),
      render.plural(0, "entry", "entries"),
    ]).toEqual(["1 file", "1,234,567 files", "0 entries"]);
    expect([99.99, 100, 0, null].map(render.percent)).toEqual(["99.9%", "100%", "0%", "n/a"]);
  });

  test("colour is for terminals that want it", () => {
    const cases = [
      [true, {}],
      [false, { FORCE_COLOR: "1" }],
      [true, { NO_COLOR: "1" }],
      [true, { TERM: "dumb" }],
    ] as const;
    expect(cases.map(([terminal, env]) => render.wantsColour(terminal, env))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  // The quoting is for a POSIX shell.
  test.skipIf(process.platform === "win32")("a shell reads a command's words as they were", () => {
    const words = ["a b", "it's", "$(echo x)", "`x`", "*", "", "é;"];
    expect(
      execFileSync("sh", ["-c", render.shellCommand(["printf", "%s|", ...words])], { encoding: "utf8" }),
    ).toBe(`${words.join("|")}|`);
  });
});

describe("Markdown", () => {
  test("text stays text", () => {
    expect(render.markdownText("<b>|`a`[x](y) @me")).toBe("\\<b\\>\\|\\`a\\`\\[x\\](y) \\@me");
    expect(["- a", "1. a"].map(render.markdownText)).toEqual(["\\- a", "1\\. a"]);
  });

  test("code cannot be closed by its content", () => {
    expect([
      render.markdownCode("`a`"),
      render.markdownCode("a|b", "cell"),
      render.markdownCode("a|b"),
    ]).toEqual(["`` `a` ``", "`a\\|b`", "`a|b`"]);
    expect(render.markdownFence("````\n", "js\n#")).toEqual(["`````js", "````", "`````"]);
  });
});

describe("code frames", () => {
  test("the marker stands under the span, after tabs and wide characters", () => {
    expect(render.codeFrame(new LineIndex("one\n\t漢 = x;\nthree\x1B\n"), span(2, 6, [2, 7]), plain)).toEqual(
      ["1 │ one", "2 │   漢 = x;", "  │        ^", "3 │ three\\x1b"],
    );
  });

  test("a long line shows a window, and a span over lines is marked to the end of its first", () => {
    const [line, marker] = render.codeFrame(
      new LineIndex(`${"a".repeat(5000)}X${"b".repeat(5000)}`),
      span(1, 5001),
      plain,
    );
    expect([line.length, line.indexOf("X")]).toEqual([104, marker.indexOf("^")]);
    expect(render.codeFrame(new LineIndex("abc\n"), span(1, 2, [2, 1]), plain)).toEqual([
      "1 │ abc",
      "  │  ^^",
    ]);
  });
});

describe("markup", () => {
  test("escapes every value, in elements and in attributes, but not other markup", () => {
    const text = `<a href="x">'&\u001B`;
    const escaped = "&#60;a href=&#34;x&#34;&#62;&#39;&#38;\\x1b";
    expect(
      render.markup`<p title="${text}">${[render.markup`<b>${text}</b>`, 0, false, null]}</p>`.html,
    ).toBe(`<p title="${escaped}"><b>${escaped}</b>0</p>`);
  });
});

import { diffLines, splitLines, unifiedDiff } from "@concord/compare-format";
import { LineIndex } from "@concord/core";
import { clip } from "@concord/render";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ChangeReader } from "../src/share/changes.ts";
import { frameOf } from "../src/share/frame.ts";
import { diffView } from "../src/share/page/diff-view.ts";
import { explore } from "../src/share/page/explorer.ts";
import { decode, encode } from "../src/share/page/form-value.ts";
import { firstFilter, select } from "../src/share/page/selection.ts";

describe("a change cut from a diff", () => {
  const text = fc
    .array(fc.constantFrom("a\n", "b\n", "c\r\n", "\n", "--- x\n", "@@ -1,1 +1,1 @@\n"), { maxLength: 30 })
    .map((lines) => lines.join(""));

  it("holds the lines that both texts have at those numbers", () => {
    const property = fc.property(text, text, (left, right) => {
      const diff = diffLines(left, right);
      const reader = new ChangeReader(unifiedDiff("a.js", diff));
      const [old, now] = [left, right].map((whole) => splitLines(whole).map((line) => line.slice(0, -1)));
      const changes = reader.runs.map((run) => reader.cut(["l", "r"], ...run));
      expect(changes).toHaveLength(diff.hunks.length);
      for (const { starts, before, removed, added, after } of changes) {
        const around = (lines, start, own) =>
          lines.slice(start - 1 - before.length, start - 1 + own.length + after.length);
        expect([...before, ...removed, ...after]).toEqual(around(old, starts[0], removed));
        expect([...before, ...added, ...after]).toEqual(around(now, starts[1], added));
      }
    });
    fc.assert(property, { seed: 8, numRuns: 300 });
  });

  it("shows a missing final line break", () => {
    const reader = new ChangeReader(unifiedDiff("a.js", diffLines("a", "a\n")));
    expect(reader.cut(["l", "r"], ...reader.runs[0])).toMatchObject({
      removed: ["a (no newline at end of file)"],
      added: ["a"],
    });
  });
});

describe("a side-by-side diff", () => {
  const view = (removed, added) =>
    diffView({ titles: ["l", "r"], starts: [5, 9], before: ["top"], removed, added, after: ["end"] }).html;
  const marks = (html) => html.match(/(?<=<mark>).*?(?=<\/mark>)/g);

  it("numbers each side by its own text", () => {
    expect(
      view(["a"], ["b", "c"])
        .match(/(?<=class="no \w+">)\d+/g)
        .join(" "),
    ).toBe("4 8 5 9 10 6 11");
  });

  it("marks what differs within a line, however far along, and never half a character", () => {
    expect(marks(view(["f(a, b)"], ["f(a, c)"]))).toEqual(["b", "c"]);
    expect(marks(view(["😀"], ["😁"]))).toEqual(["😀", "😁"]);
    expect(marks(view([`${"x".repeat(5000)}a`], [`${"x".repeat(5000)}b`]))).toEqual(["a", "b"]);
  });

  it("makes white space visible", () => {
    expect(marks(view(["a  ", "b\r", "\tc"], ["a", "b", "c"]))).toEqual([
      "··",
      "\\r",
      '<span class="tab">\t</span>',
    ]);
  });

  it("counts the lines that it leaves out", () => {
    expect(view(Array(1060).fill("a"), [])).toContain("… and 1,000 more lines");
  });
});

describe("a code frame", () => {
  const at = (line, column) => ({ line, column });
  const lines = new LineIndex("\uFEFFone\r\n  😀 two\r\nthree\r\n\r\nfive\nsix\nseven");
  const marked = (start, end, exact = true) => frameOf(lines, { start, end }, exact).map((line) => line[2]);

  it("marks the span, counting UTF-16 units", () => {
    expect(frameOf(lines, { start: at(2, 6), end: at(2, 9) }, true)).toEqual([
      [1, "one", "", ""],
      [2, "  😀 ", "two", ""],
      [3, "three", "", ""],
    ]);
  });

  it("marks one character for a point, and whole lines where columns are not known", () => {
    expect(marked(at(2, 3), null)).toEqual(["", "😀", ""]);
    expect(marked(at(2, 1), at(3, 1), false)).toEqual(["", "😀 two", "three"]);
  });

  it("leaves unmarked the line at whose start a span ends, and cuts a long span", () => {
    expect(marked(at(1, 2), at(2, 1))).toEqual(["ne", ""]);
    expect(marked(at(1, 1), at(7, 2))).toEqual(["one", "😀 two", "three", ""]);
  });

  it("shows a window of a long line", () => {
    const long = new LineIndex(`${"a".repeat(9000)}b${"c".repeat(9000)}`);
    const [[, before, mark, after]] = frameOf(long, { start: at(1, 9001), end: at(1, 9002) }, true);
    expect([before.length, mark, after.length]).toEqual([61, "b", 201]);
    expect(clip("a😀", 2)).toBe("a…");
  });
});

describe("the filters", () => {
  const row = (id, status, topic, cause, path) => ({
    id,
    status,
    topic,
    cause,
    path,
    title: topic,
    agrees: status === "same",
    standing: { lost: "failing", gained: "accepted", same: "agreed" }[status],
    span: null,
    summary: "",
    details: [],
    command: null,
    frame: [],
  });
  const rows = [
    row("a", "lost", "eqeqeq", "behaviour", "src/A.js"),
    row("b", "gained", "eqeqeq", null, "lib/b.js"),
    row("c", "same", "no-var", null, "src/c.js"),
    row("d", "lost", "no-var", "behaviour", null),
  ];
  const data = {
    job: "lint",
    facets: { topic: "Rule", cause: "Cause" },
    statuses: ["lost", "gained"],
    statusGroups: {},
    fileNotes: [],
    rows,
  };
  const filter = (change) => ({ ...firstFilter(data), ...change });

  it.each([
    [{}, "abd"],
    [{ status: "*" }, "abcd"],
    [{ status: "same" }, "c"],
    [{ standing: "accepted" }, "b"],
    [{ topic: "eqeqeq", status: "lost" }, "a"],
    [{ cause: "not established", status: "*" }, "b"],
    [{ path: " SRC/a" }, "a"],
    [{ path: "no-var" }, "d"],
  ])("%j selects %s", (change, ids) => {
    expect(select(data, filter(change)).map(({ id }) => id)).toEqual(ids.split(""));
  });

  it("keep the other bars of a chart, and narrow the other chart", () => {
    const { charts, range } = explore(data, { filter: filter({ topic: "no-var" }), page: 0, expanded: null });
    expect(charts.html.match(/(?<=aria-label=")[^"]+/g)).toEqual([
      "eqeqeq: 1 lost, 1 gained",
      "no-var: 1 lost",
      "behaviour: 1 lost",
    ]);
    expect(range).toBe("1–1 of 1");
  });

  it("say when nothing matches", () => {
    const { list, isLast } = explore(data, { filter: filter({ path: "absent" }), page: 0, expanded: true });
    expect([list.html, isLast]).toEqual([expect.stringContaining("Nothing matches"), true]);
  });

  it("carry any name through a form value", () => {
    const name = fc.string({ unit: fc.constantFrom("%", "0041", "\n", "\0", "é", "😀", "\u202E", '"') });
    fc.assert(
      fc.property(name, (text) => decode(encode(text)) === text && /^[ -~]*$/.test(encode(text))),
      { seed: 8 },
    );
  });
});

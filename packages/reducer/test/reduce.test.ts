import { UsageError } from "@concord/core";
import { describe, expect, it, vi } from "vitest";
import { reduce } from "../src/index.ts";
import { rangeOf, shrink } from "./support.ts";

describe("results", () => {
  it.each([
    [
      "statements and wrappers",
      "a.js",
      "a(); export function f(x) { if (x) { b(); debugger; } } c();",
      /debugger/,
      "debugger",
    ],
    [
      "a wrapper that cannot go one layer at a time",
      "a.js",
      "class A { b() { return typeof c; } }",
      /typeof \w/,
      "typeof c",
    ],
    ["list items", "a.js", "f(one, two, three, four)", /f\(.*two.*\)/, "f(two)"],
    [
      "types",
      "a.ts",
      "function f<T>(a: T, b?: number): void { g<T>(a as T); }",
      /function f.*\(a.*\).*\{/,
      "function f(a){}",
    ],
    [
      "union members",
      "a.ts",
      "type Name = Apple | Pear | Plum;",
      /type \w.*=.*Pear.*Plum/,
      "type N=Pear|Plum",
    ],
    ["JSX", "a.jsx", '<div id="a" title="b">text <b>bold</b></div>', /<\w.* title/, "<d title/>"],
    [
      "a name, in all its uses",
      "a.js",
      "let total = 1; total += total;",
      /let (\w+)[^]*\b\1 ?\+= ?\1/,
      "let t;t+=t",
    ],
    ["const", "a.js", "const a = 1;", /(const|let) a ?= ?1/, "let a=1"],
    ["the words of a comment", "a.js", "/* one two three */ a();", /\/\*.*two.*\*\//, "/*two*/"],
    ["a string that must be long", "a.js", "f('abcdefghijklmnop');", /'\w{5,}'/, "'abcde'"],
    [
      "around a parenthesis, which stays",
      "a.js",
      "x = (first?.second()).third;",
      /\(\w+\?\.\w+\(\)\)\./,
      "(f?.s()).t",
    ],
    ["around a blank line, which stays", "a.js", "a();\n  \n  b();", /a\(\).*\n\s*\n\s*b/, "a()\n\nb"],
    ["JSON", "a.json", '{ "a": [1, 2, { "key": "value", "other": null }], "b": true }', /"key"/, '"key"'],
    ["JSON with comments", "a.jsonc", '{\n  // note\n  "a": 1,\n}\n', /\{[^]*\/\//, "{//\n}"],
    [
      "another language",
      "a.css",
      "a {\n  top: 0;\n}\nb {\n  color: red;\n  left: 0;\n}\n",
      /\{\s*color:\s*red;?\s*.*\s*\}/,
      "{color:red}",
    ],
    ["a script that does not parse", "a.js", "let a = 1;\nlet b = @@;\nc();\n", /@@/, "@@"],
    ["a BOM, CRLF and astral letters", "a.js", "\uFEFFlet 𐊧𐊧 = 1;\r\nb();\r\n", /let 𐊧/u, "let 𐊧"],
    ["everything", "a.js", "a();", /^/, ""],
  ])("shrinks %s", async (_, path, text, pattern, expected) => {
    expect(await shrink(path, text, pattern)).toBe(expected);
  });

  it("cuts by lines and tokens when no path is given", async () => {
    expect(await reduce("ab(\ncd", async ({ text }) => text.includes("("))).toMatchObject({
      text: "(",
      minimal: true,
    });
  });
});

describe("kept ranges", () => {
  const text = "try { one() } catch (error) {}\ntry { two() } catch (error) {}\n";
  const holds = async (candidate: { text: string }) => candidate.text.includes("catch");

  it.each([0, 31])("hold the result to the copy of the code at %i", async (from) => {
    const [kept, other] = [rangeOf(text, "error", from), rangeOf(text, "error", 31 - from)];
    const result = await reduce(text, holds, { path: "a.js", keep: [kept] });
    expect([result.text, result.locate(kept), result.locate(other)]).toEqual([
      "try{}catch(e){}",
      { start: 11, end: 12 },
      null,
    ]);
  });

  it("all survive", async () => {
    const keep = [rangeOf(text, "one"), rangeOf(text, "two")];
    expect((await reduce(text, async () => true, { path: "a.js", keep })).text).toBe("o\nt");
  });

  it("must lie in the text", async () => {
    await expect(reduce("a", holds, { keep: [{ start: 1, end: 2 }] })).rejects.toMatchObject({
      message: "A range to keep is empty or outside the text.",
      hint: "Check `keep`.",
    });
  });
});

describe("the search", () => {
  it("refuses a text for which the predicate does not hold", async () => {
    const failure = await reduce("a", async () => false).catch((error: unknown) => error);
    expect(failure).toBeInstanceOf(UsageError);
    expect(failure).toMatchObject({
      message: "The predicate does not hold for the text itself.",
      hint: "Start from a text for which it does.",
    });
  });

  it.each([undefined, new AbortController().signal])("passes on the predicate's error", async (signal) => {
    const holds = vi.fn().mockResolvedValueOnce(true).mockRejectedValue(new Error("broken"));
    await expect(reduce("a b", holds, { signal })).rejects.toThrow("broken");
  });

  it("counts attempts, and reports the best text after each", async () => {
    const onProgress = vi.fn();
    const { attempts } = await reduce("a\nb", async ({ text }) => text.includes("a"), { onProgress });
    expect(onProgress.mock.calls.flat()).toEqual(
      ["a\nb", "a\nb", "a\n", "a"].map((text, index) => ({ attempts: index + 1, text })),
    );
    expect(attempts).toBe(4);
  });

  it("ends at an abort with the best text so far, even while the predicate hangs", async () => {
    const controller = new AbortController();
    const holds = ({ text }: { text: string }) => {
      if (text.length >= 4) return Promise.resolve(true);
      if (!text.includes("one")) return Promise.resolve(false);
      controller.abort();
      return new Promise<boolean>(() => {});
    };
    expect(await reduce("one\nb\n", holds, { signal: controller.signal })).toMatchObject({
      text: "one\n",
      minimal: false,
    });
  });

  it("asks nothing once aborted", async () => {
    expect(await reduce("a", async () => true, { signal: AbortSignal.abort() })).toMatchObject({
      text: "a",
      attempts: 0,
      minimal: false,
    });
  });

  it("leaves no listener on the signal", async () => {
    const { signal } = new AbortController();
    const [added, removed] = [vi.spyOn(signal, "addEventListener"), vi.spyOn(signal, "removeEventListener")];
    await reduce("a b", async ({ text }) => text.includes("a"), { signal });
    await new Promise(setImmediate);
    expect(added).toHaveBeenCalled();
    expect(removed.mock.calls).toEqual(added.mock.calls);
  });

  it.each([
    [0, true],
    [60, false],
  ])(
    "with %i ms a step, lets a timer in only when it has held the thread for long",
    async (step, minimal) => {
      let now = 1000;
      const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += step));
      const controller = new AbortController();
      setImmediate(() => controller.abort());
      const result = await reduce("a b", async ({ text }) => text.includes("a"), {
        signal: controller.signal,
      });
      clock.mockRestore();
      expect(result.minimal).toBe(minimal);
    },
  );
});

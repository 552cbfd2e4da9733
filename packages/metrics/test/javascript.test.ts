import { describe, expect, it } from "vitest";
import { type Measured, measureFile, pairFunctions } from "../src/index.ts";

const measure = async (text: string, path = "a.tsx") => (await measureFile(path, text)) as Measured;
const functions = async (text: string, path?: string) => (await measure(text, path)).functions;

describe("complexity", () => {
  it.each([
    ["", 1, 0, 0],
    ["if (a) b;", 2, 1, 1],
    ["if (a) b; else if (c) d; else e;", 3, 1, 3],
    ["if (a) b; else if (c) d; if (e) { if (f) g; }", 5, 2, 5],
    ["if (a) b; else { if (c) d; }", 3, 2, 4],
    ["for (;;) { if (a) b; else c; if (d) e; }", 4, 2, 5],
    ["if (a) b; else c; for (;;) if (d) e;", 4, 2, 5],
    ["if (a) if (b) c;", 3, 2, 3],
    ["for (;;) for (a in b) for (a of b) c; while (a) b;", 5, 3, 7],
    ["do a; while (b);", 2, 1, 1],
    ["switch (a) { case 1: case 2: if (b) c; default: }", 4, 2, 3],
    ["try { if (a) b; } catch { if (a) b; } finally { c; }", 4, 2, 5],
    ["try {} catch {} if (a) b;", 3, 1, 2],
    ["with (a) b;", 1, 1, 1],
    ["a ? (b ? c : d) : e; a ? b : c;", 4, 0, 4],
    ["a && b && c;", 3, 0, 1],
    ["a && b || c && d;", 4, 0, 3],
    ["a ?? (b ?? c);", 3, 0, 2],
    ["a &&= 1; a ||= 1; a ??= 1; a += 1; a = 1;", 4, 0, 0],
    ["a?.b.c?.(); d();", 3, 0, 0],
    ["const { a = 1, b: [c = 2] } = d;", 3, 0, 0],
    ["l: for (;;) { break; continue; break l; continue l; }", 2, 1, 3],
  ])("%s", async (body, cyclomatic, nesting, cognitive) => {
    expect(await functions(`function f() { ${body} }`, "a.cjs")).toMatchObject([
      { cyclomatic, nesting, cognitive },
    ]);
  });

  it("scores a callback apart, one level further in", async () => {
    expect(await functions("function f() { if (a) g(() => { if (b) c; }); if (d) e; }")).toMatchObject([
      { cyclomatic: 3, nesting: 1, cognitive: 2 },
      { cyclomatic: 2, nesting: 1, cognitive: 3 },
    ]);
  });

  it("counts a field's value only when it branches", async () => {
    const text = "class A { a = 1; [b || c] = 1; d = e ? 1 : 2; accessor f = g ?? 1; h = [() => i ? 1 : 2] }";
    expect(await functions(text)).toMatchObject([
      { name: "A.d", cyclomatic: 2, cognitive: 1 },
      { name: "A.f", cyclomatic: 2 },
      { id: "A.h > (anonymous)", cognitive: 1 },
    ]);
  });
});

describe("lines", () => {
  const text =
    "#!/bin/node\n\n/* a\n b */ function f() { // c\n  /* d */ /* e */\n\n  g(`\n// h\n`);\n}/**/\n// i";

  it.each([text, `\uFEFF${text.replaceAll("\n", "\r\n")}`])(
    "leaves out blanks and comments",
    async (source) => {
      expect(await measure(source)).toMatchObject({
        status: "measured",
        codeLines: 5,
        functions: [{ startLine: 4, endLine: 10, codeLines: 5 }],
      });
    },
  );

  it.each([
    ["", 0],
    ["a", 1],
    ["a\n", 1],
    ["/**/a\nb // #!c", 2],
    ["\n\n", 0],
  ])("counts %j", async (source, count) => {
    expect((await measure(source)).codeLines).toBe(count);
  });

  it("starts a method at its name", async () => {
    const source = "class A { @b\nc\n() {} }\n({ d\n() {}, get e\n() {}, f:\n() => {}, [\n() => {}]() {} })";
    expect((await functions(source)).map(({ startLine }) => startLine)).toEqual([2, 4, 5, 7, 8, 8]);
  });
});

describe("the maintainability index", () => {
  it("follows the formula", async () => {
    // 11 words, 7 distinct: 100 / 171 × (171 − 5.2 ln(11 log2 7) − 0.23 × 2 − 16.2 ln 3)
    const [entry] = await functions("function f(a) {\n  return a && a + 1 + 1;\n}");
    expect(entry).toMatchObject({ maintainability: 78.8, fingerprint: "11:4228646415" });
  });

  it("stops at 0", async () => {
    expect(await functions(`function f() {${"a && b;\n".repeat(500)}}`)).toMatchObject([
      { maintainability: 0 },
    ]);
  });
});

describe("names", () => {
  it.each([
    ["function a() {} const b = function c() {}, d: T = () => {};", ["a", "c", "d"]],
    [
      "class A { constructor() {} get b() {} set b(c) {} #d = () => {}; [e.f]() {} static {} }",
      ["A.constructor", "get A.b", "set A.b", "A.#d", "A.[e.f]", "static block of A"],
    ],
    ["const A = class { b() {} }; ({ c() {}, 'd': () => {}, get e() {} })", ["A.b", "c", "'d'", "get e"]],
    ["a.b\n  .c = () => {}; const { d = () => {} } = e;", ["a.b .c", "d"]],
    ["const a = (() => {}) as T, b = (() => {})! satisfies T, c = d ? e || (() => {}) : f;", ["a", "b", "c"]],
    ["export default () => <a onClick={() => {}} />", ["default export", "onClick"]],
    ["(() => {})(); [() => {}]", ["(anonymous)", "(anonymous)"]],
    [
      "a.map(() => {}).map(() => {}); new P(() => {})",
      ["callback of a.map", "callback of map", "callback of P"],
    ],
    [
      "it('a', () => {}); it.each(b)(`c`, () => {}); d(1, () => {})",
      ["callback of it('a')", "callback of it.each(`c`)", "callback of d"],
    ],
    ["(a || b)(() => {})", ["callback of a call"]],
    [`it("${"a".repeat(58)}", () => {})`, [`callback of it("${"a".repeat(58)}")`]],
    [`it("${"a".repeat(59)}", () => {})`, [`callback of it("${"a".repeat(58)}…)`]],
    ["declare function a(): void; abstract class B { abstract c(): void }", []],
  ])("%s", async (text, names) => {
    expect((await functions(text)).map(({ name }) => name)).toEqual(names);
  });

  it("sees through a type assertion", async () => {
    expect(await functions("const a = <T>(() => {});", "a.ts")).toMatchObject([{ name: "a" }]);
  });
});

describe("suites", () => {
  const modifiers =
    "only skip todo for skipIf runIf concurrent sequential shuffle serial parallel fixme".split(" ");
  const callees = ["describe", "fdescribe", "xdescribe", "suite", "context", "test.describe.serial"];

  it.each([
    ...callees,
    "describe.each(a)",
    "describe.each`a`",
    ...modifiers.map((name) => `describe.${name}`),
  ])("%s is no function, and adds no level", async (callee) => {
    const found = await functions(`${callee}("a", () => { if (b) it("c", () => { if (d) e; }); })`);
    expect(found).toMatchObject([{ name: 'callback of it("c")', cognitive: 1 }]);
  });

  it.each([
    "it",
    "context.run",
    "a.describe",
    "a.b.describe",
    "test.step",
    "describe[0]",
    "(a || b)",
    "new describe",
  ])("%s is no suite", async (callee) => expect(await functions(`${callee}("a", () => {})`)).toHaveLength(1));
});

describe("identity", () => {
  it("qualifies and numbers", async () => {
    const found = await functions("function a() { b(() => {}); b(() => { b(() => {}); }); }");
    expect(found.map(({ id }) => id)).toEqual([
      "a",
      "a > callback of b",
      "a > callback of b #2",
      "a > callback of b #2 > callback of b",
    ]);
  });

  it("fingerprints content, not name or layout", async () => {
    const bodies = [
      "a",
      "b",
      "1",
      "2",
      "`a`",
      "`b`",
      "-a",
      "+a",
      "a++",
      "a--",
      "a = 1",
      "a += 1",
      "a && b",
      "a || b",
    ];
    const more = ["a + b", "a - b", "b - a", "<a />", "<b />", "a.#a", "a.#b", "[]", "{}"];
    const found = await functions([...bodies, ...more].map((body) => `(() => (${body}));`).join(""));
    expect(new Set(found.map(({ fingerprint }) => fingerprint)).size).toBe(23);
    const [a, b] = await functions("(function a(x) { return x }); (function b(x) {\n// c\nreturn (x);\n})");
    expect(a!.fingerprint).toBe(b!.fingerprint);
  });

  it("pairs edited, renamed and shifted functions, and no copy", async () => {
    const before = await functions("function a() { 1 } function b() { 2 } function c() { 3 } f(() => 4);");
    const now = await functions(
      "function a() { 9 } function renamed() { 2 } function copy() { 3 } function c() { 3 } f(() => 5); f(() => 4);",
    );
    const pairs = pairFunctions(before, now);
    expect(now.map((entry) => pairs.get(entry)?.id)).toEqual([
      "a",
      "b",
      undefined,
      "c",
      undefined,
      "callback of f",
    ]);
  });
});

describe("files that cannot be measured", () => {
  it("says why", async () => {
    expect(await measureFile("a.js", "\na +;")).toEqual({
      status: "unreadable",
      reason: "Unexpected token",
      line: 2,
    });
    expect(await measureFile("a.py", "")).toEqual({ status: "unsupported" });
  });
});

describe("a wrapper round a module", () => {
  it.each([
    ["(function () {})();", [true]],
    ["(() => {})();", [true]],
    ["!function () {}();", [true]],
    ["var lib = (function () {})(), other;", [true]],
    ["module.exports = (function () {}).call(this);", [true]],
    ["(function (root, factory) {})(this, function () {});", [true, true]],
    ['define(["a"], function (a) {});', [true]],
    ["(function () { (function () {})(); })();", [true, false]],
    ["let later; run(function () {});", [false]],
    ["lib.define(function () {});", [false]],
    ["const brew = function () {};", [false]],
  ])("%s", async (text, expected) => {
    expect((await functions(text, "a.js")).map(({ wrapsModule }) => wrapsModule === true)).toEqual(expected);
  });
});

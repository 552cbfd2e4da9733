import { describe, expect, it } from "vitest";
import { isScriptPath, parse, type Parsed, walk } from "../src/index.ts";
import { estimateNesting } from "../src/nesting-estimate.ts";

const parsed = (path: string, text: string, options = {}) => parse(path, text, options) as Parsed;

describe("parse", () => {
  it.each([
    ["a.js", "export const a = <b />;", "module"],
    ["a.js", "if (done) return;", "commonjs"],
    ["a.js", "var await = 1; await = 2;", "commonjs"],
    ["a.cjs", "return;", "commonjs"],
    ["a.mjs", "await a;", "module"],
    ["a.ts", "const a = <T>b;", "module"],
    ["a.tsx", "const a: B = <c />;", "module"],
    ["a.d.ts", "export const a: number;", "module"],
  ])("reads %s: %s", (path, text, sourceType) => {
    expect(parse(path, text)).toMatchObject({ status: "parsed", sourceType });
  });

  it("knows other files by name", () => {
    expect(parse("a.json", "{}")).toEqual({ status: "unsupported" });
    expect(["a.mts", "js", "a.js/b", "a.constructor"].map(isScriptPath)).toEqual([true, false, false, false]);
  });

  it.each(["", "\uFEFF", "#!/bin/node\n", "\uFEFF#!/bin/node\n"])("indexes the text after %j", (lead) => {
    const text = `${lead}/* é😀 */ go("😀"); // end`;
    const { program, comments } = parsed("a.js", text);
    const slices = [...program.body, ...comments].map(({ start, end }) => text.slice(start, end));
    expect(slices).toEqual(['go("😀");', "/* é😀 */", "// end"]);
  });

  it("places an error", () => {
    expect(parse("a.js", "\uFEFFimport 'a';\r\n'😀' + ;")).toEqual({
      status: "invalid",
      errors: [{ message: "Unexpected token", offset: 21, position: { line: 2, column: 8 } }],
    });
  });

  it("takes options", () => {
    expect(parse("a.js", "let a; let a;").status).toBe("parsed");
    expect(parse("a.js", "let a; let a;", { semanticErrors: true }).status).toBe("invalid");
    expect(parse("a.js", "return;", { sourceType: "module" }).status).toBe("invalid");
    const [statement] = parsed("a.js", "(a)", { preserveParens: true }).program.body;
    expect(statement.expression.type).toBe("ParenthesizedExpression");
  });
});

describe("walk", () => {
  it("goes in source order, skips holes and obeys false", () => {
    const text = "[a, , `${b}-${c}`, f(d)]";
    const seen: string[] = [];
    walk(parsed("a.js", text).program, {
      enter: (node) => node.type !== "CallExpression",
      leave(node, parent) {
        if (node.type === "Identifier") seen.push(`${node.name} in ${parent!.type}`);
        if (node.type === "TemplateElement") seen.push(node.value.raw);
      },
    });
    expect(seen).toEqual([
      "a in ArrayExpression",
      "",
      "b in TemplateLiteral",
      "-",
      "c in TemplateLiteral",
      "",
    ]);
  });
});

describe("the depth guard", () => {
  const units = ["(", "[", "{a:", "!", "a+", "a.", "a=>", "a?b:", "new ", "l:", "f(')',", "f(/\\)/,", "`${"];
  const more = [
    "if(a);else ",
    "if(a)b,c;/**/else ",
    "<a>;",
    "A<B,",
    "a()",
    "a``",
    "do ",
    "f(/*)*/",
    "keyof ",
    "if (a) b; /**/ // c\nelse ",
  ];

  it.each([...units, ...more])("suspects a run of %s", (unit) => {
    expect(estimateNesting(unit.repeat(1500))).toBeGreaterThanOrEqual(1500);
  });

  it("suspects a long comment only where it may be none", () => {
    const starts = ["a < b;", "a <= b;", "<a>", "(< a>", "if (a) /["];
    const suspected = starts.map((start) => estimateNesting(`${start}/* ${"(".repeat(1500)} */`) > 1500);
    expect(suspected).toEqual([false, false, true, true, true]);
  });

  it("does not backtrack over comments", () => {
    expect(estimateNesting(`a;${" // b // c\n /* d */".repeat(5000)} e`)).toBe(0);
  });

  it("does not suspect long flat code", () => {
    const text = "if (a) { f({ b: [1, 2], c: `${d}`, e: /[(]/ }, '('); } g(); // (\n".repeat(2000);
    expect(estimateNesting(text)).toBeLessThan(20);
  });

  it.each([
    ["a.js", `${"(".repeat(50_000)}a${")".repeat(50_000)}`],
    ["a.jsx", `<a>it's {${"[".repeat(50_000)}'`],
    ["a.ts", `a${"+a".repeat(300_000)}`],
  ])("refuses what would overflow in %s", (path, text) => {
    expect(parse(path, text)).toEqual({ status: "too-deep" });
  });

  it("accepts and walks a long chain", () => {
    let nodes = 0;
    walk(parsed("a.js", `a${" + a".repeat(4000)}`).program, { enter: () => ++nodes > 0 });
    expect(nodes).toBe(8003);
  });
});

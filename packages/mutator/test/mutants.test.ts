import { runInNewContext } from "node:vm";
import { makeMutants } from "@concord/mutator";
import { describe, expect, it } from "vitest";
import { compileMutants } from "../src/mutants/compile.ts";
import { findMutants } from "../src/mutants/make.ts";

const replacements = (code, file = "a.ts") => makeMutants(file, code).map(({ replacement }) => replacement);

it.each([
  ["a + b", ["a - b"]],
  ["a % b", ["a * b"]],
  ["a += 1", ["a -= 1"]],
  ["a++", ["a--"]],
  ["x = -a", ["+a"]],
  ["x = !a", ["a"]],
  ["x = true", ["false"]],
  ["x = a ?? b", ["a && b"]],
  ["x = a < b", ["true", "false", "a <= b", "a >= b"]],
  ["x = [1]", ["[]"]],
  ["x = { a }", ["{}"]],
  ["x = 'a'", ['""']],
  ["x = a?.b", ["a.b"]],
  ["x = a.trim()", ["a"]],
  ["x = a.startsWith(b)", ["a.endsWith(b)"]],
  ["x = /^a/", ["/a/"]],
  ["x = () => a", ["undefined"]],
  ["function f() { g(); }", ["{}"]],
  ["x = (a + b) as number", ["a - b"]],
  ["x = { a: true } as const", ["{}", "false"]],
])("mutates %s", (code, expected) => {
  expect(replacements(code).toSorted()).toEqual(expected.toSorted());
});

it.each([
  "type A = 'a' | true;",
  "import a from 'a'; export * from 'b';",
  "x = import.meta.glob('./*.json', { eager: true });",
  "x = require('a');",
  "x = new URL('./a', import.meta.url);",
  "'use strict';",
  "declare const a = 'a';",
])("leaves %s alone", (code) => {
  expect(replacements(code)).toEqual([]);
});

it("mutates the script of a component, and not its template", () => {
  const text = "<template>{{ a * b }}</template>\n<script setup>\nconst c = a + b;\n</script>\n";
  const [{ start, end, replacement }, ...others] = makeMutants("A.vue", text);
  expect([text.slice(start, end), replacement, others]).toEqual(["a + b", "a - b", []]);
});

it("gives null for a file that does not parse", () => {
  expect(makeMutants("a.js", "let = = 1")).toBeNull();
});

it("takes waivers from Stryker's comments", () => {
  const text = `// Stryker disable next-line ArithmeticOperator: same sum
x = [a + b];
// Stryker disable all
y = a + b;
// Stryker restore all
z = a + b;`;
  expect(makeMutants("a.js", text).map(({ waiver }) => waiver)).toEqual([null, "same sum", "", null]);
});

describe("the compiled text does what each edit does", () => {
  const outcomeOf = (code, active) => {
    try {
      return JSON.stringify(
        runInNewContext(`${code}\n;[0, 1, 2, null].map((n) => f(n))`, { __mido__: (id) => id === active }),
      );
    } catch (error) {
      return error.name;
    }
  };

  it.each([
    "function f(n) { let a = 1\nn > 0 && a++\nreturn a }",
    "function f(n) { switch (n) { case 0: return 'a'; case 1: n += 2; default: return n * 3; } }",
    "const f = (n) => (n === null ? n : { s: ' A ' })?.s.trim().toLowerCase() ?? `no ${n}`;",
    "function f(n) { return n && n > 1 || !n ? [n - 1] : { a: /^a+\\d$/.test('aa' + n) }; }",
    "function f(n) { let s = 0; for (const k of [1, 2]) if (k <= n) { s -= k; } else s++; return s; }",
    "class A { #v = 2; get v() { return this.#v ** 2 / 4; } }\nfunction f(n = 'x') { return new A().v + n; }",
  ])("%s", (text) => {
    const found = findMutants("a.js", text);
    const compiled = compileMutants("a.js", text, found, { firstId: 0, isInScope: () => true });
    const edited = found.mutants.map(
      ({ start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end),
    );
    expect(outcomeOf(compiled, -2)).toBe(outcomeOf(text));
    expect(edited.map((code, id) => [code, outcomeOf(compiled, id)])).toEqual(
      edited.map((code) => [code, outcomeOf(code)]),
    );
  });
});

const edits = (code, file = "a.tsx") =>
  makeMutants(file, code).map(({ mutator, replacement }) => `${mutator} ${replacement}`);

it.each([
  ["a - b", "ArithmeticOperator a + b"],
  ["a /* - */ - // -\n b", "ArithmeticOperator a /* - */ + // -\n b"],
  ["a // x\n- b", "ArithmeticOperator a // x\n + b"],
  ["a * b + c", "ArithmeticOperator a * b - c", "ArithmeticOperator a / b"],
  ["a + `b` + c", "StringLiteral ``"],
  ["1 + a", "ArithmeticOperator 1 - a"],
  [
    "a == ''",
    "ConditionalExpression true",
    "ConditionalExpression false",
    "EqualityOperator a != ''",
    'StringLiteral "mutated"',
  ],
  ["a += ``", "StringLiteral `mutated`"],
  ["a ??= ``", "AssignmentOperator a &&= ``", "StringLiteral `mutated`"],
  ["a <<= b", "AssignmentOperator a >>= b"],
  ["a | b"],
  ["--a", "UpdateOperator ++a"],
  ["+-a", "UnaryOperator - -a", "UnaryOperator +a"],
  ["-(a[-1])", "UnaryOperator +(a[-1])", "UnaryOperator +1"],
  ["~a", "UnaryOperator a"],
  ["!a", "BooleanLiteral a"],
  ["typeof a"],
  ["false", "BooleanLiteral true"],
  ["[]", 'ArrayDeclaration ["mutated"]'],
  ["[a]", "ArrayDeclaration []"],
  ["new Array(1)", "ArrayDeclaration new Array()"],
  ["Array()", "ArrayDeclaration Array([])"],
  ["new Map(a.b())"],
  ["({})"],
  ["({ 'a': 1, ['b']: 2 })", "ObjectLiteral {}", 'StringLiteral ""'],
  ["a?.[b]", "OptionalChaining a[b]"],
  ["a?.(b)", "OptionalChaining a(b)"],
  ["a /* . */ .trim()", "MethodExpression a /* . */"],
  ["a // x\n.trim()", "MethodExpression a // x\n"],
  ["a?.trim()", "MethodExpression a", "OptionalChaining a.trim"],
  ["a[trim]()"],
  ["a.setHours(1)", "MethodExpression a.setMinutes(1)"],
  ["a.setUTCDate(1)", "MethodExpression a.setTime(1)"],
  ["a.setUTCHours(1)", "MethodExpression a.setUTCMinutes(1)"],
  ["a.setUTCSeconds(1)", "MethodExpression a.setUTCMilliseconds(1)"],
  ["a.toLowerCase()", "MethodExpression a.toUpperCase()"],
  ["a.min(b)", "MethodExpression a.max(b)"],
  ["class A extends B { c = super.trim(); constructor() { super(); } }"],
  ["delete a?.b"],
  ["(a?.b).c"],
  ["tag`a`"],
  ["() => undefined"],
  ["(a = b) => {}"],
  ["() => a", "ArrowFunction undefined"],
  ["if (a) b;", "ConditionalExpression true", "ConditionalExpression false"],
  ["if (true) b;", "BooleanLiteral false"],
  ["while (a) b;", "ConditionalExpression false"],
  ["a ? b : c"],
  ["a ?? b ?? c", "LogicalOperator (a ?? b) && c", "LogicalOperator (a && b)"],
  ["switch (a) { case 1: b; case 2: default: let c; }", "ConditionalExpression case 1:"],
  ["switch (a) { case 1: // x\n b; let c; case 2: // y\n d; }", "ConditionalExpression case 2: // y\n "],
  ["function f() { 'use strict'; }"],
  ["function f() { 'use strict'; a; }", "BlockStatement {}"],
  ["a; export { b as 'c' } from 'd'; <e f='g' />;"],
  ["if (import.meta.vitest) { a + b; }"],
  [
    "vi.mock('a'); jest.mock('a'); require.resolve('a'); defineProps(['a']); Symbol('a'); withDefaults(a, { b })",
  ],
  ["navi.go(''); requires(''); Symbols('')", ...Array(3).fill('StringLiteral "mutated"')],
  ["vi.fn()('')", 'StringLiteral "mutated"'],
  ["new URL('a', b)", 'StringLiteral ""'],
  ["namespace A { export const b = !c; }", "BooleanLiteral c"],
  ["/a/; null; 1n"],
  ["/a+/", "Regex /a/"],
])("makes of %j", (code, ...expected) => {
  expect(edits(code)).toEqual(expected);
});

it("gives a part of a condition only the value that the whole does not have", () => {
  const values = (code) =>
    edits(code)
      .flatMap((edit) => /^ConditionalExpression (.*)/.exec(edit)?.[1] ?? [])
      .join(" ");
  expect(["a || b == c", "a && b == c", "a ?? b == c", "f(a || b)"].map(values)).toEqual([
    "true false false",
    "true false true",
    "true false",
    "true false",
  ]);
});

it("does not copy a very long operand", () => {
  const sum = (length) => edits(`${"a".repeat(length - 4)} - b`).length;
  expect([sum(5000), sum(5001), edits(`[${"a".repeat(5001)}]`).length]).toEqual([1, 0, 1]);
});

it.each([
  ["/^a*?$/g", "/a*?$/g /^a$/g /^a*?/g"],
  ["/a{10}b{1,}c{1,20}?/", "/ab{1,}c{1,20}?/ /a{10}bc{1,20}?/ /a{10}b{1,}c/"],
  ["/\\d\\W\\.\\+/", "/\\D\\W\\.\\+/ /\\d\\w\\.\\+/"],
  [
    "/\\p{Script=Greek}\\P{Lu}\\u{61}/u",
    "/\\P{Script=Greek}\\P{Lu}\\u{61}/u /\\p{Script=Greek}\\p{Lu}\\u{61}/u",
  ],
  ["/(?=a)(?<!b)(?:c)/", "/(?!a)(?<!b)(?:c)/ /(?=a)(?<=b)(?:c)/"],
  ["/[a\\s\\]+][^b]/", "/[^a\\s\\]+][^b]/ /[a\\S\\]+][^b]/ /[a\\s\\]+][b]/"],
  ["/^/", ""],
  [`/${"a".repeat(2000)}+/`, ""],
])("mutates the pattern %s", (pattern, expected) => {
  expect(replacements(`x = ${pattern}`).join(" ")).toBe(expected);
});

it.each([
  ["// Stryker disable next-line all:  why \n// more\n  /* more */\nx = a + b;\ny = a + b;", ["why", null]],
  ["// Stryker disable next-line all\nx = a + b; // more\ny = a + b;", ["", null]],
  ["// Stryker disable next-line all\n/* more */ x = a + b;\n", [""]],
  ["// Stryker disable next-line Regex, ArithmeticOperator\nx = [a + b];", [null, ""]],
  [
    "// Stryker disable next-line all\n// Stryker restore next-line ArrayDeclaration\nx = [a + b];",
    [null, ""],
  ],
  [
    "/*Stryker disable all: two\nlines*/ x = a + b;\n// Stryker restore next-line all\ny = a + b;\nz = a + b;",
    ["two\nlines", null, "two\nlines"],
  ],
  ["// See Stryker disable all\nx = a + b;", [null]],
])("reads the waivers of %j", (text, expected) => {
  expect(makeMutants("a.js", text).map(({ waiver }) => waiver)).toEqual(expected);
});

it.each([
  ["a.js", "x = a + b;", "x = (__mido__(7)?(a - b):a + b);"],
  ["a.js", "a + b + c;", "0,(__mido__(7)?(a + b - c):(__mido__(8)?(0):a + b) + c);"],
  ["a.js", "for (a of b) c;", "for (a of b) {__mido__(-1);c;}"],
  [
    "a.js",
    "do { a; } while (false);",
    "do {__mido__(-1);{ if(!__mido__(7)){a; \n}}} while ((__mido__(8)?(0):false));",
  ],
  ["a.js", "x = a?.b.trim();", "x = (__mido__(7)?(a?.b):__mido__(8)?(0):a?.b.trim());"],
  [
    "a.mts",
    "#!/bin/a\nfunction f() { a; }",
    "#!/bin/a\n// @ts-nocheck\nfunction f() { ;if(__mido__(7))return undefined as never;a; }",
  ],
  ["a.tsx", "\uFEFFx = !a;", "\uFEFF// @ts-nocheck\nx = (__mido__(7)?(a) as never:!a);"],
  ["a.ts.js", "x = !a;", "x = (__mido__(7)?(a):!a);"],
  [
    "a.vue",
    '<script lang="ts">\nx = !a;\n</script>',
    '<script lang="ts">\nx = (__mido__(7)?(a) as never:!a);\n</script>',
  ],
])("compiles %s, %j with its first mutant in scope", (file, text, expected) => {
  expect(
    compileMutants(file, text, findMutants(file, text), { firstId: 7, isInScope: (id) => id === 7 }),
  ).toBe(expected);
});

import { describe, expect, it } from "vitest";
import { findHazards } from "../src/index.ts";

const details = (...args: Parameters<typeof findHazards>) =>
  findHazards(...args)?.map(({ detail }) => detail);

describe("harmless rewrites", () => {
  it.each([
    ["quotes", `'use strict'; a('it\\'s', "\\d")`, `"use strict";\na("it's", "\\d");`],
    ["numbers", "a(0XAB, 1.50, .5, 5., 1E+3, 0XAn, 1_0)", "a(0xab, 1.5, 0.5, 5.0, 1e3, 0xan, 1_0);"],
    ["regular expression flags", "/a/mig", "/a/gim;"],
    ["parentheses", "(a) + (b * c); new A; x => (x)", "a + b * c; new A(); (x) => x;"],
    ["grouping of one logical operator", "a && (b && c); (a, b), c", "a && b && c; a, b, c;"],
    ["parentheses that end no chain", "(a?.b)?.c; (a?.b)!; (a.b)?.c", "a?.b?.c; a?.b!; a.b?.c;"],
    [
      "quoted keys",
      `x = {"a": 1, 2: 2, b() {}}; class A {"c" = 1}`,
      `x = {a: 1, "2": 2, "b"() {}}; class A {c = 1}`,
    ],
    [
      "quoted keys in types",
      `enum E {"a"} interface I {"b": 1; "c"(): 2}`,
      "enum E {a} interface I {b: 1; c(): 2}",
    ],
    ["empty statements", ";a;;{;};switch(a){case 1:;}", "a; {} switch (a) { case 1: }"],
    [
      "unions",
      "type A = | (| B | C) | (D); type E = | F; type G = & H",
      "type A = B | C | D; type E = F; type G = H",
    ],
    ["module as namespace", "module A {;}", "namespace A {}"],
    ["JSX white space", "<a>one  two <b/> </a>", '<a>\n  one\n  two{" "}\n  <b />{" "}\n</a>;'],
    ["JSX fragments and blanks", '<>{""}{}a</>', "<>\n  a\n</>"],
    ["JSX attribute quotes", `<a b='&apos;"' c='\r\n' d e={1} />`, `<a b="'&quot;" c="\n" d e={1} />`],
    ["line ends and a BOM", "\uFEFF`a\r\nb`; /* a\r\n b */", "`a\nb`; /* a\n   b */\n"],
    ["a moved comment", "f(/* a */ 1) // b", "// b\nf(1 /* a */);"],
    ["joined line comments", "a // one\n// two\n.b", "a.b; // one // two"],
    ["a hashbang", "#!/bin/node \na", "#!/bin/node\na;"],
  ])("%s", (_, input, output) => {
    expect(findHazards("a.tsx", input, output)).toEqual([]);
  });

  it.each([
    "css`_`",
    "css.global`_`",
    "styled.a`_`",
    "styled(A).attrs({})`_`",
    "Button.extend`_`",
    "gql`_`",
    "graphql(schema, `_`)",
    "html`_`",
    "markdown`_`",
    "describe.only.each`_`",
    "x = /* GraphQL */ `_`",
    "<style jsx>{`_`}</style>",
    "<a css={`_`} />",
    "@Component({ ...a, template: `_`, styles: [`_`] }) class A {}",
  ])("the text of the embedded template in %s, but not its code", (form) => {
    const [input, output] = [form.replaceAll("_", "a{b:${c}}"), form.replaceAll("_", "a { b: ${c}; }")];
    expect(findHazards("a.tsx", input, output)).toEqual([]);
    expect(details("a.tsx", input, output.replace("${c}", "${d}"))).toEqual(["`c` became `d`"]);
  });
});

describe("a changed meaning", () => {
  it("is placed and quoted", () => {
    expect(findHazards("a.js", "x;\n(a?.b()).c?.();\n", "x;\na?.b().c?.();\n")).toEqual([
      {
        kind: "meaning-changed",
        line: 2,
        detail: "`(a?.b()).c` became `a?.b().c`",
        range: { start: 3, end: 13 },
      },
    ]);
  });

  it.each([
    ["(a?.b)!.c", "a?.b!.c"],
    ["(a?.b)()", "a?.b()"],
    ["a - (b - c)", "a - b - c"],
    ["a && (b || c)", "a && b || c"],
    ["new (a())()", "new a()()"],
    ["('use strict')", "'use strict'"],
    ["x = '⚠'", "x = '!'"],
    ["x = 1", "x = '1'"],
    ["x = 1n", "x = 1"],
    ["x = /a/g", "x = /a/"],
    ["x = [a, , ]", "x = [a]"],
    ["x = {[a]: 1}", "x = {['a']: 1}"],
    ["x = {1e3: 1}", "x = {'1e3': 1}"],
    ["class A {#a}", "class A {a}"],
    ["if (a); else b", "if (a) b"],
    ["x = `a  b`", "x = `a b`"],
    ["sql`a  b`", "sql`a b`"],
    ["/* HTML */ f(`a  b`)", "/* HTML */ f(`a b`)"],
    ["Component(`a  b`, { template: 1 })", "Component(`a b`, { template: 1 })"],
    ["<a>b <c/></a>", "<a>b\n<c/></a>"],
    ["<a>b\u00A0c</a>", "<a>b c</a>"],
    ["<a b='c  d'/>", "<a b='c d'/>"],
    ["type A = (B | C)[]", "type A = B | C[]"],
    ["let a: B", "let a"],
    ["import type A from 'a'", "import A from 'a'"],
    ["a; b", "a; b; c"],
  ])("%s to %s", (input, output) => {
    expect(findHazards("a.tsx", input, output)?.map(({ kind }) => kind)).toEqual(["meaning-changed"]);
  });

  it("names the statement that went or changed, not its block", () => {
    expect(details("a.js", "a();\nb();\nc();", "a();\nc();")).toEqual(["`b();` is gone"]);
    expect(details("a.js", "{a();\nb();}", "{a();}")).toEqual(["`b();` is gone"]);
    expect(details("a.js", "function f() { return (\n1) }", "function f() { return\n1 }")).toEqual([
      "`return ( 1)` became `return`",
    ]);
  });

  it("lists each change in source order, and clips long code", () => {
    const long = "x".repeat(100);
    expect(details("a.js", `a = 1; b = '${long}1'; c = 3`, `a = 2; b = '${long}2'; c = 4`)).toEqual([
      "`1` became `2`",
      `\`'${"x".repeat(69)}…\` changed in its spacing, or further on`,
      "`3` became `4`",
    ]);
  });

  it("includes output that does not parse", () => {
    expect(findHazards("a.js", "f(a // b\n)", "\nf(a ]")).toMatchObject([
      {
        kind: "meaning-changed",
        line: 1,
        detail: expect.stringMatching(/^The output does not parse at its line 2: /),
      },
    ]);
  });

  it("is found at the bottom of a long chain", () => {
    const chain = ".b()".repeat(400);
    expect(details("a.js", `a${chain}`, `z${chain}`)).toEqual(["`a` became `z`"]);
  });
});

describe("a lost comment", () => {
  it("is the right one of two that read the same", () => {
    expect(findHazards("a.js", "// x\na;\n// x\nb;", "a;\n// x\nb;")).toEqual([
      { kind: "comment-lost", line: 1, detail: "The comment `// x` is gone", range: { start: 0, end: 4 } },
    ]);
    expect(findHazards("a.js", "// x\na;\n// x\nb;", "// x\na;\nb;")).toMatchObject([{ line: 3 }]);
  });

  it("is not hidden by another comment that holds its words", () => {
    expect(details("a.js", "/* a */ /* a b */ /**/ c", "/* a b */ c")).toEqual([
      "The comment `/* a */` is gone",
      "The comment `/**/` is gone",
    ]);
  });

  it("includes a hashbang", () => {
    expect(details("a.js", "#!/bin/node\na", "a;")).toEqual(["The comment `#!/bin/node` is gone"]);
  });
});

describe("rewrites that the config asks for", () => {
  it.each([
    [
      "import-order",
      "import {d, c} from 'b'; x; import a from 'a'; export * from 'e'",
      `export * from "e"; import a from "a"; import {c} from "b"; import {d} from "b"; x`,
    ],
    ["class-order", "<a b='p-1 flex  flex' c={`z y ${d}`} />", "<a b='flex p-1' c={`y z ${d}`} />"],
    ["doc-comments", "/** @return {a} b */ c", "/** @returns {a} B */ c"],
  ] as const)("%s passes only when allowed", (rewrite, input, output) => {
    expect(findHazards("a.js", input, output, [rewrite])).toEqual([]);
    expect(findHazards("a.js", input, output)).not.toEqual([]);
  });

  it("do not excuse an import that is sorted across one for its effect", () => {
    expect(
      details("a.js", "import b from 'b'; import 'a';", "import 'a'; import b from 'b';", ["import-order"]),
    ).toEqual(["`import b from 'b';` is sorted across `import 'a';`, which is imported for what it does"]);
  });

  it("excuse nothing else", () => {
    const all = ["import-order", "class-order", "doc-comments"] as const;
    expect(details("a.js", "import {a, b} from 'c'; d", "import {a} from 'c'; d", all)).toEqual([
      "`import {a, b} from 'c';` is gone",
    ]);
    expect(details("a.js", "x = 'a b' // c", "x = 'a'", all)).toEqual([
      "`'a b'` became `'a'`",
      "The comment `// c` is gone",
    ]);
  });
});

it("says nothing of text that it cannot read, and needs no parse for text that did not change", () => {
  expect(findHazards("a.css", "a{}", "a {}")).toBeNull();
  expect(findHazards("a.js", "let a: ?b", "let a: ?b;")).toBeNull();
  expect(findHazards("a.js", "let a: ?b", "let a: ?b")).toEqual([]);
});

it.each(["// @ts-expect-error", "// eslint-disable-next-line no-undef", "// biome-ignore lint/a/b: why"])(
  "%s is a hazard once the code of its line stands on others",
  (directive) => {
    const input = `${directive}\ncall(one,   wrong);\n`;
    expect(findHazards("a.ts", input, `${directive}\ncall(\n  one,\n  wrong,\n);\n`)).toMatchObject([
      { line: 1 },
    ]);
    expect(findHazards("a.ts", input, `${directive}\ncall(one, wrong);\n`)).toEqual([]);
  },
);

it.each(["a.vue", "a.svelte"])("checks the script of %s", (file) => {
  const component = (code) => `<p>text</p>\n<script>\n${code}\n</script>\n`;
  expect(findHazards(file, component("(a?.b).c"), component("a?.b.c"))).toMatchObject([
    { kind: "meaning-changed", line: 3 },
  ]);
  expect(findHazards(file, component("a( 'b' )"), component('a("b");'))).toEqual([]);
});

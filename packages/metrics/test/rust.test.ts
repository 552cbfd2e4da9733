import { describe, expect, it } from "vitest";
import { type Measured, measureFile, type RustTokens, tokenizeRust } from "../src/index.ts";

const measure = async (text: string) => (await measureFile("a.rs", text)) as Measured;
const functions = async (text: string) => (await measure(text)).functions;

describe("complexity", () => {
  it.each([
    ["", 1, 0, 0],
    ["if a { b }", 2, 1, 1],
    ["if let Some(a) = b { c } else if d { e } else { f }", 3, 1, 3],
    ["if a {} else if b { if c {} }", 4, 2, 4],
    ["if a {} else { if b {} }", 3, 2, 4],
    ["loop { if a {} else {} if b {} }", 4, 2, 6],
    ["for a in b { while c { loop {} } } while let d = e {}", 5, 3, 7],
    ["match a { 1 | 2 => b, 3 => if c { d } else { e }, _ => f }", 4, 2, 4],
    ["match a { b if c => 1, _ => 2 }", 3, 1, 2],
    ["match a {}", 1, 1, 1],
    ["match a { _ => match b { 1 => 2, _ => 3 } }", 2, 2, 3],
    ["let Some(a) = b else { if c {} return }; if d {}", 4, 2, 4],
    ["a?.b()?; let c: &dyn A + ?Sized;", 3, 0, 0],
    ["a && b && c;", 3, 0, 1],
    ["a && b || c && d;", 4, 0, 3],
    ["a || b && c || d;", 4, 0, 2],
    ["a && (b && c); (a && b) && c;", 5, 0, 4],
    ["if let a = b && c && let d = e {}", 4, 1, 2],
    ["let a = &&b; a | b & c;", 1, 0, 0],
    ["'l: loop { break; continue; break 1; break 'l; continue 'l; }", 2, 1, 3],
    ["unsafe { async { { if a {} } } }", 2, 1, 1],
    ["if !(a && b) {} while !{ c || d } { return !(e && f) }", 6, 1, 5],
    ["match !(a && b) {} for _ in ![c && d] { break !(&mut !(e && f)) }", 5, 1, 5],
    ['if a { assert!(b && c, "{}", if d { 1 } else { 2 }); } e?;', 5, 2, 5],
    ["m! { let a = b?; loop {} }", 3, 1, 1],
    ["a![b!(c || d)]; a!(while b {}); a!(for b in c {}); a!(match b {});", 4, 1, 4],
    ["a!(break 'a); a!(continue 'a); a!(let b = c else {};); a!(if b {}); a!(b && c);", 4, 1, 5],
    ["select! { a = b => { if c {} } d = e => { f? } }", 3, 1, 1],
    ["matches!(a, 1 if b); macro_rules! m { () => { if a {} } }", 1, 0, 0],
    ["quote!(a?); quote_spanned!(a?); parse_quote!(a?); parse_quote_spanned!(a?); stringify!(a?);", 1, 0, 0],
    [`${"m!(".repeat(8)}a?${")".repeat(8)}`, 2, 0, 0],
    [`${"m!(".repeat(9)}a?${")".repeat(9)}`, 1, 0, 0],
    [`m!${"(~".repeat(8)}(a?${")".repeat(9)}`, 1, 0, 0],
  ])("%s", async (body, cyclomatic, nesting, cognitive) => {
    expect(await functions(`fn f() { ${body} }`)).toMatchObject([{ cyclomatic, nesting, cognitive }]);
  });

  it("scores an inner function one level in, wherever it stands", async () => {
    expect(await functions("fn f() { if a { fn g() { if b {} } } }")).toMatchObject([
      { cognitive: 1 },
      { cognitive: 2 },
    ]);
  });

  it("scores a closure apart, one level further in", async () => {
    expect(await functions("fn f() { if a { g(|| if b {}); } if c {} }")).toMatchObject([
      { cyclomatic: 3, nesting: 1, cognitive: 2 },
      { cyclomatic: 2, nesting: 1, cognitive: 3 },
    ]);
  });
});

describe("names", () => {
  it.each([
    ["mod a { pub mod b { fn c() { fn d() {} } } } fn e() {}", ["a::b::c", "d", "e"]],
    [
      "impl<T> A<T, U> { fn b() {} } impl From<u8>  for &\n  mut A { fn c() {} }",
      ["A::b", "<& mut A as From<u8>>::c"],
    ],
    ["trait A { fn b(); fn c() {} } extern { fn d(); }", ["A::c"]],
    [
      "fn a() { let b = || 1; let mut c = || d(|| 2); e = || 3; }",
      ["a", "b", "c", "closure in a", "closure in a"],
    ],
    ["fn a() where T: B {} struct C where T: B; fn d() {}", ["a", "d"]],
    ["static A: B = B::new(|| 1);", ["closure"]],
    ["m!(|a| a); cfg_if! { if #[cfg(a)] { fn b() {} } }; m! { fn c() {} }", ["closure", "b", "c"]],
  ])("%s", async (text, names) => {
    expect((await functions(text)).map(({ name }) => name)).toEqual(names);
  });

  it("fingerprints content, not name or layout", async () => {
    const text = "fn a(x: u8) { g(x, 1) } fn b(\nx: u8,\n) { // c\ng(x, 1,) } fn c(x: u8) { g(1, x) }";
    const [a, b, c] = (await functions(text)).map(({ fingerprint }) => fingerprint);
    expect([a === b, a === c, a!.split(":")[0]]).toEqual([true, false, "14"]);
  });
});

describe("lines", () => {
  const text =
    '#!/bin/x\n//! a\n/// b\n#[inline]\nfn é() { /* c /* d */\n e */\n\n  g("😀\n// h\n");\n}\n// i';

  it.each([text, `\uFEFF${text.replaceAll("\n", "\r\n")}`])(
    "leaves out blanks and comments",
    async (source) => {
      // 10 words, 8 distinct: 100 / 171 × (171 − 5.2 ln(10 log2 8) − 0.23 − 16.2 ln 5)
      expect(await measure(source)).toMatchObject({
        codeLines: 6,
        functions: [{ name: "é", startLine: 5, endLine: 11, codeLines: 5, maintainability: 74.2 }],
      });
    },
  );

  it("measures a file without code", async () => {
    expect(await measure("// a")).toEqual({ status: "measured", codeLines: 0, functions: [] });
  });
});

describe("valid Rust that the grammar alone rejects", () => {
  it.each([
    'unsafe extern "C" { pub safe fn a(); safe static B: u8; pub unsafe static C: u8; pub type D; }',
    "fn a() { b(&raw, &&raw, &raw.c, &raw const d, &raw mut e); }",
    "m!(~ $ #); macro_rules! m { ($(~)*) => { ~ } } str![a];",
    '#![a] fn a() -> impl Sized + use<> { async |#[b] c| c; let D { #[e] f } = c"g"; }',
    "impl A for B { default type C = D<-1, -2>; default const E: u8 = 1; }",
    "impl A for ! {}",
    "fn a(b: impl async Fn()) { try!(c); try::d(); try { 1 }; let box e = f as u8 <= 1; g <<= 1; }",
    "struct A where [u8; 1]: B; fn c() where T:, (): D<{ 1 }, { 2 }> {}",
    "[1, 2]",
  ])("%s", async (text) => {
    expect(await functions(`fn first() { if a {} }\n${text}`)).toContainEqual(
      expect.objectContaining({ name: "first", cyclomatic: 2 }),
    );
  });
});

describe("files that cannot be measured", () => {
  it.each([
    ["\n\nfn a() {\n  let b = 1 1;\n}", "The Rust grammar cannot read it", 4],
    ["fn a() {}\n# a", "The Rust grammar cannot read it", 2],
    ["fn a() {}\na! b", "The Rust grammar cannot read it", 2],
    ["a\n/* /* */", "A comment is never closed", 2],
    ["fn a() {\n(", "Unmatched (", 2],
    ["(\n]", "Unmatched ]", 2],
    ["}", "Unmatched }", 1],
    ['(\n"a)', 'Unmatched "', 2],
  ])("%j", async (text, reason, line) => {
    expect(await measure(text)).toEqual({ status: "unreadable", reason, line });
  });
});

describe("tokens", () => {
  const tokensOf = (text: string) => (tokenizeRust(text) as RustTokens).tokens;

  it.each([
    ["literal", String.raw`"a\"//" b"\\" c"" r"\" br##"a"#b"## 'a' '"' '😀' b'\'' '\u{1F600}' 1_0u8 1.5e3`],
    ["word", "a _b r#fn é1"],
    ["lifetime", "'a 'static"],
    ["punctuation", ":: -> => && || .. ..= += != <= <<= ~"],
  ])("knows each %s", (kind, text) => {
    expect(tokensOf(text).map((token) => [token.kind, token.text])).toEqual(
      text.split(" ").map((part) => [kind, part]),
    );
  });

  it("pairs brackets, and takes no attribute for a shebang", () => {
    expect(tokensOf("#! [a({})] #!b").map(({ last }) => last)).toEqual([
      0, 1, 8, 3, 7, 6, 6, 7, 8, 9, 10, 11,
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { RuleMap } from "../src/index.ts";
import { match, mirrored, outline, userPair } from "./support.ts";

const pairs = [userPair("t:r", "t:twin", "approximate"), userPair("t:r", "t:alias", "exact")];
const rules = new RuleMap({ baseline: "t", candidate: "t", pairs });
const say = (at, message, more = {}) => ({ at, message, ...more });
const via = (at, ...related) => ({ at, related });
const far = (lines) => `f(x)${"\n".repeat(lines)}g([])`;
const many = Array.from({ length: 12 }, (_, index) => `k@${index + 1}`);

function check(cases) {
  for (const [name, text, baseline, candidate, expected] of cases) {
    it(name, () => {
      const findings = match(text, baseline, candidate, rules);
      expect(outline(findings)).toEqual(expected);
      expect(mirrored(match(text, candidate, baseline, rules))).toEqual(findings);
    });
  }
}

describe("by span", () => {
  check([
    ["equal spans", "a; b;", ["a", "b"], ["b"], ["lost 1:1", "1:4 span 1:4"]],
    ["different rules on one span", "a", ["a"], [{ at: "a", rule: "s" }], ["lost 1:1", "gained 1:1"]],
    ["a diagnostic given twice", "a", ["a", "a"], ["a"], ["1:1 span 1:1", "lost 1:1"]],
    ["a shared start", "var a\n= 1;", ["var a\n= 1;"], ["var"], ["1:1 span 1:1"]],
    ["a shared start, whatever is named", "ab", [say("ab", "'x'")], [say("a", "'y'")], ["1:1 span 1:1"]],
    ["a shared end", "if (a)\n b();", ["b();"], ["if (a)\n b();"], ["2:2 span 1:1"]],
    ["one inside the other on a line", "\n(a = b)\n", ["a = b"], ["="], ["2:2 span 2:4"]],
    ["one inside the other, lines later", "{\n a = b\n}", ["{\n a = b\n}"], ["="], ["1:1 probable 2:4"]],
    ["the same after a lone CR", "{\r a = b\r}", ["{\r a = b\r}"], ["="], ["1:1 probable 2:4"]],
    ["nested, with different names", "f(g())", [say("f(g())", "'f'")], ["g"], ["lost 1:1", "gained 1:3"]],
    ["nested, with a name in common", "f(g())", [say("f(g())", "'f' 'g'")], ["g"], ["1:1 span 1:3"]],
    ["spans that only touch", "x;x;", ["x;"], ["x;@2"], ["lost 1:1", "gained 1:3"]],
    ["an empty span", "[,]", [","], ["[«»,"], ["1:2 span 1:2"]],
    ["a secondary span", "k\nk", ["k@2"], [via("k", "k@2")], ["2:1 span 1:1"]],
    ["secondary spans alone", "k\nk\nk", [via("k@2", "k")], [via("k@3", "k")], ["lost 2:1", "gained 3:1"]],
    [
      "an equal secondary span before an overlap",
      "k\nk;",
      ["k@2"],
      [via("k", "k@2"), "k;"],
      ["2:1 span 1:1", "gained 2:1"],
    ],
    [
      "a chain of duplicates",
      "k\nk\nk",
      ["k@2", "k@3"],
      [via("k", "k@2"), via("k@2", "k@3")],
      ["2:1 span 1:1", "3:1 span 2:1"],
    ],
    [
      "the primary span before a secondary one",
      "k\nk\nk",
      ["k@2", "k@3"],
      [via("k@3", "k@2")],
      ["lost 2:1", "3:1 span 3:1"],
    ],
    ["the nearest end", "a.b.c.d", ["a.b", "a.b.c"], ["a.b.c.d"], ["lost 1:1", "1:1 span 1:1"]],
    ["the nearest start", "a.b.c.d", ["c.d", "b.c.d"], ["a.b.c.d"], ["1:3 span 1:1", "lost 1:5"]],
    [
      "the first of two that are equally near",
      "a.b.c",
      ["a.b", "b.c"],
      ["a.b.c"],
      ["1:1 span 1:1", "lost 1:3"],
    ],
    ["neither has a place", "a", [{}], [{}, "a"], ["file span file", "gained 1:1"]],
  ]);

  it("tells diagnostics on one span apart by message, then by name, then by secondary span", () => {
    const partnerOf = (baseline, candidate) =>
      match("f(a, b)", [baseline], candidate).find(({ basis }) => basis)!.candidate[0]!.message;
    expect(partnerOf(say("f", "two"), [say("f", "one"), say("f", "two")])).toBe("two");
    expect(partnerOf(say("f", "no 'y'"), [say("f", "`x`"), say("f", '"y"')])).toBe('"y"');
    const related = (message, needle) => say("f(", message, { related: [needle] });
    expect(partnerOf(related("'z'", "b"), [related("1", "a"), related("2", "b")])).toBe("2");
  });

  it("pairs more diagnostics on one span than a span has neighbours", () => {
    const text = `f ${"k ".repeat(12)}`;
    const findings = match(
      text,
      many.map(() => "f"),
      many.map((needle) => via("f", needle)),
    );
    expect(outline(findings)).toEqual(many.map(() => "1:1 span 1:1"));
  });

  it("prefers the exact counterpart", () => {
    const findings = match(
      "a;",
      ["a;"],
      [
        { at: "a", rule: "twin" },
        { at: "a", rule: "r" },
      ],
      rules,
    );
    expect(findings.map(({ mapping, candidate }) => [mapping, candidate.length])).toEqual([["exact", 2]]);
  });
});

describe("probably", () => {
  const write = (name, text, expected) => [name, text, [say("x@2", "one")], [say("x", "two")], expected];
  const deps = say("[]", "missing 'x'");
  check([
    ...["= 1", "+= 1", "??= 1", "++", "--", ", y] = z", "} = z"].map((rest) =>
      write(`a declaration and x ${rest}`, `let x;\nx ${rest}`, ["2:1 probable 1:5"]),
    ),
    ...["== 1", "=> 1", ") { y = 1 }", "] == 1", "; [y] = z"].map((rest) =>
      write(`not a declaration and x ${rest}`, `let x;\nx ${rest}`, ["gained 1:5", "lost 2:1"]),
    ),
    write("not two declarations", "let x;\nlet y, x = 1", ["gained 1:5", "lost 2:8"]),
    write("across another declaration", "let x; let y = 1\nx = 1", ["2:1 probable 1:5"]),
    ["not two writes that are worded alike", "x = 1\nx = 2", ["x"], ["x@2"], ["lost 1:1", "gained 2:1"]],
    [
      "not two uses of a name",
      "x.a()\nx.b()",
      [say("x.a", "'x'")],
      [say("x.b", "`x`")],
      ["lost 1:1", "gained 2:1"],
    ],
    ["not equal code that quotes a name", "[]\n[]", [deps], [say("[]@2", "`x`")], ["lost 1:1", "gained 2:1"]],
    ["a name that one quotes and one marks", far(200), [deps], ["x"], ["201:3 probable 1:3"]],
    ["not when they are far apart", far(201), [deps], ["x"], ["gained 1:3", "lost 202:3"]],
    ["the nearest with the name", "x\nx\n[]", [deps], ["x", "x@2"], ["gained 1:1", "3:1 probable 2:1"]],
    [
      "not a quoted keyword",
      "1\n2",
      [say("1", "'const'")],
      [say("2", "`const`")],
      ["lost 1:1", "gained 2:1"],
    ],
    [
      "not quoted code",
      "1\n2",
      [say("1", "'a.b' '1a'")],
      [say("2", "'a.b' '1a'")],
      ["lost 1:1", "gained 2:1"],
    ],
    ["a name in any script", "1\n2", [say("1", "'$é_1'")], [say("2", "`$é_1`")], ["1:1 probable 2:1"]],
    ["alone on a line", "let a", ["let"], ["a"], ["1:1 probable 1:5"]],
    ["not equal code on a line", "a == b == c", ["=="], ["==@2"], ["lost 1:3", "gained 1:8"]],
    ["not different names on a line", "a, b", ["a"], ["b"], ["lost 1:1", "gained 1:4"]],
    ["not one of several on a line", "1 2 3", ["1"], ["2", "3"], ["lost 1:1", "gained 1:3", "gained 1:5"]],
    ["one without a place", "a", [{}], ["a"], ["file probable 1:1"]],
    [
      "not one without a place and several",
      "1\n2",
      [{}],
      ["1", "2"],
      ["lost file", "gained 1:1", "gained 2:1"],
    ],
  ]);

  it("moves a rule that points at the previous case to the next one", () => {
    const text = "case 1: a(); // why\n/* not */ case 2: b();\ncase 3: c();";
    const next = ["case 2: b();", "case 3: c();"].map((at) => ({ at, rule: "no-fallthrough" }));
    const previous = ["case 1: a();", "case 2: b();"].map((at) => ({
      at,
      related: [at],
      rule: "noFallthroughSwitchClause",
    }));
    const across = new RuleMap({ baseline: "eslint", candidate: "biome" });
    const alike = new RuleMap({ baseline: "biome", candidate: "biome" });
    expect(outline(match(text, next, previous, across))).toEqual(["2:11 probable 1:1", "3:1 probable 2:11"]);
    expect(outline(match(text, [next[0]], [previous[1]], across))).toEqual(["lost 2:11", "gained 2:11"]);
    expect(outline(match(text, previous, previous, alike))).toEqual(["1:1 span 1:1", "2:11 span 2:11"]);
  });
});

describe("one to many", () => {
  const hook = (name) => say("use", `on \`${name}\``);
  check([
    ["parts inside a whole", "{p, q, r}", ["p", "q", "r"], ["{p, q, r}"], ["1:2+1:5+1:8 span 1:1"]],
    ["parts at secondary spans", "let {a} = {b}", ["a", "b"], [via("let", "a", "b")], ["1:6+1:12 span 1:1"]],
    [
      "parts with closed brackets between",
      "1; f([{}]); 2;",
      ["1;", "2;"],
      ["1; f([{}]); 2;"],
      ["1:1+1:13 span 1:1"],
    ],
    ["parts that touch", "[,,]", [",", ",@2"], ["[,,]"], ["1:2+1:3 span 1:1"]],
    ["not a part inside other brackets", "1, [2] ;", ["1", "2"], ["1, [2] ;"], ["1:1 span 1:1", "lost 1:5"]],
    ["not a part in the next brackets", "1), (2) ;", ["1", "2"], ["1), (2) ;"], ["1:1 span 1:1", "lost 1:6"]],
    ["not a part inside the first", "1 + 2 ;", ["1 + 2", "2"], ["1 + 2 ;"], ["1:1 span 1:1", "lost 1:5"]],
    [
      "not a part inside the last",
      "1111111 2 3",
      ["1111111", "2 3", "3"],
      ["1111111 2 3"],
      ["1:1+1:9 span 1:1", "lost 1:11"],
    ],
    [
      "not a part with another name",
      "p, q;",
      ["p", "q"],
      [say("p, q;", "'p'")],
      ["1:1 span 1:1", "lost 1:4"],
    ],
    ["a whole that stands on its first part", "p, q", ["p", "q"], [via("p", "q")], ["1:1+1:4 span 1:1"]],
    ["a whole that stands on each hole", "[, 1, ,]", [",", ",@3"], [via(",", ",@3")], ["1:2+1:7 span 1:2"]],
    ["two rules for one problem", "a", ["a", { at: "a", rule: "alias" }], ["a"], ["1:1+1:1 span 1:1"]],
    [
      "parts that the whole names",
      "use(\n[])",
      [say("[]", "'a' and 'b'")],
      [hook("a"), hook("b"), hook("c")],
      ["2:1 probable 1:1+1:1", "gained 1:1"],
    ],
    [
      "not the same name twice",
      "use(\n[])",
      [say("[]", "'a'")],
      [hook("a"), hook("a")],
      ["2:1 probable 1:1", "gained 1:1"],
    ],
    [
      "not a named part elsewhere",
      "use(\n[])\n\n\n\nuse",
      [say("[]", "'a', 'b'")],
      [hook("a"), say("use@2", "`b`")],
      ["2:1 probable 1:1", "gained 6:1"],
    ],
    [
      "never several on both sides",
      "1 22222 3",
      ["1 22222", "3"],
      ["1", "22222 3"],
      ["1:1 span 1:1", "1:9 span 1:3"],
    ],
    [
      "neither side when both could grow",
      "1 2 3 4",
      [via("2", "1"), "4"],
      [via("2 3", "4"), "1"],
      ["1:3 span 1:1", "1:7 span 1:3"],
    ],
  ]);
});

describe("a rule that reports once for a file", () => {
  const text = "one;\n\ntwo;\n\nthree;\n\nfour;";
  const under = (rule, ...places) => places.map((at) => ({ at, rule }));
  const [forth, back] = [
    new RuleMap({ baseline: "eslint", candidate: "biome" }),
    new RuleMap({ baseline: "biome", candidate: "eslint" }),
  ];

  it.each([
    ["one", "1:1+3:1+5:1 probable 1:1"],
    ["four", "1:1+3:1+5:1 probable 7:1"],
  ])("takes all that its counterpart reports, from %s", (place, expected) => {
    const [parts, whole] = [under("import/order", "three", "one", "two"), under("organizeImports", place)];
    const findings = match(text, parts, whole, forth);
    expect(outline(findings)).toEqual([expected]);
    expect(mirrored(match(text, whole, parts, back))).toEqual(findings);
  });
});

describe("where little is shared", () => {
  const spaced = (gap) => `f(x)${" ".repeat(gap)}\ng([])`;
  check([
    [
      "a keyword that leads up to the statement",
      "else\n{}",
      [{ at: "{}" }],
      [{ at: "el", related: ["l", "se\n"] }],
      ["2:1 probable 1:1"],
    ],
    ["a name within reach", spaced(19_990), [say("f", "'n' a")], [say("[]", "'n' b")], ["1:1 probable 2:3"]],
    [
      "a name too far along a line",
      spaced(20_000),
      [say("f", "'n' a")],
      [say("[]", "'n' b")],
      ["lost 1:1", "gained 2:3"],
    ],
  ]);

  it("an exact counterpart comes before a loose one", () => {
    const loose = new RuleMap({
      baseline: "t",
      candidate: "t",
      pairs: [userPair("t:r", "t:a", "approximate")],
    });
    expect(match("a", ["a"], [{ at: "a", rule: "a" }, "a"], loose).map(({ mapping }) => mapping)).toEqual([
      "exact",
    ]);
  });
});

it("gives the same findings in whatever order equal places are reported", () => {
  const text = "a b c";
  const list = [via("a", "c"), via("a", "b"), { at: "a", severity: "warning" }, { at: "a" }];
  expect(match(text, list, [])).toEqual(match(text, list.toReversed(), []));
});

import { describe, expect, it } from "vitest";
import { countByRule, matchFile, RuleMap, summarise } from "../src/index.ts";
import { diagnosticIn, match, userPair } from "./support.ts";

const changesOf = (baseline, candidate) =>
  match("a b", baseline, candidate).map(({ status, changes }) => [status, ...changes]);
const point = (column) => ({ span: { start: { line: 1, column }, end: null } });

describe("a finding", () => {
  it("holds both sides' diagnostics, paired by rule key", () => {
    const text = "debugger;";
    const ours = diagnosticIn(text, { at: text, rule: "no-debugger" });
    const theirs = diagnosticIn(text, { at: text, rule: "lint/suspicious/noDebugger" });
    const baseline = { diagnostics: [ours], ruleKey: (printed) => printed };
    const candidate = { diagnostics: [theirs], ruleKey: (printed) => printed.split("/").at(-1) };
    const rules = new RuleMap({ baseline: "eslint", candidate: "biome" });
    expect(matchFile({ path: "a.js", text, baseline, candidate }, rules)).toEqual([
      {
        id: "a290dbe9df33",
        path: "a.js",
        status: "same",
        changes: [],
        baseline: [ours],
        candidate: [theirs],
        mapping: "exact",
        basis: "span",
      },
    ]);
  });

  it("lists every change", () => {
    expect(changesOf(["a"], [{ at: "a b", severity: "warning", message: "n" }])).toEqual([
      ["changed", "severity", "message", "position"],
    ]);
    expect(changesOf(["a"], [{ at: "a", severity: "info" }])).toEqual([["changed", "severity"]]);
    expect(changesOf(["b"], ["a b"])).toEqual([["changed", "position"]]);
    expect(changesOf([{}], ["a"])).toEqual([["changed", "position"]]);
    expect(changesOf(["a"], [{}])).toEqual([["changed", "position"]]);
    const parts = ["a", { at: "b", severity: "warning" }];
    expect(changesOf(parts, ["a b"])).toEqual([["changed", "severity", "position"]]);
    expect(changesOf(["a b"], parts)).toEqual([["changed", "severity", "position"]]);
  });

  it("sees no change in what a tool did not say", () => {
    for (const vague of [{ at: "a", severity: "unknown" }, point(1)]) {
      expect(changesOf(["a"], [vague])).toEqual([["same"]]);
      expect(changesOf([vague], ["a"])).toEqual([["same"]]);
    }
    expect(changesOf([{}], [{}])).toEqual([["same"]]);
  });

  it("says how close the best counterpart of a one-sided finding is", () => {
    const at = (rule) => ({ at: "a", rule });
    const rules = new RuleMap({ baseline: "eslint", candidate: "biome" });
    const findings = match("a", ["no-debugger", "no-else-return", "own/rule"].map(at), [at("noVar")], rules);
    expect(findings.map(({ status, mapping, basis, changes }) => [status, mapping, basis, changes])).toEqual([
      ["lost", "exact", null, []],
      ["lost", "approximate", null, []],
      ["gained", "exact", null, []],
      ["lost", "none", null, []],
    ]);
  });
});

describe("an id", () => {
  const idOf = (text, at: unknown = "x") => match(text, [at], [])[0]!.id;

  it("is fixed, since users keep ids in files", () => {
    expect([idOf("let x = 1;"), idOf("let x = 1;", {})]).toEqual(["62b39d02a762", "f3f010f1a4e8"]);
  });

  it("survives other lines, indentation, line endings, wording and severity", () => {
    const id = idOf("let x = 1;");
    expect(idOf("one();\n\n\t let x = 1; \ntwo();")).toBe(id);
    expect(idOf("\uFEFFone();\rlet x = 1;\r\ntwo();")).toBe(id);
    expect(idOf("let x = 1;", { at: "x", message: "line 9", severity: "info" })).toBe(id);
    expect(idOf(`a${" ".repeat(60)}x${"-".repeat(59)}a`)).toBe(idOf(`b${" ".repeat(60)}x${"-".repeat(59)}b`));
    expect(idOf("one", {})).toBe(idOf("two", {}));
  });

  it("differs by code, rule, place on the line and occurrence", () => {
    const repeated = match("x x\nx x\nx x", ["x", "x@2", "x@3", "x@5"], []).map(({ id }) => id);
    const others = [
      idOf("let x = 1;"),
      idOf("var x = 1;"),
      idOf("let x = 2;"),
      idOf("let x = 1;", { at: "x", rule: "s" }),
    ];
    expect(new Set([...repeated, ...others]).size).toBe(8);
  });
});

describe("the figures", () => {
  const pairs = [
    userPair("a:one", "b:uno", "exact"),
    userPair("a:two", "b:dos", "exact"),
    userPair("a:two", "b:due", "approximate"),
  ];
  const on = (rule, ...needles) => needles.map((at) => ({ at, rule }));
  const findings = match(
    "a\nb\nc\nd\ne\nf\ng\nlet h\ni j",
    [...on("one", "a", "b", "i", "j"), ...on("two", "d", "e", "f", "let"), ...on("own", "a")],
    [...on("uno", "a", "c", "i j"), ...on("dos", "d", "g"), ...on("due", "e", "h"), ...on("new", "a")],
    new RuleMap({ baseline: "a", candidate: "b", pairs }),
  );

  it("give each share with its denominator", () => {
    expect(summarise(findings)).toEqual({
      findings: 11,
      same: 3,
      changed: 2,
      lost: 3,
      gained: 3,
      probable: 1,
      changes: { severity: 0, message: 0, position: 2 },
      diagnostics: { baseline: 9, candidate: 8 },
      agreement: { count: 5, of: 11, percent: 45.45 },
      spanAgreement: { count: 4, of: 11, percent: 36.36 },
      exactAgreement: { count: 3, of: 11, percent: 27.27 },
    });
    expect(summarise([]).agreement).toEqual({ count: 0, of: 0, percent: null });
  });

  it("have a row for each pair of rules, the most different first", () => {
    const rows = countByRule(findings).map((row) => [
      row.baseline,
      row.candidate,
      row.mapping,
      row.same,
      row.changed,
      row.lost,
      row.gained,
    ]);
    expect(rows).toEqual([
      ["one", "uno", "exact", 1, 1, 1, 1],
      [null, "new", "none", 0, 0, 0, 1],
      ["own", null, "none", 0, 0, 1, 0],
      ["two", null, "exact", 0, 0, 1, 0],
      ["two", "dos", "exact", 1, 0, 0, 1],
      ["two", "due", "approximate", 1, 1, 0, 0],
    ]);
  });
});

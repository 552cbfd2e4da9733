import { type Diagnostic, UsageError } from "@concord/core";
import { expect, it } from "vitest";
import { matchFile, RuleMap } from "../src/index.ts";

const rules = new RuleMap({ baseline: "eslint", candidate: "eslint" });
const side = (diagnostics: unknown[] = []) => ({ diagnostics: diagnostics as Diagnostic[], ruleKey: String });
const input = { path: "a.js", text: "", baseline: side(), candidate: side() };

it.each<[string, () => unknown]>([
  ["path", () => matchFile(undefined as never, rules)],
  ["text", () => matchFile({ ...input, text: undefined as never }, rules)],
  ["baseline.diagnostics", () => matchFile({ ...input, baseline: side([{ ruleId: "a" }]) }, rules)],
  ["candidate.ruleKey", () => matchFile({ ...input, candidate: { diagnostics: [] } as never }, rules)],
  ["rules", () => matchFile(input, {} as never)],
  ["baseline", () => new RuleMap(undefined as never)],
  ["pairs", () => new RuleMap({ baseline: "a", candidate: "b", pairs: [["a", "b"]] as never })],
])("refuses a wrong %s", (name, call) => {
  expect(call).toThrow(UsageError);
  expect(call).toThrow(`\`${name}\` must be`);
});

const good = { rule: "a", message: "m", severity: "error", span: null, related: [] };
const pair = {
  between: [
    { tool: "a", rule: "r" },
    { tool: "b", rule: "s" },
  ],
  mapping: "exact",
};

it.each([
  null,
  { ...good, rule: 1 },
  { ...good, message: null },
  { ...good, related: {} },
  { ...good, span: {} },
  { ...good, related: [null] },
])("refuses %j among good diagnostics", (bad) => {
  expect(() => matchFile({ ...input, candidate: side([good, bad]) }, rules)).toThrow(
    "`candidate.diagnostics` must be a list of diagnostics",
  );
});

it.each([
  null,
  {},
  { ...pair, between: [pair.between[0]] },
  { ...pair, between: [null, pair.between[1]] },
  { ...pair, mapping: "close" },
])("refuses %j among good pairs", (bad) => {
  expect(() => new RuleMap({ baseline: "a", candidate: "b", pairs: [pair, bad] })).toThrow(
    "`pairs` must be a list of { between, mapping }",
  );
});

it.each([
  ["`baseline.diagnostics` must be a list", () => matchFile({ ...input, baseline: undefined }, rules)],
  ["`text` must be a string", () => matchFile({ ...input, text: 1 }, rules)],
  ["must be a function", () => matchFile({ ...input, baseline: { diagnostics: [] } }, rules)],
  ["must be a RuleMap", () => matchFile(input, null)],
  ["`candidate` must be the name of a linter", () => new RuleMap({ baseline: "a" })],
])("says what it wants: %s", (message, call) => {
  expect(call).toThrow(message);
});

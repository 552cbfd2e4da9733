import { groupBy } from "@concord/core";
import type { Gate } from "@concord/gates";
import { CONFIG_FILE } from "./schema.ts";
import type { Key, Origin, Settings, Values } from "./settings.ts";

const HOLDING: Key[] = ["inherited", "debt_growth_max"];

/** For each gate, the settings that make up its contract, and when it holds. */
const CONTRACTS: Record<Gate, [keys: Key[], sentence: (values: Values) => string]> = {
  syntax: [
    ["syntax.format", "syntax.lint", "syntax.typecheck"],
    () => "the formatter, the linter and the type checker are clean",
  ],
  size: [
    ["size.file_loc.fail", "size.function_loc.fail", "size.complexity.fail", "size.nesting.fail", ...HOLDING],
    (values) =>
      `files below ${values["size.file_loc.fail"]} lines; functions below ${values["size.function_loc.fail"]} lines, complexity ${values["size.complexity.fail"]} and nesting ${values["size.nesting.fail"]}`,
  ],
  analysis: [
    ["analysis.cognitive_max", "analysis.mi_min", ...HOLDING],
    (values) =>
      `each function has cognitive complexity at most ${values["analysis.cognitive_max"]} and maintainability at least ${values["analysis.mi_min"]}`,
  ],
  tests: [["tests.command"], () => "the suite runs to its end, at least one test passes, and none fails"],
  coverage: [
    [
      "coverage.coverage_min",
      "coverage.changed_min",
      "coverage.total_drop_max",
      "coverage.command",
      "inherited",
    ],
    (values) =>
      `at least ${values["coverage.coverage_min"]}% of all lines and ${values["coverage.changed_min"]}% of changed lines are covered`,
  ],
  mutation: [
    ["mutation.kill_rate_min", "mutation.in_diff", "mutation.command"],
    (values) =>
      `the tests kill at least ${values["mutation.kill_rate_min"]}% of the mutants ${values["mutation.in_diff"] ? "on the changed lines" : "in all source"}`,
  ],
};

export function describeOrigin({ source, target, inBase }: Origin = { source: "default" }): string {
  const name = { config: CONFIG_FILE, default: "default", sweep: "--sweep", whole: "" }[source];
  return `${inBase ? "the base's " : ""}${name}${target === undefined ? "" : ` [targets.${target}]`}`;
}

/** With where each part of it was set. */
export function describeContract(gate: Gate, { values, origins }: Settings): string {
  const [keys, sentence] = CONTRACTS[gate];
  const set = keys.filter((key) => origins[key] && origins[key].source !== "whole");
  const sources = [...groupBy(set, (key) => describeOrigin(origins[key]))].map(
    ([origin, own]) => `${own.map((key) => key.replace(`${gate}.`, "")).join(", ")} from ${origin}`,
  );
  return `${sentence(values)} (${sources.join("; ") || "defaults"})`;
}

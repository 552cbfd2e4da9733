import type { LinterDefinition } from "@concord/core";
import { RuleMap } from "@concord/matcher";
import { builtInProbes, PROBE_TOOL, PROBED_RULES } from "./built-in.ts";
import type { Probe } from "./probe.ts";
import type { UserProbe } from "./user-probes.ts";

/** The probes for each of the baseline's rules, by key: the user's first. */
export function probesByRule(
  { name, ruleKey }: Pick<LinterDefinition, "name" | "ruleKey">,
  rules: readonly string[],
  userProbes: readonly UserProbe[],
): Map<string, Probe[]> {
  const sources = new RuleMap({
    baseline: name,
    candidate: PROBE_TOOL,
    present: { baseline: rules, candidate: [...PROBED_RULES, ...userProbes.map(({ rule }) => rule)] },
  });
  const probesFor = (key: string): Probe[] => {
    const ids = sources.counterparts("baseline", key).map(({ rule }) => rule);
    const own = userProbes.filter(({ rule }) => ruleKey(rule) === key || ids.includes(rule));
    const builtIn =
      ids.includes(key) && PROBED_RULES.includes(key) ? builtInProbes(key) : ids.flatMap(builtInProbes);
    return [...own, ...new Map(builtIn.map((probe) => [probe.text, probe])).values()];
  };
  return new Map(rules.map((key) => [key, probesFor(key)]));
}

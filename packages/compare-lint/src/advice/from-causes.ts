import {
  type EffectiveRules,
  type FileScope,
  groupBy,
  isJsonObject,
  type Json,
  type LintChange,
  type LintEnvironment,
  type LintSetting,
  mergeJson,
  type RuleChange,
  stableJson,
} from "@concord/core";
import type { Finding } from "@concord/matcher";
import type { BySide } from "@concord/sides";
import { aspectsOf } from "../differences/environment-gap.ts";
import type { Origins } from "../differences/pairing.ts";
import { environmentChanges, type Proposal, scopeAmong } from "./proposal.ts";

/** The settings that removed a difference in an experiment, or that should. */
export interface Remedy {
  rules: BySide<string[]>;
  settings: LintSetting[];
}

/** What each side's config says of the files that both check. */
export interface Configs {
  compared: readonly string[];
  origins: Origins;
  rules: BySide<ReadonlyMap<string, EffectiveRules | null>>;
  environments: BySide<ReadonlyMap<string, LintEnvironment | null>>;
}

/** As the baseline scopes its rule: the files where it is set as it is at `file`. */
function scopeOf({ compared, rules }: Configs, sources: readonly string[], file: string): FileScope {
  const keys = new Map<unknown, string>();
  const settingAt = (other: string): string => {
    const effective = rules.baseline.get(other);
    const key = keys.get(effective) ?? stableJson(sources.map((rule) => effective?.rules[rule] ?? null));
    keys.set(effective, key);
    return key;
  };
  return scopeAmong(compared, (other) => settingAt(other) === settingAt(file));
}

/** Each experiment set one option, and a rule has one setting. */
function joined(earlier: RuleChange, later: RuleChange): RuleChange {
  const [a = [], b = []] = [earlier.options, later.options];
  const options = Array.from({ length: Math.max(a.length, b.length) }, (_, at): Json => {
    const [one, other] = [a[at], b[at]];
    return isJsonObject(one) && isJsonObject(other) ? mergeJson(one, other) : (other ?? one ?? {});
  });
  return { ...earlier, options: earlier.options || later.options ? options : undefined };
}

function changesFor(configs: Configs, file: string, remedies: readonly Remedy[]): LintChange[] {
  const settings = remedies.flatMap((remedy) => remedy.settings);
  const [source = ""] = remedies[0]?.rules.baseline ?? [];
  const scope = scopeOf(configs, remedies[0]?.rules.baseline ?? [], file);
  const ruleChanges = settings.filter((setting) => setting.kind === "rule");
  const environments = settings.flatMap((setting) =>
    setting.kind === "environment" ? setting.environment : [],
  );
  const checks = environments.filter(({ unusedDirectives }) => unusedDirectives).slice(0, 1);
  const origin = configs.origins.baseline[source] ?? { id: source, needsTypes: false };
  return [
    ...[...groupBy(ruleChanges, ({ rule }) => rule).values()].map((alike) => ({
      ...alike.reduce(joined),
      ...scope,
    })),
    ...environmentChanges(configs.environments, origin, environments.flatMap(aspectsOf)),
    ...checks.map((environment): LintChange => ({
      kind: "environment",
      environment,
      paths: scope.paths,
      spare: [],
    })),
  ];
}

/** One proposal for the differences of each pair of rules and each setting of the baseline. */
export function proposalsFrom(
  configs: Configs,
  remedies: ReadonlyMap<Finding, Remedy>,
): Map<Proposal, Finding[]> {
  const groups = groupBy(remedies, ([{ path: file }, { rules }]) =>
    stableJson([rules, rules.baseline.map((rule) => configs.rules.baseline.get(file)?.rules[rule] ?? null)]),
  );
  return new Map(
    [...groups.values()].map((group) => {
      const own = [...new Set(group.map(([, remedy]) => remedy))];
      const changes = changesFor(configs, group[0]?.[0].path ?? "", own);
      return [
        { rules: own[0]?.rules ?? { baseline: [], candidate: [] }, changes },
        group.map(([finding]) => finding),
      ];
    }),
  );
}

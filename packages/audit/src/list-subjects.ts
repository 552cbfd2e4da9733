import path from "node:path";
import { compareText, groupBy, type Linter, type RuleDescription } from "@concord/core";
import type { Counterpart } from "@concord/matcher";
import type { Group } from "./groups.ts";
import { plant, plantInNewFiles } from "./plant.ts";
import { canApply, type Material, type RuleInGroup, type Target } from "./subjects.ts";

/** For each group, its enabled rules, less those that mean nothing there and something elsewhere. */
function rulesByGroup(
  { groups, sources }: Material,
  only: ReadonlySet<string> | undefined,
): Map<Group, string[]> {
  const pairs = groups.flatMap((group) => {
    const extensions = [...new Set(group.files.map((file) => path.extname(file)))];
    return Object.entries(group.baseline.rules).flatMap(([rule, { options }]) => {
      if (only?.has(rule) === false) return [];
      const own = sources.own(rule, options).filter(({ source }) => source !== "project");
      const probedHere = own.some((probe) => extensions.includes(probe.extensions[0] ?? ""));
      return {
        group,
        rule,
        rank: Number(group.scripts || probedHere) + Number(group.scripts && canApply(own, extensions)),
      };
    });
  });
  const kept = [...groupBy(pairs, ({ rule }) => rule).values()].flatMap((list) => {
    const best = Math.max(...list.map(({ rank }) => rank));
    return list.filter(({ rank, group }) => rank === best || (rank === 1 && !group.scripts));
  });
  const byGroup = groupBy(kept, ({ group }) => group);
  return new Map(groups.map((group) => [group, (byGroup.get(group) ?? []).map(({ rule }) => rule)]));
}

async function describe(
  linter: Linter,
  rules: readonly string[],
  file: string,
): Promise<Map<string, RuleDescription | null>> {
  const distinct = [...new Set(rules)];
  const descriptions = distinct.length === 0 ? [] : await linter.describeRules(distinct, file);
  return new Map(distinct.map((rule, index) => [rule, descriptions[index] ?? null]));
}

async function subjectsIn(
  material: Material,
  group: Group,
  rules: readonly string[],
): Promise<RuleInGroup[]> {
  const { session, candidate, groups, origins, ruleMap } = material;
  const recorded = session.baseline.record !== null;
  // A tool may know its rules only at a path that it checks.
  const place = (group.candidate ? group : (groups.find((other) => other.candidate) ?? group)).files[0];
  const listed = new Map(rules.map((rule) => [rule, ruleMap.counterparts("baseline", rule)]));
  const [ours, theirs] = await Promise.all([
    describe(session.baseline.tool, recorded ? [] : rules, group.files[0]),
    describe(
      candidate,
      [...listed.values()].flat().map(({ rule }) => rule),
      place,
    ),
  ]);
  const { definition } = session.candidate;
  const targetOf = (source: string, { mapping, rule: key }: Counterpart): Target[] => {
    const description = theirs.get(key);
    if (!description) return [];
    const { rule } = description;
    const hosted =
      definition.pluginKey !== undefined &&
      (rule in origins.candidate || definition.pluginKey(source) === rule);
    return [{ rule, mapping, description, setting: group.candidate?.rules[rule] ?? null, hosted }];
  };
  return [...listed].map(([rule, counterparts]) => ({
    rule,
    origin: origins.baseline[rule],
    group,
    setting: {
      severity: "unknown",
      options: [],
      ...group.baseline.rules[rule],
      description: ours.get(rule) ?? null,
    },
    counterparts,
    targets: counterparts.flatMap((counterpart) => targetOf(rule, counterpart)),
    hasProbes: false,
    recorded,
    trials: [],
    real: [],
  }));
}

export async function listSubjects(material: Material, only?: ReadonlySet<string>): Promise<RuleInGroup[]> {
  const subjects: RuleInGroup[] = [];
  const seen = new Set<string>();
  for (const [group, rules] of rulesByGroup(material, only)) {
    const own = await subjectsIn(material, group, rules);
    if (group.candidate && material.session.baseline.record === null) await plant(material, group, own, seen);
    else
      for (const subject of own)
        subject.hasProbes = material.sources.own(subject.rule, subject.setting.options).length > 0;
    subjects.push(...own);
  }
  const unplaced = [...groupBy(subjects, ({ rule }) => rule).values()]
    .filter((alike) => alike.every(({ trials }) => trials.length === 0))
    .flatMap(
      (alike) =>
        alike.find(
          ({ group, hasProbes, recorded }) => group.candidate && group.scripts && hasProbes && !recorded,
        ) ?? [],
    );
  await plantInNewFiles(material, unplaced, ({ rule, setting }) =>
    material.sources.own(rule, setting.options),
  );
  return subjects.toSorted((a, b) => compareText(a.rule, b.rule) || a.group.id - b.group.id);
}

import path from "node:path";
import type { Origins } from "@concord/compare-lint";
import {
  compareText,
  type Diagnostic,
  groupBy,
  type Linter,
  type RuleDescription,
  type RuleOrigin,
  type RuleSetting,
  stableJson,
} from "@concord/core";
import { type Configured, type Counterpart, type Finding, RuleMap } from "@concord/matcher";
import { isValidModule, mayBeLoaded, type Observation, type Planted, type Probe } from "@concord/probes";
import type { LintSession } from "@concord/sides";
import { isScriptPath } from "@concord/syntax";
import type { Group } from "./groups.ts";
import { placerFor } from "./placement.ts";
import { ProbeSources } from "./probe-sources.ts";

/** A counterpart that this version of the candidate has. */
export interface Target extends Counterpart {
  description: RuleDescription;
  /** Null when its config does not enable it here. */
  setting: RuleSetting | null;
  /** Set for a rule of an ESLint plugin that another tool runs. */
  hosted: boolean;
}

/** One probe of one rule in one group, and what each run made of it. */
export interface Trial extends Planted {
  subject: RuleInGroup;
  /** The baseline's findings under the rule. */
  baseline: Observation;
  /** Whether the baseline passes it under every rule that has one of the same counterparts. */
  accepted: boolean;
  /** The candidate's findings under the rule's counterparts. */
  candidate: Observation;
  /** The candidate's findings on the very same code under other rules. */
  strangers: Diagnostic[];
}

/** One rule of the baseline, in one group. */
export interface RuleInGroup {
  rule: string;
  origin: RuleOrigin | undefined;
  group: Group;
  setting: RuleSetting & Configured;
  /** All that the catalogue lists, exact ones first. */
  counterparts: Counterpart[];
  targets: Target[];
  hasProbes: boolean;
  /** A record tells which rules were on, but can neither be probed nor tell a default from a chosen option. */
  recorded: boolean;
  trials: Trial[];
  /** Its differences in the project's own files that no comment accounts for. */
  real: Finding[];
}

export interface Material {
  session: LintSession;
  candidate: Linter;
  groups: readonly Group[];
  origins: Origins;
  ruleMap: RuleMap;
  sources: ProbeSources;
}

/** A rule about types or JSX has nothing to say on files that cannot hold them. */
export function canApply(probes: readonly Probe[], extensions: readonly string[]): boolean {
  const fits = ({ source, extensions: allowed, whole }: Probe): boolean =>
    source === "user" ||
    extensions.some((extension) => allowed.includes(extension) || (!whole && !isScriptPath(`a${extension}`)));
  return probes.length === 0 || probes.some(fits);
}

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

/** Code that only sloppy mode allows. */
export const isSloppy = ({ source, text, extensions, whole }: Probe): boolean =>
  source === "built-in" && !whole && !isValidModule(text, extensions[0] ?? "");

// In a smaller group, each probe that shares no text costs a run, and a run that loads plugins takes seconds.
const SMALL_GROUP = 12;

/** Examples cost a text each, so they stand only in the largest group of a rule. */
async function plant(
  { sources }: Material,
  group: Group,
  subjects: readonly RuleInGroup[],
  seen: Set<string>,
): Promise<void> {
  const place = placerFor(group);
  const fresh = subjects.filter(({ rule, targets }) => !seen.has(rule) && targets.length > 0);
  const unprobed = fresh
    .filter(({ rule, setting }) => sources.own(rule, setting.options).length === 0)
    .map(({ rule }) => rule);
  const ours = await sources.examples("baseline", unprobed, group.files[0]);
  const native = fresh.flatMap(({ targets, rule }) =>
    targets.filter((target) => !target.hosted && target.rule !== rule),
  );
  const theirs = await sources.examples(
    "candidate",
    native.map(({ rule }) => rule),
    group.files[0],
  );
  for (const subject of subjects) {
    const { rule, setting, targets, origin } = subject;
    const examples = fresh.includes(subject)
      ? [...(ours.get(rule) ?? []), ...targets.flatMap((target) => theirs.get(target.rule) ?? [])]
      : [];
    const own = sources.own(rule, setting.options);
    // Some tools read a file as a module only once it exports something.
    const asModules = own.filter(isSloppy).map((probe) => ({ ...probe, text: `${probe.text}export {};\n` }));
    const all = [...own, ...asModules, ...examples].flatMap((probe) => place(probe, origin?.id ?? rule));
    const isRepeat =
      !fresh.includes(subject) && group.files.length < SMALL_GROUP && targets.some(({ hosted }) => hosted);
    const planted = all.filter(
      ({ probe }) => !isRepeat || probe.sharing === "block" || probe.source === "user",
    );
    subject.hasProbes = own.length + examples.length > 0;
    subject.trials = planted.map((one) => trialOf(subject, one));
  }
  for (const { rule } of fresh) seen.add(rule);
}

/** Where no file of the project can hold a rule's probes, they stand at a new one for which both configs say the same. */
async function plantInNewFiles(
  { session, candidate }: Material,
  unplaced: readonly RuleInGroup[],
  probesOf: (subject: RuleInGroup) => Probe[],
): Promise<void> {
  for (const [group, subjects] of groupBy(unplaced, (subject) => subject.group)) {
    const folder = path.posix.dirname(group.files.find((file) => !mayBeLoaded(file)) ?? group.files[0]);
    const paths = [".ts", ".tsx", ".jsx"].flatMap((extension) =>
      [1, 2, 3, 4].map((index) => path.posix.join(folder, `new-${index}${extension}`)),
    );
    const [ours, theirs] = await Promise.all([
      session.baseline.tool.effectiveRules(paths),
      candidate.effectiveRules(paths),
    ]);
    for (const [turn, subject] of subjects.entries()) {
      const isAlike = (at: number): boolean =>
        stableJson([
          ours[at]?.rules[subject.rule],
          subject.targets.map(({ rule }) => theirs[at]?.rules[rule] ?? null),
        ]) ===
        stableJson([group.baseline.rules[subject.rule], subject.targets.map(({ setting }) => setting)]);
      subject.trials = probesOf(subject).flatMap((probe) => {
        const fitting = paths.filter((file, at) => path.extname(file) === probe.extensions[0] && isAlike(at));
        return [fitting[turn % fitting.length] ?? []]
          .flat()
          .map((file) => trialOf(subject, { probe, path: file }));
      });
    }
  }
}

function trialOf(subject: RuleInGroup, planted: Planted): Trial {
  return {
    ...planted,
    subject,
    baseline: "unchecked",
    accepted: false,
    candidate: "unchecked",
    strangers: [],
  };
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

export const found = (observation: Observation): Diagnostic[] =>
  typeof observation === "string" ? [] : observation;

export interface Proofs {
  /** The baseline reports these. */
  caught: Trial[];
  missed: Trial[];
  /** The baseline passes these, and the candidate does not. */
  extra: Trial[];
  /** Sloppy code that the candidate refuses to parse. */
  refused: Trial[];
}

/** The trials that are evidence. `seen` gives the candidate's answers under other settings. */
export function proofsOf(
  { trials }: RuleInGroup,
  seen = (trial: Trial): Observation => trial.candidate,
): Proofs {
  const checked = trials.filter((trial) => typeof seen(trial) !== "string");
  const reported = checked.filter(({ baseline }) => found(baseline).length > 0);
  const isFlagged = ({ baseline }: Trial): boolean => baseline === "unparsable" || found(baseline).length > 0;
  return {
    caught: reported.filter((trial) => found(seen(trial)).length > 0),
    missed: reported.filter((trial) => found(seen(trial)).length === 0),
    extra: checked.filter((trial) => trial.accepted && found(seen(trial)).length > 0),
    refused: trials.filter(
      (trial) => seen(trial) === "unparsable" && isFlagged(trial) && isSloppy(trial.probe),
    ),
  };
}

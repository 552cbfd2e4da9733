import {
  asPluginRule,
  environmentChanges,
  type Gauge,
  ignoring,
  isLeftAlone,
  type Proposal,
  scopeAmong,
  UNUSED_DIRECTIVE,
} from "@concord/compare-lint";
import {
  type FileScope,
  groupBy,
  type Json,
  type PlannedFile,
  type RuleChange,
  stableJson,
} from "@concord/core";
import type { Finding } from "@concord/matcher";
import { onBothSides } from "@concord/sides";
import { isComponentPath } from "@concord/syntax";
import { type Assessment, Assessor } from "./assessor.ts";
import type { Group } from "./groups.ts";
import { findRemedies, type Remedy } from "./remedies.ts";
import { differingOptions, distinctProbes } from "./settings.ts";
import type { RuleInGroup, Target } from "./subjects.ts";
import { distanceOf, needsEslint, type Ruling } from "./verdict.ts";

export interface Wishes {
  /** The differences in the project's own files. */
  differences: readonly Finding[];
  /** Also what would change nothing in today's files: rules, files and checks that only one side has. */
  everything: boolean;
  /** Rules for which the candidate's own counterpart has had its turn. */
  tuned?: ReadonlySet<string>;
}

type Environments = Parameters<typeof environmentChanges>[0];

const READS_GLOBALS =
  /(?:^|\/)(?:no-undef|jsx-no-undef|no-global-assign|no-redeclare|no-implicit-globals|no-implied-eval|no-eval)$/;
const isSettled = ({ verdict: { status } }: Ruling): boolean => status === "kept" || status === "superseded";
const settingKey = (group: Group, rule: string): string => stableJson(group.baseline.rules[rule] ?? null);

/** Among the files that both check, those of the groups that `needs` picks. */
function scopeOf({ groups }: Assessment, needs: (group: Group) => boolean): FileScope {
  const shared = groups.filter(({ candidate }) => candidate);
  const paths = new Set(shared.filter(needs).flatMap(({ files }) => files));
  return scopeAmong(
    shared.flatMap(({ files }) => files),
    (file) => paths.has(file),
  );
}

/** Whether the candidate's own rule does all that the baseline's does, as far as can be seen. */
function suffices({ subject, overrides, proofs }: Remedy): boolean {
  const targets = subject.targets.filter(({ rule }) => overrides.some((one) => one.rule === rule));
  const optionsOf = (rule: string): Json[] => overrides.find((one) => one.rule === rule)?.options ?? [];
  return (
    proofs.missed.length + proofs.extra.length === 0 &&
    targets.every(
      (target) => differingOptions(subject, target, optionsOf(target.rule), proofs).length === 0,
    ) &&
    (targets.some(({ mapping }) => mapping === "exact") || distinctProbes(proofs.caught) > 1)
  );
}

/** The original rule as a plugin, in place of counterparts that stand for nothing else. */
function asPlugin({ session, ruleMap }: Assessment, subject: RuleInGroup): RuleChange[] {
  const { rule, setting, origin, targets, group } = subject;
  const change = asPluginRule(session.candidate.definition, rule, setting, origin);
  if (
    !change ||
    needsEslint(subject) ||
    !group.scripts ||
    targets.some((target) => target.hosted && target.setting)
  )
    return [];
  const isShared = (target: Target): boolean =>
    ruleMap
      .counterparts("candidate", target.rule)
      .some((other) => other.rule !== rule && other.rule in group.baseline.rules);
  const replaced = targets.filter((target) => target.setting && !isShared(target));
  return [
    change,
    ...replaced.map((target): RuleChange => ({ kind: "rule", rule: target.rule, severity: "off" })),
  ];
}

function proposalFor(
  assessment: Assessment,
  subject: RuleInGroup,
  settings: readonly RuleChange[],
  environments: Environments,
): Proposal {
  const { rule, origin = { id: rule, needsTypes: false }, targets, group, real } = subject;
  const scope = scopeOf(assessment, (other) => settingKey(other, rule) === settingKey(group, rule));
  const isPlugin = settings.some(({ specifier }) => specifier);
  const aspects = [
    ...(READS_GLOBALS.test(origin.id) || isPlugin ? ["globals" as const] : []),
    ...(real.some(({ path }) => isComponentPath(path)) ? ["markup" as const] : []),
    "settings" as const,
  ];
  return {
    rules: { baseline: [rule], candidate: [...targets, ...settings].map((one) => one.rule) },
    changes: [
      ...settings.map((setting) => ({ ...setting, ...scope })),
      ...environmentChanges(environments, origin, aspects),
    ],
  };
}

async function forRules(assessment: Assessment, tuned: ReadonlySet<string>): Promise<Proposal[]> {
  const { session, candidate, groups, rulings } = assessment;
  // One group speaks for those in which the baseline sets the rule alike: the largest that is not settled.
  const open = [...rulings.values()].flatMap((alike) =>
    [
      ...groupBy(
        alike.filter((ruling) => ruling.subject.group.candidate && !isSettled(ruling)),
        ({ subject }) => settingKey(subject.group, subject.rule),
      ).values(),
    ].flatMap((some) => (some.find(({ subject }) => subject.real.length > 0) ?? some[0])?.subject ?? []),
  );
  const remedies = await findRemedies(
    assessment,
    open.filter(({ targets, rule }) => targets.length > 0 && !tuned.has(rule)),
  );
  const files = groups.filter((group) => group.candidate).flatMap((group) => group.files);
  const linters = { baseline: session.baseline.tool, candidate };
  const environments = await onBothSides(
    async (side) =>
      new Map((await linters[side].environments(files)).map((one, index) => [files[index] ?? "", one])),
  );
  return open.flatMap((subject) => {
    const remedy = remedies.find((one) => one.subject === subject);
    const plugin = remedy && suffices(remedy) ? [] : asPlugin(assessment, subject);
    const own = (remedy?.overrides ?? []).map((override): RuleChange => ({ kind: "rule", ...override }));
    if (plugin.length + own.length === 0) return [];
    return [proposalFor(assessment, subject, plugin.length > 0 ? plugin : own, environments)];
  });
}

/** Turns off, where the baseline has nothing that corresponds, what the candidate adds. */
function forAdditions(assessment: Assessment, { differences, everything }: Wishes): Proposal[] {
  const { definition } = assessment.session.candidate;
  const reporting = new Set(
    differences.flatMap(({ candidate }) => candidate.map(({ rule }) => definition.ruleKey(rule))),
  );
  return assessment.additions
    .filter(({ rule }) => everything || reporting.has(rule))
    .map(({ rule, counterparts }) => ({
      rules: { baseline: [], candidate: [rule] },
      changes: [
        {
          kind: "rule",
          rule,
          severity: "off",
          ...scopeOf(assessment, (group) => !counterparts.some((source) => source in group.baseline.rules)),
        },
      ],
    }));
}

export function candidateOnly({ coverage }: Assessment): PlannedFile[] {
  return coverage.baseline.plan.filter(
    (file) => isLeftAlone(file) && coverage.candidate.rules.has(file.path),
  );
}

export async function proposalsFor(assessment: Assessment, wishes: Wishes): Promise<Proposal[]> {
  const { differences, everything, tuned = new Set() } = wishes;
  const reported = new Set(differences.map(({ path }) => path));
  const { paths: compared } = scopeOf(assessment, () => true);
  const checks = assessment.lostChecks.filter(({ severity }) => everything || severity === "error");
  return [
    ...(await forRules(assessment, tuned)),
    ...forAdditions(assessment, wishes),
    ...ignoring(candidateOnly(assessment), compared).filter(
      ({ changes }) => everything || changes.some(({ paths }) => paths.some((file) => reported.has(file))),
    ),
    ...checks.map(({ severity }): Proposal => ({
      rules: { baseline: [UNUSED_DIRECTIVE], candidate: [] },
      changes: [
        { kind: "environment", environment: { unusedDirectives: severity }, paths: compared, spare: [] },
      ],
    })),
  ];
}

/** Assesses an edited config again, and tells for each proposal whether its rules came nearer. */
export function gaugeFor(
  assessor: Assessor,
  first: Assessment,
  proposals: readonly Proposal[],
): Gauge<Assessment> {
  const only = new Set(proposals.flatMap(({ rules }) => rules.baseline));
  const distance = (assessment: Assessment, { rules, changes }: Proposal): number => {
    if (changes.some(({ kind }) => kind === "ignore")) return candidateOnly(assessment).length;
    if (rules.baseline.includes(UNUSED_DIRECTIVE)) return assessment.lostChecks.length;
    if (rules.baseline.length > 0)
      return distanceOf(rules.baseline.flatMap((rule) => assessment.rulings.get(rule) ?? []));
    return assessment.additions.find(({ rule }) => rules.candidate.includes(rule))?.files ?? 0;
  };
  const byProbes = assessor.withRealCode(
    { ...first, subjects: first.subjects.map((subject) => ({ ...subject })) },
    [],
  );
  return {
    read: (candidate) => assessor.assess(candidate, only),
    gain: (reading, proposal) => distance(byProbes, proposal) - distance(reading, proposal),
  };
}

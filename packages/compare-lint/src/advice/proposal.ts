import path from "node:path";
import {
  type FileScope,
  groupBy,
  type LintChange,
  type LintEnvironment,
  type LinterDefinition,
  type RuleChange,
  type RuleOrigin,
  type RuleSetting,
  stableJson,
} from "@concord/core";
import type { Finding } from "@concord/matcher";
import { holdsScript } from "@concord/probes";
import { type BySide, type LintSession, SIDES } from "@concord/sides";
import { isComponentPath } from "@concord/syntax";
import { type Aspect, aspectsOf, environmentGap, pickAspects } from "../differences/environment-gap.ts";
import { UNUSED_DIRECTIVE } from "../differences/pairing.ts";

/** Changes to the candidate's config that stand or fall together. */
export interface Proposal {
  /** The rules whose differences it answers for. One that ignores files answers for those files. */
  rules: BySide<string[]>;
  changes: LintChange[];
}

export function answersFor(
  session: LintSession,
  { rules, changes }: Proposal,
): (finding: Finding) => boolean {
  const ignored = new Set(changes.flatMap(({ kind, paths }) => (kind === "ignore" ? paths : [])));
  return (finding) =>
    ignored.has(finding.path) ||
    SIDES.some((side) =>
      finding[side].some(({ rule }) =>
        rule === UNUSED_DIRECTIVE
          ? rules.baseline.includes(rule)
          : rules[side].includes(session[side].definition.ruleKey(rule)),
      ),
    );
}

export function namesOf(proposals: readonly Proposal[]): string[] {
  return [
    ...new Set(
      proposals.flatMap(({ rules }) => (rules.baseline.length > 0 ? rules.baseline : rules.candidate)),
    ),
  ];
}

/** The scope of `paths` among `files`. Rules for scripts do no harm to style sheets and the like. */
export function scopeAmong(files: readonly string[], needs: (file: string) => boolean): FileScope {
  return {
    paths: files.filter(needs),
    spare: files.filter((file) => !needs(file) && holdsScript(path.extname(file))),
  };
}

/** Has the candidate leave alone what the baseline does. `compared` are the files that both check. */
export function ignoring(
  files: readonly { path: string; state: string }[],
  compared: readonly string[],
): Proposal[] {
  const types = new Set(compared.map((file) => path.extname(file)));
  const byType = ({ path: file }: { path: string }): "type" | "place" =>
    !types.has(path.extname(file)) && !holdsScript(path.extname(file)) ? "type" : "place";
  const groups = groupBy(files, (file) =>
    file.state === "unsupported" && !types.has(path.extname(file.path)) ? "type" : byType(file),
  );
  return [...groups].map(([by, group]) => ({
    rules: { baseline: [], candidate: [] },
    changes: [{ kind: "ignore", by, paths: group.map((file) => file.path), spare: [...compared] }],
  }));
}

/** Gives the candidate what the baseline tells this rule, wherever it lacks that. */
export function environmentChanges(
  environments: BySide<ReadonlyMap<string, LintEnvironment | null>>,
  rule: Pick<RuleOrigin, "id" | "needsTypes">,
  aspects: readonly Aspect[],
): LintChange[] {
  const files = [...environments.baseline.keys()].filter((file) => environments.candidate.get(file));
  const gaps = [...groupBy(files, (file) => environments.baseline.get(file))].flatMap(([from, some]) =>
    [...groupBy(some, (file) => environments.candidate.get(file))].flatMap(([to, alike]) => {
      const sample = alike.find(isComponentPath) ?? alike[0] ?? "";
      const gap = from && to ? pickAspects(environmentGap(from, to, rule, sample), aspects) : {};
      return aspectsOf(gap).map((aspect) => ({ environment: pickAspects(gap, [aspect]), alike }));
    }),
  );
  return [...groupBy(gaps, ({ environment }) => stableJson(environment)).values()].map((group) => {
    const paths = new Set(group.flatMap(({ alike }) => alike));
    return {
      kind: "environment",
      environment: group[0]?.environment ?? {},
      ...scopeAmong(files, (file) => paths.has(file)),
    };
  });
}

/** The change that has the candidate run the baseline's own rule, if it can. It gives plugins no types. */
export function asPluginRule(
  candidate: LinterDefinition,
  rule: string,
  { severity, options }: RuleSetting,
  origin: RuleOrigin | undefined,
): RuleChange | null {
  if (!candidate.pluginKey || !origin?.specifier || origin.needsTypes || isFormatting(origin)) return null;
  return {
    kind: "rule",
    rule: candidate.pluginKey(rule),
    severity: severity === "error" ? "error" : "warning",
    options,
    specifier: origin.specifier,
  };
}

/** A formatter that runs as a rule takes most of a run's time, and no other setting bears on it. */
export function formatterRules(origins: Readonly<Record<string, RuleOrigin>>): string[] {
  return Object.keys(origins).filter((rule) => /^(?:prettier|format)\//.test(origins[rule]?.id ?? ""));
}

/** Whether a formatter could do the rule's job. */
export function isFormatting(origin: RuleOrigin | undefined): boolean {
  return (
    origin !== undefined &&
    (/^(?:@stylistic|prettier|format)\//.test(origin.id) ||
      (origin.layout && !/^(?:import|perfectionist|simple-import-sort)/.test(origin.id)))
  );
}

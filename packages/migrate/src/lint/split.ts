import { type Assessment, type Ruling, SUPPORTING } from "@concord/audit";
import { isFormatting, UNUSED_DIRECTIVE } from "@concord/compare-lint";
import type { LintChange, LintEnvironment, LintSetting } from "@concord/core";
import type { Finding } from "@concord/matcher";
import { BLOCK_PATH } from "@concord/probes";
import type { SideName } from "@concord/sides";
import type { RepairState } from "./repair.ts";

/** Which rules move, and which stay with the baseline. */
export interface Split {
  /** With the reason. */
  staying: Map<string, string>;
  /** Files that only the baseline checks. It keeps every rule for them. */
  files: string[];
  /** Which side checks for unused directives. */
  unusedDirectives: SideName | null;
}

export function sourcesOf({ session, ruleMap }: Assessment, { baseline, candidate }: Finding): string[] {
  if (baseline.length > 0) return baseline.map(({ rule }) => rule);
  return candidate.flatMap(({ rule }) =>
    ruleMap
      .counterparts("candidate", session.candidate.definition.ruleKey(rule))
      .map((source) => source.rule),
  );
}

function reasonToStay({ origins }: Assessment, rule: string, rulings: readonly Ruling[]): string | undefined {
  if (SUPPORTING.test(rule)) return undefined;
  if (isFormatting(origins.baseline[rule])) return "a formatter's job";
  const shared = rulings.filter(({ subject }) => subject.group.candidate);
  if (shared.length === 0) return "it is only on for files that the candidate does not check";
  const open = shared.find(
    ({ verdict: { status } }) => status !== "kept" && status !== "superseded",
  )?.verdict;
  return open?.status === "off" ? "no setting of its counterpart reports the same" : open?.detail;
}

function whyStaying({ assessment, differences }: RepairState): Map<string, string> {
  const staying = new Map<string, string>();
  for (const [rule, rulings] of assessment.rulings) {
    const reason = reasonToStay(assessment, rule, rulings);
    if (reason !== undefined) staying.set(rule, reason);
  }
  for (const finding of differences) {
    const line = (finding.baseline[0] ?? finding.candidate[0])?.span?.start.line;
    for (const rule of sourcesOf(assessment, finding).filter(
      (one) => assessment.rulings.has(one) && !staying.has(one),
    ))
      staying.set(rule, `the tools differ at ${finding.path}:${line}`);
  }
  return staying;
}

export interface Constraints {
  /** Rules whose suppressions cannot be carried over. */
  uncarried: ReadonlySet<string>;
  /** Whether a script allows some warnings, but not any number. */
  countsWarnings: boolean;
  /** The level of the baseline's check for unused directives. */
  unusedDirectives: LintEnvironment["unusedDirectives"];
  /** The rules that the project's disable comments name. */
  disabled: ReadonlySet<string>;
}

export function splitRules(
  standing: RepairState,
  { uncarried, countsWarnings, unusedDirectives, disabled }: Constraints,
): Split {
  const { rulings, groups, session, lostChecks } = standing.assessment;
  const staying = whyStaying(standing);
  const keep = (rules: Iterable<string>, reason: string): void => {
    for (const rule of rules) if (rulings.has(rule) && !staying.has(rule)) staying.set(rule, reason);
  };
  keep(uncarried, "a suppression of it cannot be carried over");
  const unchecked = groups
    .filter(
      ({ candidate, baseline }) =>
        !candidate && (baseline.processor || Object.keys(baseline.rules).length > 0),
    )
    .flatMap((group) => group.files);
  const files = [...new Set(unchecked.map((file) => file.replace(BLOCK_PATH, "$1")))];
  const isOxlint = session.candidate.definition.name === "oxlint";
  // Each tool takes a comment for the other's rules as unused.
  const isMixed =
    isOxlint &&
    (lostChecks.length > 0 ||
      [...disabled].some((rule) => staying.has(rule)) ||
      standing.differences.some(isUnusedDirective));
  if (isMixed && unusedDirectives === "error")
    keep(disabled, "comments disable it, and the check for unused ones needs it");
  if (countsWarnings && (staying.size + files.length > 0 || !isOxlint)) {
    const warning = [...rulings].filter(([, some]) =>
      some.some(({ subject }) => subject.setting.severity === "warning"),
    );
    keep(
      warning.map(([rule]) => rule),
      "--max-warnings counts its warnings together with others",
    );
  }
  const checker = isMixed ? (unusedDirectives === "error" ? "baseline" : null) : "candidate";
  return { staying, files, unusedDirectives: unusedDirectives === "off" ? null : checker };
}

const isUnusedDirective = ({ baseline, candidate }: Finding): boolean =>
  [...baseline, ...candidate].some(({ rule }) => rule === UNUSED_DIRECTIVE);

/** Turns off the counterparts that stand only for rules which stay. */
export function withoutStaying(
  { rulings, groups }: Assessment,
  { staying, unusedDirectives }: Split,
  environment: LintEnvironment | null | undefined,
): LintChange[] {
  const paths = groups.filter(({ candidate }) => candidate).flatMap(({ files }) => files);
  const running = (moving: boolean): Set<string> =>
    new Set(
      [...rulings]
        .filter(([rule]) => staying.has(rule) !== moving)
        .flatMap(([, some]) =>
          some.flatMap(({ subject }) =>
            subject.targets.filter(({ setting }) => setting).map(({ rule }) => rule),
          ),
        ),
    );
  const needed = running(true);
  const offs = [...running(false)]
    .filter((rule) => !needed.has(rule))
    .map((rule): LintSetting => ({ kind: "rule", rule, severity: "off" }));
  const check: LintSetting[] =
    unusedDirectives === "candidate" || environment?.unusedDirectives === "off"
      ? []
      : [{ kind: "environment", environment: { unusedDirectives: "off" } }];
  return [...offs, ...check].map((setting) => ({ ...setting, paths, spare: [] }));
}

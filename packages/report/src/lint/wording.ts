import {
  type LintCause,
  type LintFinding,
  type LintReport,
  needsCause,
  UNUSED_DIRECTIVE,
} from "@concord/compare-lint";
import { type Diagnostic, groupBy } from "@concord/core";
import { count, percent, plural } from "@concord/render";
import { type BySide, CAUSE_KINDS, sideLabels } from "@concord/sides";
import { filesFigure } from "../common/files.ts";
import { lostCheckWarnings } from "../common/lines.ts";
import type { Overview } from "../common/overview.ts";

// The sentences that every reporter says about a lint comparison. None is escaped yet.

export const CAUSE_TITLES: Readonly<Record<LintCause["kind"], string>> = {
  configuration: "configuration",
  "no-counterpart": "no counterpart",
  behaviour: "behaviour",
  operational: "operational",
  unexplained: "unexplained",
};

/** The answer, with its denominators. */
export function lintHeadline(report: LintReport): string {
  const { files, findings, lost, gained, changes } = report.summary;
  const fixed = report.autofixes?.length ?? 0;
  const fixes = fixed > 0 ? `, but their fixes differ in ${plural(fixed, "file")}` : "";
  const labels = sideLabels(report);
  if (files.compared === 0)
    return `Nothing was compared: no file of ${count(files.total)} was checked by both sides.`;
  const where = `in ${plural(files.compared, "file")}`;
  if (findings === 0) return `Neither linter found anything ${where}.`;
  if (lost + gained + changes.severity === 0) {
    return `Both sides report the same ${plural(findings, "finding")} ${where}${fixes}.`;
  }
  const split = `${count(lost)} lost, ${count(gained)} gained and ${count(changes.severity)} changed in severity`;
  return `From ${labels.baseline} to ${labels.candidate}: ${split}, of ${plural(findings, "finding")} ${where}.`;
}

export function silenceWarning({ summary }: LintReport): string | null {
  if (summary.findings > 0 || summary.files.compared === 0) return null;
  return 'This shows nothing about their rules: clean code passes under any of them. "concord audit" shows which rules survive.';
}

export function causeSplit({ summary: { causes } }: LintReport): string | null {
  if (!causes || CAUSE_KINDS.every((kind) => causes[kind] === 0)) return null;
  return CAUSE_KINDS.map((kind) => `${count(causes[kind])} ${CAUSE_TITLES[kind]}`).join(", ");
}

export function agreementSentence({ summary }: LintReport): string {
  const { agreement, exactAgreement, probable } = summary;
  const doubt = probable > 0 ? `, ${count(probable)} of them only probable` : "";
  const both = `${count(agreement.count)} of ${plural(agreement.of, "finding")} on both sides (${percent(agreement.percent)}${doubt})`;
  return `${both}; ${count(exactAgreement.count)} identical (${percent(exactAgreement.percent)})`;
}

export function describeCause({ kind, reason, proven }: LintCause): string {
  const certainty =
    kind === "unexplained" || kind === "no-counterpart" ? "" : proven ? ", proven" : ", not proven";
  return `${CAUSE_TITLES[kind]}${reason ? ` (${reason})` : ""}${certainty}`;
}

/** "lost", "gained", or what changed. */
export function describeStatus({ status, changes }: LintFinding): string {
  return status === "changed" ? `changed ${changes.join(", ")}` : status;
}

export function ruleOf({ baseline, candidate }: LintFinding): string {
  return (baseline[0] ?? candidate[0])?.rule ?? "";
}

/** Where to look: the baseline's place, or the candidate's for a finding that only it reports. */
export function spanOf({ baseline, candidate }: LintFinding): LintFinding["baseline"][number]["span"] {
  return baseline[0]?.span ?? candidate[0]?.span ?? null;
}

export function placeOf(finding: LintFinding): string {
  const start = spanOf(finding)?.start;
  return start ? `${finding.path}:${start.line}:${start.column}` : finding.path;
}

export function diagnosticLine({ span, severity, rule, message }: Diagnostic): string {
  return `${span ? `${span.start.line}:${span.start.column} ` : ""}${severity} ${rule}: ${message}`;
}

const STATUS_ORDER = ["lost", "gained", "changed", "same"];

/** Differences, so ordered that the first few show as many rules and causes as they can. Lost ones lead. */
export function examplesFirst(findings: readonly LintFinding[]): LintFinding[] {
  const differing = findings.filter(({ status }) => status !== "same");
  const kinds = groupBy(differing, (finding) =>
    [finding.status, ruleOf(finding), finding.cause?.kind, finding.cause?.reason, needsCause(finding)].join(
      " ",
    ),
  );
  return [...kinds.values()]
    .flatMap((group) => group.map((finding, turn) => ({ finding, turn, size: group.length })))
    .toSorted(
      (a, b) =>
        Number(needsCause(b.finding)) - Number(needsCause(a.finding)) ||
        a.turn - b.turn ||
        STATUS_ORDER.indexOf(a.finding.status) - STATUS_ORDER.indexOf(b.finding.status) ||
        b.size - a.size,
    )
    .map(({ finding }) => finding);
}

export interface CauseGroup {
  cause: LintCause;
  findings: LintFinding[];
}

/** Differences that share a cause and a remedy, the commonest first. */
export function causeGroups(findings: readonly LintFinding[]): CauseGroup[] {
  const groups = groupBy(findings, ({ cause }) => JSON.stringify(cause));
  return [...groups.values()]
    .flatMap((group) => (group[0]?.cause ? [{ cause: group[0].cause, findings: group }] : []))
    .toSorted((a, b) => b.findings.length - a.findings.length);
}

function fixesFigure({ autofixes }: LintReport): string {
  if (autofixes === null) return "not compared; --fixes shows what each side's --fix would write";
  return autofixes.length === 0
    ? "both sides would write the same"
    : `they differ in ${plural(autofixes.length, "file")}`;
}

export function describeAutofix(
  { changed }: NonNullable<LintReport["autofixes"]>[number],
  labels: BySide<string>,
): string {
  const [writer, other] = changed.baseline
    ? [labels.baseline, labels.candidate]
    : [labels.candidate, labels.baseline];
  return changed.baseline && changed.candidate
    ? "Both fix it, in different ways."
    : `${writer} rewrites it, and ${other} leaves it as it is.`;
}

/** Tells whether a finding can be reduced: that needs both sides to check the file, and a rule to follow. */
export function reducible({ files }: LintReport): (finding: LintFinding) => boolean {
  const alone = new Set(files.filter(({ baseline }) => baseline.state !== "checked").map(({ path }) => path));
  return (finding) =>
    finding.status !== "same" && ruleOf(finding) !== UNUSED_DIRECTIVE && !alone.has(finding.path);
}

export function lintOverview(report: LintReport): Overview {
  const { files, findings } = report.summary;
  return {
    headline: lintHeadline(report),
    warnings: [
      ...[silenceWarning(report)].flatMap((warning) => warning ?? []),
      ...(files.baselineOnly > 0 ? [`${plural(files.baselineOnly, "file")} would no longer be linted.`] : []),
      ...lostCheckWarnings(report, sideLabels(report)),
    ],
    figures: {
      Causes: causeSplit(report),
      Agreement: findings > 0 ? agreementSentence(report) : null,
      Files: filesFigure(files),
      Fixes: fixesFigure(report),
    },
  };
}

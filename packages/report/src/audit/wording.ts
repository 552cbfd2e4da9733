// Sentences that every reporter shares. Labels come in as the reporter has escaped them.
import type { AuditReport, RuleStatus, Suppression } from "@concord/audit";
import { count, plural } from "@concord/render";
import { type BySide, sideLabels } from "@concord/sides";
import { lostCheckWarnings } from "../common/lines.ts";
import type { Overview } from "../common/overview.ts";

export function auditHeadline({ summary }: AuditReport, labels: BySide<string>): string {
  const { rules, kept, confirmed, changed, off, missing, unknown, formatting, superseded } = summary;
  const split =
    kept === 0
      ? ""
      : ` (${count(confirmed)} confirmed by a probe, ${count(kept - confirmed)} by its config only)`;
  const fates = `keeps ${count(kept)}${split}, changes ${count(changed)} and loses ${count(off + missing)}`;
  const others = [
    formatting > 0 && `${count(formatting)} ${formatting === 1 ? "is" : "are"} a formatter's job`,
    superseded > 0 && `it has no need of ${count(superseded)}`,
    unknown > 0 && `the fate of ${count(unknown)} is unknown`,
  ];
  return `Of ${plural(rules, "rule")} that ${labels.baseline} enables, ${labels.candidate} ${[fates, ...others].filter(Boolean).join("; ")}.`;
}

export function auditEvidence({ summary, baseline }: AuditReport): string {
  const { rules, probed, files, groups } = summary;
  const scope = `${plural(files, "file")} in ${plural(groups, "group")}.`;
  return baseline.recorded
    ? `${scope} A record cannot be probed, so all is read from the configs, and options only where the candidate sets them.`
    : `${scope} Evidence: ${count(probed)} by probe, ${count(rules - probed)} read from the configs only.`;
}

/** Most serious first. */
export function statusTitles({ candidate }: BySide<string>): [RuleStatus, string][] {
  return [
    ["off", `Off: ${candidate} has a counterpart, but it does not run`],
    ["missing", `Missing: ${candidate} has no counterpart`],
    ["unknown", "Unknown: nothing shows that these still run"],
    ["changed", "Changed"],
    ["formatting", "A formatter's job"],
    ["superseded", `Superseded: ${candidate} has no need of these`],
    ["kept", "Kept"],
  ];
}

export function sectionTitles({
  candidate,
}: BySide<string>): Record<"additions" | "suppressions" | "idleProbes" | "failures" | "groups", string> {
  return {
    additions: `Added by ${candidate}, going by its config`,
    suppressions: `Suppressions that ${candidate} will not honour`,
    idleProbes: "Your probes that showed nothing",
    failures: "Probes on which a linter failed",
    groups: "Groups of files that share a config",
  };
}

export function suppressionNote({ line, reason, matters }: Suppression): string {
  if (!matters) return "for rules that it does not run";
  if (line === null) return "every finding that this file suppresses comes back";
  return reason === "other-name" ? "the counterpart has another name" : "not read";
}

/** The rules and files that nothing in the report brings over. Every reporter shows this one list. */
export function stillNeeded(
  report: AuditReport,
  labels: BySide<string>,
): { title: string; rules: string[]; files: string[] } {
  const { stillNeedBaseline: rules, uncheckedFiles, fixes } = report;
  const title = `${fixes.length > 0 ? "With the safe lines pasted, what" : "What"} would still need ${labels.baseline}`;
  return {
    title: rules.length > 0 ? `${title} (${plural(rules.length, "rule")})` : title,
    rules,
    files:
      uncheckedFiles.length > 0
        ? [`${plural(uncheckedFiles.length, "file")} that ${labels.candidate} does not check`]
        : [],
  };
}

export function auditOverview(report: AuditReport): Overview {
  const unchecked = report.uncheckedFiles.length;
  return {
    headline: auditHeadline(report, sideLabels(report)),
    warnings: [
      ...report.failures
        .slice(0, 1)
        .map(
          ({ tool, reason }) =>
            `${tool} failed on probes, which then show nothing: ${reason.split("\n", 1)[0]}`,
        ),
      ...(unchecked > 0 ? [`${plural(unchecked, "file")} would no longer be linted.`] : []),
      ...lostCheckWarnings(report, sideLabels(report)),
    ],
    figures: { Scope: auditEvidence(report) },
  };
}

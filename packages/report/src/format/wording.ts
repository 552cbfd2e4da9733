// Sentences that every reporter of a format comparison shares. None is escaped yet.
import type { FormatCause, FormatFinding, FormatReport, Setting } from "@concord/compare-format";
import type { Json } from "@concord/core";
import { count, percent, plural } from "@concord/render";
import { CAUSE_KINDS, bySide, type BySide, sideLabels, SIDES } from "@concord/sides";
import { filesFigure } from "../common/files.ts";
import type { Overview } from "../common/overview.ts";

export function formatHeadline(report: FormatReport): string {
  const { baseline, candidate } = sideLabels(report);
  const { different, files } = report.summary;
  if (files.compared === 0) return `No file was formatted by both ${baseline} and ${candidate}.`;
  const of = `${plural(files.compared, "file")} that both format`;
  const sentence =
    different === 0
      ? `${baseline} and ${candidate} give the same ${report.normalizeEol ? "text" : "bytes"} for ${files.compared === 1 ? "the" : "all"} ${of}.`
      : `${baseline} and ${candidate} differ on ${count(different)} of the ${of}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** What else a reader of the headline must know. */
export function formatWarnings(report: FormatReport): string[] {
  const labels = sideLabels(report);
  const { hazards, unstable, hazardsUnknown, files } = report.summary;
  const perSide = (counts: BySide<number>, say: (label: string, amount: string) => string): string[] =>
    SIDES.filter((side) => counts[side] > 0).map((side) => say(labels[side], plural(counts[side], "file")));
  return [
    ...perSide(
      hazards,
      (label, amount) => `In ${amount}, ${label} loses a comment or changes what the code means.`,
    ),
    ...perSide(unstable, (label, amount) => `In ${amount}, ${label} changes its own output when run again.`),
    ...(files.baselineOnly > 0
      ? [`${plural(files.baselineOnly, "file")} would no longer be formatted.`]
      : []),
    ...(hazardsUnknown > 0
      ? [`${plural(hazardsUnknown, "rewritten file")} could not be checked for hazards.`]
      : []),
    ...report.lostPlugins.map(
      ({ plugin, option }) =>
        `${labels.baseline} runs the plugin ${plugin}, and nothing in the config of ${labels.candidate} does its job${option === null ? "" : `; ${option} is its counterpart`}.`,
    ),
  ];
}

export function causeSplit({ summary: { causes, different }, files }: FormatReport): string | null {
  if (causes === null || different === 0) return null;
  const split = CAUSE_KINDS.filter((kind) => causes[kind] > 0).map(
    (kind) => `${count(causes[kind])} ${kind.replace("-", " ")}`,
  );
  const both = files.filter(
    ({ cause }) => cause?.remainder === "behaviour" && cause.kind !== "behaviour",
  ).length;
  return split.join(", ") + (both > 0 ? `; ${count(both)} of them with behaviour too` : "");
}

export function agreementSentence({
  summary: { fileAgreement, lineAgreement },
  normalizeEol,
}: FormatReport): string {
  const say = ({ count: part, of, percent: value }: typeof fileAgreement, noun: string): string =>
    `${percent(value)} of ${noun} (${count(part)} of ${count(of)})`;
  return `${say(fileAgreement, "files")}, ${say(lineAgreement, "lines")}${normalizeEol ? "; line endings aside" : ""}`;
}

export function rewriteSentence(report: FormatReport): string {
  const labels = sideLabels(report);
  return SIDES.map(
    (side) => `${labels[side]} would rewrite ${plural(report.summary.changed[side], "file")}`,
  ).join(", ");
}

export function alignedSentence({ summary: { alignedAgreement, identical } }: FormatReport): string | null {
  if (alignedAgreement === null || alignedAgreement.count === identical) return null;
  return `With these settings, ${count(alignedAgreement.count)} of ${plural(alignedAgreement.of, "file")} are identical.`;
}

/** The values are the shared ones, so the shared name leads, and the changed side's own name follows. */
export function describeSetting(
  { name, option, side, from, to }: Setting,
  labels: BySide<string>,
): { label: string; note: string } & BySide<string> {
  const show = (value: Json): string => (typeof value === "string" ? value : JSON.stringify(value));
  return {
    label: name === option ? option : `${option} (${labels[side]}'s ${name})`,
    note: side === "baseline" ? `cannot be set so in ${labels.candidate}` : "",
    ...bySide((column) => show(column === side ? from : to)),
  };
}

export function describeCause({ kind, options, suppressions, remainder }: FormatCause): string {
  const named = [...options, ...suppressions].join(", ");
  const rest = remainder !== null && remainder !== kind ? `, and ${remainder}` : "";
  return `${kind.replace("-", " ")}${named === "" ? "" : `: ${named}`}${rest}`;
}

export function describeFinding(finding: FormatFinding, labels: BySide<string>): string {
  if (finding.kind === "output")
    return `The outputs differ${finding.pattern === null ? "" : `: ${finding.pattern}`}.`;
  return `${labels[finding.side]}: ${finding.detail}`;
}

export function formatOverview(report: FormatReport): Overview {
  const { files } = report.summary;
  return {
    headline: formatHeadline(report),
    warnings: formatWarnings(report),
    figures: {
      Causes: causeSplit(report),
      Agreement: files.compared > 0 ? agreementSentence(report) : null,
      Files: filesFigure(files),
      "On disk": files.compared > 0 ? rewriteSentence(report) : null,
    },
  };
}

import { judgeLint, type LintCause, type LintFinding, type LintReport } from "@concord/compare-lint";
import { plural } from "@concord/render";
import { type BySide, sideLabels, SIDES } from "@concord/sides";
import { reduceCommand } from "../common/sides.ts";
import * as say from "../lint/wording.ts";
import { ChangeReader } from "./changes.ts";
import type { Block, Digest, Entry, Section } from "./digest/digest.ts";
import {
  adviceSections,
  fileNotes,
  fixBlock,
  leftOutSections,
  tableItems,
  unansweredFiles,
  uncheckedEntries,
} from "./parts.ts";

function causeBlocks(cause: LintCause, lead: string): Block[] {
  return [
    { kind: "text", strong: `${lead}${say.describeCause(cause)}.`, text: cause.detail },
    ...(cause.fix ? [fixBlock(cause.fix)] : []),
  ];
}

function sideBlocks(finding: LintFinding, labels: BySide<string>): Block[] {
  return SIDES.flatMap((side): Block[] => {
    const said = finding[side].map(({ severity, rule, message, span }) => {
      const at =
        span && finding.changes.includes("position") ? ` at ${span.start.line}:${span.start.column}` : "";
      return `${severity} ${rule}${at}: ${message}`;
    });
    const texts = said.length > 0 ? said : ["does not report it."];
    return texts.map((text) => ({ kind: "text", strong: `${labels[side]}:`, text }));
  });
}

const PROBABLE: Block = {
  kind: "text",
  text: "A probable pair: the two reports were matched by a heuristic, not by their spans.",
};

function autofixEntries({ autofixes }: LintReport, labels: BySide<string>): Entry[] {
  return (autofixes ?? []).map((autofix) => {
    const diff = new ChangeReader(autofix.diff);
    return {
      id: autofix.id,
      status: "fix",
      title: "--fix",
      topic: null,
      cause: null,
      path: autofix.path,
      span: null,
      summary: say.describeAutofix(autofix, labels),
      details: diff.runs.map((run) => ({
        kind: "change",
        change: diff.cut([labels.baseline, labels.candidate], ...run),
      })),
      command: null,
    };
  });
}

function entryOf(finding: LintFinding, labels: BySide<string>, command: string | null): Entry {
  const { id, status, path, cause, basis, changes } = finding;
  const message = (finding.baseline[0] ?? finding.candidate[0])?.message ?? "";
  return {
    id,
    status,
    agrees: status === "same",
    title: say.ruleOf(finding),
    topic: say.ruleOf(finding),
    cause: cause && `${say.CAUSE_TITLES[cause.kind]}${cause.reason ? ` (${cause.reason})` : ""}`,
    path,
    span: say.spanOf(finding),
    exact: true,
    summary: status === "changed" ? `Differs in ${changes.join(", ")}: ${message}` : message,
    details: [
      ...sideBlocks(finding, labels),
      ...(basis === "probable" ? [PROBABLE] : []),
      ...(cause ? causeBlocks(cause, "Cause: ") : []),
    ],
    command,
  };
}

function sections(report: LintReport, labels: BySide<string>, accepted: ReadonlySet<string>): Section[] {
  const rows = report.rules.map((row) => [
    ...SIDES.map((side) => (row[side] === null ? "" : { code: row[side] })),
    row.lost,
    row.gained,
    row.changes.severity,
    row.same + row.changed,
  ]);
  const columns = [labels.baseline, labels.candidate, "Lost", "Gained", "Severity", "Both"];
  const causes = say
    .causeGroups(report.findings.filter(({ id }) => !accepted.has(id)))
    .map(({ cause, findings }) => causeBlocks(cause, `${plural(findings.length, "finding")}: `).slice(0, 1));
  return [
    { title: "Findings by rule", place: "body", items: tableItems(columns, rows) },
    { title: "Why", place: "body", items: causes },
    ...adviceSections(report, labels.candidate),
    ...leftOutSections(report.files, labels),
  ];
}

export function lintDigest(report: LintReport, accepted: ReadonlySet<string>): Digest {
  const { baseline, candidate, findings } = report;
  const labels = sideLabels(report);
  const ordered = [...say.examplesFirst(findings), ...findings.filter(({ status }) => status === "same")];

  const canReduce = say.reducible(report);
  return {
    job: "lint",
    sides: { baseline, candidate },
    ...say.lintOverview(report),
    statuses: {
      lost: `only ${labels.baseline} reports it`,
      gained: `only ${labels.candidate} reports it`,
      changed: "other severity, wording or place",
      same: "both report it alike",
    },
    kinds: [
      "lost",
      "gained",
      "severity",
      "message",
      "position",
      "files",
      ...(report.autofixes ? (["fix"] as const) : []),
    ],
    statusGroups: {},
    fileNotes: fileNotes(report.files, labels, "was compared, and neither side reports anything in it"),
    facets: { topic: "Rule", cause: "Cause" },
    entries: [
      ...ordered.map((finding) =>
        entryOf(
          finding,
          labels,
          canReduce(finding) ? reduceCommand("lint", report, finding.path, finding.id) : null,
        ),
      ),
      ...autofixEntries(report, labels),
      ...uncheckedEntries(report.files, labels),
    ],
    differences: judgeLint(report).differences,
    unanswered: unansweredFiles(report.files, labels),
    anyFile: null,
    sections: sections(report, labels, accepted),
  };
}

import { splitLines } from "@concord/compare-format";
import { type LintFinding, type LintReport, needsCause } from "@concord/compare-lint";
import { LineIndex } from "@concord/core";
import { codeFrame, count, indent, oneLine, plainLines, plural, table, truncate } from "@concord/render";
import { type BySide, sideLabels, SIDES } from "@concord/sides";
import { leftOutLines } from "../common/files.ts";
import { capped, diffText, section } from "../common/layout.ts";
import { adviceLines } from "../common/lines.ts";
import { overviewLines } from "../common/overview.ts";
import { defaultsLines, reduceCommand, sideLines } from "../common/sides.ts";
import type { View } from "../common/view.ts";
import * as say from "./wording.ts";

const MAX_RULES = 20;
const MAX_CAUSES = 8;
const MAX_EXAMPLES = 5;

export function lintTerminal(report: LintReport, view: View): string[] {
  const { palette } = view;
  const labels = sideLabels(report);
  const fresh = report.findings.filter(({ id }) => !view.accepted.has(id));
  return [
    ...defaultsLines(report, palette),
    ...overviewLines(say.lintOverview(report), palette),
    ...sideLines(report, palette),
    ...ruleTable(report, labels, view),
    ...causes(fresh, view),
    ...examples(report, fresh, view),
    ...autofixes(report, labels, view),
    ...leftOutLines(report.files, labels, view),
    ...adviceLines(report, view),
  ];
}

function autofixes(report: LintReport, labels: BySide<string>, view: View): string[] {
  const fresh = (report.autofixes ?? []).filter(({ id }) => !view.accepted.has(id));
  const lines = capped(view, fresh, MAX_EXAMPLES, "file", (autofix) => [
    `${view.palette.bold(oneLine(autofix.path))}  ${oneLine(say.describeAutofix(autofix, labels))}`,
    ...indent(diffText(view, splitLines(autofix.diff).slice(2))),
  ]);
  return section(view, `Fixes that differ (- ${labels.baseline}, + ${labels.candidate})`, lines);
}

function ruleTable({ rules }: LintReport, labels: BySide<string>, { palette, all }: View): string[] {
  if (rules.length === 0) return [];
  const shown = all ? rules : rules.slice(0, MAX_RULES);
  const figure = (amount: number, colour = (text: string): string => text): string =>
    amount === 0 ? palette.dim("-") : colour(count(amount));
  const columns = [
    ...SIDES.map((side) => ({ title: oneLine(labels[side]) })),
    ...["lost", "gained", "severity", "both"].map((title) => ({ title, align: "right" as const })),
  ];
  const rows = shown.map((row) => [
    ...SIDES.map((side) => (row[side] === null ? palette.dim("-") : truncate(oneLine(row[side]), 50))),
    figure(row.lost, palette.red),
    figure(row.gained, palette.green),
    figure(row.changes.severity, palette.yellow),
    figure(row.same + row.changed),
  ]);
  const hidden = rules.length - shown.length;
  return [
    "",
    ...table(columns, rows, palette),
    ...(hidden > 0 ? [palette.dim(`and ${plural(hidden, "more rule")}`)] : []),
  ];
}

function causes(findings: readonly LintFinding[], view: View): string[] {
  const { palette } = view;
  const groups = say.causeGroups(findings);
  const width = count(groups[0]?.findings.length ?? 0).length;
  const lines = capped(view, groups, MAX_CAUSES, "cause", ({ cause, findings: members }) => {
    return [
      `${count(members.length).padStart(width)}  ${palette.cyan(say.describeCause(cause))}`,
      ...indent(plainLines(cause.detail), width + 2),
    ];
  });
  return section(view, "Why", lines);
}

function examples(report: LintReport, findings: readonly LintFinding[], view: View): string[] {
  const { palette } = view;
  const ordered = say.examplesFirst(findings);
  const [first] = ordered;
  if (!first) return [];
  // Wording differs between tools as a rule, so it is shown only when nothing weightier is.
  const weighty = needsCause(first) ? ordered.filter(needsCause) : ordered;
  const shown = view.all
    ? findings.filter(({ status }) => status !== "same")
    : weighty.slice(0, MAX_EXAMPLES);
  const labels = sideLabels(report);
  let source = { path: "", lines: null as LineIndex | null };
  const blocks = shown.flatMap((finding) => {
    if (source.path !== finding.path) {
      const text = view.read(finding.path);
      source = { path: finding.path, lines: text === null ? null : new LineIndex(text) };
    }
    return ["", ...example(finding, source.lines, labels, view)];
  });
  const rest = `Showing ${count(shown.length)} of ${plural(ordered.length, "difference")}. For the rest, add --all, --json or --reporter html=report.html.`;
  return [
    ...blocks,
    "",
    ...(shown.length < ordered.length ? [rest] : []),
    ...ordered
      .filter(say.reducible(report))
      .slice(0, 1)
      .map(({ path, id }) => `To shrink one to a few lines: ${reduceCommand("lint", report, path, id)}`),
  ].map((line, index) => (index > blocks.length ? palette.dim(line) : line));
}

function example(
  finding: LintFinding,
  lines: LineIndex | null,
  labels: BySide<string>,
  { palette }: View,
): string[] {
  const { status, cause, basis, id } = finding;
  const colour = { lost: palette.red, gained: palette.green, changed: palette.yellow, same: palette.dim }[
    status
  ];
  const notes = [
    ...(cause ? [say.describeCause(cause)] : []),
    ...(basis === "probable" ? ["a probable pair"] : []),
    `id ${id}`,
  ];
  const span = say.spanOf(finding);
  const reports = SIDES.flatMap((side) =>
    finding[side].map(({ severity, rule, message }) =>
      truncate(oneLine(`${labels[side]}: ${severity} ${rule}: ${message}`), 240),
    ),
  );
  return [
    `${colour(say.describeStatus(finding))} ${palette.bold(oneLine(say.placeOf(finding)))}  ${palette.dim(notes.join("; "))}`,
    ...indent([...reports, ...(lines && span ? codeFrame(lines, span, palette) : [])]),
  ];
}

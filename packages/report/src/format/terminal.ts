import {
  type FormatFile,
  type FormatFinding,
  type FormatPattern,
  type FormatReport,
  splitLines,
} from "@concord/compare-format";
import { groupBy } from "@concord/core";
import { count, indent, oneLine, plainLines, plural, table, truncate } from "@concord/render";
import { type BySide, sideLabels, SIDES } from "@concord/sides";
import { leftOutLines } from "../common/files.ts";
import { capped, diffText, section } from "../common/layout.ts";
import { overviewLines } from "../common/overview.ts";
import { defaultsLines, reduceCommand, sideLines } from "../common/sides.ts";
import type { View } from "../common/view.ts";
import * as say from "./wording.ts";

const MAX_PATTERNS = 8;
const MAX_LISTED = 10;
const MAX_EXAMPLES = 3;

const WIDTH = 160;

interface Page extends View {
  report: FormatReport;
  labels: BySide<string>;
  /** The files with a finding that is not accepted, holding only those findings. */
  fresh: FormatFile[];
}

export function formatTerminal(report: FormatReport, view: View): string[] {
  const { palette } = view;
  const fresh = report.files
    .map((file) => ({ ...file, findings: file.findings.filter(({ id }) => !view.accepted.has(id)) }))
    .filter(({ findings }) => findings.length > 0);
  const page = { ...view, report, labels: sideLabels(report), fresh };
  return [
    ...defaultsLines(report, palette),
    ...overviewLines(say.formatOverview(report), palette),
    ...sideLines(report, palette),
    ...sideFindings(page, "hazard", "Hazards"),
    ...settings(page),
    ...otherCauses(page),
    ...patterns(page),
    ...sideFindings(page, "unstable", "Changed again by a second pass"),
    ...examples(page),
    ...leftOutLines(report.files, page.labels, view),
    ...nextStep(page),
  ];
}

const withoutHeader = (diff: string): string[] => splitLines(diff).slice(2);

const hasHunks = ({ findings }: FormatFile): boolean => findings.some(({ kind }) => kind === "output");

function settings(page: Page): string[] {
  const { report, labels, palette } = page;
  if (report.settings.length === 0 || !page.fresh.some(hasHunks)) return [];
  const columns = [
    { title: "files", align: "right" as const },
    { title: "option" },
    ...SIDES.map((side) => ({ title: oneLine(labels[side]) })),
    { title: "" },
  ];
  const rows = report.settings.map((setting) => {
    const { label, baseline, candidate, note } = say.describeSetting(setting, labels);
    return [
      count(setting.files),
      ...[label, baseline, candidate, note].map((cell) => truncate(oneLine(cell), 60)),
    ];
  });
  const fixes = report.fixes.flatMap(({ file, place, text }) => [
    "",
    palette.dim(oneLine(`Put this in ${file}, ${place}:`)),
    ...indent(plainLines(text)),
  ]);
  const aligned = say.alignedSentence(report);
  return section(page, "Settings that differ", [
    ...table(columns, rows, palette),
    ...fixes,
    ...(aligned === null ? [] : ["", aligned]),
  ]);
}

/** Causes that no table of options and no pattern tells of. */
function otherCauses(page: Page): string[] {
  const files = page.fresh.filter(
    (file) => hasHunks(file) && (file.cause?.remainder === "unexplained" || file.cause?.suppressions.length),
  );
  const groups = [...groupBy(files, ({ cause }) => cause?.detail ?? "")].toSorted(
    ([, a], [, b]) => b.length - a.length,
  );
  const lines = capped(page, groups, MAX_PATTERNS, "cause", ([detail, members]) => [
    truncate(oneLine(detail), 2 * WIDTH),
    ...indent(capped(page, members, MAX_EXAMPLES, "file", ({ path }) => [oneLine(path)])),
  ]);
  return section(page, "Other causes", lines);
}

function patternLines(page: Page, { name, hunks, paths, example }: FormatPattern): string[] {
  const { palette } = page;
  const mark = (sign: string, text: string): string[] => splitLines(text).map((line) => sign + line);
  const side = (sign: string, text: string): string[] => diffText(page, mark(sign, text));
  const context = (line: string): string[] => (line.trim() === "" ? [] : side(" ", line));
  const place = `${example.path}:${example.line}${example.id === null ? "" : `  id ${example.id}`}`;
  return [
    "",
    `${palette.cyan(name)}: ${plural(hunks, "place")} in ${plural(paths.length, "file")}, such as ${oneLine(place)}`,
    ...indent([
      ...context(example.before),
      ...side("-", example.baseline),
      ...side("+", example.candidate),
      ...context(example.after),
    ]),
  ];
}

function patterns(page: Page): string[] {
  const { report, labels } = page;
  const open = new Set(page.fresh.filter(hasHunks).map(({ path }) => path));
  const shown = report.patterns.filter(({ paths }) => paths.some((path) => open.has(path)));
  const title = report.summary.causes === null ? "What differs" : "What no setting removes";
  const lines = capped(page, shown, MAX_PATTERNS, "pattern", (pattern) => patternLines(page, pattern));
  return section(page, `${title} (- ${labels.baseline}, + ${labels.candidate})`, lines.slice(1));
}

function sideFindings(page: Page, kind: "hazard" | "unstable", title: string): string[] {
  const { palette, labels } = page;
  const found = page.fresh.flatMap((file) =>
    file.findings.flatMap((finding) => (finding.kind === kind ? [{ file, finding }] : [])),
  );
  const diffsShown = new Set<string>();
  const lines = capped(page, found, MAX_LISTED, "place", ({ file, finding }) => {
    const state = file[finding.side];
    const diff = kind === "unstable" && state.state === "checked" ? state.secondPassDiff : undefined;
    const isNew = diff !== undefined && !diffsShown.has(diff) && (page.all || diffsShown.size === 0);
    if (isNew) diffsShown.add(diff);
    const what = truncate(oneLine(say.describeFinding(finding, labels)), 2 * WIDTH);
    return [
      `${palette.bold(oneLine(`${file.path}:${finding.line}`))}  ${what}  ${palette.dim(`id ${finding.id}`)}`,
      ...(isNew ? indent(diffText(page, withoutHeader(diff))) : []),
    ];
  });
  return section(page, title, lines);
}

function examples(page: Page): string[] {
  const { palette, labels, all } = page;
  const differing = page.fresh.filter(hasHunks);
  // One file for each cause comes first. What is behaviour alone has been shown as a pattern.
  const firsts = [...groupBy(differing, ({ cause }) => cause?.options.join() ?? "").values()].flatMap(
    (group) => group.slice(0, 1),
  );
  const withDiff = new Set(
    all ? differing : firsts.filter(({ cause }) => cause?.options.length).slice(0, MAX_EXAMPLES),
  );
  const ordered = all ? differing : [...new Set([...withDiff, ...differing])];
  const lines = capped(page, ordered, MAX_LISTED, "file", (file) => {
    const hunks = file.findings.filter(({ kind }) => kind === "output");
    const places = (all ? hunks : hunks.slice(0, 1)).map(({ line, id }) => `line ${line} id ${id}`);
    const more = hunks.length > places.length ? [`and ${count(hunks.length - places.length)} more`] : [];
    const notes = [...(file.cause ? [say.describeCause(file.cause)] : []), [...places, ...more].join(", ")];
    const diff = withDiff.has(file) ? indent(diffText(page, withoutHeader(file.diff ?? ""))) : [];
    return [`${palette.bold(oneLine(file.path))}  ${palette.dim(oneLine(notes.join("; ")))}`, ...diff];
  });
  return section(page, `Files that differ (- ${labels.baseline}, + ${labels.candidate})`, lines);
}

function nextStep({ report, fresh, palette, all }: Page): string[] {
  const rank = (finding: FormatFinding): number =>
    finding.kind === "hazard" ? 2 : Number(finding.kind !== "output" || finding.pattern !== null);
  const found = fresh.flatMap(({ path, findings }) => findings.map((finding) => ({ path, finding })));
  const [first] = found;
  if (!first) return [];
  const { path, finding } = found.reduce(
    (best, next) => (rank(next.finding) > rank(best.finding) ? next : best),
    first,
  );
  return [
    "",
    ...(all ? [] : [palette.dim("For every diff, add --all, --json or --reporter html=report.html.")]),
    palette.dim(`To shrink one to a few lines: ${reduceCommand("format", report, path, finding.id)}`),
  ];
}

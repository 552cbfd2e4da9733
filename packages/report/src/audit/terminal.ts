import type { AuditedRule, AuditReport, Suppression } from "@concord/audit";
import { count, oneLine, plainLines, plural, table, truncate } from "@concord/render";
import { type BySide, sideLabels } from "@concord/sides";
import { capped, section, wrapped } from "../common/layout.ts";
import { adviceLines } from "../common/lines.ts";
import { overviewLines } from "../common/overview.ts";
import { defaultsLines, sideLines } from "../common/sides.ts";
import type { View } from "../common/view.ts";
import { auditOverview, sectionTitles, statusTitles, stillNeeded, suppressionNote } from "./wording.ts";

const WIDTH = 100;
const MAX_ITEMS = 8;
const MAX_NAMES = 24;

interface Page extends View {
  report: AuditReport;
  labels: BySide<string>;
}

function names(page: Page, rules: readonly { rule: string }[]): string[] {
  const shown = page.all ? rules : rules.slice(0, MAX_NAMES);
  const rest = page.palette.dim(`and ${count(rules.length - shown.length)} more; --all shows them`);
  return [...wrapped(shown.map(({ rule }) => rule)), ...(shown.length < rules.length ? [rest] : [])];
}

function answer({ report, palette }: Page): string[] {
  const { rules, kept, changed, superseded } = report.summary;
  const unlost = changed > 0 ? palette.yellow : palette.green;
  const paint = kept + changed + superseded < rules ? palette.red : unlost;
  return overviewLines(auditOverview(report), palette, paint);
}

function ruleTable(rules: readonly AuditedRule[], { palette, all }: Page): string[] {
  if (rules.length === 0) return [];
  const rows = rules.map(({ rule, evidence, detail }) => [
    oneLine(rule),
    evidence === "probe" ? evidence : palette.dim(evidence),
    all ? oneLine(detail) : truncate(oneLine(detail), WIDTH),
  ]);
  return table([{ title: "rule" }, { title: "evidence" }, { title: "detail" }], rows, palette);
}

function statusSections(page: Page): string[] {
  const { report, labels, accepted, all } = page;
  const titles = statusTitles(labels).filter(([status]) => all || status !== "kept");
  return titles.flatMap(([wanted, title]) => {
    const rules = report.rules.filter(({ id, status }) => status === wanted && (all || !accepted.has(id)));
    const isBrief = !all && (wanted === "formatting" || wanted === "superseded");
    return section(
      page,
      `${title} (${count(rules.length)})`,
      isBrief ? names(page, rules) : ruleTable(rules, page),
    );
  });
}

function uncheckedSection(page: Page): string[] {
  const unchecked = page.report.uncheckedFiles.filter(
    ({ path }) => page.all || !page.accepted.has(`file:${path}`),
  );
  return section(
    page,
    `Checked by ${page.labels.baseline} only (${plural(unchecked.length, "file")})`,
    capped(page, unchecked, MAX_ITEMS, "file", ({ path, reason }) => [oneLine(`${path}: ${reason}`)]),
  );
}

function suppressionLine(suppression: Suppression): string {
  const { path, line, column, text, reason } = suppression;
  if (line === null) return `${oneLine(path)}  ${suppressionNote(suppression)}`;
  const note = reason === "other-name" ? `  (${suppressionNote(suppression)})` : "";
  return `${oneLine(path)}:${line}:${column}  ${truncate(oneLine(text), WIDTH)}${note}`;
}

function suppressionLines(page: Page): string[] {
  const { suppressions } = page.report;
  const listed = suppressions.filter(({ matters }) => matters || page.all);
  const idle = suppressions.length - listed.length;
  return [
    ...capped(page, listed, MAX_ITEMS, "comment", (one) => [suppressionLine(one)]),
    ...(idle > 0
      ? [page.palette.dim(`${count(idle)} for rules that it will not run; --all shows them`)]
      : []),
  ];
}

function conclusion(page: Page): string[] {
  const { report, labels, palette } = page;
  const { title, rules, files } = stillNeeded(report, labels);
  if (rules.length + files.length > 0)
    return section(page, title, [...wrapped(rules), ...files.map(oneLine)]);
  const when = report.fixes.length > 0 ? "With the safe lines pasted, no" : "No";
  return ["", palette.green(oneLine(`${when} rule is known to still need ${labels.baseline}.`))];
}

export function auditTerminal(report: AuditReport, view: View): string[] {
  const { additions, suppressions, idleProbes, failures } = report;
  const page: Page = { ...view, report, labels: sideLabels(report) };
  const titles = sectionTitles(page.labels);
  const groups = report.groups.map(
    ({ id, files }) => `${id}: ${plural(files.length, "file")}, such as ${oneLine(files[0] ?? "")}`,
  );
  return [
    ...defaultsLines(report, view.palette),
    ...answer(page),
    ...sideLines(report, view.palette),
    ...statusSections(page),
    ...uncheckedSection(page),
    ...section(page, titles.groups, page.all ? groups : []),
    ...section(page, `${titles.additions} (${count(additions.length)})`, names(page, additions)),
    ...section(page, `${titles.suppressions} (${count(suppressions.length)})`, suppressionLines(page)),
    ...section(
      page,
      titles.idleProbes,
      idleProbes.map(({ file, reason }) => oneLine(`${file}: ${reason}`)),
    ),
    ...section(
      page,
      titles.failures,
      capped(page, failures, MAX_ITEMS, "failure", ({ tool, reason, rules }) =>
        plainLines(`${tool}, for ${plural(rules.length, "rule")}: ${reason}`),
      ),
    ),
    ...adviceLines(report, view),
    ...conclusion(page),
  ];
}

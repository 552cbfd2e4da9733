import type { AuditedRule, AuditReport, Suppression } from "@concord/audit";
import { count, indent, oneLine, plainLines, plural, table, truncate } from "@concord/render";
import { type BySide, sideLabels } from "@concord/sides";
import { wrapped } from "../common/layout.ts";
import { adviceLines } from "../common/lines.ts";
import { overviewLines } from "../common/overview.ts";
import { defaultsLines, sideLines } from "../common/sides.ts";
import type { View } from "../common/view.ts";
import { auditOverview, statusTitles, stillNeeded } from "./wording.ts";

const WIDTH = 100;
const MAX_ITEMS = 8;
const MAX_NAMES = 24;

interface Page extends View {
  report: AuditReport;
  /** Already safe to print. */
  labels: BySide<string>;
}

function section(title: string, body: readonly string[], { palette }: Page): string[] {
  return body.length === 0 ? [] : ["", palette.bold(title), ...indent(body)];
}

function capped<Item>(
  items: readonly Item[],
  most: number,
  page: Page,
  spell: (shown: readonly Item[]) => string[],
): string[] {
  if (page.all || items.length <= most) return spell(items);
  return [
    ...spell(items.slice(0, most)),
    page.palette.dim(`and ${count(items.length - most)} more; --all shows them`),
  ];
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
    const body = isBrief
      ? capped(
          rules.map(({ rule }) => rule),
          MAX_NAMES,
          page,
          wrapped,
        )
      : ruleTable(rules, page);
    return section(`${title} (${count(rules.length)})`, body, page);
  });
}

function fileSections(page: Page): string[] {
  const { report, labels } = page;
  const unchecked = report.uncheckedFiles.filter(
    ({ path }) => page.all || !page.accepted.has(`file:${path}`),
  );
  const groups = report.groups.map(
    ({ id, files }) => `${id}: ${plural(files.length, "file")}, such as ${oneLine(files[0] ?? "")}`,
  );
  return [
    ...section(
      `Checked by ${labels.baseline} only (${plural(unchecked.length, "file")})`,
      capped(unchecked, MAX_ITEMS, page, (shown) =>
        shown.map(({ path, reason }) => oneLine(`${path}: ${reason}`)),
      ),
      page,
    ),
    ...section("Groups of files that share a config", page.all ? groups : [], page),
  ];
}

function suppressionLine({ path, line, column, text, reason }: Suppression): string {
  if (line === null) return `${oneLine(path)}  every finding that this file suppresses comes back`;
  const note = reason === "other-name" ? "  (the counterpart has another name)" : "";
  return `${oneLine(path)}:${line}:${column}  ${truncate(oneLine(text), WIDTH)}${note}`;
}

function suppressionSection(page: Page): string[] {
  const { suppressions } = page.report;
  const listed = suppressions.filter(({ matters }) => matters || page.all);
  const idle = suppressions.length - listed.length;
  const body = [
    ...capped(listed, MAX_ITEMS, page, (shown) => shown.map(suppressionLine)),
    ...(idle > 0
      ? [page.palette.dim(`${count(idle)} for rules that it will not run; --all shows them`)]
      : []),
  ];
  return section(
    `Suppressions that ${page.labels.candidate} will not honour (${count(suppressions.length)})`,
    body,
    page,
  );
}

function conclusion(page: Page): string[] {
  const { report, labels, palette } = page;
  const { title, rules, files } = stillNeeded(report, labels);
  if (rules.length + files.length > 0) return section(title, [...wrapped(rules), ...files], page);
  const when = report.fixes.length > 0 ? "With the safe lines pasted, no" : "No";
  return ["", palette.green(`${when} rule is known to still need ${labels.baseline}.`)];
}

export function auditTerminal(report: AuditReport, view: View): string[] {
  const { baseline, candidate } = sideLabels(report);
  const page: Page = {
    ...view,
    report,
    labels: { baseline: oneLine(baseline), candidate: oneLine(candidate) },
  };
  const additions = report.additions.map(({ rule }) => rule);
  return [
    ...defaultsLines(report, view.palette),
    ...answer(page),
    ...sideLines(report, view.palette),
    ...statusSections(page),
    ...fileSections(page),
    ...section(
      `Added by ${page.labels.candidate}, going by its config (${count(additions.length)})`,
      capped(additions, MAX_NAMES, page, wrapped),
      page,
    ),
    ...suppressionSection(page),
    ...section(
      "Your probes that showed nothing",
      report.idleProbes.map(({ file, reason }) => oneLine(`${file}: ${reason}`)),
      page,
    ),
    ...section(
      "Probes on which a linter failed",
      capped(report.failures, MAX_ITEMS, page, (shown) =>
        shown.flatMap(({ tool, reason, rules }) =>
          plainLines(`${tool}, for ${plural(rules.length, "rule")}: ${reason}`),
        ),
      ),
      page,
    ),
    ...adviceLines(report, view),
    ...conclusion(page),
  ];
}

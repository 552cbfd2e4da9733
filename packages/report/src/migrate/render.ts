import { splitLines } from "@concord/compare-format";
import type { MigrateReport } from "@concord/migrate";
import { indent, oneLine, plainLines, table, truncate } from "@concord/render";
import { sideLabels, SIDES } from "@concord/sides";
import { capped, diffText, section, wrapped } from "../common/layout.ts";
import { overviewLines } from "../common/overview.ts";
import { sideLines } from "../common/sides.ts";
import type { View } from "../common/view.ts";
import type { Block, Cell } from "../share/digest/digest.ts";
import { MarkdownWriter } from "../share/markdown-blocks.ts";
import { closingSentence, migrationOverview, migrationSections } from "./wording.ts";

const MAX_ROWS = 25;
const MAX_FILES = 12;
const MAX_DIFF_LINES = 40;

function blockLines(block: Block, view: View): string[] {
  const cell = (value: Cell): string =>
    truncate(oneLine(typeof value === "object" ? value.code : String(value)), view.all ? Infinity : 110);
  if (block.kind === "table") {
    const [head = "", ...rows] = table(
      block.columns.map((title) => ({ title: title.toLowerCase() })),
      block.rows.map((row) => row.map(cell)),
      view.palette,
    );
    return [head, ...capped(view, rows, MAX_ROWS, "row", (row) => [row])];
  }
  if (block.kind === "names") return capped(view, wrapped(block.names), 4, "line", (line) => [line]);
  return block.kind === "change"
    ? []
    : plainLines(block.kind === "code" && block.caption ? `${block.caption}\n${block.text}` : block.text);
}

const bodyOf = (diff: string): string[] => splitLines(diff).slice(2);

export function migrateTerminal(report: MigrateReport, view: View): string[] {
  const { palette } = view;
  const closing = closingSentence(report);
  const diffs = capped(view, report.changes, MAX_FILES, "file", ({ path, created, diff }) => [
    palette.bold(oneLine(`${path}${created ? " (new)" : ""}`)),
    ...indent(diffText(view, bodyOf(diff), MAX_DIFF_LINES)),
  ]);
  return [
    ...overviewLines(
      migrationOverview(report),
      palette,
      report.status === "unverified" ? palette.red : palette.green,
    ),
    ...sideLines(report, palette),
    ...migrationSections(report).flatMap(({ title, items }) =>
      section(
        view,
        title,
        items.flat().flatMap((block) => blockLines(block, view)),
      ),
    ),
    ...section(view, view.all ? "The edits" : "The edits (--all shows them whole)", diffs),
    ...(closing === null ? [] : ["", oneLine(closing)]),
  ];
}

/** The description of a pull request. Its diff is the pull request's own, so the files are only named. */
export function migrateMarkdown(report: MigrateReport): string {
  const writer = new MarkdownWriter(2);
  const { headline, warnings, figures } = migrationOverview(report);
  const labels = sideLabels(report);
  const facts = [
    ...Object.entries(figures),
    ...SIDES.map((side) => [labels[side], `version ${report[side].version}`]),
  ];
  const runs = report.checks.map(({ folder, command, on, passed }) => [
    { code: command },
    { code: folder || "." },
    on,
    passed ? "passes" : "fails",
  ]);
  const reformat =
    report.format && report.format.changedFiles > 0
      ? ["No file is reformatted. For that, run:", writer.fence([report.format.command], "sh")]
      : [];
  const paragraphs = [
    "<!-- concord migrate -->",
    `## Move from ${writer.text(labels.baseline)} to ${writer.text(labels.candidate)}`,
    `**${writer.text(headline)}**`,
    ...warnings.slice(0, MAX_ROWS).map((warning) => `> ⚠️ ${writer.text(warning)}`),
    facts.flatMap(([label, text]) => (text ? `- **${label}:** ${writer.text(text)}` : [])).join("\n"),
    ...reformat,
    ...migrationSections(report).flatMap(({ title, items }) => [
      `### ${writer.text(title)}`,
      ...writer.blocks(items.flat()),
    ]),
    ...(runs.length > 0
      ? ["### Runs in a copy of the project", ...writer.table(["Command", "Folder", "On", "Result"], runs)]
      : []),
    ...(report.changes.length > 0
      ? ["### Files", ...writer.blocks([{ kind: "names", names: report.changes.map(({ path }) => path) }])]
      : []),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

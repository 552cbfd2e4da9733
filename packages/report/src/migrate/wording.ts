// What both forms of a migration's report say. No text in it is escaped yet.
import type { MigrateReport, MovedRule } from "@concord/migrate";
import { count, plural } from "@concord/render";
import { sideLabels } from "@concord/sides";
import type { Overview } from "../common/overview.ts";
import type { Block, Section } from "../share/digest/digest.ts";
import { tableItems } from "../share/parts.ts";

const STARTS = {
  "existing-config": "the config that was there",
  migrator: "the tool's own migrator",
  "baseline-config": "the baseline's effective config",
};

function headlineOf(report: MigrateReport): string {
  const { baseline, candidate } = sideLabels(report);
  const { lint, format, keptFiles } = report;
  if (report.status === "nothing-to-do")
    return `Nothing to do: the project has moved to ${candidate} already.`;
  if (format) {
    const kept = keptFiles.length > 0 ? `, and leaves ${count(keptFiles.length)} to ${baseline}` : "";
    return `${candidate} takes over ${plural(format.files, "file")}${kept}. It would change ${plural(format.changedLines, "line")} in ${plural(format.changedFiles, "file")}.`;
  }
  const having = (fate: MovedRule["fate"]): string =>
    count(lint?.rules.filter((rule) => rule.fate === fate).length ?? 0);
  return `Of ${plural(lint?.rules.length ?? 0, "rule")}, ${having("moved")} move to ${candidate}, ${having("kept")} stay in ${baseline}, and ${having("lost")} are lost.`;
}

export function migrationOverview(report: MigrateReport): Overview {
  const { lint, checks, times, start } = report;
  const moved = lint?.rules.filter(({ fate }) => fate === "moved") ?? [];
  const confirmed = moved.filter((rule) => rule.confirmed).length;
  const right = checks.filter(({ passed, shouldPass }) => passed === shouldPass).length;
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  return {
    headline: headlineOf(report),
    warnings: report.problems,
    figures: {
      Rules:
        lint &&
        `${count(confirmed)} of the ${count(moved.length)} that move are confirmed by a probe, ${count(moved.length - confirmed)} by the config only`,
      Findings:
        lint &&
        `${count(lint.findings.before)} before, ${count(lint.findings.after)} after${lint.suppressions > 0 ? `; ${plural(lint.suppressions, "suppression")} carried over` : ""}`,
      Verified:
        start &&
        `${count(right)} of ${plural(checks.length, "run")} of the new commands gave the right verdict${lint ? `; ${count(lint.probes.caught)} of ${plural(lint.probes.of, "probe")} are still caught` : ""}`,
      Times: times && `${seconds(times.before)} before, ${seconds(times.after)} after`,
      Start: start && STARTS[start],
    },
  };
}

export function closingSentence({ status, changes, format }: MigrateReport): string | null {
  const files = plural(changes.length, "file");
  const reformat =
    format && format.changedFiles > 0 ? ` No file is reformatted; for that, run: ${format.command}` : "";
  return {
    verified: `Nothing was changed. To make these edits to ${files}, add --write.${reformat}`,
    written: `Edited ${files}.${reformat}`,
    unverified: "This plan is not verified, so --write does not apply it.",
    "nothing-to-do": null,
  }[status];
}

export function migrationSections(report: MigrateReport): Section[] {
  const { lint, keptFiles, checks, notes, mentions, removeCommand } = report;
  const { baseline } = sideLabels(report);
  const kept = lint?.rules.filter(({ fate }) => fate === "kept") ?? [];
  const names = (list: string[]): Block[][] => (list.length > 0 ? [[{ kind: "names", names: list }]] : []);
  const counted = (title: string, items: Block[][], amount: number): Section => ({
    title: `${title} (${count(amount)})`,
    place: "body",
    items,
  });
  const [layout, others] = [kept.filter((rule) => rule.formatting), kept.filter((rule) => !rule.formatting)];
  const unconfirmed = lint?.rules.filter(({ fate, confirmed }) => fate === "moved" && !confirmed) ?? [];
  const sections: Section[] = [
    {
      title: "What went wrong",
      place: "body",
      items: checks
        .filter(({ output }) => output)
        .map(({ command, output }) => [{ kind: "code", caption: command, text: output }]),
    },
    counted(
      `Rules that stay in ${baseline}`,
      tableItems(
        ["Rule", "Why"],
        others.map(({ rule, reason }) => [{ code: rule }, reason ?? ""]),
      ),
      others.length,
    ),
    counted(
      "Rules that stay, and that a formatter could take over",
      names(layout.map(({ rule }) => rule)),
      layout.length,
    ),
    counted(`Files that stay with ${baseline}`, names(keptFiles), keptFiles.length),
    counted(
      "Rules that move without a probe",
      names(unconfirmed.map(({ rule }) => rule)),
      unconfirmed.length,
    ),
    counted(
      `Other places that name ${baseline}, which are left as they are`,
      tableItems(
        ["Place", "Line"],
        mentions.map(({ path, line, text }) => [{ code: `${path}:${line}` }, { code: text }]),
      ),
      mentions.length,
    ),
    { title: "Notes", place: "body", items: notes.map((text) => [{ kind: "text", text }]) },
    {
      title: "No longer needed",
      place: "body",
      items: removeCommand === null ? [] : [[{ kind: "code", caption: "", text: removeCommand }]],
    },
  ];
  return sections.filter(({ items }) => items.length > 0);
}

import {
  type FormatFile,
  type FormatFinding,
  type FormatPattern,
  type FormatReport,
  judgeFormat,
  splitLines,
} from "@concord/compare-format";
import { groupBy } from "@concord/core";
import { clip, count, plural } from "@concord/render";
import { type BySide, sideLabels, type SideName, SIDES } from "@concord/sides";
import { reduceCommand } from "../common/sides.ts";
import * as say from "../format/wording.ts";
import { CAUSE_TITLES } from "../lint/wording.ts";
import { ChangeReader } from "./changes.ts";
import type { Block, Change, Digest, Entry, Section } from "./digest/digest.ts";
import {
  fileNotes,
  fixBlock,
  leftOutSections,
  lineSpan,
  tableItems,
  unansweredFiles,
  uncheckedEntries,
} from "./parts.ts";

type Described = Pick<Entry, "title" | "topic" | "cause" | "summary" | "details">;
type Hunk = FormatFinding & { kind: "output" };

const changeBlock = (change: Change): Block => ({ kind: "change", change });

function describeHunk(
  hunk: Hunk,
  { cause }: FormatFile,
  diff: ChangeReader,
  labels: BySide<string>,
): Described {
  const { pattern, baseline, candidate } = hunk;
  // A hunk has a pattern if it is still there once the settings are aligned.
  const kind = pattern === null ? cause?.kind : (cause?.remainder ?? cause?.kind);
  const settings = cause ? [...cause.options, ...cause.suppressions] : [];
  const topic = pattern ?? (settings.join(", ") || "layout");
  const change = diff.cut([labels.baseline, labels.candidate], baseline, candidate);
  const first = [...change.removed, ...change.added].find((line) => line.trim() !== "");
  const sizes = `${plural(baseline.count, "line")} against ${count(candidate.count)}`;
  return {
    // Settings are found for a whole file, so which of several made this hunk is not known.
    title: pattern === null && settings.length > 1 ? "settings" : topic,
    topic,
    cause: kind === undefined ? null : CAUSE_TITLES[kind],
    summary: first === undefined ? `${sizes}.` : `${sizes}, at: ${clip(first.trim(), 80)}`,
    details: [changeBlock(change), ...(cause ? causeBlocks(cause, labels) : [])],
  };
}

function causeBlocks(cause: NonNullable<FormatFile["cause"]>, labels: BySide<string>): Block[] {
  const values = cause.settings.map((setting) => {
    const described = say.describeSetting(setting, labels);
    return [described.label, described.baseline, described.candidate].map((code) => ({ code }));
  });
  return [
    { kind: "text", strong: `Cause in this file: ${CAUSE_TITLES[cause.kind]}.`, text: cause.detail },
    ...tableItems(["Option", labels.baseline, labels.candidate], values).flat(),
  ];
}

/** What the second pass changed, for each `unstable` finding of one side. */
function secondPasses(file: FormatFile, side: SideName): [id: string, blocks: Block[]][] {
  const state = file[side];
  if (state.state !== "checked" || state.secondPassDiff === undefined) return [];
  const diff = new ChangeReader(state.secondPassDiff);
  const blocks = diff.runs.map((run) => changeBlock(diff.cut(["first pass", "second pass"], ...run)));
  const own = file.findings.filter((finding) => finding.kind === "unstable" && finding.side === side);
  return own.map(({ id }, at) => [id, own.length === blocks.length ? blocks.slice(at, at + 1) : blocks]);
}

function entriesOf(file: FormatFile, report: FormatReport, labels: BySide<string>): Entry[] {
  const { path } = file;
  const diff = new ChangeReader(file.diff ?? "");
  const passes = new Map(SIDES.flatMap((side) => secondPasses(file, side)));
  const describe = (finding: FormatFinding): Described => {
    if (finding.kind === "output") return describeHunk(finding, file, diff, labels);
    const what =
      finding.kind === "hazard"
        ? finding.hazard
        : { unstable: "second pass", refusal: "parsing" }[finding.kind];
    const title = `${what} (${labels[finding.side]})`;
    const summary = say.describeFinding(finding, labels);
    return { title, topic: title, cause: null, summary, details: passes.get(finding.id) ?? [] };
  };
  const found = file.findings.map((finding): Entry => {
    const { id, kind, line, endLine } = finding;

    const command = reduceCommand("format", report, path, id);
    return {
      ...describe(finding),
      id,
      status: kind,

      path,
      span: lineSpan(line, endLine),
      command,
    };
  });
  const [unchecked] = uncheckedEntries([file], labels);
  if (!unchecked) return found;
  // The candidate's refusal and the file that it leaves unchecked are one difference.
  const command = found.find(({ status }) => status === "refusal")?.command ?? null;
  return [{ ...unchecked, command }, ...found.filter(({ status }) => status !== "refusal")];
}

/** Hazards first, and then one of each kind in turn. */
function mostTellingFirst(entries: readonly Entry[]): Entry[] {
  const isHazard = ({ status }: Entry): number => Number(status === "hazard");
  return [...groupBy(entries, ({ topic }) => topic).values()]
    .flatMap((group) => group.map((entry, turn) => ({ entry, turn, size: group.length })))
    .toSorted((a, b) => isHazard(b.entry) - isHazard(a.entry) || a.turn - b.turn || b.size - a.size)
    .map(({ entry }) => entry);
}

function settingsSection(report: FormatReport, labels: BySide<string>): Section {
  const rows = report.settings.map((setting) => {
    const { label, baseline, candidate, note } = say.describeSetting(setting, labels);
    return [...[label, baseline, candidate].map((code) => ({ code })), setting.files, note];
  });
  const aligned = say.alignedSentence(report);
  const items: Block[][] = [
    ...tableItems(["Option", labels.baseline, labels.candidate, "Files", ""], rows),
    ...report.fixes.map((fix) => [fixBlock(fix)]),
  ];
  if (aligned !== null) items.push([{ kind: "text", text: aligned }]);
  return { title: "Settings that differ", place: "lead", items };
}

function patternBlocks({ name, hunks, paths, example }: FormatPattern, labels: BySide<string>): Block[] {
  const lines = (text: string): string[] => splitLines(text).map((line) => line.replace(/\n$/, ""));
  const text = `${plural(hunks, "place")} in ${plural(paths.length, "file")}, such as ${example.path}:${example.line}`;
  return [
    { kind: "text", strong: `${name}:`, text },
    changeBlock({
      titles: [labels.baseline, labels.candidate],
      starts: null,
      before: lines(example.before),
      removed: lines(example.baseline),
      added: lines(example.candidate),
      after: lines(example.after),
    }),
  ];
}

export function formatDigest(report: FormatReport): Digest {
  const { baseline, candidate, summary } = report;
  const labels = sideLabels(report);

  return {
    job: "format",
    sides: { baseline, candidate },
    ...say.formatOverview(report),
    statuses: {
      hazard: "a comment or the meaning is lost",
      unstable: "a second pass changes it again",
      output: "places where the outputs differ",
    },
    kinds: ["output", "unstable", "hazard", "files"],
    statusGroups: {},
    fileNotes: fileNotes(report.files, labels, "is identical on both sides"),
    facets: { topic: "Change", cause: "Cause" },
    entries: mostTellingFirst(report.files.flatMap((file) => entriesOf(file, report, labels))),
    differences: judgeFormat(report).differences,
    unanswered: unansweredFiles(report.files, labels),
    anyFile: null,
    sections: [
      settingsSection(report, labels),
      {
        title: summary.causes === null ? "What differs" : "What no setting removes",
        place: "body",
        items: report.patterns.map((pattern) => patternBlocks(pattern, labels)),
      },
      ...leftOutSections(report.files, labels),
    ],
  };
}

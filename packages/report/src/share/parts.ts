// Pieces of a digest that more than one job has.
import { groupBy, type Span } from "@concord/core";
import { plural } from "@concord/render";
import { type BySide, type FileStates, SIDES, standingOf, type TriedLines } from "@concord/sides";
import { leftOut, type LeftOut } from "../common/files.ts";
import { type Advice, RISKY_TITLE, triedSentence } from "../common/lines.ts";
import type { Block, Cell, Digest, Entry, Section } from "./digest/digest.ts";

export function fixBlock({ file, place, text }: { file: string; place: string; text: string }): Block {
  return { kind: "code", caption: `Put this in ${file}, ${place}:`, text };
}

/** No item for a table without rows, so that its section is left out. */
export function tableItems(columns: string[], rows: Cell[][]): Block[][] {
  return rows.length === 0 ? [] : [[{ kind: "table", columns, rows }]];
}

export function lineSpan(line: number | null, endLine: number | null = line): Span | null {
  if (line === null) return null;
  return { start: { line, column: 1 }, end: { line: Math.max(line, endLine ?? line), column: 1 } };
}

/** A file that the baseline checks and the candidate does not. */
export function uncheckedEntry(
  { path, state, reason, line }: { path: string; state: string; reason: string; line?: number },
  labels: BySide<string>,
): Entry {
  const title = `file ${state}`;
  return {
    id: `file:${path}`,
    status: "unchecked",
    title,
    topic: null,
    cause: null,
    path,
    span: lineSpan(line ?? null),
    summary: `Checked by ${labels.baseline} only; ${state} for ${labels.candidate}.`,
    details: [{ kind: "code", caption: "Reason:", text: reason }],
    command: null,
  };
}

export function uncheckedEntries(files: readonly FileStates[], labels: BySide<string>): Entry[] {
  return files.flatMap((file) =>
    file.candidate.state !== "checked" && standingOf(file) === "baselineOnly"
      ? [uncheckedEntry({ path: file.path, ...file.candidate }, labels)]
      : [],
  );
}

/** Files that should have been compared must not be folded away. */
const PLACES: Partial<Record<LeftOut["standing"], Section["place"]>> = {
  failed: "lead",
  tooLarge: "lead",
  stale: "body",
};

/** The same files for a reporter that has no sections. */
export function unansweredFiles(files: readonly FileStates[], labels: BySide<string>): Digest["unanswered"] {
  return leftOut(files, labels)
    .filter(({ standing }) => standing in PLACES)
    .flatMap(({ groups }) => groups.flatMap(({ reason, paths }) => paths.map((path) => ({ path, reason }))));
}

export function leftOutSections(files: readonly FileStates[], labels: BySide<string>): Section[] {
  return leftOut(files, labels).map(({ standing, heading, total, groups }) => ({
    title: `${heading} (${plural(total, "file")})`,
    place: PLACES[standing] ?? "appendix",
    items: groups.map(({ reason, paths }) => [
      reason.includes("\n") ? { kind: "code", caption: "", text: reason } : { kind: "text", text: reason },
      { kind: "names", names: paths },
    ]),
  }));
}

/** `compared` completes a sentence about a file that both sides checked and that has no entry. */
export function fileNotes(
  files: readonly FileStates[],
  labels: BySide<string>,
  compared: string,
): Digest["fileNotes"] {
  const noteOf = (file: FileStates): string => {
    const left = SIDES.filter((side) => file[side].state !== "checked").map(
      (side) => `${file[side].state} for ${labels[side]}`,
    );
    return left.length === 0 ? compared : `was not compared: ${left.join(", ")}`;
  };
  return [...groupBy(files, noteOf)].map(([note, some]) => ({ note, paths: some.map(({ path }) => path) }));
}

export function adviceSections({ fixes, riskyFixes }: Advice, candidate: string): Section[] {
  const note = (lines: TriedLines): Block => ({ kind: "text", text: triedSentence(lines) });
  const [first] = fixes ?? [];
  return [
    {
      title: `Lines for the config of ${candidate}`,
      place: "body",
      anchor: "lines",
      items: first ? [[note(first)], ...(fixes ?? []).map((fix) => [fixBlock(fix)])] : [],
    },
    { title: RISKY_TITLE, place: "body", items: riskyFixes.map((fix) => [note(fix), fixBlock(fix)]) },
  ];
}

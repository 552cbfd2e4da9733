import path from "node:path";
import { type Diagnostic, groupBy, type Linter, type LintOptions, type LintResult } from "@concord/core";
import { embed, isValidModule, type Probe } from "./probe.ts";

/** A probe, and the real path that it stands in for. */
export interface Planted {
  probe: Probe;
  path: string;
}

/** What a linter reported on a probe's lines. Null if it could not check the probe. */
export type Sighting = Diagnostic[] | null;

/**
 * Several probes in one text. A tool that reads only from disk takes one text for each path in a run, so a
 * group of one file would otherwise cost a run for each probe.
 */
type Sheet<Item> = readonly Item[];

function scriptOf({ text, sharing }: Probe, shared: boolean): string {
  return shared && sharing === "block" ? `{\n${text}}\n` : text;
}

/** The text of a sheet, and the line on which each of its probes starts. */
export function spell(sheet: Sheet<Planted>): { path: string; text: string; starts: number[] } {
  const file = sheet[0]?.path ?? "";
  const scripts = sheet.map(({ probe }) => scriptOf(probe, sheet.length > 1));
  const extension = path.extname(file);
  const whole = extension === path.extname(sheet[0]?.probe.file ?? "");
  const { text, skipped } = whole ? { text: scripts.join(""), skipped: 0 } : embed(scripts.join(""), extension);
  let next = skipped + 1;
  const starts = scripts.map((script) => {
    const start = next;
    next += script.split("\n").length - 1;
    return start;
  });
  return { path: file, text, starts };
}

/** At the top level names can clash, and a module has one default export. */
function withoutClashes<Item extends Planted>(items: readonly Item[]): Sheet<Item>[] {
  const sheets: Item[][] = [];
  for (const item of items) {
    const fits = (sheet: Item[]): boolean =>
      isValidModule([...sheet, item].map(({ probe }) => probe.text).join(""), ".tsx");
    const sheet = sheets.find(fits);
    if (sheet) sheet.push(item);
    else sheets.push([item]);
  }
  return sheets;
}

function pack<Item extends Planted>(items: readonly Item[]): Sheet<Item>[] {
  // A probe that one parser rejects takes its sheet with it, so only those of one syntax share.
  const alike = groupBy(items, ({ path: file, probe }) => [file, probe.sharing, probe.extensions[0]].join("\n"));
  return [...alike.values()].flatMap((list) => {
    const sharing = list[0]?.probe.sharing;
    if (sharing === "block") return [list];
    return sharing === "module" ? withoutClashes(list) : list.map((item) => [item]);
  });
}

function sightings(result: LintResult | undefined, starts: readonly number[]): Sighting[] {
  if (result?.state !== "checked") return starts.map(() => null);
  if (starts.length === 1) return [result.diagnostics];
  const owned = groupBy(result.diagnostics, ({ span }) =>
    starts.findLastIndex((start) => span !== null && start <= span.start.line),
  );
  return starts.map((_, index) => owned.get(index) ?? []);
}

/**
 * Checks the probes. A shared sheet that cannot be checked is halved, and a probe of which `doubt` holds
 * is checked again on its own, so that no verdict rests on a neighbour's influence.
 */
export async function observe<Item extends Planted>(
  linter: Linter,
  items: readonly Item[],
  options: LintOptions,
  doubt: (item: Item, seen: Diagnostic[]) => boolean,
): Promise<Map<Item, Sighting>> {
  const seen = new Map<Item, Sighting>();
  const followUps = (sheet: Sheet<Item>, found: Sighting[]): Sheet<Item>[] => {
    if (sheet.length === 1) return [];
    if (found[0] === null) return [sheet.slice(0, sheet.length >> 1), sheet.slice(sheet.length >> 1)];
    return sheet.filter((item, index) => doubt(item, found[index] ?? [])).map((item) => [item]);
  };
  for (let sheets = pack(items); sheets.length > 0; ) {
    const texts = sheets.map(spell);
    const sources = texts.map(({ path: file, text }) => ({ path: file, text }));
    const results = await linter.checkTexts(sources, { ...options, bulkSuppressions: false });
    sheets = sheets.flatMap((sheet, at) => {
      const found = sightings(results[at], texts[at]?.starts ?? []);
      sheet.forEach((item, index) => seen.set(item, found[index] ?? null));
      return followUps(sheet, found);
    });
  }
  return seen;
}

import path from "node:path";
import {
  type Diagnostic,
  failedState,
  groupBy,
  type Linter,
  type LintOptions,
  type LintResult,
  type SourceText,
  ToolError,
} from "@concord/core";
import { embed, isValidModule, type Probe } from "./probe.ts";

/** A probe, and the real path that it stands in for. */
export interface Planted {
  probe: Probe;
  path: string;
  /** Set when a linter broke on it, in that linter's words. */
  failure?: { tool: string; reason: string } | undefined;
}

/** What a linter reported on a probe's lines, or why it did not check the probe. */
export type Observation = Diagnostic[] | "unparsable" | "unchecked";

/** The Markdown file and the language, for a path such as `README.md/0.js`, which stands for a block of code. */
export const BLOCK_PATH = /^(.*\.md)\/0\.(\w+)$/;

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
  const scripts = sheet.map(({ probe }) =>
    scriptOf(probe, sheet.length > 1).replaceAll("$SELF", () => path.basename(file)),
  );
  const extension = path.extname(file);
  const [, page, language] = BLOCK_PATH.exec(file) ?? [];
  const whole = sheet[0]?.probe.whole ?? extension === path.extname(sheet[0]?.probe.file ?? "");
  const script = whole ? { text: scripts.join(""), skipped: 0 } : embed(scripts.join(""), extension);
  const { text, skipped } = page ? { text: `\`\`\`${language}\n${script.text}\`\`\`\n`, skipped: 1 } : script;
  let next = skipped + 1;
  const starts = scripts.map((script) => {
    const start = next;
    next += script.split("\n").length - 1;
    return start;
  });
  return { path: page ?? file, text, starts };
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
  const alike = groupBy(items, ({ path: file, probe }) =>
    [file, probe.sharing, probe.extensions[0]].join("\n"),
  );
  return [...alike.values()].flatMap((list) => {
    const sharing = list[0]?.probe.sharing;
    if (sharing === "block") return [list];
    return sharing === "module" ? withoutClashes(list) : list.map((item) => [item]);
  });
}

function observations(result: LintResult | undefined, starts: readonly number[]): Observation[] {
  if (result?.state !== "checked")
    return starts.map(() => (result?.state === "unparsable" ? "unparsable" : "unchecked"));
  if (starts.length === 1) return [result.diagnostics];
  const owned = groupBy(result.diagnostics, ({ span }) =>
    starts.findLastIndex((start) => span !== null && start <= span.start.line),
  );
  return starts.map((_, index) => owned.get(index) ?? []);
}

/** Whether a linter or one of its plugins may run this file, so that a probe in its place would break them. */
export function mayBeLoaded(file: string): boolean {
  return /config|lint|plugin|prettier|rc\.\w+$/i.test(file);
}

/** A path whose replacement stops the tool fails alone. */
async function checkAround(
  linter: Linter,
  sources: readonly SourceText[],
  options: LintOptions,
): Promise<(readonly [SourceText, LintResult | undefined])[]> {
  if (sources.length === 0) return [];
  try {
    const results = await linter.checkTexts(sources, { ...options, bulkSuppressions: false });
    return sources.map((source, index) => [source, results[index]]);
  } catch (error) {
    if (!(error instanceof ToolError) || error.kind !== "tool-config" || options.overrides) throw error;
    // A config governs folders, and only a file that the tool loads can spoil a run by itself.
    const placeOf = ({ path: file }: SourceText): string => (mayBeLoaded(file) ? file : path.dirname(file));
    const byPath = [...groupBy(sources, placeOf).values()];
    if (byPath.length === 1)
      return sources.map((source) => [source, { path: source.path, ...failedState(error) }]);
    const middle = byPath.length >> 1;
    return [
      ...(await checkAround(linter, byPath.slice(0, middle).flat(), options)),
      ...(await checkAround(linter, byPath.slice(middle).flat(), options)),
    ];
  }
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
): Promise<Map<Item, Observation>> {
  const seen = new Map<Item, Observation>();
  const followUps = (sheet: Sheet<Item>, found: Observation[]): Sheet<Item>[] => {
    if (sheet.length === 1) return [];
    if (typeof found[0] === "string")
      return [sheet.slice(0, sheet.length >> 1), sheet.slice(sheet.length >> 1)];
    const own = found.map((one) => (typeof one === "string" ? [] : one));
    return sheet.filter((item, index) => doubt(item, own[index] ?? [])).map((item) => [item]);
  };
  for (let sheets = pack(items); sheets.length > 0;) {
    const texts = sheets.map((sheet) => ({ ...spell(sheet), sheet }));
    const results = new Map<unknown, LintResult | undefined>();
    for (const apart of groupBy(texts, (text) => mayBeLoaded(text.path)).values()) {
      // One file of the project can be the probe of several rules.
      const alike = [...groupBy(apart, (one) => `${one.path}\0${one.text}`).values()];
      const sources = new Map(
        alike.map((list) => [{ path: list[0]?.path ?? "", text: list[0]?.text ?? "" }, list]),
      );
      const checked = await checkAround(linter, [...sources.keys()], options);
      const bySheet = checked.flatMap(([source, result]) =>
        (sources.get(source) ?? []).map(({ sheet }) => ({ sheet, result })),
      );
      for (const { sheet, result } of bySheet) results.set(sheet, result);
    }
    sheets = texts.flatMap(({ sheet, starts }) => {
      const result = results.get(sheet);
      const found = observations(result, starts);
      const [single] = sheet.length === 1 ? sheet : [];
      if (single && result?.state === "failed")
        single.failure ??= { tool: linter.name, reason: result.reason };
      sheet.forEach((item, index) => seen.set(item, found[index] ?? "unchecked"));
      return followUps(sheet, found);
    });
  }
  return seen;
}

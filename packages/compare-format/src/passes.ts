import type { FormatResult, Formatter, NotChecked, ProgressOptions } from "@concord/core";
import { type BySide, stateOf } from "@concord/sides";
import { findHazards, type Hazard } from "@concord/syntax";

export interface Formatted {
  state: "checked";
  output: string;
  partial?: string | undefined;
  /** What the side made of its own output. Null when the output is the input, which needs no second pass. */
  second: FormatResult | null;
  /** Null when they could not be looked for. */
  hazards: Hazard[] | null;
}

/** All that one side did with one file. */
export type Passes = Formatted | NotChecked;

export interface Observed extends BySide<Passes> {
  path: string;
  input: string;
}

/** The inputs by path. */
type Inputs = (path: string) => string;

/** Remembers the hazards of an output, since the two sides mostly agree. */
export type HazardMemo = Map<string, { output: string; hazards: Hazard[] | null }>;

function plainHazards(path: string, input: string, output: string, memo: HazardMemo): Hazard[] | null {
  if (input === output) return [];
  const known = memo.get(path);
  if (known?.output === output) return known.hazards;
  const hazards = findHazards(path, input, output);
  memo.set(path, { output, hazards });
  return hazards;
}

async function hazardsOf(
  tool: Formatter,
  results: readonly FormatResult[],
  inputOf: Inputs,
  memo: HazardMemo,
): Promise<Map<string, Hazard[] | null>> {
  const found = new Map<string, Hazard[] | null>();
  const formatted = results.filter((result) => result.state === "checked");
  for (const { path, output } of formatted) {
    found.set(path, plainHazards(path, inputOf(path), output, memo));
    // The tools' answers are read on this thread too, and their processes wait for it.
    if (output !== inputOf(path)) await new Promise(setImmediate);
  }
  // What the config asks for is no hazard. Asking costs time, so it waits for a suspect.
  const suspects = formatted.filter(({ path }) => found.get(path)?.length);
  const options = suspects.length === 0 ? [] : await tool.effectiveOptions(suspects.map(({ path }) => path));
  for (const [index, { path, output }] of suspects.entries()) {
    const allowed = options[index]?.rewrites ?? [];
    if (allowed.length > 0) found.set(path, findHazards(path, inputOf(path), output, allowed));
  }
  return found;
}

export interface Checks extends ProgressOptions {
  /** False skips the second pass. */
  secondPass?: boolean | undefined;
  /** False skips the search for hazards. */
  hazards?: boolean | undefined;
}

/** Takes a side's first results through the second pass and the search for hazards. */
export async function completePasses(
  tool: Formatter,
  first: readonly FormatResult[],
  inputOf: Inputs,
  { onProgress, memo = new Map(), ...checks }: Checks & { memo?: HazardMemo } = {},
): Promise<Passes[]> {
  const changed = first.flatMap((result) =>
    checks.secondPass !== false && result.state === "checked" && result.output !== inputOf(result.path)
      ? [{ path: result.path, text: result.output }]
      : [],
  );
  onProgress?.(first.length - changed.length);
  const [again, hazards] = await Promise.all([
    changed.length === 0 ? [] : tool.formatTexts(changed, { onProgress }),
    hazardsOf(tool, checks.hazards === false ? [] : first, inputOf, memo),
  ]);
  const seconds = new Map(again.map((result) => [result.path, result]));
  return first.map((result): Passes => {
    if (result.state !== "checked") return stateOf(result) as NotChecked;
    const second = seconds.get(result.path) ?? null;
    if (second?.state === "failed") return { state: "failed", reason: `on its own output: ${second.reason}` };
    const found = hazards.get(result.path);
    return {
      state: "checked",
      output: result.output,
      partial: result.partial,
      second,
      hazards: found === undefined ? [] : found,
    };
  });
}

import {
  type ConfigLines,
  type Formatter,
  isToolFailure,
  type OptionChange,
  printConfigEdit,
  ToolError,
} from "@concord/core";
import { type BySide, bySide, onBothSides, OTHER_SIDE, type SideName, SIDES } from "@concord/sides";
import { causeOf, type Difference } from "./cause.ts";
import type { ComparedFile } from "./compare-file.ts";
import { type ExperimentSetup, minimise, overridesOf, runTrials, type Search } from "./experiments.ts";
import { gapsOf, optionChanges, type Options } from "./gaps.ts";
import { distance } from "./line-diff.ts";
import type { FormatCause } from "./schema.ts";

export interface Explanation {
  file: ComparedFile;
  cause: FormatCause;
  /** What the sides give with the causes taken away. */
  outputs: BySide<string>;
}

const isOpen = ({ outputs }: Difference): boolean => outputs.baseline !== outputs.candidate;

const on = (side: SideName, settings: Difference["settings"]): Difference["settings"] =>
  settings.filter((setting) => setting.side === side);

/** A file whose options a tool cannot tell is left out, and its cause says so. */
async function optionsOf(
  { tools }: Pick<ExperimentSetup, "tools">,
  paths: readonly string[],
): Promise<Map<string, Options>> {
  const told = await onBothSides((side) =>
    tools[side].effectiveOptions(paths).catch((error: unknown) => {
      if (isToolFailure(error)) return [];
      throw error;
    }),
  );
  return new Map(
    paths.flatMap((path, index) => {
      const [baseline, candidate] = [told.baseline[index], told.candidate[index]];
      return baseline && candidate ? [[path, { baseline, candidate }] as const] : [];
    }),
  );
}

function differenceOf(file: ComparedFile, outputs: BySide<string>, options: Options | undefined): Difference {
  const { settings, unbridged } = options ? gapsOf(options) : { settings: [], unbridged: [] };
  const doubts = [
    ...(options ? [] : ["The options for this file could not be worked out."]),
    ...(unbridged.length > 0 ? [`Neither side can take the other's ${unbridged.join(", ")}.`] : []),
  ];
  return { file, options, gaps: settings, settings: [], suppressions: [], outputs: { ...outputs }, doubts };
}

async function alignSide(
  setup: ExperimentSetup,
  side: SideName,
  differences: readonly Difference[],
): Promise<void> {
  const searches = differences.filter(isOpen).flatMap((difference) => {
    const { file, outputs } = difference;
    const settings = on(side, difference.gaps);
    const [original, target] = [outputs[side], outputs[OTHER_SIDE[side]]];
    const search: Search = {
      path: file.entry.path,
      text: file.input,
      target,
      original,
      settings,
      best: null,
      problem: null,
    };
    return settings.length === 0 ? [] : [{ difference, search, tried: settings.map(({ name }) => name) }];
  });
  await minimise(
    setup,
    side,
    searches.map(({ search }) => search),
  );
  for (const { difference, search, tried } of searches) {
    if (search.problem !== null)
      difference.doubts.push(`Aligning ${tried.join(", ")} on the ${side} failed: ${search.problem}`);
    if (search.best === null) continue;
    difference.settings.push(...search.settings);
    difference.outputs[side] = search.best;
  }
}

/** Options that were worked out from config files are believed once forcing them changes nothing. */
async function confirmOptions(
  setup: ExperimentSetup,
  side: SideName,
  differences: readonly Difference[],
): Promise<void> {
  const unsure = differences.filter(
    (difference) =>
      isOpen(difference) && difference.doubts.length === 0 && difference.options?.[side].reported === false,
  );
  const trials = unsure.map(({ file, options, settings }) => {
    const own = Object.entries(options?.[side].options ?? {}).map(
      ([option, { value }]) => [option, value] as const,
    );
    return {
      path: file.entry.path,
      text: file.input,
      overrides: { ...Object.fromEntries(own), ...overridesOf(on(side, settings)) },
    };
  });
  const results = await runTrials(setup, side, trials);
  for (const { file, outputs, doubts } of unsure) {
    const result = results.get(file.entry.path);
    if (result?.output === outputs[side]) continue;
    const why = result?.output === null ? `: ${result.problem}` : ".";
    doubts.push(`The options of the ${side}, as read from its config, could not be confirmed${why}`);
  }
}

/** Spoils the comments that only one side obeys, without changing their length, and runs both again. */
async function trySuppressions(setup: ExperimentSetup, differences: readonly Difference[]): Promise<void> {
  const obeyed = bySide((side) => setup.tools[side].suppressions);
  const oneSided = SIDES.flatMap((side) =>
    obeyed[side].filter((word) => !obeyed[OTHER_SIDE[side]].includes(word)),
  );
  const spoil = (word: string): string => word.toUpperCase();
  const suspects = differences.filter(isOpen).flatMap((difference) => {
    const words = oneSided.filter((word) => difference.file.input.includes(word));
    const text = words.reduce((spoilt, word) => spoilt.replaceAll(word, spoil(word)), difference.file.input);
    return words.length === 0 ? [] : [{ difference, words, path: difference.file.entry.path, text }];
  });
  const results = await onBothSides((side) => {
    // Code that was left alone may depend on options that made no difference so far.
    const settingsOf = ({ gaps, settings }: Difference): Difference["gaps"] =>
      on(side, side === "candidate" ? gaps : settings);
    return runTrials(
      setup,
      side,
      suspects.map(({ difference, path, text }) => ({
        path,
        text,
        overrides: overridesOf(settingsOf(difference)),
      })),
    );
  });
  for (const { difference, words, path } of suspects) {
    const restore = (text: string): string =>
      words.reduce((restored, word) => restored.replaceAll(spoil(word), word), text);
    const { baseline, candidate } = bySide((side) => results[side].get(path)?.output ?? null);
    if (baseline === null || candidate === null)
      difference.doubts.push(`The run without ${words.join(" and ")} comments failed.`);
    else if (
      distance(baseline, candidate) < distance(difference.outputs.baseline, difference.outputs.candidate)
    ) {
      difference.suppressions = words;
      difference.outputs = { baseline: restore(baseline), candidate: restore(candidate) };
    }
  }
}

/** Finds by experiment why each differing file differs. */
export async function explainFiles(
  setup: ExperimentSetup,
  files: readonly ComparedFile[],
): Promise<Explanation[]> {
  const differing = files.flatMap((file) =>
    file.outputs && file.entry.status === "different" ? [{ file, outputs: file.outputs }] : [],
  );
  if (differing.length === 0) return [];
  const options = await optionsOf(
    setup,
    differing.map(({ file }) => file.entry.path),
  );
  const differences = differing.map(({ file, outputs }) =>
    differenceOf(file, outputs, options.get(file.entry.path)),
  );
  await alignSide(setup, "candidate", differences);
  await alignSide(setup, "baseline", differences);
  await onBothSides((side) => confirmOptions(setup, side, differences));
  await trySuppressions(setup, differences);
  return differences.map((difference) => ({
    file: difference.file,
    cause: causeOf(difference),
    outputs: difference.outputs,
  }));
}

/** Every option in which the candidate can follow the baseline and does not, whether or not these files show it. */
export async function optionsToAlign(
  tools: BySide<Formatter>,
  paths: readonly string[],
): Promise<OptionChange[]> {
  const options = await optionsOf({ tools }, paths);
  const needs = [...options].flatMap(([path, own]) =>
    on("candidate", gapsOf(own).settings).map((setting) => ({ path, setting })),
  );
  return optionChanges(needs, options);
}

/** Config lines for the candidate that make the settings, and leave alone the files that must not get them. */
export async function fixesFor(
  setup: ExperimentSetup,
  files: readonly ComparedFile[],
  explained: readonly Explanation[],
): Promise<ConfigLines[]> {
  const needs = explained.flatMap(({ file, cause }) =>
    on("candidate", cause.settings).map((setting) => ({ path: file.entry.path, setting })),
  );
  if (needs.length === 0) return [];
  const options = await optionsOf(
    setup,
    files.filter(({ outputs }) => outputs).map(({ entry }) => entry.path),
  );
  const edits = await setup.tools.candidate
    .optionEdits(optionChanges(needs, options))
    .catch((error: unknown) => {
      // A record has no config to edit.
      if (error instanceof ToolError && error.kind === "unavailable") return [];
      throw error;
    });
  return edits.map(printConfigEdit);
}

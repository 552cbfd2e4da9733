import {
  type FormatSettings,
  type Formatter,
  groupBy,
  isToolFailure,
  type SourceText,
  stableJson,
} from "@concord/core";
import { mapConcurrently } from "@concord/host";
import type { BySide, SideName } from "@concord/sides";
import type { Normalise } from "./compare-file.ts";
import { distance } from "./line-diff.ts";
import type { Setting } from "./schema.ts";

export interface ExperimentSetup {
  tools: BySide<Formatter>;
  normalise: Normalise;
  jobs: number;
}

export interface Trial extends SourceText {
  overrides: FormatSettings;
}

/** An output, or why there is none. */
export type TrialResult = { output: string } | { output: null; problem: string };

/** One run for each distinct set of overrides. A run that fails gives no outputs, and harms nothing else. */
export async function runTrials(
  setup: ExperimentSetup,
  side: SideName,
  trials: readonly Trial[],
): Promise<Map<string, TrialResult>> {
  const results = new Map<string, TrialResult>();
  await mapConcurrently(
    [...groupBy(trials, ({ overrides }) => stableJson(overrides)).values()],
    setup.jobs,
    async (group) => {
      try {
        for (const result of await setup.tools[side].formatTexts(group, { overrides: group[0]?.overrides })) {
          const outcome =
            result.state === "checked"
              ? { output: setup.normalise(result.output) }
              : { output: null, problem: result.reason };
          results.set(result.path, outcome);
        }
      } catch (error) {
        if (!isToolFailure(error)) throw error;
        for (const { path } of group) results.set(path, { output: null, problem: error.message });
      }
    },
  );
  return results;
}

export const overridesOf = (settings: readonly Setting[]): FormatSettings =>
  Object.fromEntries(settings.map(({ option, to }) => [option, to]));

/** The search for the fewest settings with which one side's output comes nearest to a target. */
export interface Search extends SourceText {
  target: string;
  /** The output with none of the settings. */
  original: string;
  settings: Setting[];
  /** The output with `settings`. Null while no run has worked. */
  best: string | null;
  /** Why the run with all of the settings gave nothing, if it did not. */
  problem: string | null;
}

async function tryWithout(
  setup: ExperimentSetup,
  side: SideName,
  searches: readonly Search[],
  option: string,
): Promise<void> {
  const attempts = searches
    .filter(({ settings }) => settings.some((setting) => setting.option === option))
    .map((search) => ({ search, fewer: search.settings.filter((setting) => setting.option !== option) }));
  const trials = attempts
    .filter(({ fewer }) => fewer.length > 0)
    .map(({ search: { path, text }, fewer }) => ({ path, text, overrides: overridesOf(fewer) }));
  const results = await runTrials(setup, side, trials);
  for (const { search, fewer } of attempts) {
    const output = fewer.length === 0 ? search.original : (results.get(search.path)?.output ?? null);
    const { best, target } = search;
    if (output === null) continue;
    if (best === null || output === best || distance(output, target) < distance(best, target)) {
      search.settings = fewer;
      search.best = output;
    }
  }
}

/** Runs with all of the settings, then takes away each one whose absence does no harm. Files share the runs. */
export async function minimise(
  setup: ExperimentSetup,
  side: SideName,
  searches: readonly Search[],
): Promise<void> {
  const trials = searches.map(({ path, text, settings }) => ({
    path,
    text,
    overrides: overridesOf(settings),
  }));
  const results = await runTrials(setup, side, trials);
  for (const search of searches) {
    const result = results.get(search.path);
    search.best = result?.output ?? null;
    search.problem = result?.output === null ? result.problem : null;
    if (search.best === search.original) search.settings = [];
  }
  const options = new Set(
    searches.flatMap(({ settings }) => settings.map(({ option }) => option)).toSorted(),
  );
  for (const option of options) await tryWithout(setup, side, searches, option);
  // Where one setting broke the run, those that were tried before it was found get their turn now.
  const rescued = searches.filter(({ problem, best }) => problem !== null && best !== null);
  for (const option of options) await tryWithout(setup, side, rescued, option);
}

import {
  isToolFailure,
  type LintEnvironment,
  type Linter,
  type LintResult,
  type NotChecked,
  type RuleOverride,
  type SourceText,
  stableJson,
  ToolError,
  UsageError,
} from "@concord/core";

/** One question to one linter: what do these rules report on these texts, under these settings? */
export interface Trial {
  sources: readonly SourceText[];
  rules: readonly string[];
  overrides: readonly RuleOverride[];
  environment?: Partial<LintEnvironment> | undefined;
  bulkSuppressions: boolean;
}

/** One result for each source, or the reason why the linter would not run that way. */
export type TrialResult = LintResult[] | ToolError | UsageError;

interface Waiting {
  trial: Trial;
  /** What it asks of each of its rules; "" leaves a rule as configured. */
  settings: Map<string, string>;
  /** What it asks of the whole run. */
  conditions: string;
  resolve: (result: TrialResult) => void;
  reject: (error: unknown) => void;
}

/** Experiments share a run unless they set one rule in two ways. */
export function compatibleBatches<Item>(
  items: readonly Item[],
  settingsOf: (item: Item) => Iterable<readonly [string, string]>,
): Item[][] {
  const batches: { items: Item[]; settings: Map<string, string> }[] = [];
  for (const item of items) {
    const settings = [...settingsOf(item)];
    let batch = batches.find((one) =>
      settings.every(([rule, value]) => (one.settings.get(rule) ?? value) === value),
    );
    if (!batch) batches.push((batch = { items: [], settings: new Map() }));
    batch.items.push(item);
    for (const [rule, value] of settings) batch.settings.set(rule, value);
  }
  return batches.map((batch) => batch.items);
}

/** All that a tool said of a failure, without its stack. */
export function wordsOf(failure: ToolError | UsageError | NotChecked): string {
  const words =
    "reason" in failure ? failure.reason : `${failure.message}\n${"output" in failure ? failure.output : ""}`;
  return words
    .split("\n")
    .filter((line) => !line.trimStart().startsWith("at "))
    .join("\n")
    .trim();
}

/** Runs trials on one linter. Rules do not affect each other, so trials of different rules share a run. */
export class ExperimentQueue {
  readonly #linter: Linter;
  #waiting: Waiting[] = [];
  #busy = false;

  constructor(linter: Linter) {
    this.#linter = linter;
  }

  run(trial: Trial): Promise<TrialResult> {
    const settings = new Map(trial.rules.map((rule) => [rule, ""]));
    for (const override of trial.overrides) settings.set(override.rule, stableJson(override));
    return new Promise((resolve, reject) => {
      this.#waiting.push({
        trial,
        settings,
        conditions: stableJson([trial.bulkSuppressions, trial.environment]),
        resolve,
        reject,
      });
      if (!this.#busy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    for (;;) {
      // Those who just got an answer ask their next question before this goes on.
      await new Promise((resolve) => setImmediate(resolve));
      const batch = this.#takeCompatible();
      if (batch.length === 0) break;
      await this.#answer(batch).catch((error: unknown) => batch.forEach(({ reject }) => reject(error)));
    }
    this.#busy = false;
  }

  #takeCompatible(): Waiting[] {
    const alike = this.#waiting.filter(({ conditions }) => conditions === this.#waiting[0]?.conditions);
    const taken = new Set(compatibleBatches(alike, ({ settings }) => settings)[0]);
    this.#waiting = this.#waiting.filter((waiting) => !taken.has(waiting));
    return [...taken];
  }

  /** One trial's settings can spoil a run for all, so those that got no clean answer are asked again in halves. */
  async #answer(batch: readonly Waiting[]): Promise<void> {
    const answers = await this.#runTogether(batch.map(({ trial }) => trial));
    const spoilt = batch.filter((waiting, index) => {
      const answer = answers instanceof Error ? answers : (answers[index] ?? []);
      const clean = Array.isArray(answer) && answer.every(({ state }) => state !== "failed");
      const final =
        clean || batch.length === 1 || (answer instanceof ToolError && answer.kind === "unavailable");
      if (final) waiting.resolve(answer);
      return !final;
    });
    const middle = Math.ceil(spoilt.length / 2);
    for (const half of [spoilt.slice(0, middle), spoilt.slice(middle)]) {
      if (half.length > 0) await this.#answer(half);
    }
  }

  async #runTogether(trials: readonly Trial[]): Promise<LintResult[][] | ToolError | UsageError> {
    const sources: SourceText[] = [];
    const byPath = new Map<string, Map<string, number>>();
    const placeOf = (source: SourceText): number => {
      const byText = byPath.get(source.path) ?? new Map<string, number>();
      const place = byText.get(source.text) ?? sources.push(source) - 1;
      byPath.set(source.path, byText.set(source.text, place));
      return place;
    };
    const places = trials.map((trial) => trial.sources.map(placeOf));
    const overrides = new Map(
      trials.flatMap((trial) => trial.overrides.map((override) => [override.rule, override])),
    );
    try {
      const results = await this.#linter.checkTexts(sources, {
        overrides: [...overrides.values()],
        only: [...new Set(trials.flatMap(({ rules }) => rules))],
        environment: trials[0]?.environment,
        bulkSuppressions: trials[0]?.bulkSuppressions,
      });
      return places.map((own) => own.flatMap((place) => results[place] ?? []));
    } catch (error) {
      if (isToolFailure(error) || error instanceof UsageError) return error;
      throw error;
    }
  }
}

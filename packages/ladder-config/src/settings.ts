import { objectAt } from "@concord/core";
import type { DeclaredCommand } from "@concord/toolchain";

interface Rule<Value> {
  default: Value;
  /** Whether going from the base's value to the proposed one could let more through. */
  loosens(base: Value, proposed: Value): boolean;
}

const floor = (value: number): Rule<number> => ({ default: value, loosens: (base, now) => now < base });
const ceiling = (value: number): Rule<number> => ({ default: value, loosens: (base, now) => now > base });
/** No value of it turns a failure into a pass. */
const free = (value: number): Rule<number> => ({ default: value, loosens: () => false });
const enabled: Rule<boolean> = { default: true, loosens: (base, now) => base && !now };
const inDiff: Rule<boolean> = { default: true, loosens: (base, now) => !base && now };
const inherited: Rule<"fail" | "hold"> = {
  default: "hold",
  loosens: (base, now) => base === "fail" && now === "hold",
};
const command: Rule<DeclaredCommand | null> = {
  default: null,
  loosens: (base, now) => JSON.stringify(base) !== JSON.stringify(now),
};

const TABLE = {
  inherited,
  debt_growth_max: ceiling(10),
  "syntax.enabled": enabled,
  "syntax.timeout_secs": free(900),
  "syntax.format": command,
  "syntax.lint": command,
  "syntax.typecheck": command,
  "size.enabled": enabled,
  "size.file_loc.warn": free(300),
  "size.file_loc.fail": ceiling(500),
  "size.function_loc.warn": free(40),
  "size.function_loc.fail": ceiling(60),
  "size.complexity.warn": free(10),
  "size.complexity.fail": ceiling(15),
  "size.nesting.warn": free(3),
  "size.nesting.fail": ceiling(4),
  "analysis.enabled": enabled,
  "analysis.mi_min": floor(20),
  "analysis.cognitive_max": ceiling(15),
  "tests.enabled": enabled,
  "tests.timeout_secs": free(900),
  "tests.command": command,
  "coverage.enabled": enabled,
  "coverage.timeout_secs": free(900),
  "coverage.command": command,
  "coverage.coverage_min": floor(80),
  "coverage.changed_min": floor(80),
  "coverage.total_drop_max": ceiling(0),
  "mutation.enabled": enabled,
  "mutation.timeout_secs": free(3600),
  "mutation.command": command,
  "mutation.in_diff": inDiff,
  "mutation.kill_rate_min": floor(70),
};

export type Key = keyof typeof TABLE;
export type Values = { readonly [Name in Key]: (typeof TABLE)[Name]["default"] };

const RULES: { [Name in Key]: Rule<Values[Name]> } = TABLE;
const KEYS = Object.keys(TABLE) as Key[];

export const DEFAULTS = Object.fromEntries(KEYS.map((key) => [key, TABLE[key].default])) as Values;

/** Where a value was set. */
export interface Origin {
  /** `whole` is the default for a run that has no change to judge. */
  source: "config" | "default" | "sweep" | "whole";
  /** The NAME of a `[targets.NAME]` table. */
  target?: string;
  /** The base's value applies, since the change's is looser. */
  inBase?: boolean;
}

/** What holds for one target. */
export interface Settings {
  values: Values;
  /** Where each value that is not a default was set. */
  origins: Partial<Record<Key, Origin>>;
}

/** A table of the config, already validated. */
export interface Layer {
  table: object;
  origin: Origin;
  /** Where a command of this table runs for the target, or null if it is not meant for it. */
  folderFor(argv: readonly string[]): string | null;
}

/** Later layers win. */
export function settingsFrom(layers: readonly Layer[]): Settings {
  const values: Record<Key, unknown> = { ...DEFAULTS };
  const origins: Settings["origins"] = {};
  for (const key of KEYS) {
    const layer = layers.findLast((candidate) => valueIn(candidate, key) !== undefined);
    if (layer) [values[key], origins[key]] = [valueIn(layer, key), layer.origin];
  }
  return { values: values as Values, origins };
}

function valueIn(layer: Layer, key: Key): unknown {
  const parts = key.split(".");
  const value = objectAt(layer.table, ...parts.slice(0, -1))[parts.at(-1) ?? ""];
  if (!Array.isArray(value)) return value;
  const argv = value as string[];
  const folder = layer.folderFor(argv);
  return folder === null ? undefined : { argv, folder };
}

export function loosenedKeys(base: Values, proposed: Values): Key[] {
  const loosens = <Name extends Key>(key: Name): boolean => RULES[key].loosens(base[key], proposed[key]);
  return KEYS.filter(loosens);
}

/** The proposed settings, with the base's wherever those are stricter. */
export function stricterOf(base: Settings, proposed: Settings): Settings {
  const kept = loosenedKeys(base.values, proposed.values);
  const origin = (key: Key): Origin => ({ source: "default", ...base.origins[key], inBase: true });
  return {
    values: { ...proposed.values, ...Object.fromEntries(kept.map((key) => [key, base.values[key]])) },
    origins: { ...proposed.origins, ...Object.fromEntries(kept.map((key) => [key, origin(key)])) },
  };
}

/** Holding what the base broke would excuse everything when nothing changed, so that takes an explicit setting. */
export function forRun({ values, origins }: Settings, run: { sweep: boolean; hasChange: boolean }): Settings {
  const isWhole = !run.hasChange && !origins.inherited;
  return {
    values: {
      ...values,
      ...(run.sweep && { "mutation.in_diff": false }),
      ...(isWhole && { inherited: "fail" }),
    },
    origins: {
      ...origins,
      ...(run.sweep && { "mutation.in_diff": { source: "sweep" } }),
      ...(isWhole && { inherited: { source: "whole" } }),
    },
  };
}

/** As TOML would spell it. */
export function spellValue(value: Values[Key]): string {
  if (value === null) return "the default command";
  if (typeof value !== "object") return JSON.stringify(value);
  return `[${value.argv.map((word) => JSON.stringify(word)).join(", ")}]`;
}

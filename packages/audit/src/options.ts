import { isJsonObject, type Json, type RuleDescription, stableJson } from "@concord/core";

/** A rule's options as configured, with what its tool says about them. */
export interface Configured {
  options: readonly Json[];
  description: RuleDescription | null;
}

export interface OptionDifference {
  /** A name, or "#1" for the first value without one. */
  option: string;
  /** Null for a side that leaves it to its default. */
  baseline: Json;
  candidate: Json;
}

function byName(options: readonly Json[]): Map<string, Json> {
  return new Map(
    options.flatMap((option, index) =>
      isJsonObject(option) ? Object.entries(option) : [[`#${index + 1}`, option]],
    ),
  );
}

function isDefault({ description }: Configured, name: string, value: Json): boolean {
  const named = description?.options ?? [];
  const declared =
    byName(description?.fillers ?? []).get(name) ?? named.find((one) => one.name === name)?.default;
  return declared !== undefined && stableJson(declared) === stableJson(value);
}

/** Options that the two set differently, and those that one sets to other than a default. */
export function optionDifferences(baseline: Configured, candidate: Configured): OptionDifference[] {
  const [ours, theirs] = [byName(baseline.options), byName(candidate.options)];
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((option) => {
    const [a = null, b = null] = [ours.get(option), theirs.get(option)];
    // ESLint fills in defaults, which nobody chose.
    const same =
      a !== null && b !== null
        ? stableJson(a) === stableJson(b)
        : [baseline, candidate].some((side) => isDefault(side, option, a ?? b));
    return same ? [] : [{ option, baseline: a, candidate: b }];
  });
}

/** The baseline's options in the candidate's shape, as far as it has options of those names. A run must confirm them. */
export function carryOptions(baseline: Configured, target: RuleDescription): Json[] {
  const firstObject = (description: RuleDescription | null): number | undefined =>
    description?.options[0]?.index;
  const wanted = ([name, value]: [string, Json]): boolean =>
    !isDefault(baseline, name, value) &&
    (target.options.length === 0 || target.options.some((option) => option.name === name));
  const trimmed = baseline.options.map((option) =>
    isJsonObject(option) ? Object.fromEntries(Object.entries(option).filter(wanted)) : option,
  );
  const objectsOnly = firstObject(target) === 0 && (firstObject(baseline.description) ?? 0) > 0;
  const carried = objectsOnly ? trimmed.filter(isJsonObject) : trimmed;
  const matters = (option: Json, index: number): boolean =>
    isJsonObject(option)
      ? Object.keys(option).length > 0
      : !isDefault({ options: [], description: target }, `#${index + 1}`, option) ||
        !isDefault(baseline, `#${index + 1}`, option);
  return carried.slice(0, carried.findLastIndex(matters) + 1);
}

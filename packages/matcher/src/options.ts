import {
  isJsonObject,
  type Json,
  type JsonObject,
  type NamedOption,
  objectAt,
  type RuleDescription,
  stableJson,
} from "@concord/core";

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

function defaultOf(description: RuleDescription | null, name: string): Json | undefined {
  return (
    byName(description?.fillers ?? []).get(name) ??
    description?.options.find((one) => one.name === name)?.default
  );
}

function isDefault({ description }: Configured, name: string, value: Json): boolean {
  const declared = defaultOf(description, name);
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

/** The source's options in the target's shape, as far as it has options of those names. A run must confirm them. */
export function carryOptions(source: Configured, target: RuleDescription): Json[] {
  const firstObject = (description: RuleDescription | null): number | undefined =>
    description?.options[0]?.index;
  const hasOtherDefault = (name: string, value: Json): boolean =>
    stableJson(defaultOf(target, name) ?? value) !== stableJson(value);
  const wanted = ([name, value]: [string, Json]): boolean =>
    (!isDefault(source, name, value) || hasOtherDefault(name, value)) &&
    (target.options.length === 0 || target.options.some((option) => option.name === name));
  const trimmed = source.options.map((option) =>
    isJsonObject(option) ? Object.fromEntries(Object.entries(option).filter(wanted)) : option,
  );
  const objectsOnly = firstObject(target) === 0 && (firstObject(source.description) ?? 0) > 0;
  const carried = objectsOnly ? trimmed.filter(isJsonObject) : trimmed;
  const matters = (option: Json, index: number): boolean =>
    isJsonObject(option)
      ? Object.keys(option).length > 0
      : !isDefault({ options: [], description: target }, `#${index + 1}`, option) ||
        !isDefault(source, `#${index + 1}`, option);
  return carried.slice(0, carried.findLastIndex(matters) + 1);
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

/** The target's option for a value that has no option of its name there: the only one of its type, or the one named alike. */
function placeFor(name: string, type: string, free: readonly NamedOption[]): NamedOption | undefined {
  const fitting = free.filter(({ types, choices }) => types.includes(type) && !choices);
  const stem = lettersOf(name).replace(/patterns?$/, "");
  return fitting.length === 1
    ? fitting[0]
    : fitting.find((option) => stem !== "" && lettersOf(option.name).includes(stem));
}

/** Names that a rule forbids, as ESLint lists them, by name with the message. */
function deniedNames(options: readonly Json[]): JsonObject {
  const entries = options.flatMap((option) => {
    const { paths, globals } = objectAt(option);
    return [paths ?? globals ?? option].flat();
  });
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const { name = entry, message = "Not allowed.", ...rest } = objectAt(entry);
      return typeof name === "string"
        ? [[name, Object.keys(rest).length > 0 ? { message, ...rest } : message]]
        : [];
    }),
  );
}

/**
 * The source's numbers, patterns and lists under the names that the target has for them. Null if there is
 * nothing to rename. It is a guess, which a run must confirm.
 */
export function renameOptions(source: Configured, target: RuleDescription): Json[] | null {
  const given = byName(source.options);
  const free = target.options.filter(({ name, index }) => index === 0 && !given.has(name));
  const denied = target.options.find(
    ({ name, types }) => /^(?:deniedGlobals|paths)$/.test(name) && types.includes("object"),
  );
  if (denied && source.options.length > 0) return [{ [denied.name]: deniedNames(source.options) }];
  const renamed = [...given].flatMap(([name, value]): [string, Json][] => {
    const type = Array.isArray(value) ? "array" : typeof value;
    const isNameless = !target.options.some((option) => option.name === name);
    // A word without a name is a choice, and a flag means nothing under another name.
    const isValue =
      type === "number" ||
      (!name.startsWith("#") && /^(?:string|array)$/.test(type) && !isDefault(source, name, value));
    const place = isNameless && isValue ? placeFor(name, type, free) : undefined;
    return place ? [[place.name, value]] : [];
  });
  if (renamed.length === 0) return null;
  return [{ ...objectAt(carryOptions(source, target).find(isJsonObject)), ...Object.fromEntries(renamed) }];
}

/** The options with one named option set. Places before its object get a value that the rule accepts. */
export function withOption(
  rule: RuleDescription,
  options: readonly Json[],
  { name, index }: NamedOption,
  value: Json,
): Json[] {
  return Array.from({ length: Math.max(options.length, index + 1) }, (_, at) =>
    at === index ? { ...objectAt(options[at]), [name]: value } : (options[at] ?? rule.fillers[at] ?? {}),
  );
}

/** Options that differ from given ones in one value. */
export interface Variation {
  /** Null for a word without a name. */
  option: NamedOption | null;
  value: boolean | string;
  options: Json[];
}

const MAX_CHOICES = 4;

/** Each value of each flag, and then each word of an option that takes a few, apart from those that it has. */
export function variationsOf(rule: RuleDescription, options: readonly Json[]): Variation[] {
  const few = (choices: readonly string[] = []): readonly string[] =>
    choices.length > MAX_CHOICES ? [] : choices;
  const named = (values: (option: NamedOption) => readonly (boolean | string)[]): Variation[] =>
    rule.options.flatMap((option) =>
      values(option)
        .filter((value) => value !== (objectAt(options[option.index])[option.name] ?? option.default))
        .map((value) => ({ option, value, options: withOption(rule, options, option, value) })),
    );
  // What follows the first word depends on that word, so it is dropped.
  const first = few(rule.choices?.[0]).filter((word) => word !== options[0]);
  return [
    ...named((option) => (option.boolean ? [true, false] : [])),
    ...first.map((value) => ({ option: null, value, options: [value] })),
    ...named(({ choices }) => few(choices)),
  ];
}

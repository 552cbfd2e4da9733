import { type JsonObject, type LintEnvironment, type RuleOverride, stableJson } from "@concord/core";
import { bySide, type BySide, OTHER_SIDE, type SideName, SIDES } from "@concord/sides";
import {
  type Aspect,
  ASPECT_NAMES,
  aspectsOf,
  environmentGap,
  pickAspects,
} from "../differences/environment-gap.ts";
import { CauseSearch } from "./cause-search.ts";
import type { Case } from "./observe.ts";

type Patches = Partial<BySide<Partial<LintEnvironment>>>;

export const looksLikeModule = (text: string): boolean => /^(?:import|export)\b/m.test(text);

/** The parser options with which one side reads these texts as the other does. */
function parserGap(from: JsonObject, to: JsonObject, cases: readonly Case[]): Partial<LintEnvironment> {
  if ("ecmaVersion" in from && "ecmaVersion" in to)
    return stableJson(from) === stableJson(to) ? {} : { parser: from };
  const hasImports = looksLikeModule(cases[0]?.ground.text ?? "");
  const isModule = ({ sourceType }: JsonObject): boolean =>
    sourceType === "module" || (sourceType === "unambiguous" && hasImports);
  return isModule(from) === isModule(to)
    ? {}
    : { parser: { sourceType: isModule(from) ? "module" : "script" } };
}

/** For each side, what it lacks of the other's environment. Null where a side's is not known. */
function gapsOf(search: CauseSearch): BySide<Partial<LintEnvironment>> | null {
  const { configs, words } = search.context;
  const { baseline, candidate } = bySide((side) => configs.environments[side].get(search.path));
  if (!baseline || !candidate) return null;
  const known = { baseline, candidate };
  const origin = SIDES.flatMap((side) =>
    search.bench.rules[side].flatMap((rule) => configs.origins[side][rule] ?? []),
  )[0];
  const rule = origin ?? { id: search.bench.rules.baseline[0] ?? "", needsTypes: false };
  return bySide((side) => {
    const [from, to] = [known[OTHER_SIDE[side]], known[side]];
    const { globals = {}, ...gap } = environmentGap(from, to, rule, search.path);
    const named = Object.entries(globals).filter(([name]) => words.has(name));
    return {
      ...gap,
      ...(named.length > 0 && { globals: Object.fromEntries(named) }),
      ...parserGap(from.parser, to.parser, search.open),
    };
  });
}

/** Each gap that a side can close. Globals and settings add up; anything else moves on one side only. */
function stepsOf(search: CauseSearch): { side: SideName; patch: Partial<LintEnvironment> }[] {
  const { session, labels } = search.context;
  const gaps = gapsOf(search);
  if (!gaps) search.doubt(null, "A record does not tell its globals, plugin settings and parser options.");
  const canTake = (side: SideName, aspect: Aspect): boolean =>
    session[side].definition.adjustable.includes(aspect) &&
    (aspect !== "tsconfigs" || (gaps?.[side].tsconfigs?.length ?? 0) < 2);
  return SIDES.toReversed().flatMap((side) =>
    aspectsOf(gaps?.[side] ?? {}).flatMap((aspect) => {
      const other = OTHER_SIDE[side];
      const isMovedThere =
        aspect !== "globals" && gaps?.[other][aspect] !== undefined && canTake(other, aspect);
      if (canTake(side, aspect))
        return isMovedThere && side === "baseline"
          ? []
          : [{ side, patch: pickAspects(gaps?.[side] ?? {}, [aspect]) }];
      if (!isMovedThere)
        search.doubt(
          null,
          `${labels[side]} could not be given the ${ASPECT_NAMES[aspect]} of ${labels[other]}.`,
        );
      return [];
    }),
  );
}

/** Aligns what lies outside the rules: each part alone, and then all at once. `forced` turns the silent rule on. */
export async function tryEnvironment(
  search: CauseSearch,
  forced: Partial<BySide<RuleOverride[]>>,
): Promise<void> {
  const { labels } = search.context;
  const steps = search.open.length === 0 ? [] : stepsOf(search);
  for (const some of [...steps.map((step) => [step]), ...(steps.length > 1 ? [steps] : [])]) {
    const environments: Patches = {};
    for (const { side, patch } of some) environments[side] = { ...environments[side], ...patch };
    const runs = Object.fromEntries(some.map(({ side }) => [side, []]));
    // A text may be no script, or no module, at all.
    const isParser = some.some(({ patch }) => patch.parser);
    const seen = await search.attempt({ ...runs, ...forced, environments }, isParser);
    const given = some.map(
      ({ side, patch }) =>
        `${labels[side]} has the ${aspectsOf(patch)
          .map((aspect) => ASPECT_NAMES[aspect])
          .join()} of ${labels[OTHER_SIDE[side]]}`,
    );
    const isOff = Object.keys(forced).length > 0;
    search.close(
      seen.map(({ item }) => item),
      {
        kind: "configuration",
        reason: isOff ? "rule-off" : "environment",
        detail: `Both sides agree when ${isOff ? "the rule is on and " : ""}${given.join(", and ")}.`,
        proven: true,
      },
      forced.candidate,
      environments.candidate,
    );
  }
}

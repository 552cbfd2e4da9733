import path from "node:path";
import { compareText, type EffectiveRules, groupBy, type Linter, type PlannedFile } from "@concord/core";
import { holdsScript } from "./probes/probe.ts";

/** Files that the baseline checks, and that have the same rules on each side. */
export interface Group {
  id: number;
  files: [string, ...string[]];
  /** False for JSON, CSS and the like. */
  scripts: boolean;
  baseline: EffectiveRules;
  /** Null when the candidate does not check these files. */
  candidate: EffectiveRules | null;
}

export interface Grouping {
  groups: Group[];
  /** Files that only the baseline checks, with the candidate's state. */
  unchecked: PlannedFile[];
}

async function survey(linter: Linter, paths: readonly string[]): Promise<Map<string, EffectiveRules>> {
  const rules = await linter.effectiveRules(paths);
  return new Map(paths.flatMap((file, index) => (rules[index] ? [[file, rules[index]] as const] : [])));
}

const checked = (plan: readonly PlannedFile[]): string[] =>
  plan.filter(({ state }) => state === "checked").map((file) => file.path);

/** Largest group first. */
export async function groupFiles(
  baseline: Linter,
  candidate: Linter,
  files: readonly string[],
): Promise<Grouping> {
  const look = async (linter: Linter): Promise<[PlannedFile[], Map<string, EffectiveRules>]> => {
    const plan = await linter.plan(files);
    return [plan, await survey(linter, checked(plan))];
  };
  const [[, ours], [plan, theirs]] = await Promise.all([look(baseline), look(candidate)]);

  // An id can be as long as a whole config, so each is looked up once and files carry a number.
  const numbers = new Map<string | undefined, number>();
  const numberOf = (rules?: EffectiveRules): number =>
    numbers.get(rules?.id) ?? numbers.set(rules?.id, numbers.size).size - 1;
  const isScript = (file: string): boolean => holdsScript(path.extname(file));
  const alike = groupBy(ours, ([file, rules]) =>
    [numberOf(rules), numberOf(theirs.get(file)), isScript(file)].join(),
  );
  const groups = [...alike.values()].flatMap(([first, ...others]): Omit<Group, "id">[] => {
    if (!first) return [];
    const [file, rules] = first;
    const files: Group["files"] = [file, ...others.map(([other]) => other)];
    return [{ files, scripts: isScript(file), baseline: rules, candidate: theirs.get(file) ?? null }];
  });
  return {
    groups: groups
      .toSorted((a, b) => b.files.length - a.files.length || compareText(a.files[0], b.files[0]))
      .map((group, index) => ({ id: index + 1, ...group })),
    unchecked: plan.filter((file) => ours.has(file.path) && file.state !== "checked"),
  };
}

/** A declaration file is a kind of its own, since it can hold no code. */
export function extensionOf(file: string): string {
  return /\.d\.[cm]?ts$/.exec(file)?.[0] ?? path.extname(file);
}

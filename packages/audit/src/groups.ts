import path from "node:path";
import {
  compareText,
  type EffectiveRules,
  groupBy,
  type Linter,
  type PlannedFile,
  type RuleOrigin,
} from "@concord/core";
import { BLOCK_PATH, holdsScript } from "@concord/probes";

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

/** What a linter's config says of the project's files. */
export interface Coverage {
  plan: PlannedFile[];
  /** For the files that it checks. */
  rules: Map<string, EffectiveRules>;
  origins: Record<string, RuleOrigin>;
}

async function rulesAt(linter: Linter, paths: readonly string[]): Promise<[string, EffectiveRules][]> {
  const rules = await linter.effectiveRules(paths);
  return paths.flatMap((file, index): [string, EffectiveRules][] =>
    rules[index] ? [[file, rules[index]]] : [],
  );
}

export async function coverageOf(linter: Linter, files: readonly string[]): Promise<Coverage> {
  const plan = await linter.plan(files);
  const checked = plan.filter(({ state }) => state === "checked").map((file) => file.path);
  const own = await rulesAt(linter, checked);
  // Blocks of code in a page have rules of their own. One page stands for those that are configured alike.
  const pages = groupBy(
    own.filter(([file, { processor }]) => processor && file.endsWith(".md")),
    ([, { id }]) => id,
  );
  const blocks = await rulesAt(
    linter,
    [...pages.values()].flatMap(([first]) => ["js", "ts"].map((type) => `${first?.[0]}/0.${type}`)),
  );
  return {
    plan,
    rules: new Map([...own, ...blocks]),
    origins: await linter.ruleOrigins([...checked, ...blocks.map(([file]) => file)]),
  };
}

/** Largest group first. */
export function groupFiles(baseline: Coverage, candidate: Coverage): Group[] {
  // An id can be as long as a whole config, so each is looked up once and files carry a number.
  const numbers = new Map<string | undefined, number>();
  const numberOf = (rules?: EffectiveRules): number =>
    numbers.get(rules?.id) ?? numbers.set(rules?.id, numbers.size).size - 1;
  const isScript = (file: string): boolean => holdsScript(path.extname(file));
  // A page that the candidate does not check is lost as a whole.
  const counts = ([file]: [string, EffectiveRules]): boolean =>
    !BLOCK_PATH.test(file) || candidate.rules.has(path.dirname(file));
  const alike = groupBy([...baseline.rules].filter(counts), ([file, rules]) =>
    [numberOf(rules), numberOf(candidate.rules.get(file)), isScript(file)].join(),
  );
  const groups = [...alike.values()].flatMap(([first, ...others]): Omit<Group, "id">[] => {
    if (!first) return [];
    const [file, rules] = first;
    const files: Group["files"] = [file, ...others.map(([other]) => other)];
    return [
      { files, scripts: isScript(file), baseline: rules, candidate: candidate.rules.get(file) ?? null },
    ];
  });
  return groups
    .toSorted((a, b) => b.files.length - a.files.length || compareText(a.files[0], b.files[0]))
    .map((group, index) => ({ id: index + 1, ...group }));
}

/** A declaration file is a kind of its own, since it can hold no code. */
export function extensionOf(file: string): string {
  return /\.d\.[cm]?ts$/.exec(file)?.[0] ?? path.extname(file);
}

import { lstatSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@concord/core";
import { parseToml, readToml } from "@concord/host";
import type { Loosening, RunReport } from "@concord/ladder-report";
import { isRegular, readBlobs, type Repository, type Snapshot, type Tree } from "@concord/repository";
import picomatch from "picomatch";
import { type Config, CONFIG_FILE, ConfigSchema } from "./schema.ts";

/** The config as the change has it, and as the base had it. */
export interface Contract {
  proposed: Config;
  /** Null when there is nothing to hold the proposed config to. */
  base: Config | null;
  /** A person accepted the proposed config. What it loosens is still reported. */
  trusted: boolean;
  state: RunReport["config"]["state"];
  notices: string[];
}

const EMPTY: Config = { version: 1 };

export async function readContract(
  repository: Repository,
  { snapshot, tree, trusted }: { snapshot: Snapshot; tree: Tree; trusted: boolean },
): Promise<Contract> {
  const proposed = await readProposed(repository, snapshot);
  const notices = [...toolNotices(proposed ?? EMPTY), ...misplacedNotices(snapshot)];
  const entry = tree.get(CONFIG_FILE);
  const contract = { proposed: proposed ?? EMPTY, base: null, trusted, notices };
  if (!entry) return { ...contract, state: proposed ? "first" : "none" };
  if (entry.id === snapshot.entries.get(CONFIG_FILE)?.id) return { ...contract, state: "unchanged" };
  const text = (await readBlobs(repository, [entry.id])).get(entry.id) ?? "";
  const base = await parseToml(text, CONFIG_FILE, ConfigSchema).catch(() => {
    notices.push(`The base's ${CONFIG_FILE} is not valid, so the defaults stand in for it.`);
    return EMPTY;
  });
  if (JSON.stringify(base) === JSON.stringify(proposed)) return { ...contract, state: "unchanged" };
  return { ...contract, base, state: proposed ? "changed" : "deleted" };
}

async function readProposed({ root }: Repository, { entries }: Snapshot): Promise<Config | null> {
  const file = path.join(root, CONFIG_FILE);
  // An empty file is no config.
  if (!lstatSync(file, { throwIfNoEntry: false })?.size) return null;
  if (isRegular(entries.get(CONFIG_FILE))) return readToml(file, CONFIG_FILE, ConfigSchema);
  throw new UsageError(
    `${CONFIG_FILE} is ignored by git or is not a regular file, so it would not be in the commit.`,
    "Make it a regular file that git can see, or delete it.",
  );
}

function toolNotices(config: Config): string[] {
  const tables = [config, ...Object.values(config.targets ?? {})];
  return (["size", "analysis"] as const)
    .filter((gate) => tables.some((table) => table[gate]?.tool !== undefined))
    .map((gate) => `"tool" under [${gate}] has no effect: the metrics are built in.`);
}

function misplacedNotices({ entries }: Snapshot): string[] {
  if (entries.has(CONFIG_FILE)) return [];
  const misplaced = [...entries.keys()].find((file) => file.endsWith(`/${CONFIG_FILE}`));
  return misplaced ? [`${misplaced} is not read: the config belongs at the top of the repository.`] : [];
}

const DEFAULT_ATTEMPTS = 3;

/** A change may not lower it, since the stop hook lets a turn end after that many. */
export function maxAttemptsOf({ proposed, base, trusted }: Contract): number {
  const configs = base && !trusted ? [proposed, base] : [proposed];
  return Math.max(...configs.map(({ failure }) => failure?.max_attempts_per_gate ?? DEFAULT_ATTEMPTS));
}

export interface Exclusion {
  /** The globs that are in force. */
  globs: string[];
  excludes(file: string): boolean;
  loosened: Loosening[];
}

/** A file is excluded only if the base would exclude it too. */
export function exclusionOf({ proposed, base, trusted }: Contract, files: readonly string[]): Exclusion {
  const [now, before] = [proposed.exclude ?? [], (base ?? proposed).exclude ?? []];
  const [isNow, wasBefore] = [matcherOf(now), matcherOf(before)];
  const widens = (glob: string): boolean => {
    const matched = files.filter(matcherOf([glob]));
    return matched.length === 0 || !matched.every(wasBefore);
  };
  const added = now.filter((glob) => !before.includes(glob) && widens(glob));
  const loosened = [{ key: "exclude", base: JSON.stringify(before), proposed: JSON.stringify(now) }];
  return {
    globs:
      trusted || added.length === 0
        ? now
        : before.filter((glob) => files.some(both(matcherOf([glob]), isNow))),
    excludes: trusted ? isNow : both(isNow, wasBefore),
    loosened: added.length > 0 ? loosened : [],
  };
}

type Matcher = (file: string) => boolean;

function both(first: Matcher, second: Matcher): Matcher {
  return (file) => first(file) && second(file);
}

/** A glob that matches a folder matches all that is in it. */
function matcherOf(globs: readonly string[]): Matcher {
  const patterns = globs
    .map((glob) => glob.replace(/(?<!\/)\/+$/, ""))
    .flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, windows: false });
  return (file) => matches(file);
}

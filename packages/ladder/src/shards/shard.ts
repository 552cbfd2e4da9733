import { createRequire } from "node:module";
import path from "node:path";
import { parseShard, type Shard } from "@concord/core";
import { type Gate, selectGates } from "@concord/gates";
import {
  digestOf,
  mapConcurrently,
  OWN_VERSION,
  printShard,
  readText,
  type RunIdentity,
} from "@concord/host";
import { CONFIG_FILE } from "@concord/ladder-config";
import type { Scrubber } from "@concord/ladder-report";
import { contentHash } from "@concord/repository";
import { checkOptions } from "../plan/check-options.ts";
import type { RunFacts, TargetRecord } from "../report/judge-run.ts";
import { type Collected, collectRun, type LadderOptions } from "../run-ladder.ts";

export interface ShardOptions extends LadderOptions {
  /** As `I/N`. */
  shard: string;
}

export interface ShardFacts extends RunFacts {
  base: string | null;
  /** The content as the run left it. */
  content: string;
  /** For each target, the shard's place in the dealing of its mutants, and each own mutant's place among all. */
  mutants: { isFirst: boolean; total: number; places: number[] }[];
}

export const OTHER_CONTENT = "other content";
export const VERSION = (createRequire(import.meta.url)("../../package.json") as { version: string }).version;

/** The first shard checks the code and the last runs the tests, so that no one job has all five. */
function gatesOf({ index, count }: Shard, gates: readonly Gate[]): Gate[] {
  return gates.filter(
    (gate) => gate === "mutation" || index === (gate === "tests" || gate === "coverage" ? count : 1),
  );
}

async function identityOf({ plan, runs }: Collected, options: LadderOptions): Promise<RunIdentity> {
  const { gates = [], packages = [], language, keepGoing, sweep, trustConfig, baselineLcov } = options;
  const flags = Object.entries({
    "--keep-going": keepGoing,
    "--sweep": sweep,
    "--trust-config": trustConfig,
    "--baseline-lcov": baselineLcov,
  });
  const needs = await mapConcurrently(runs, 1, ({ parts }) => parts.inputs.toolchain.diagnose());
  const tools = needs
    .flat()
    .flatMap(({ found }) => found?.split(", ").filter((name) => /\d\.\d/.test(name)) ?? []);
  return {
    [OWN_VERSION]: VERSION,
    "another command": [
      ...selectGates(gates),
      ...packages,
      language,
      ...flags.map(([flag, given]) => given && flag),
    ]
      .filter(Boolean)
      .join(", "),
    "another base": plan.base?.commit ?? "none",
    // Runners of one matrix can differ in Node's minor version while an image is rolled out.
    "another tool version": [`Node ${process.versions.node.split(".")[0]}`, ...new Set(tools)].join(", "),
    "another config": digestOf(readText(path.join(plan.repository.root, CONFIG_FILE)) ?? null),
    [OTHER_CONTENT]: contentHash(plan.snapshot),
  };
}

/** Takes the other shards' mutants out of the target's facts. */
function keepOwnMutants({ gates }: TargetRecord, isFirst: boolean): ShardFacts["mutants"][number] {
  const facts = gates.find(({ gate }) => gate === "mutation")?.facts;
  if (facts?.kind !== "mutation") return { isFirst, total: 0, places: [] };
  const all = facts.mutants;
  facts.mutants = all.filter(({ elsewhere }) => !elsewhere);
  return {
    isFirst,
    total: all.length,
    places: all.flatMap(({ elsewhere }, place) => (elsewhere ? [] : place)),
  };
}

/** The merge cannot know this machine's folders. A mutant's text is the project's code, and stays. */
function scrubbed(facts: ShardFacts, scrubber: Scrubber): unknown {
  const scrub = (key: string, value: unknown): unknown => {
    if (typeof value !== "string" || key === "original" || key === "replacement") return value;
    return key === "output"
      ? scrubber.scrubOutput(value)
      : /[\\/]/.test(value)
        ? scrubber.scrub(value)
        : value;
  };
  return JSON.parse(JSON.stringify(facts, scrub));
}

/** Collects one part of a run, and resolves to the text of the file that `mergeShards` reads. It saves no verdict. */
export async function runShard(options: ShardOptions): Promise<string> {
  checkOptions(options);
  const shard = parseShard(options.shard);
  return collectRun(
    options,
    { shard, gatesOf: (gates) => gatesOf(shard, gates) },
    async (collected, scratch) => {
      const { facts, stamp, runs } = collected;
      const mutants = facts.targets.map((target, at) =>
        keepOwnMutants(target, runs[at]?.parts.shard?.index === 1),
      );
      const own = { ...facts, base: stamp.base, content: stamp.content, mutants };
      return printShard("mido", {
        ...shard,
        identity: await identityOf(collected, options),
        facts: scrubbed(own, scratch),
      });
    },
  );
}

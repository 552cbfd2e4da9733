import { groupBy } from "@concord/core";
import { readShards, shardRefusal } from "@concord/host";
import type { RunReport } from "@concord/ladder-report";
import { openRepository, takeSnapshot } from "@concord/repository";
import type { GateFacts } from "../judge/facts.ts";
import { checkOptions } from "../plan/check-options.ts";
import { type GateRecord, judgeRun, type TargetRecord } from "../report/judge-run.ts";
import type { LadderOptions } from "../run-ladder.ts";
import { ScratchFolders } from "../run/scratch-folders.ts";
import { remember } from "../verdict/saved-verdict.ts";
import { stampOf } from "../verdict/stamp.ts";
import { OTHER_CONTENT, type ShardFacts, VERSION } from "./shard.ts";

export interface MergeOptions extends Pick<LadderOptions, "cwd" | "signal" | "onMutants"> {
  /** What each shard wrote, relative to `cwd`. */
  files: readonly string[];
}

type Part = GateRecord & ShardFacts["mutants"][number];

const distinct = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

function joinMutation(parts: readonly Part[]): GateFacts | null {
  const ran = parts.flatMap(({ facts }) =>
    facts?.kind === "mutation" || facts?.kind === "no-result" ? facts : [],
  );
  const first = parts.find(({ isFirst }) => isFirst);
  if (!first || ran.length < parts.length) return null;
  const [problems, notes] = [
    distinct(ran.flatMap((facts) => facts.problems)),
    distinct(ran.flatMap((facts) => facts.notes)),
  ];
  if (first.facts?.kind !== "mutation" || ran.some(({ kind }) => kind === "no-result"))
    return { kind: "no-result", problems, notes };
  const placed = parts.flatMap(({ facts, places }) =>
    facts?.kind === "mutation" ? facts.mutants.map((mutant, at) => ({ mutant, place: places[at] ?? 0 })) : [],
  );
  const mutants = placed.toSorted((a, b) => a.place - b.place).map(({ mutant }) => mutant);
  const isWhole =
    mutants.length === first.total && new Set(placed.map(({ place }) => place)).size === first.total;
  if (!isWhole && problems.length === 0)
    problems.push({
      cause: "no-verdict",
      message: `the shards decided ${mutants.length} mutants, and there are ${first.total}`,
    });
  return { ...first.facts, mutants, problems, notes, idle: problems.length === 0 ? first.facts.idle : null };
}

function joinTarget(target: TargetRecord, at: number, shards: readonly ShardFacts[]): TargetRecord {
  const parts = shards.flatMap(
    ({ targets, mutants }) =>
      targets[at]?.gates.map((record) => ({ ...record, ...mutants[at] }) as Part) ?? [],
  );
  const gates = [...groupBy(parts, ({ gate }) => gate)].map(([gate, same]): GateRecord => {
    // The last shard ran the tests first, as a whole run does.
    const record = same.findLast(({ commands }) => commands.length > 0) ?? (same[0] as Part);
    if (gate !== "mutation") return record;
    const times = same.flatMap(({ durationMs }) => durationMs ?? []);
    return {
      ...record,
      facts: joinMutation(same),
      durationMs: times.length > 0 ? Math.max(...times) : undefined,
    };
  });
  return { ...target, gates };
}

/**
 * Judges the shards of one run together, and saves the verdict for `verify`. It needs the checkout that they saw,
 * and no tool. Rejects with a ToolError for shards that are not those of one run.
 */
export async function mergeShards(options: MergeOptions): Promise<RunReport> {
  checkOptions(options);
  const shards = readShards<ShardFacts>("mido", VERSION, options.cwd, options.files);
  const [{ name, identity, facts: first }] = shards;
  const parts = shards.map(({ facts }) => facts);
  const repository = await openRepository(options.cwd, options.signal);
  const snapshot = await takeSnapshot(repository);
  const stamp = await stampOf(repository, snapshot, { commit: first.base });
  const edits = distinct(parts.flatMap((part) => part.edits));
  // A run may write a lock file, so the content counts as it was before and as it was left.
  if (![identity[OTHER_CONTENT], ...parts.map(({ content }) => content)].includes(stamp.content))
    throw shardRefusal(
      "mido",
      `The shard ${name} comes from other content than this work tree has.`,
      'Merge in a checkout of the commit that the shards ran on. "git status" must show the same files as it did there.',
    );
  const targets = first.targets.map((target, at) => joinTarget(target, at, parts));
  const report = judgeRun({ ...first, targets, edits }, stamp, new ScratchFolders(repository.root));
  for (const [at, { gates }] of targets.entries()) {
    const facts = gates.find(({ gate }) => gate === "mutation")?.facts;
    if (facts?.kind === "mutation" && report.targets[at]?.gates.at(-1)?.status !== "SKIPPED")
      options.onMutants?.(facts.mutants);
  }
  await remember(repository, report, snapshot);
  return report;
}

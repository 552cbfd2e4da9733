import path from "node:path";
import { messageOf, type Shard, UsageError } from "@concord/core";
import { type Gate, GATES, selectGates, stopsLadder } from "@concord/gates";
import { nearestSpelling } from "@concord/host";
import { describeContract, describeOrigin } from "@concord/ladder-config";
import type { GateReport, RunReport, TargetFacts } from "@concord/ladder-report";
import { lockWorkTree, openRepository, type Repository } from "@concord/repository";
import { type Mutant, readLcov, readReportFile } from "@concord/toolchain";
import { reviewChange } from "./change/review.ts";
import { findUnmeasuredFiles } from "./change/unmeasured-files.ts";
import { checkOptions } from "./plan/check-options.ts";
import { changeOf, planRun, type ProjectOptions, type RunPlan } from "./plan/run-plan.ts";
import { frameOf } from "./report/frame.ts";
import { judgeRecord, judgeRun, notReached, type RunFacts, type TargetRecord } from "./report/judge-run.ts";
import { openTargets } from "./run/open-targets.ts";
import { ScratchFolders } from "./run/scratch-folders.ts";
import { TargetRun } from "./run/target-run.ts";
import { remember } from "./verdict/saved-verdict.ts";
import { type Stamped, stampTree } from "./verdict/stamp.ts";

/** Each event has a `message` that is fit to show. `done` and `total` count gates, over all targets. */
export type Progress = { message: string; done: number; total: number } & (
  | { type: "waiting" }
  | { type: "gate-started"; target: TargetFacts; gate: Gate }
  | { type: "command"; target: TargetFacts; gate: Gate; argv: string[] }
  | { type: "mutants"; target: TargetFacts; gate: Gate; decided: number; mutants: number }
  | { type: "gate-finished"; target: TargetFacts; gate: Gate; result: GateReport }
);

export interface LadderOptions extends ProjectOptions {
  /** Narrows to these gates. */
  gates?: readonly Gate[] | undefined;
  /** Goes on after a failure. */
  keepGoing?: boolean | undefined;
  /** Mutates all source, as `in_diff = false` does. */
  sweep?: boolean | undefined;
  /** An lcov file, relative to `cwd`, below whose total the coverage may not drop. */
  baselineLcov?: string | undefined;
  /** Adds each gate's duration, at the cost of reports that differ from run to run. */
  timings?: boolean | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Gets what the commands of the last three gates print, as it arrives. */
  onOutput?: ((chunk: string) => void) | undefined;
  /** Gets every mutant of a target, once its mutation gate has run. */
  onMutants?: ((mutants: readonly Mutant[]) => void) | undefined;
}

/** The part of a run that one shard does. */
interface Split {
  shard?: Shard;
  gatesOf: (all: readonly Gate[]) => readonly Gate[];
}

export interface Collected extends Pick<Stamped, "stamp" | "snapshot"> {
  plan: RunPlan;
  runs: TargetRun[];
  facts: RunFacts;
}

/**
 * Runs the gates, and saves the verdict of a full run for `verify`. Rejects with a UsageError for a wrong
 * option or config, and with the signal's reason once a cancelled run has ended all that it started.
 */
export async function runLadder(options: LadderOptions): Promise<RunReport> {
  checkOptions(options);
  return collectRun(options, { gatesOf: (all) => all }, async ({ plan, facts, stamp, snapshot }, scratch) => {
    const report = judgeRun(facts, stamp, scratch);
    await remember(plan.repository, report, snapshot);
    return report;
  });
}

/** Collects the facts, and hands them to `use` while the work tree is still locked. */
export async function collectRun<Result>(
  options: LadderOptions,
  split: Split,
  use: (collected: Collected, scratch: ScratchFolders) => Promise<Result>,
): Promise<Result> {
  const gates = checkedGates(options.gates ?? []);
  const baseline = readBaseline(options);
  const repository = await openRepository(options.cwd, options.signal);
  const message = "waiting for another run in this work tree";
  const release = await lockWorkTree(repository, () =>
    options.onProgress?.({ type: "waiting", message, done: 0, total: 0 }),
  );
  const scratch = new ScratchFolders(repository.root);
  try {
    const setup = {
      gates: split.gatesOf(gates),
      allGates: gates.length === GATES.length,
      shard: split.shard,
      baseline,
      scratch,
    };
    return await use(await collectGates(repository, setup, options), scratch);
  } finally {
    try {
      scratch.close();
    } finally {
      release();
    }
  }
}

interface Setup {
  /** Those that this process runs. */
  gates: readonly Gate[];
  allGates: boolean;
  shard: Shard | undefined;
  baseline: string | null;
  scratch: ScratchFolders;
}

async function collectGates(
  repository: Repository,
  { gates, allGates, shard, baseline, scratch }: Setup,
  options: LadderOptions,
): Promise<Collected> {
  const plan = await planRun(repository, options);
  scratch.sweep(
    plan.workspaces.flatMap(({ workspace }) => [workspace, ...workspace.members]).map((own) => own.path),
  );
  const change = await changeOf(plan);
  const [review, unmeasured] = await Promise.all([
    reviewChange(plan, change),
    findUnmeasuredFiles(plan, change),
  ]);
  const count = { done: 0, total: gates.length * plan.targets.length };
  const onCommand = (target: TargetFacts, gate: Gate, argv: string[]): void =>
    options.onProgress?.({
      type: "command",
      target,
      gate,
      argv,
      message: `${gate}: ${argv.join(" ")}`,
      ...count,
    });
  const { sweep = false, keepGoing = false, onOutput } = options;
  const runs = await openTargets(plan, change, scratch, {
    gates,
    baseline,
    sweep,
    shard,
    review,
    onCommand,
    onOutput,
  });
  const targets = runs.map(({ parts: { facts, settings, suppressions } }): TargetRecord => ({
    facts,
    values: settings.values,
    suppressions,
    gates: [],
  }));
  const statuses: GateReport["status"][] = [];
  for (const gate of gates) {
    const stopped = !keepGoing && stopsLadder(statuses);
    for (const [at, run] of runs.entries()) {
      const record = targets[at] as TargetRecord;
      if (stopped)
        record.gates.push(notReached({ gate, contract: describeContract(gate, run.parts.settings) }));
      else statuses.push(await runGate({ run, record }, gate, { count, scratch }, options));
    }
  }
  const { edits, ...stamped } = await stampTree(plan);
  const allParts = runs.map(({ parts }) => parts);
  const frame = { ...frameOf(plan, allParts, options.base), partial: plan.narrowed || !allGates, review };
  return { plan, runs, facts: { frame, keepGoing, targets, unmeasured, edits }, ...stamped };
}

async function runGate(
  { run, record }: { run: TargetRun; record: TargetRecord },
  gate: Gate,
  { count, scratch }: { count: Pick<Progress, "done" | "total">; scratch: ScratchFolders },
  { onProgress, onMutants, timings, signal }: LadderOptions,
): Promise<GateReport["status"]> {
  const { facts: target, settings } = run.parts;
  onProgress?.({ type: "gate-started", target, gate, message: `${gate}: checking ${target.name}`, ...count });
  signal?.throwIfAborted();
  const started = performance.now();
  const onDecided = (decided: number, mutants: number): void => {
    const left =
      decided > 0
        ? `, about ${Math.ceil((((performance.now() - started) / decided) * (mutants - decided)) / 1000)} s left`
        : "";
    const message = `${gate}: ${decided} of ${mutants} mutants${left}`;
    onProgress?.({ type: "mutants", target, gate, decided, mutants, message, ...count });
  };
  const facts = settings.values[`${gate}.enabled`] ? await run.collect(gate, onDecided) : null;
  if (facts?.kind === "mutation") onMutants?.(facts.mutants);
  const collected = {
    gate,
    contract: describeContract(gate, settings),
    commands: run.commandsOf(gate),
    facts,
    disabledIn: facts ? undefined : describeOrigin(settings.origins[`${gate}.enabled`]),
    durationMs: timings ? Math.round(performance.now() - started) : undefined,
  };
  record.gates.push(collected);
  const result = judgeRecord(record, collected, scratch).report;
  count.done++;
  const message = `${gate}: ${result.status}, ${result.summary}`;
  onProgress?.({ type: "gate-finished", target, gate, result, message, ...count });
  return result.status;
}

function checkedGates(wanted: readonly Gate[]): Gate[] {
  const unknown = wanted.find((gate) => !GATES.includes(gate));
  if (unknown === undefined) return selectGates(wanted);
  const nearest = nearestSpelling(unknown, GATES);
  throw new UsageError(
    `There is no gate "${unknown}".`,
    nearest ? `Did you mean "${nearest}"?` : `The gates are: ${GATES.join(", ")}.`,
  );
}

function readBaseline({ cwd, baselineLcov }: LadderOptions): string | null {
  if (baselineLcov === undefined) return null;
  try {
    const text = readReportFile(path.resolve(cwd, baselineLcov), "lcov");
    if (text !== null && readLcov(text, (printed) => printed).size > 0) return text;
    throw new Error(text === null ? "It does not exist." : "It names no file.");
  } catch (error) {
    throw new UsageError(
      `The baseline ${baselineLcov} cannot be used. ${messageOf(error)}`,
      "Give --baseline-lcov the lcov report of the base.",
    );
  }
}

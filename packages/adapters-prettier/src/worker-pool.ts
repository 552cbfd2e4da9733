import { failedState, type FormatOptions, type ToolError } from "@concord/core";
import { isBreakdown, type ToolRunner, WarmWorker } from "@concord/adapter-kit";
import * as v from "valibot";
import type { Invocation, Job, FormatAnswer, Task } from "./protocol.ts";

const OutcomeSchema = v.variant("state", [
  v.object({ state: v.literal("checked"), output: v.string() }),
  v.object({
    state: v.picklist(["ignored", "unsupported", "unparsable", "failed"]),
    reason: v.string(),
    line: v.optional(v.number()),
  }),
]);

// Work is weighed in characters, and a file costs something however short it is.
const FILE_WEIGHT = 1000;
// A new worker must load Prettier and warm it up, which takes about as long as formatting this much.
const WEIGHT_PER_WORKER = 250_000;
const WEIGHT_PER_REQUEST = 80_000;
const MAX_FAILURES_WITHOUT_SUCCESS = 3;

type Queued = Job & { index: number };

const weightOf = (job: Job): number => job.text.length + FILE_WEIGHT;

/** Takes about one request's worth from the end of the queue. */
function takeBatch(queue: Queued[]): Queued[] {
  const batch: Queued[] = [];
  for (let weight = 0; weight < WEIGHT_PER_REQUEST;) {
    const job = queue.pop();
    if (!job) break;
    batch.push(job);
    weight += weightOf(job);
  }
  return batch;
}

/** Processes that keep Prettier loaded: one for a little work, and up to `jobs` for a lot. */
export class WorkerPool {
  readonly #runner: ToolRunner;
  readonly #invocation: Invocation;
  readonly #workers: WarmWorker[] = [];
  #successes = 0;

  constructor(runner: ToolRunner, invocation: Invocation) {
    this.#runner = runner;
    this.#invocation = invocation;
  }

  async ask<Schema extends v.GenericSchema>(task: Task, schema: Schema): Promise<v.InferOutput<Schema>> {
    return this.#runner.validate(schema, await this.#request(this.#worker(0), task));
  }

  /** A file that makes Prettier crash or hang is `failed`, unless Prettier works on nothing at all. */
  async format(jobs: readonly Job[], { overrides = {}, onProgress }: FormatOptions): Promise<FormatAnswer[]> {
    // The longest go first, so that no worker is left with one at the end.
    const queue = jobs.map((job, index) => ({ ...job, index })).toSorted((a, b) => weightOf(a) - weightOf(b));
    const outcomes: FormatAnswer[] = [];
    const faults: ToolError[] = [];
    const settle = (job: Queued | undefined, outcome: FormatAnswer): void => {
      if (job) outcomes[job.index] = outcome;
      onProgress?.(1);
    };
    const drain = async (worker: WarmWorker): Promise<void> => {
      for (let batch = takeBatch(queue); batch.length > 0; batch = takeBatch(queue)) {
        const task: Task = { kind: "format", jobs: [...batch], overrides };
        const fault = await this.#attempt(worker, task, (outcome) => settle(batch.shift(), outcome));
        if (!fault) continue;
        faults.push(fault);
        if (this.#successes === 0 && faults.length >= MAX_FAILURES_WITHOUT_SUCCESS) throw fault;
        settle(batch.shift(), failedState(fault));
        queue.push(...batch);
      }
    };
    const stopOthers = (error: unknown): never => {
      queue.length = 0;
      throw error;
    };
    await Promise.all(this.#workersFor(queue).map((worker) => drain(worker).catch(stopOthers)));
    if (this.#successes === 0 && faults[0]) throw faults[0];
    return outcomes;
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }

  #workersFor(jobs: readonly Job[]): WarmWorker[] {
    const weight = jobs.reduce((sum, job) => sum + weightOf(job), 0);
    const worthwhile = Math.max(Math.floor(weight / WEIGHT_PER_WORKER), this.#workers.length, 1);
    return Array.from({ length: Math.min(worthwhile, this.#runner.jobs) }, (_, index) => this.#worker(index));
  }

  #worker(index: number): WarmWorker {
    const script = new URL("../dist/worker.js", import.meta.url);
    return (this.#workers[index] ??= new WarmWorker(this.#runner, { script }));
  }

  /** Gives the crash or the timeout that cut the request short, if one did. */
  async #attempt(
    worker: WarmWorker,
    task: Task,
    onOutcome: (outcome: FormatAnswer) => void,
  ): Promise<ToolError | null> {
    try {
      await this.#request(worker, task, (value) => {
        onOutcome(this.#runner.validate(OutcomeSchema, value));
        this.#successes++;
      });
      return null;
    } catch (error) {
      if (isBreakdown(error)) return error;
      throw error;
    }
  }

  async #request(worker: WarmWorker, task: Task, onPartial?: (value: unknown) => void): Promise<unknown> {
    const answer = await worker.request({ ...task, invocation: this.#invocation }, onPartial);
    if (answer.ok) return answer.value;
    throw this.#runner.fault("tool-config", answer.message);
  }
}

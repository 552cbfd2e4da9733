import { freemem } from "node:os";
import path from "node:path";
import { failedState, type LintOptions, type LintResult, ToolError } from "@concord/core";
import { isBreakdown, type ToolRunner, WarmWorker } from "@concord/adapter-kit";
import { ancestors } from "@concord/host";
import type * as v from "valibot";
import { FileAnswerSchema } from "./answers.ts";
import type { LintRequest, Question, Setup } from "./protocol.ts";
import { type Answered, lintResult, NO_CONFIG } from "./results.ts";

const MAX_FAILURES_IN_A_ROW = 3;
// With its compiler and collector threads, one ESLint keeps about two cores busy. With types it can hold gigabytes.
const CORES_PER_WORKER = 2;
const BYTES_PER_WORKER = 2 * 1024 ** 3;
// Loading the config once more costs about as much as this many files.
const FILES_PER_WORKER = 100;
const FILES_PER_REQUEST = 25;

/** A copy of ESLint from elsewhere requires the project's `jiti`, to read a TypeScript config. */
function packageFolders(cwd: string): string {
  const folders = ancestors(cwd).map((folder) => path.join(folder, "node_modules"));
  return [...folders, process.env["NODE_PATH"] ?? []].flat().join(path.delimiter);
}

/** The adapter's end of the worker that holds ESLint. */
export class Client {
  readonly #runner: ToolRunner;
  readonly #setup: Setup;
  readonly #worker: WarmWorker;

  constructor(runner: ToolRunner, setup: Setup) {
    this.#runner = runner;
    this.#setup = setup;
    this.#worker = new WarmWorker(runner, {
      script: new URL("../dist/engine/worker.js", import.meta.url),
      // Under CI=true, typescript-eslint assumes one run over the files on disk and ignores the text it is given.
      env: { TSESTREE_SINGLE_RUN: "false", ...(setup.foreign && { NODE_PATH: packageFolders(runner.cwd) }) },
    });
  }

  async ask<Schema extends v.GenericSchema>(
    question: Question,
    schema: Schema,
  ): Promise<v.InferOutput<Schema>> {
    return this.#runner.validate(schema, await this.#send(question));
  }

  async lint(sources: LintRequest["sources"], options: LintOptions & { fix?: boolean }): Promise<Answered[]> {
    const limits = [
      this.#runner.jobs / CORES_PER_WORKER,
      sources.length / FILES_PER_WORKER,
      1 + freemem() / BYTES_PER_WORKER,
    ];
    const workers = Math.floor(Math.min(...limits));
    const results = await (workers > 1
      ? this.#lintWithHelpers(sources, options, workers - 1)
      : this.#lintAlone(sources, options));
    this.requireConfig(results);
    return results;
  }

  /** Each worker takes the next few files when it is free. Neighbours stay together, since they share imports. */
  async #lintWithHelpers(
    sources: LintRequest["sources"],
    options: LintOptions & { fix?: boolean },
    count: number,
  ): Promise<Answered[]> {
    const helpers = Array.from({ length: count }, () => new Client(this.#runner, this.#setup));
    const parts: Answered[][] = [];
    let next = 0;
    const drain = async (client: Client): Promise<void> => {
      for (let at = next++; at * FILES_PER_REQUEST < sources.length; at = next++)
        parts[at] = await client.#lintAlone(
          sources.slice(at * FILES_PER_REQUEST, (at + 1) * FILES_PER_REQUEST),
          options,
        );
    };
    const stopOthers = (error: unknown): never => {
      next = sources.length;
      throw error;
    };
    const runs = [this, ...helpers].map((client) => drain(client).catch(stopOthers));
    await Promise.allSettled(runs);
    await Promise.all(helpers.map((helper) => helper.stop()));
    await Promise.all(runs);
    return parts.flat();
  }

  /** A file on which ESLint hangs or dies fails alone, and a new worker takes the rest. */
  async #lintAlone(
    sources: LintRequest["sources"],
    options: LintOptions & { fix?: boolean },
  ): Promise<Answered[]> {
    const results: Answered[] = [];
    let failuresInARow = 0;
    while (results.length < sources.length) {
      const before = results.length;
      const failure = await this.#lintFrom(sources, results, options);
      const culprit = sources[results.length];
      if (!failure || !culprit) break;
      failuresInARow = results.length > before ? 1 : failuresInARow + 1;
      if (failuresInARow >= MAX_FAILURES_IN_A_ROW) throw failure;
      results.push({ path: culprit.path, ...failedState(failure) });
    }
    if (results.length < sources.length) throw this.#runner.fault("unknown-output", "It left files out.");
    return results;
  }

  /** ESLint has no defaults to run on: without any config its command fails, and so does this. */
  requireConfig(states: readonly { state: string; reason?: string }[]): void {
    if (states.length === 0 || states.some(({ reason }) => reason !== NO_CONFIG)) return;
    throw new ToolError({
      kind: "tool-config",
      tool: this.#runner.name,
      message: "eslint has no config file here, and does not run without one.",
      hint: "Write one with: npm init @eslint/config@latest (or from an .eslintrc: npx @eslint/migrate-config FILE)",
      output: "Could not find config file.",
    });
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  /** Adds to `results`, and gives the error if the worker was lost over a file. */
  async #lintFrom(
    sources: LintRequest["sources"],
    results: LintResult[],
    { overrides = [], only, environment, fix, onProgress }: LintOptions & { fix?: boolean },
  ): Promise<ToolError | undefined> {
    let ready = false;
    try {
      await this.#send(
        { kind: "lint", sources: sources.slice(results.length), overrides, only, environment, fix },
        (value) => {
          const outcome = this.#runner.validate(FileAnswerSchema, value);
          ready = true;
          if (outcome.outcome === "ready") return;
          results.push(lintResult(this.#runner.cwd, sources[results.length]?.path ?? "", outcome));
          onProgress?.(1);
        },
      );
      return undefined;
    } catch (error) {
      if (ready && isBreakdown(error)) return error;
      throw error;
    }
  }

  async #send(question: Question, onPartial?: (value: unknown) => void): Promise<unknown> {
    const answer = await this.#worker.request({ ...question, setup: this.#setup }, onPartial);
    if (!answer.ok) throw this.#runner.fault("tool-config", answer.message);
    return answer.value;
  }
}

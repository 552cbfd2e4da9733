import fs = require("node:fs");
import path = require("node:path");
import threads = require("node:worker_threads");
import type { JournalEntry, Plan, Rerunnable, Trial } from "../protocol.cts";

// Taken now, since tests replace both.
const { openSync, writeSync } = fs;
const exit = Reflect.get(process, "kill").bind(process);

const MAX_NAMES = 20;
const TEST_NAME = Symbol.for("mido.test");

const stemOf = (file: string): string | undefined => path.basename(file).split(".")[0];

/** The switch that compiled mutants call, with all that it counts in this thread. */
class State {
  readonly trial: Trial;
  readonly scope: ReadonlySet<number>;
  readonly visits: Uint32Array;
  active: number;
  ticks = 0;
  maxTicks: number;
  /** How often the active mutant may be visited. That stops an endless loop in a file that is not compiled. */
  maxVisits = Infinity;
  isEndless = false;
  records: boolean;
  /** Set while the fast path runs a test file. */
  looping: Pick<Rerunnable<unknown>, "file" | "id" | "currentTest"> | null = null;
  /** The tests of the file being looped that reached each mutant. Null stands for code outside any test. */
  readonly reached = new Map<number, Set<string | null>>();
  readonly #sources: Plan["sources"];
  #journal: number | undefined;
  #lastFile: string | null = null;

  constructor(plan: Plan, trial: Trial) {
    this.trial = trial;
    this.#sources = plan.sources;
    this.scope = new Set(plan.scope);
    this.visits = new Uint32Array(plan.ids);
    [this.active, this.maxTicks, this.records] = [trial.mutant, trial.maxTicks, trial.records];
  }

  readonly visit = (id: number): boolean => {
    if (id < 0) return this.#tick();
    const visits = (this.visits[id] = (this.visits[id] ?? 0) + 1);
    if (id === this.active && visits > this.maxVisits) this.#stop();
    if (this.records && this.scope.has(id)) this.#record(id);
    return id === this.active;
  };

  write(entry: JournalEntry): void {
    this.#journal ??= openSync(
      path.join(this.trial.folder, `journal-${process.pid}-${threads.threadId}`),
      "a",
    );
    writeSync(this.#journal, `${JSON.stringify(entry)}\n`);
  }

  /** Whether a test file is named after a mutant's source, as `sum.test.js` is after `sum.js`. */
  isNamedAfter(testFile: string, mutant: number): boolean {
    return stemOf(testFile) === stemOf(this.#sources.find(({ end }) => mutant < end)?.path ?? "");
  }

  /** The fast path has not counted the loops of a child process, so there the clock alone stops one. */
  trialOfChild(): Trial {
    const { trial, looping, active: mutant, records } = this;
    const maxTicks = looping ? Number.MAX_SAFE_INTEGER : trial.maxTicks;
    return { ...trial, mutant, records, maxTicks, workers: null, claims: looping ? null : trial.claims };
  }

  /** Each runner keeps it somewhere else. A child process is told by its parent. */
  testFile(): string | null {
    if (this.looping?.file) return this.looping.file;
    const vitest = Reflect.get(globalThis, "__vitest_worker__") as { filepath?: string } | undefined;
    const ava = (threads.workerData as { options?: { file?: unknown } } | null)?.options?.file;
    return vitest?.filepath ?? (typeof ava === "string" ? ava : process.env["MIDO_TEST_FILE"] || null);
  }

  #tick(): false {
    const ticks = ++this.ticks;
    // A process may be killed before it could give a total, so each power of two is noted.
    if (this.records && ticks > 1000 && (ticks & (ticks - 1)) === 0)
      this.write({ type: "ticks", ticks: 2 * ticks });
    return this.active >= 0 && ticks > this.maxTicks && this.#stop();
  }

  #stop(): never {
    if (!this.looping) {
      this.write({ type: "endless" });
      exit(process.pid, "SIGKILL");
    }
    this.isEndless = true;
    throw new Error("The mutant makes a loop endless.");
  }

  #record(mutant: number): void {
    const test = this.looping
      ? this.looping.currentTest()
      : ((Reflect.get(process, TEST_NAME) as string | undefined) ?? null);
    const file = this.testFile();
    if (file !== this.#lastFile) this.reached.clear();
    this.#lastFile = file;
    const tests = this.reached.get(mutant) ?? new Set();
    if (tests.has(test)) return;
    this.reached.set(mutant, tests.add(test));
    // Where mutants are decided, the names only serve the report.
    if (this.trial.claims !== null && tests.size > MAX_NAMES) return;
    this.write({ type: "reached", mutant, file, test, loop: this.looping?.id ?? null });
  }
}

export = State;

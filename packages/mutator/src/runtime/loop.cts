// The fast path: runs a test file again and again in its worker, once for each mutant that it reaches.
import crypto = require("node:crypto");
import fs = require("node:fs");
import path = require("node:path");
import type { JournalEntry, Rerunnable, Round } from "../protocol.cts";
import type State = require("./state.cjs");

type Decided = Pick<JournalEntry & { type: "decided" }, "status" | "test">;
type Tests = ReadonlySet<string> | null;

const { existsSync, unlinkSync, writeFileSync } = fs;
const now = process.hrtime.bigint.bind(process.hrtime);
const EXTRA_TICKS = 300_000;

/** False if another worker has made the marker first. */
function mark(folder: string, name: string): boolean {
  try {
    writeFileSync(path.join(folder, name), "", { flag: "wx" });
    return true;
  } catch {
    return false;
  }
}

class Loop {
  readonly #state: State;
  readonly #suite: Rerunnable<unknown>;
  readonly #baseline: { passed: number; visits: Uint32Array };
  /** The tests whose first kill has been repeated. */
  readonly #proven = new Set<string>();
  #unhandled = 0;
  isSpoilt = false;

  constructor(state: State, suite: Rerunnable<unknown>, first: Round) {
    [this.#state, this.#suite] = [state, suite];
    this.#baseline = { passed: first.passed, visits: state.visits.slice() };
    state.maxTicks = 100 * state.ticks + EXTRA_TICKS;
  }

  readonly noteUnhandled = (): number => this.#unhandled++;

  async #run(mutant: number, tests: Tests): Promise<Round & { isEndless: boolean; hasUnhandled: boolean }> {
    const state = this.#state;
    state.visits.fill(0);
    [state.active, state.ticks, state.isEndless, this.#unhandled] = [mutant, 0, false, 0];
    const round = await this.#suite.again(tests).finally(() => (state.active = -1));
    return { ...round, isEndless: state.isEndless, hasUnhandled: this.#unhandled > 0 };
  }

  /** Whether a run with no mutant takes the very path that the first one took. State that outlives a run shows here. */
  async repeats(): Promise<boolean> {
    const { failed, passed } = await this.#run(-1, null);
    const { visits } = this.#state;
    return (
      failed.length === 0 &&
      passed === this.#baseline.passed &&
      this.#baseline.visits.every((count, id) => count === visits[id])
    );
  }

  /** What a mutant left behind can hide a later one, without failing any test. */
  async doubtful(survivors: number[]): Promise<number[]> {
    return survivors.length === 0 || (!this.isSpoilt && (await this.repeats())) ? [] : survivors;
  }

  spoil(tests: string[]): Decided {
    this.isSpoilt = true;
    this.#state.write({ type: "spoilt", file: this.#suite.file, tests });
    return { status: "unsure" };
  }

  /** A failure is a kill if the same tests pass again without the mutant. */
  async #confirm(
    mutant: number,
    tests: Tests,
    round: Round & { isEndless: boolean },
  ): Promise<Decided | null> {
    const [test = ""] = round.failed;
    const control = await this.#run(-1, tests);
    // Some tests pass only after others, which a selection leaves out.
    if (control.failed.length > 0) return tests && (await this.repeats()) ? null : this.spoil(control.failed);
    if (!round.isEndless && (round.timedOut || !this.#proven.has(test))) {
      const again = await this.#run(mutant, tests);
      if (again.failed[0] !== test || (await this.#run(-1, tests)).failed.length > 0)
        return this.spoil([test]);
      this.#proven.add(test);
    }
    return { status: round.isEndless ? "timeout" : "killed", test };
  }

  /** First under the tests that reach it, and then under the whole file. */
  async decide(mutant: number, reaching: ReadonlySet<string | null>): Promise<Decided> {
    const named =
      reaching.has(null) || reaching.size === this.#baseline.passed ? [] : [reaching as ReadonlySet<string>];
    for (const tests of [...named, null]) {
      const round = await this.#run(mutant, tests);
      const kill =
        (round.failed.length > 0 || round.isEndless) && (await this.#confirm(mutant, tests, round));
      if (kill) return kill;
      const wasVisited = this.#state.visits[mutant] !== 0;
      if (round.hasUnhandled || (!tests && (!wasVisited || round.passed === 0))) return { status: "unsure" };
    }
    return { status: "survived" };
  }
}

async function tryMutants(
  state: State,
  suite: Rerunnable<unknown>,
  first: Round,
  claims: string,
): Promise<void> {
  const { file, id } = suite;
  const key = crypto.createHash("sha1").update(id).digest("hex");
  const isOpen = (mutant: number): boolean => !existsSync(path.join(claims, `${mutant}`));
  const reached = [...state.reached].filter(
    ([mutant]) => isOpen(mutant) && !existsSync(path.join(claims, `${mutant}-${key}`)),
  );
  if (reached.length === 0) return;
  const loop = new Loop(state, suite, first);
  const started = now();
  if (!(await loop.repeats())) return;
  state.write({ type: "vouched", file, mutants: reached.length, ms: Number(now() - started) / 1e6 });
  process.on("unhandledRejection", loop.noteUnhandled).on("uncaughtException", loop.noteUnhandled);
  const survivors: number[] = [];
  for (const [mutant, tests] of reached) {
    if (loop.isSpoilt || !isOpen(mutant) || !mark(claims, `${mutant}-${key}`)) continue;
    state.write({ type: "started", file, mutant });
    const decided = await loop.decide(mutant, tests);
    state.write({ type: "decided", file, loop: id, mutant, ...decided });
    if (decided.status === "survived") survivors.push(mutant);
    else if (decided.status !== "unsure") mark(claims, `${mutant}`);
  }
  const doubtful = await loop.doubtful(survivors);
  const status = loop.isSpoilt ? "withdrawn" : "unsure";
  for (const mutant of doubtful) state.write({ type: "decided", file, loop: id, mutant, status });
  for (const mutant of loop.isSpoilt ? doubtful : []) unlinkSync(path.join(claims, `${mutant}-${key}`));
  process.off("unhandledRejection", loop.noteUnhandled).off("uncaughtException", loop.noteUnhandled);
}

/** Stands in for the runner's own run of one test file, and gives that run's result. */
async function loop<Result>(
  state: State,
  suite: Rerunnable<Result>,
  hooks: { flush(): void },
): Promise<Result> {
  state.visits.fill(0);
  state.reached.clear();
  [state.looping, state.ticks] = [suite, 0];
  try {
    const [result, first] = await suite.first();
    hooks.flush();
    state.records = false;
    const { claims } = state.trial;
    // If the runner's internals are not as expected, the mutants stay open, and go to the general path.
    if (claims !== null && first.failed.length === 0)
      await tryMutants(state, suite, first, claims).catch(() => {});
    return result;
  } finally {
    [state.looping, state.records, state.active] = [null, true, -1];
  }
}

export = loop;

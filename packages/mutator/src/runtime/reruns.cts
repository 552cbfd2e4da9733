import type { Entry, Rerunnable, Round } from "../protocol.cts";
import Selection = require("./selection.cjs");
import type State = require("./state.cjs");

type Decided = Pick<Entry<"decided">, "status" | "test">;
type Tests = ReadonlySet<string> | null;
type Tried = Round & { isEndless: boolean; hasUnhandled: boolean };

// Taken now, since tests replace it.
const clock = process.hrtime.bigint.bind(process.hrtime);
const now = (): number => Number(clock()) / 1e6;

/** Decides mutants under one test file, and watches for state that outlives a run. */
class Reruns {
  readonly #state: State;
  readonly #suite: Rerunnable<unknown>;
  readonly #baseline: { passed: number; visits: Uint32Array };
  /** The tests whose first kill has been repeated. */
  readonly #proven = new Set<string>();
  #unhandled = 0;
  readonly selection: Selection;
  isSpoilt = false;

  constructor(state: State, suite: Rerunnable<unknown>, first: Round) {
    [this.#state, this.#suite] = [state, suite];
    this.#baseline = { passed: first.passed, visits: state.visits.slice() };
    this.selection = new Selection(first.passed);
    state.maxTicks = 100 * state.ticks + state.trial.maxTicks;
  }

  readonly noteUnhandled = (): number => this.#unhandled++;

  async #run(mutant: number, tests: Tests): Promise<Tried> {
    const state = this.#state;
    state.visits.fill(0);
    [state.active, state.ticks, state.isEndless, this.#unhandled] = [mutant, 0, false, 0];
    state.maxVisits = 100 * (this.#baseline.visits[mutant] ?? 0) + state.maxTicks;
    const round = await this.#suite.again(tests).finally(() => (state.active = -1));
    return { ...round, isEndless: state.isEndless, hasUnhandled: this.#unhandled > 0 };
  }

  /** Whether a run with no mutant takes the very path that the first one took. State that outlives a run shows here. */
  async repeats(): Promise<boolean> {
    const started = now();
    const { failed, passed, ms } = await this.#run(-1, null);
    this.selection.ms = { tests: ms, all: now() - started };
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

  #spoil(tests: string[]): Decided {
    this.isSpoilt = true;
    this.#state.write({ type: "spoilt", file: this.#suite.file, tests });
    return { status: "unsure" };
  }

  /** Whether the test fails once more with the mutant, and then passes without it. */
  async #tellsApart(mutant: number, tests: Tests, test: string): Promise<boolean> {
    const { failed } = await this.#run(mutant, tests);
    return failed[0] === test && (await this.#run(-1, tests)).failed.length === 0;
  }

  async #failsAlone(mutant: number, test: string): Promise<boolean> {
    const once = (): Promise<boolean> => this.#tellsApart(mutant, new Set([test]), test);
    return (await once()) && (this.#proven.has(test) || once());
  }

  /** Some tests pass only after others, which a selection leaves out. If all of them pass, nothing is spoilt. */
  async #afterFailedControl(tests: Tests, failed: string[]): Promise<Decided | null> {
    return tests && (await this.repeats()) ? null : this.#spoil(failed);
  }

  #kill(test: string): Decided {
    this.#proven.add(test);
    return { status: "killed", test };
  }

  /** A failure is a kill if the same tests pass again without the mutant. */
  async #confirm(mutant: number, tests: Tests, round: Tried): Promise<Decided | null> {
    const [test = ""] = round.failed;
    const isTest = round.ran.includes(test);
    const isolates = isTest && !round.isEndless && this.selection.paysToIsolate(round.ran.length);
    if (isolates && (await this.#failsAlone(mutant, test))) return this.#kill(test);
    const ran = isTest ? new Set(round.ran) : tests;
    const { failed } = await this.#run(-1, ran);
    if (failed.length > 0) return this.#afterFailedControl(tests, failed);
    if (round.isEndless) return { status: "timeout", test };
    const isSure = this.#proven.has(test) && !round.timedOut && !isolates;
    return isSure || (await this.#tellsApart(mutant, ran, test)) ? this.#kill(test) : this.#spoil([test]);
  }

  /** Only a run of the whole file shows that it survives. */
  async decide(mutant: number, reaching: ReadonlySet<string | null>): Promise<Decided> {
    for (const tests of [...this.selection.for(reaching), null]) {
      const round = await this.#run(mutant, tests);
      const kill =
        (round.failed.length > 0 || round.isEndless) && (await this.#confirm(mutant, tests, round));
      if (kill) return kill;
      const wasVisited = this.#state.visits[mutant] !== 0;
      if (round.hasUnhandled || (!tests && (!wasVisited || round.passed === 0 || round.leaks)))
        return { status: "unsure" };
    }
    return { status: "survived" };
  }
}

export = Reruns;

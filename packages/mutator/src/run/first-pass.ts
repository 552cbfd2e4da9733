import { setTimeout as sleep } from "node:timers/promises";
import type { JournalEntry, TestFile } from "../protocol.cts";
import { Journals, ofType, openMutants, undecidedFiles } from "./journal.ts";
import type { Replayer, Suite, TrialOptions, TrialResult } from "./replay.ts";

export interface FirstPass {
  /** The run of all tests without a mutant. */
  control: TrialResult;
  journal: JournalEntry[];
}

/** How many loop rounds a mutant gets beyond a multiple of the usual number. */
export const EXTRA_TICKS = 300_000;

const POLL_MS = 100;
const MAX_STARTS = 6;
// Work for less time than this is done before another runner has started.
const MIN_MS_FOR_HELPER = 1500;
// A core that has been idle for less time may be starting the next test file.
const WORKER_START_MS = 1000;
const MIN_SILENCE_MS = 15_000;

type Started = TrialResult & { entries: JournalEntry[] };

const selection = (files: readonly TestFile[]): string[] | undefined =>
  files.includes(null) ? undefined : [...new Set(files as string[])];

/** The starts of one runner that share the mutants between them. */
class Starts {
  readonly journals = new Journals();
  readonly #replayer: Replayer;
  readonly #suite: Suite;
  readonly #jobs: number;
  readonly #onJournal: (journal: JournalEntry[]) => void;
  readonly #claims: string | null;
  readonly #helpers = new Set<Promise<unknown>>();

  constructor(replayer: Replayer, suite: Suite, jobs: number, onJournal: (journal: JournalEntry[]) => void) {
    [this.#replayer, this.#suite, this.#jobs, this.#onJournal] = [replayer, suite, jobs, onJournal];
    this.#claims = replayer.options.mode === undefined ? replayer.folder() : null;
  }

  /** One start, with more beside it while a test file has much left to do. */
  async lead(given: TrialOptions): Promise<Started> {
    const workers = this.#suite.runner?.name === "vitest" ? this.#jobs : null;
    let lastFull = performance.now();
    const started = this.#start({ workers, ...given }, (entries) => {
      const [journal, busy] = [this.journals.all(), undecidedFiles(entries)];
      if (busy.length + this.#helpers.size >= this.#jobs) lastFull = performance.now();
      else if (performance.now() - lastFull > WORKER_START_MS)
        this.#help(journal, busy, given.defers === true);
      this.#onJournal(journal);
    });
    return started.finally(() => Promise.all(this.#helpers));
  }

  /** After a mutant has hung, crashed or spoilt a worker, a new runner takes the rest. */
  async finish(files: readonly TestFile[]): Promise<void> {
    for (let left = files, starts = 1; left.length > 0 && starts < MAX_STARTS; starts++)
      left = unfinished((await this.lead({ files: selection(left) })).entries);
  }

  #help(journal: readonly JournalEntry[], busy: readonly TestFile[], defers: boolean): void {
    const open = openMutants(journal);
    const [most] = ofType(journal, "vouched")
      .map(({ file, ms }) => ({ file, left: busy.includes(file) ? ms * ((open.get(file) ?? 0) - 2) : 0 }))
      .toSorted((a, b) => b.left - a.left);
    if (!most || most.left < MIN_MS_FOR_HELPER) return;
    const helper: Promise<unknown> = this.#start({ files: selection([most.file]), defers }).then(
      // One that got no mutant to decide has failed, and so would the next. Its place stays taken.
      ({ entries }) => ofType(entries, "decided").length > 0 && this.#helpers.delete(helper),
      () => {},
    );
    this.#helpers.add(helper);
  }

  /** It is stopped if a mutant runs for far longer than its test file takes. */
  async #start(given: TrialOptions, onPoll?: (entries: JournalEntry[]) => void): Promise<Started> {
    const folder = this.#replayer.folder();
    const [stop, ended] = [new AbortController(), new AbortController()];
    const trial = {
      claims: this.#claims,
      maxTicks: EXTRA_TICKS,
      records: true,
      signal: stop.signal,
      ...given,
    };
    const running = this.#replayer.run(this.#suite, trial, folder).finally(() => ended.abort());
    const poll = async (): Promise<void> => {
      for (let spent = 0; !ended.signal.aborted;) {
        // Reading a long journal takes a core from the workers, so it gets a twentieth of the time at most.
        await sleep(Math.max(POLL_MS, 20 * spent), undefined, { signal: ended.signal }).catch(() => {});
        const started = performance.now();
        const { at, entries } = this.journals.of(folder);
        const slowest = Math.max(0, ...ofType(entries, "vouched").map(({ ms }) => ms));
        if (started - at > MIN_SILENCE_MS + 20 * slowest && undecidedFiles(entries).length > 0) stop.abort();
        onPoll?.(ended.signal.aborted ? [] : entries);
        spent = performance.now() - started;
      }
    };
    const [result] = await Promise.all([running, poll()]);
    return { ...result, entries: this.journals.of(folder).entries };
  }
}

function unfinished(entries: readonly JournalEntry[]): TestFile[] {
  return [...ofType(entries, "spoilt").map(({ file }) => file), ...undecidedFiles(entries)];
}

/**
 * Runs the suite without a mutant, which shows the tests that reach each. Where the runner has a fast path, the
 * workers go on to decide what they can: at once in quick test files, and then in the slow ones, slowest last.
 */
export async function firstPass(
  replayer: Replayer,
  suite: Suite,
  jobs: number,
  onJournal: (journal: JournalEntry[]) => void,
): Promise<FirstPass> {
  const starts = new Starts(replayer, suite, jobs, onJournal);
  let control = await starts.lead({ defers: true });
  // A run that a mutant cut short says nothing about the tests that came after it.
  for (let count = 2; undecidedFiles(control.entries).length > 0; count++)
    control = await starts.lead(count < MAX_STARTS ? { defers: true } : { claims: null });
  await starts.finish(unfinished(control.entries));
  const slow = ofType(starts.journals.all(), "deferred").toSorted((a, b) => a.ms - b.ms);
  for (const file of new Set(slow.map((entry) => entry.file)))
    if (openMutants(starts.journals.all()).has(file)) await starts.finish([file]);
  return { control, journal: starts.journals.all() };
}

import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { JournalEntry } from "../protocol.cts";
import { journalOf, type Replayer, type Suite, type TrialResult } from "./replay.ts";

export interface FirstPass {
  /** The run of all tests without a mutant. */
  control: TrialResult;
  journal: JournalEntry[];
}

const POLL_MS = 100;
const MAX_STARTS = 6;
// Starting another runner costs about as much as this many mutants.
const MIN_FOR_HELPER = 60;
const MIN_SILENCE_MS = 15_000;

/** Follows the journals of the runners that are going, without reading any twice for nothing. */
class Journals {
  readonly #folders: string[] = [];
  readonly #read = new Map<string, { size: number; at: number; entries: JournalEntry[] }>();

  add(folder: string): string {
    this.#folders.push(folder);
    return folder;
  }

  of(folder: string): { at: number; entries: JournalEntry[] } {
    const size = readdirSync(folder).reduce(
      (sum, name) => sum + (name.startsWith("journal-") ? statSync(path.join(folder, name)).size : 0),
      0,
    );
    const known = this.#read.get(folder);
    if (known?.size === size) return known;
    const read = { size, at: performance.now(), entries: journalOf(folder) };
    this.#read.set(folder, read);
    return read;
  }

  all(): JournalEntry[] {
    return this.#folders.flatMap((folder) => this.of(folder).entries);
  }

  /** Whether a mutant has been running for far longer than its test file takes. */
  hangs(folder: string): boolean {
    const { at, entries } = this.of(folder);
    const slowest = entries.reduce((ms, entry) => Math.max(ms, entry.type === "vouched" ? entry.ms : 0), 0);
    return performance.now() - at > MIN_SILENCE_MS + 20 * slowest && hasUndecided(entries);
  }
}

function hasUndecided(entries: readonly JournalEntry[]): boolean {
  const decided = new Set(
    entries.flatMap((entry) => (entry.type === "decided" ? `${entry.mutant} ${entry.file}` : [])),
  );
  return entries.some((entry) => entry.type === "started" && !decided.has(`${entry.mutant} ${entry.file}`));
}

/** One start of the runner. It is stopped if a mutant hangs it. */
async function start(
  replayer: Replayer,
  suite: Suite,
  journals: Journals,
  given: { claims: string | null; files?: string[] },
  onPoll?: () => void,
): Promise<TrialResult & { entries: JournalEntry[] }> {
  const folder = journals.add(replayer.folder());
  const [stop, ended] = [new AbortController(), new AbortController()];
  const running = replayer
    .run(suite, { ...given, records: true, signal: stop.signal }, folder)
    .finally(() => ended.abort());
  const poll = async (): Promise<void> => {
    for (let spent = 0; !ended.signal.aborted;) {
      // Reading a long journal takes a core from the workers, so it gets a twentieth of the time at most.
      await sleep(Math.max(POLL_MS, 20 * spent), undefined, { signal: ended.signal }).catch(() => {});
      const started = performance.now();
      if (journals.hangs(folder)) stop.abort();
      onPoll?.();
      spent = performance.now() - started;
    }
  };
  const [result] = await Promise.all([running, poll()]);
  return { ...result, entries: journals.of(folder).entries };
}

/**
 * Runs the suite without a mutant, which shows the tests that reach each. Where the runner has a fast path, the
 * workers go on to decide what they can. After a mutant has hung, crashed or spoilt one, a new runner takes the rest.
 */
export async function firstPass(
  replayer: Replayer,
  suite: Suite,
  onJournal: (journal: JournalEntry[]) => void,
): Promise<FirstPass> {
  const { jobs, mode } = replayer.options;
  const journals = new Journals();
  const claims = mode === undefined ? replayer.folder() : null;
  const helpers: Promise<unknown>[] = [];
  const onPoll = (): void => {
    const journal = journals.all();
    const files = journal.flatMap((entry) =>
      entry.type === "vouched" && entry.mutants >= MIN_FOR_HELPER ? entry.file : [],
    );
    // A helper's failure leaves its mutants to the general path.
    if (files.length > 0 && helpers.length < jobs - 1)
      helpers.push(start(replayer, suite, journals, { claims, files }).catch(() => {}));
    onJournal(journal);
  };
  let control: TrialResult | undefined;
  let files: string[] | undefined;
  for (let starts = 1; starts <= MAX_STARTS && (!control || files?.length); starts++) {
    const given = { claims: starts < MAX_STARTS ? claims : null, files };
    const { entries, ...result } = await start(replayer, suite, journals, given, onPoll).finally(() =>
      Promise.all(helpers),
    );
    if (!hasUndecided(entries)) control ??= result;
    files = control && entries.flatMap((entry) => (entry.type === "spoilt" ? entry.file : []));
  }
  return { control: control as TrialResult, journal: journals.all() };
}

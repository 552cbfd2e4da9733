// What the engine and the module that it loads into the test processes tell each other.

/** Written once for a run, in the file that MIDO_PLAN names. */
export interface Plan {
  /** For the absolute path of a source or test file, the file with the text to load in its place. */
  swaps: Record<string, string>;
  /** The ids of the mutants to decide. */
  scope: number[];
  /** Each mutated file with the id that follows its last. */
  sources: { path: string; end: number }[];
  /** How many ids there are, those that only count visits included. */
  ids: number;
}

/** One start of a runner, as JSON in MIDO_TRIAL. */
export interface Trial {
  /** For the journals of its processes. */
  folder: string;
  /** -1 for none. */
  mutant: number;
  /** How many loop rounds count as endless. The fast path adds a hundred times those of the test file. */
  maxTicks: number;
  /** Notes which tests reach each mutant. */
  records: boolean;
  /** For the fast path: the folder in which workers claim mutants. Null to run each test file once. */
  claims: string | null;
  /** A slow test file tries only the mutants of the source that it is named after. Quicker files may kill the others. */
  defers: boolean;
  /** How many workers vitest starts where the project does not say. Null for its own default. */
  workers: number | null;
}

/** Null stands for a whole suite that runs in one process. */
export type TestFile = string | null;

export type JournalEntry =
  /** `loop` is set when it was reached in a worker that can run its test file again. */
  | { type: "reached"; mutant: number; file: string | null; test: string | null; loop: string | null }
  | { type: "ticks"; ticks: number }
  | { type: "endless" }
  /** The test file gives the same result when it is run again, and has this many mutants to try. */
  | { type: "vouched"; file: TestFile; mutants: number; ms: number }
  | { type: "deferred"; file: string; ms: number }
  | { type: "started"; file: TestFile; mutant: number }
  | {
      type: "decided";
      loop: string;
      file: TestFile;
      mutant: number;
      /** `withdrawn` takes back one `survived`, and lets a new worker try the mutant again. */
      status: "killed" | "timeout" | "survived" | "unsure" | "withdrawn";
      test?: string;
    }
  /** The worker's state can no longer be trusted. These tests failed without a mutant. */
  | { type: "spoilt"; file: TestFile; tests: string[] };

export type Entry<Type extends JournalEntry["type"]> = JournalEntry & { type: Type };

/** One run of a test file inside its worker. */
export interface Round {
  failed: string[];
  passed: number;
  /** The tests that ran, up to the first failure. */
  ran: string[];
  /** The part of its time that a selection of tests would shorten. */
  ms: number;
  /** It left something open, which might keep a new process from ending. */
  leaks?: boolean;
  /** A failure that was the runner's own time limit. */
  timedOut: boolean;
}

/** What the fast path needs from a runner. */
export interface Rerunnable<Result> {
  file: TestFile;
  /** Tells the runs of one file under several projects apart. */
  id: string;
  /** The run that the runner reports. */
  first(): Promise<[Result, Round]>;
  /** With fresh modules, unreported. Only the named tests run, if any are named. */
  again(tests: ReadonlySet<string> | null): Promise<Round>;
  currentTest(): string | null;
}

import type { Position, Shard } from "@concord/core";
import type { Cause, Gate, MutantFinding } from "@concord/gates";
import type { LineRange, RepositoryView } from "@concord/repository";
import type { Package, Workspace } from "./workspace.ts";

export interface Evidence {
  message: string;
  path?: string;
  line?: number;
}

/** Evidence that keeps a gate from passing. The cause decides between FAIL and INCOMPLETE. */
export interface Problem extends Evidence {
  cause: Cause;
  /** Said before the cause's own hint, such as the command that installs a tool. */
  hint?: string;
  /** A tool's own words, from `CommandOutput.output`. */
  output?: string;
}

/** What any step may have to say beside its result. Notes are reported and never fail. */
export interface Findings {
  problems: Problem[];
  notes: Evidence[];
}

export interface Target extends Package {
  language: string;
  /** Its `path` equals the target's when the target is the whole workspace. */
  workspace: Workspace;
  /** Every file that belongs to it, whatever its role. */
  files: readonly string[];
  source: readonly string[];
  tests: readonly string[];
}

export interface DeclaredCommand {
  argv: readonly string[];
  /** Where it runs: a command that a member inherits runs at the top of its workspace. */
  folder: string;
}

export interface RunRequest {
  /** Gives the time limit, and the place in the report where the command is shown. */
  gate: Gate;
  /** `{out}` in an argument becomes `out`. */
  argv: readonly string[];
  folder: string;
  /** From `scratchFolder`. The command also gets it as `MIDO_OUT`. */
  out?: string;
  /** Added to `CI=1` and `NO_COLOR=1`; `undefined` removes a variable. */
  env?: Readonly<Record<string, string | undefined>>;
  /** How the report spells the command if not as `argv`; false for a mere query. */
  shown?: readonly string[] | false;
}

export interface CommandOutput {
  exitCode: number;
  stdout: string;
  stderr: string;
  /** The end of both streams, fit for a report. */
  output: string;
}

export type SyntaxStep = "format" | "lint" | "typecheck";

/** A target, and the means to read its files. */
export interface TargetView {
  repository: RepositoryView;
  target: Target;
}

/** Runs commands for one target, and lends them scratch folders. */
export interface CommandRunner {
  /** Any exit code is an answer. Rejects with a ToolError if the command is missing, hangs or is killed, or the disk is full. */
  run(request: RunRequest): Promise<CommandOutput>;
  timeoutMs(gate: Gate): number;
  /** A new empty folder outside the project, as an absolute path. It is removed when the run ends. */
  scratchFolder(): string;
  /** The same inside the project, under `folder`/.mido, for tools that work nowhere else. */
  scratchFolderIn(folder: string): string;
  /** A path as a tool that ran in `folder` printed it, absolute or not, as a path of the repository. */
  pathOf(printed: string, folder: string): string;
}

export type DeclaredCommands = Readonly<
  Partial<Record<SyntaxStep | "tests" | "coverage" | "mutation", DeclaredCommand>>
>;

/** The argument of `Language.open`. A function below it takes only the part that it needs. */
export interface ToolchainOptions extends TargetView, CommandRunner {
  /** The gates that this run includes, so that one run of the suite can serve two. */
  gates: readonly Gate[];
  commands: DeclaredCommands;
  /** The files that the change adds, edits or deletes, in the whole repository. */
  changed: ReadonlySet<string>;
  /** The file's text in the base, or null if it was not there. */
  readBase: (path: string) => string | null;
  /** Whether the change wrote one of these lines of the file. With no change to judge, every line counts. */
  isWritten(path: string, first: number, last?: number): boolean;
  /** Whether there is a base to compare with, and the work tree differs from it. */
  hasChange: boolean;
  /** Other checkouts inside this one, such as git's work trees. Their tests are not the project's. */
  nestedRepositories: readonly string[];
  /** A person accepted the change's own config and scripts. */
  trustConfig: boolean;
  /** Whether git can see the file, be it excluded or not. */
  isVisible(path: string): boolean;
}

export interface CheckResult extends Findings {
  /** For the summary, such as "tsc". Empty when nothing ran. */
  tool: string;
  /** Source files that the tool did not look at. The gate objects to those that changed. */
  leftOut: Evidence[];
}

export interface TestRun extends Findings {
  passed: number;
  failed: number;
  skipped: number;
  /** Of the runner, or the first that was not 0. With no problem to explain it, the gate fails on it. */
  exitCode: number;
  output: string;
  /** Set for a runner whose tests mido cannot count. `ranFiles` then shows that they ran. */
  uncounted?: boolean;
  /** The full name of each test that the runner ran or skipped, where it says. */
  names?: string[];
  /** The test files that ran, where the runner says. One that git ignores proves nothing. */
  ranFiles?: string[];
  /** Test files that hold tests for this runner, yet did not run. */
  missedFiles?: string[];
  /** Skipped tests with their file, where known. The gate objects when nothing in the file skips them. */
  skippedTests?: Evidence[];
}

/** Hits by line, by file. `readLcov` gives it. The gate keeps the target's source, without test code. */
export type LineHits = Map<string, Map<number, number>>;

export interface Gap {
  line: number;
  /** As far as it lies on that line. */
  code: string;
}

export interface CoverageRun extends Findings {
  /** Files that ran, and whose lines cannot be told. They count neither way. */
  unmeasurable?: string[];
  hits: LineHits;
  /** By file, the statements and branch arms that did not run, where the tool tells them from their lines. */
  gaps?: Map<string, Gap[]>;
  /** The tool lists only what a test loaded, and hid nothing. Otherwise a changed file that is absent was left out. */
  omitsUnloaded?: boolean;
}

export interface MutationScope {
  /** True when it is all of the target's source. */
  whole: boolean;
  /** Never empty. Null ranges mean the whole file. */
  files: { path: string; ranges: LineRange[] | null }[];
  /** Only its part of the mutants is to be tried. A tool that cannot split them runs all in the first. */
  shard?: Shard | undefined;
}

export interface Mutant extends MutantFinding {
  path: string;
  line: number;
  /** Lines and columns start at 1, and the end is exclusive. */
  span: { start: Position; end: Position };
  /** The kind of edit, such as "ArithmeticOperator". */
  mutator: string;
  /** Why it has its status, where the tool says. */
  reason?: string | null;
  /** The tests, or else the test files, that ran its code, where the tool says. */
  tests?: string[];
  /** Another shard decides it. */
  elsewhere?: boolean;
}

/** A test file as the base had it. */
export interface EarlierTests {
  path: string;
  text: string;
  /** Those of its tests that were edited or deleted. Null for all, as for a helper. */
  titles: string[] | null;
}

/** Gets the number of mutants that are decided, and of all. */
export type MutationProgress = (done: number, total: number) => void;

/** A script that a gate runs, and that the change edits. */
export interface EditedScript {
  key: string;
  base: string;
  proposed: string;
}

/** A run that did not finish, and a file in scope that the tool's config hides, are problems. */
export interface MutationRun extends Findings {
  /** Of this run only. The gate scores those that lie in the scope. */
  mutants: Mutant[];
  /** Each timeout was found by a counter, or repeated beside a passing control. */
  timeoutsConfirmed?: boolean;
}

/** One thing that a gate needs, for `mido doctor` and `mido init`. */
export interface Requirement {
  gate: Gate;
  /** Such as "formatter". */
  what: string;
  /** Such as "Prettier 3.8.3"; null when it is missing. */
  found: string | null;
  /** How to get it. */
  fix: string;
}

/** A target's tools. A step that reaches no result rejects with a ToolError, which makes its gate INCOMPLETE. */
export interface Toolchain {
  /**
   * Whether `test`, `cover` and `mutate` can add reporting flags to this declared command. The engine runs
   * any other itself and reads its report from `{out}`; it also runs every declared command of `syntax`.
   */
  recognises(gate: "tests" | "coverage" | "mutation", command: DeclaredCommand): boolean;
  /** Added to the environment of the commands that the engine runs itself. */
  environment?(folder: string): Record<string, string | undefined>;
  /** The steps are those without a declared command. One result for each tool that ran or should have. */
  check(steps: readonly SyntaxStep[]): Promise<CheckResult[]>;
  test(): Promise<TestRun>;
  /** May be called without `test`. */
  cover(): Promise<CoverageRun>;
  mutate(scope: MutationScope, onProgress: MutationProgress): Promise<MutationRun>;
  /**
   * The mutants of these files that the earlier tests reach, under the present tests. One that is not killed is
   * listed only if the earlier tests killed it. Absent where the earlier tests cannot be run.
   */
  compareTests?:
    | ((
        tests: readonly EarlierTests[],
        files: readonly string[],
        onProgress: MutationProgress,
      ) => Promise<MutationRun>)
    | undefined;
  editedScripts?(): EditedScript[];
  /**
   * The source files that these tests can reach; when unsure, all. It may only read through `repository.read`,
   * since it is also asked of a toolchain whose context shows the base.
   */
  exercisedBy(tests: readonly { path: string; text: string }[]): Promise<readonly string[]>;
  diagnose(): Promise<Requirement[]>;
}

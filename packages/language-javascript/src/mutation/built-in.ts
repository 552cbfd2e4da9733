import { availableParallelism } from "node:os";
import path from "node:path";
import { groupBy, LineIndex } from "@concord/core";
import {
  decideMutants,
  type Decisions,
  type MutatedFile,
  type MutantOutcome,
  type RunOptions,
  type Suite,
} from "@concord/mutator";
import { linesIn } from "@concord/repository";
import type {
  EarlierTests,
  Mutant,
  MutationProgress,
  MutationRun,
  MutationScope,
  Problem,
  ToolchainOptions,
} from "@concord/toolchain";
import { absolute } from "../project/installed.ts";
import { relocateImports } from "../source/imports.ts";
import { declaresTests } from "../source/test-files.ts";

const MAX_TESTS = 20;

/** The mutation gate's work for JavaScript, on the suites as the tests gate starts them. */
export class BuiltInMutation {
  readonly #context: ToolchainOptions;
  readonly #suites: readonly Suite[];
  readonly #onProgress: MutationProgress;

  constructor(context: ToolchainOptions, suites: readonly Suite[], onProgress: MutationProgress) {
    [this.#context, this.#suites, this.#onProgress] = [context, suites, onProgress];
  }

  async mutate({ files, shard }: MutationScope): Promise<MutationRun> {
    const unreadable = files.filter((file) => this.#context.repository.read(file.path) === null);
    const scoped = this.#texts(files.map((file) => file.path)).map(({ path: file, text }): MutatedFile => {
      const ranges = files.find((own) => own.path === file)?.ranges;
      const [index, lines] = [new LineIndex(text), linesIn(ranges ?? [])];
      return {
        path: file,
        text,
        includes: ({ start, end }) =>
          !ranges || [start, end - 1].every((offset) => lines.has(index.positionAt(offset).line)),
      };
    });
    const run = this.#runOf(await this.#decide(scoped, this.#suites, { shard }));
    const problems = unreadable.map((file): Problem => ({
      cause: "unreadable-file",
      path: file.path,
      message: "the file cannot be read as text",
    }));
    return { ...run, problems: [...problems, ...run.problems] };
  }

  /** Finds what the edited tests reached, tries it under the present tests, and asks the earlier ones about the survivors. */
  async compareTests(tests: readonly EarlierTests[], paths: readonly string[]): Promise<MutationRun> {
    const { testTexts, titles, only } = this.#earlierSetUp(tests);
    const files = this.#texts(paths);
    const among = (outcomes: readonly MutantOutcome[]): MutatedFile[] => {
      const keys = new Set(outcomes.map(keyOf));
      return files.map((file) => ({
        ...file,
        includes: (mutant) => keys.has(keyOf({ path: file.path, mutant })),
      }));
    };
    const earlierSuites = this.#suites.map((suite) => ({ ...suite, only: only ?? suite.only }));
    const everything = files.map((file) => ({ ...file, includes: () => true }));
    const reach = await this.#decide(everything, earlierSuites, { testTexts, mode: "reach" });
    if (reach.outcomes.every(({ reachedBy }) => reachedBy.length === 0)) {
      // The earlier tests may fail, but a runner that cannot run at all must not look like tests that reach nothing.
      const control = await this.#decide(everything, this.#suites, { mode: "reach" });
      return this.#runOf({ ...control, outcomes: [], unswapped: [] });
    }
    const isEdited = ({ file, test }: MutantOutcome["reachedBy"][number]): boolean => {
      const own =
        file === null ? [...titles.values()] : [titles.get(file) ?? (only && !titles.has(file) ? [] : null)];
      return own.some(
        (names) =>
          names === null ||
          (names.length > 0 && (test === null || names.some((name) => test.endsWith(name)))),
      );
    };
    const present = await this.#decide(
      among(reach.outcomes.filter(({ reachedBy }) => reachedBy.some(isEdited))),
      this.#suites,
    );
    const missed = present.failure ? [] : present.outcomes.filter(isMissed);
    const earlier = await this.#decide(among(missed), earlierSuites, { testTexts });
    const killed = new Set(
      earlier.outcomes.filter(({ status }) => status === "killed" || status === "timeout").map(keyOf),
    );
    return this.#runOf({
      ...present,
      outcomes: present.outcomes.filter((outcome) => !isMissed(outcome) || killed.has(keyOf(outcome))),
    });
  }

  /** A deleted test file cannot be found by its runner, so its text is loaded in the place of another. */
  #earlierSetUp(tests: readonly EarlierTests[]): {
    testTexts: Map<string, string>;
    titles: Map<string, string[] | null>;
    only: string[] | undefined;
  } {
    const context = this.#context;
    const spare = context.target.tests.filter(
      (file) => !tests.some((test) => test.path === file) && declaresTests(context, file),
    );
    const [testTexts, titles] = [new Map<string, string>(), new Map<string, string[] | null>()];
    let hasHelper = false;
    for (const test of tests) {
      const isTest = declaresTests(context, test.path, test.text);
      const alike = spare.toSorted((a, b) => likeness(b, test.path) - likeness(a, test.path));
      const host =
        context.isVisible(test.path) || !isTest
          ? test.path
          : spare.splice(spare.indexOf(alike[0] ?? ""), 1)[0];
      hasHelper ||= !isTest;
      if (host === undefined) continue;
      testTexts.set(absolute(context, host), relocateImports(test.path, test.text, host));
      titles.set(absolute(context, host), test.titles);
    }
    return { testTexts, titles, only: hasHelper || testTexts.size === 0 ? undefined : [...testTexts.keys()] };
  }

  #texts(paths: readonly string[]): { path: string; text: string }[] {
    return paths.flatMap((file) => {
      const text = this.#context.repository.read(file);
      return text === null ? [] : [{ path: file, text }];
    });
  }

  #decide(
    files: readonly MutatedFile[],
    suites: readonly Suite[],
    more: Pick<RunOptions, "testTexts" | "mode" | "shard"> = {},
  ): Promise<Decisions> {
    const context = this.#context;
    const { root, signal } = context.repository;
    const options = {
      root,
      signal,
      scratch: context.scratchFolder(),
      jobs: availableParallelism(),
      timeoutMs: context.timeoutMs("mutation"),
    };
    return decideMutants(files, suites, {
      ...options,
      ...more,
      onProgress: more.mode ? undefined : this.#onProgress,
    });
  }

  #runOf({ outcomes, failure, unswapped }: Decisions): MutationRun {
    const run = { notes: [], timeoutsConfirmed: true };
    if (failure) {
      const message = `The tests fail before any mutant is tried: ${failure.tests[0]}`;
      return { ...run, mutants: [], problems: [{ cause: "no-verdict", message, output: failure.output }] };
    }
    const problems = [...new Set(unswapped)].map((file): Problem => ({
      cause: "no-verdict",
      path: file,
      message:
        "the tests load this file's code without its mutants, as they do from a build, a bundle or a loader that bypasses node:fs",
      hint: "Have the tests import the source itself.",
    }));
    const decided = groupBy(
      outcomes.filter((outcome) => !unswapped.includes(outcome.path)),
      (outcome) => outcome.path,
    );
    return { ...run, problems, mutants: [...decided].flatMap(([file, own]) => this.#mutantsOf(file, own)) };
  }

  #mutantsOf(file: string, outcomes: readonly MutantOutcome[]): Mutant[] {
    const lines = new LineIndex(this.#texts([file])[0]?.text ?? "");
    return outcomes.map(
      ({ mutant: { start, end, mutator, replacement }, status, reason, reachedBy, elsewhere }) => {
        const span = { start: lines.positionAt(start), end: lines.positionAt(end) };
        const names = reachedBy
          .slice(0, MAX_TESTS)
          .flatMap((own) => own.test ?? (own.file === null ? [] : this.#context.pathOf(own.file, ".")));
        return {
          path: file,
          line: span.start.line,
          span,
          mutator,
          original: lines.text.slice(start, end),
          replacement,
          status,
          reason,
          tests: [...new Set(names)],
          ...(elsewhere && { elsewhere }),
        };
      },
    );
  }
}

const isMissed = ({ status }: MutantOutcome): boolean => status === "survived" || status === "uncovered";

function keyOf({
  path: file,
  mutant: { start, end, replacement },
}: Pick<MutantOutcome, "path" | "mutant">): string {
  return `${file} ${start} ${end} ${replacement}`;
}

const likeness = (a: string, b: string): number =>
  2 * Number(path.posix.extname(a) === path.posix.extname(b)) +
  Number(path.posix.dirname(a) === path.posix.dirname(b));

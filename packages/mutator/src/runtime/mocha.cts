// mocha runs all test files in one process, where they share modules. So the whole suite is what runs again.
import path = require("node:path");
import type { Rerunnable, Round } from "../protocol.cts";
import FreshModules = require("./fresh-modules.cjs");

interface Test {
  file?: string;
  titlePath(): string[];
}

interface Suite {
  tests: Test[];
  suites: Suite[];
  emit(event: string, ...args: unknown[]): unknown;
}

interface Runner {
  on(event: string, listener: (test: Test, error?: { message?: unknown }) => void): Runner;
  dispose(): void;
}

interface Mocha {
  constructor: new (options: object) => Mocha;
  options: { exit?: boolean };
  files: string[];
  suite: Suite;
  loadFilesAsync(): Promise<void>;
  lazyLoadFiles(isLazy: boolean): unknown;
  run(done: (failures: number) => void): Runner;
}

const FILES = /[\\/]mocha[\\/]lib[\\/]cli[\\/]run-helpers\.c?js$/;
// Taken now, since tests replace them.
const clock = process.hrtime.bigint.bind(process.hrtime);
const { setImmediate } = globalThis;

/** mocha 8 to 12 end a run that is neither parallel nor watched with these two statements. */
function patch(text: string): string {
  return text.replace(
    /await mocha\.loadFilesAsync\(\);\s*return mocha\.run\(/,
    "return globalThis.__mido__.mocha(mocha, ",
  );
}

const nameOf = (test: Test): string => test.titlePath().join(" > ");

function prune(suite: Suite, tests: ReadonlySet<string>): boolean {
  suite.tests = suite.tests.filter((test) => tests.has(nameOf(test)));
  suite.suites = suite.suites.filter((inner) => prune(inner, tests));
  return suite.tests.length + suite.suites.length > 0;
}

const testsIn = (suite: Suite): Test[] => [...suite.tests, ...suite.suites.flatMap(testsIn)];

class MochaSuite implements Rerunnable<number> {
  readonly file = null;
  readonly id = "mocha";
  /** What mutants left open must not keep the process from ending. */
  hasRunAgain = false;
  readonly #mocha: Mocha;
  readonly #modules = new FreshModules();
  readonly #names = new Map<string, string[]>();
  #runner: Runner | undefined;
  #current: string | null = null;
  #usualGrowth: number | undefined;

  constructor(mocha: Mocha) {
    this.#mocha = mocha;
  }

  currentTest(): string | null {
    return this.#current;
  }

  async first(): Promise<[number, Round]> {
    await this.#mocha.loadFilesAsync();
    for (const file of this.#mocha.files) this.#names.set(path.resolve(file), []);
    for (const test of testsIn(this.#mocha.suite)) this.#names.get(test.file ?? "")?.push(nameOf(test));
    return this.#run(this.#mocha);
  }

  async again(tests: ReadonlySet<string> | null): Promise<Round> {
    const [started, open] = [clock(), process.getActiveResourcesInfo().length];
    this.hasRunAgain = true;
    // A runner that has ended still listens for uncaught errors, and would end the process.
    this.#runner?.dispose();
    const mocha = new this.#mocha.constructor({ ...this.#mocha.options, reporter: Object, bail: true });
    const round = await this.#load(mocha, tests).then(
      async () => (await this.#run(mocha))[1],
      (): Round => ({ failed: ["the test files"], passed: 0, ran: [], ms: 0, timedOut: false }),
    );
    this.#runner?.dispose();
    await new Promise((resolve) => setImmediate(resolve));
    const growth = process.getActiveResourcesInfo().length - open;
    this.#usualGrowth ??= Math.max(growth, 0);
    const leaks = growth > this.#usualGrowth && !this.#mocha.options.exit;
    // A selection also loads fewer files.
    return { ...round, leaks, ms: Number(clock() - started) / 1e6 };
  }

  async #load(mocha: Mocha, tests: ReadonlySet<string> | null): Promise<void> {
    this.#modules.forget();
    mocha.lazyLoadFiles(true);
    for (const [file, names] of this.#names) {
      // A file without tests may hold hooks for all.
      if (tests && names.length > 0 && !names.some((name) => tests.has(name))) continue;
      mocha.suite.emit("pre-require", globalThis, file, mocha);
      mocha.suite.emit("require", await this.#modules.load(file), file, mocha);
      mocha.suite.emit("post-require", globalThis, file, mocha);
    }
    if (tests) prune(mocha.suite, tests);
  }

  #run(mocha: Mocha): Promise<[number, Round]> {
    const round: Round = { failed: [], passed: 0, ran: [], ms: 0, timedOut: false };
    return new Promise((resolve) => {
      this.#runner = mocha
        .run((failures) => resolve([failures, round]))
        .on("test", (test) => round.ran.push((this.#current = nameOf(test))))
        .on("suite", () => (this.#current = null))
        .on("suite end", () => (this.#current = null))
        .on("pass", () => round.passed++)
        .on("fail", (test, error) => {
          round.failed.push(nameOf(test));
          round.timedOut ||= String(error?.message).startsWith("Timeout of");
        });
    });
  }
}

export = { FILES, patch, MochaSuite };

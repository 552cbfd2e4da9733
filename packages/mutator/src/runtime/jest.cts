import type { Rerunnable, Round } from "../protocol.cts";

interface Run {
  result: {
    testExecError?: unknown;
    testResults: { fullName: string; status: string; duration?: number | null; failureMessages: string[] }[];
  };
}

type RunTest = (...args: unknown[]) => Promise<Run>;

const FILES = /[\\/]jest-runner[\\/]build[\\/]\w+\.js$/;
const MATCHERS = Symbol.for("$$jest-matchers-object");

/** jest gives each run of a test file a new context and new modules, so it only has to be asked again. */
function patch(text: string): string {
  return text.replace(
    /await runTestInternal\(([^()]*)\)/,
    "await globalThis.__mido__.jest(runTestInternal, [$1])",
  );
}

function roundOf({ result }: Run): Round {
  const failed = result.testResults.filter(({ status }) => status === "failed");
  const ran = result.testResults.filter(({ status }) => status === "passed" || status === "failed");
  return {
    ran: ran.slice(0, failed[0] && ran.indexOf(failed[0]) + 1).map(({ fullName }) => fullName),
    ms: ran.reduce((sum, { duration }) => sum + (duration ?? 0), 0),
    failed: [...failed.map(({ fullName }) => fullName), ...(result.testExecError ? ["the test file"] : [])],
    passed: ran.length - failed.length,
    timedOut: failed.some(({ failureMessages }) => /Exceeded timeout of/.test(failureMessages[0] ?? "")),
  };
}

/** jest-circus asks its pattern before each test, and jest has no other way to stop within a file. */
function skipTheRest(context: object): void {
  const key = Object.getOwnPropertySymbols(context).find(
    ({ description }) => description === "JEST_STATE_SYMBOL",
  );
  if (key) Reflect.set(Reflect.get(context, key) as object, "testNamePattern", /(?!)/);
}

function rerunnable(
  runTest: RunTest,
  args: [file: string, config: object, ...unknown[]],
  context: () => object,
): Rerunnable<Run> {
  const [file, config, ...rest] = args;
  return {
    file,
    id: `${(rest[0] as { id?: string }).id} ${file}`,
    currentTest: () =>
      (Reflect.get(context(), MATCHERS) as { state?: { currentTestName?: string } } | undefined)?.state
        ?.currentTestName ?? null,
    async first() {
      const run = await runTest(...args);
      return [run, roundOf(run)];
    },
    again(tests) {
      const names = [...(tests ?? [])].map((name) => name.replace(/[^\w ]/g, "\\$&"));
      const quiet = {
        ...config,
        silent: true,
        verbose: false,
        noStackTrace: true,
        ...(tests && { testNamePattern: `^(?:${names.join("|")})$` }),
      };
      const onReport = (_event: string, [, test]: [string, { status?: string }]): void => {
        if (test.status === "failed") skipTheRest(context());
      };
      // A file that fails to load rejects.
      return runTest(file, quiet, ...rest.slice(0, 3), onReport).then(roundOf, (testExecError: unknown) =>
        roundOf({ result: { testExecError, testResults: [] } }),
      );
    },
  };
}

export = { FILES, patch, rerunnable };

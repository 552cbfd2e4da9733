import type { Suite } from "@concord/mutator";
import { programName } from "@concord/script-watcher";
import { RUNNERS } from "@concord/test-runners";
import type {
  DeclaredCommand,
  MutationProgress,
  MutationRun,
  Toolchain,
  ToolchainOptions,
} from "@concord/toolchain";
import { CheckCalls } from "./checks/check-calls.ts";
import { chooseCheckScripts } from "./checks/choose-scripts.ts";
import { checkSyntax } from "./checks/syntax.ts";
import { diagnose, STEPS } from "./diagnose.ts";
import { BuiltInMutation } from "./mutation/built-in.ts";
import { runStryker, startsStryker } from "./mutation/stryker.ts";
import { environmentAt } from "./project/installed.ts";
import { PackageScripts } from "./scripts/package-scripts.ts";
import { exercisedBy } from "./source/exercised.ts";
import { declaredPlan, planSuites } from "./suites/choose-suites.ts";
import { coverageOf } from "./suites/coverage.ts";
import { runSuites, type SuiteRun } from "./suites/run-suites.ts";
import { testRunOf } from "./suites/test-run.ts";

const STARTS_TESTS = new Set([
  ..."npm npx pnpm pnpx yarn bun bunx corepack cross-env tsx c8 nyc turbo".split(" "),
  ...RUNNERS.map(({ name }) => name),
]);

/** A command that names `{out}` writes its own report there, and the engine runs it. */
function isWatchable({ argv: [program = "", ...args] }: DeclaredCommand): boolean {
  const name = programName(program);
  return (
    !args.some((word) => word.includes("{out}")) &&
    (STARTS_TESTS.has(name) ||
      (name === "node" && args.some((word) => word === "--test" || word.includes("node_modules"))))
  );
}

const suitesOf = ({ calls, tally }: SuiteRun): Suite[] => [
  ...calls.filter(({ runner }) => runner),
  ...tally.uncounted,
];

export function openToolchain(context: ToolchainOptions): Toolchain {
  const { commands, gates } = context;
  const scripts = new PackageScripts(context);
  const tools = { context, scripts, calls: new CheckCalls(context) };
  const recognises: Toolchain["recognises"] = (gate, command) =>
    gate === "mutation"
      ? !command.argv.join().includes("{out}") && startsStryker(command, scripts)
      : isWatchable(command);
  let shared: Promise<SuiteRun[]> | undefined;
  // One run of the suite serves the tests, the coverage and the mutation.
  const runOnce = async (gate: "tests" | "coverage" | "mutation"): Promise<SuiteRun[]> => {
    const measured = gates.includes("coverage") && !commands.coverage ? "coverage" : "tests";
    return (shared ??= runSuites(tools, planSuites(context, scripts), {
      gate,
      wants: gate === "mutation" ? "calls" : measured,
    }));
  };
  const mutating = async (
    onProgress: MutationProgress,
    work: (mutation: BuiltInMutation) => Promise<MutationRun>,
  ): Promise<MutationRun> => {
    const runs = await runOnce("mutation");
    const suites = runs.flatMap(suitesOf);
    const problems = runs.flatMap(({ tally }) => tally.problems);
    if (suites.length > 0 || problems.length === 0)
      return work(new BuiltInMutation(context, suites, onProgress));
    return { mutants: [], problems, notes: [] };
  };
  return {
    recognises,
    environment: (folder) => environmentAt(context, folder),
    check: (steps) => checkSyntax({ ...tools, steps }),
    test: async () => testRunOf(context, await runOnce("tests")),
    async cover() {
      const own = commands.coverage && declaredPlan(commands.coverage, scripts);
      return coverageOf(
        context,
        await (own ? runSuites(tools, own, { gate: "coverage", wants: "coverage" }) : runOnce("coverage")),
      );
    },
    mutate: (scope, onProgress) =>
      commands.mutation
        ? runStryker(context, scripts, commands.mutation, scope)
        : mutating(onProgress, (mutation) => mutation.mutate(scope)),
    compareTests: commands.mutation
      ? undefined
      : (tests, files, onProgress) => mutating(onProgress, (mutation) => mutation.compareTests(tests, files)),
    editedScripts: () =>
      scripts.edited([
        ...chooseCheckScripts(
          context,
          scripts,
          STEPS.filter((step) => !commands[step]),
        ),
        ...planSuites(context, scripts).scripts,
      ]),
    exercisedBy: async (tests) => exercisedBy(context, tests),
    diagnose: async () => diagnose(context, scripts, recognises),
  };
}

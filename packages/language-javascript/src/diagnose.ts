import { ToolError } from "@concord/core";
import type { Gate } from "@concord/gates";
import { programName } from "@concord/script-watcher";
import { RUNNERS } from "@concord/test-runners";
import type { Requirement, SyntaxStep, Toolchain, ToolchainOptions } from "@concord/toolchain";
import type { Checker } from "./checkers/checker.ts";
import { checkerNamed, possibleSteps } from "./checkers/registry.ts";
import { checkersIn, chooseCheckScripts } from "./checks/choose-scripts.ts";
import { defaultCommands } from "./checks/configured-tools.ts";
import { STRYKER } from "./mutation/stryker.ts";
import { installedAt, installHint, missingTool, requirePackage } from "./project/installed.ts";
import { dependenciesOf, readManifest } from "./project/manifest.ts";
import { isTypeScript } from "./project/roles.ts";
import { PackageScripts } from "./scripts/package-scripts.ts";
import { scriptCommand } from "./scripts/run-watched.ts";
import { planSuites } from "./suites/choose-suites.ts";

const NONE = "none; the project is judged on its other checks";
const WHAT = { format: "formatter", lint: "linter", typecheck: "type checker" } as const;
export const STEPS = ["format", "lint", "typecheck"] as const;

function need(gate: Gate, what: string, find: () => string[]): Requirement {
  try {
    return { gate, what, found: [...new Set(find())].join(", "), fix: "" };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { gate, what, found: null, fix: `${error.message} ${error.hint}` };
  }
}

function checkersFor(context: ToolchainOptions, scripts: PackageScripts, step: SyntaxStep): string[] {
  const chosen = chooseCheckScripts(
    context,
    scripts,
    STEPS.filter((own) => !context.commands[own]),
  );
  const versionOf = ({ checker, folder }: { checker: Checker; folder: string }): string =>
    `${checker.title === "tsc" ? "TypeScript" : checker.title} ${requirePackage(context, folder, checker.packageName).version}`;
  const named = checkersIn(scripts, chosen).filter(({ checker }) => possibleSteps(checker).includes(step));
  const own = chosen
    .filter((script) => script.step === step || named.length > 0)
    .map((script) => scriptCommand(context, scripts, script).shown.join(" "));
  if (named.length > 0) return named.map(versionOf);
  if (own.length > 0) return own;
  const found = defaultCommands(context, step).flatMap(({ folder, shown: [bin = ""] }) => {
    const checker = checkerNamed(bin);
    return checker ? versionOf({ checker, folder }) : [];
  });
  if (found.length > 0) return found;
  return [
    step === "typecheck" && !context.target.source.some(isTypeScript)
      ? "none needed for plain JavaScript"
      : NONE,
  ];
}

/** The runners that the test commands name, else the commands themselves. */
function runnersOf(
  context: ToolchainOptions,
  scripts: PackageScripts,
): { name: string; folder: string; found: string }[] {
  const plan = planSuites(context, scripts);
  const commands = plan.commands.map((command) => command());
  if (commands.length === 0)
    throw missingTool(
      "test runner",
      "The project has no tests.",
      `Write some, and add a "test" script. ${installHint(context, context.target.path, "vitest")}`,
    );
  const words = [
    ...commands.flatMap(({ shown, folder }) => shown.map((word) => ({ word, folder }))),
    ...scripts.words(plan.scripts),
  ];
  const known = words.flatMap(({ word, folder }) => {
    const runner = RUNNERS.find(({ packageName }) =>
      packageName === null ? word === "--test" : programName(word).replace(/^_/, "") === packageName,
    );
    const version = runner?.packageName
      ? ` ${requirePackage(context, folder, runner.packageName).version}`
      : "";
    return runner ? [{ name: runner.name, folder, found: runner.name + version }] : [];
  });
  if (known.length > 0) return known;
  const [missing] = words.filter(
    ({ word, folder }) =>
      dependenciesOf(readManifest(context.repository, folder)).includes(word) &&
      !installedAt(context, folder, word),
  );
  if (missing) requirePackage(context, missing.folder, missing.word);
  return commands.map(({ shown, folder }) => ({
    name: "",
    folder,
    found: `${shown.join(" ")} (its tests are not counted)`,
  }));
}

function coverageToolOf(
  context: ToolchainOptions,
  { name, folder }: { name: string; folder: string },
): string {
  const providers =
    name === "vitest"
      ? ["v8", "istanbul"].flatMap(
          (provider) => installedAt(context, folder, `@vitest/coverage-${provider}`) ?? [],
        )
      : [];
  if (providers[0]) return `${providers[0].name} ${providers[0].version}`;
  return name === "jest" ? "built into jest" : "built in";
}

/** What the project's scripts need. A declared command that mido does not recognise is the engine's to look for. */
export function diagnose(
  context: ToolchainOptions,
  scripts: PackageScripts,
  recognises: Toolchain["recognises"],
): Requirement[] {
  const { commands } = context;
  const checks = STEPS.filter((step) => !commands[step]).map((step) =>
    need("syntax", WHAT[step], () => checkersFor(context, scripts, step)),
  );
  const hasNone = checks.length === STEPS.length && checks.every(({ found }) => found?.startsWith("none"));
  const fix = `The project has no linter, no formatter and no type check. ${installHint(context, context.target.path, "oxlint")}`;
  const isOurs = (gate: "tests" | "coverage" | "mutation"): boolean =>
    !commands[gate] || recognises(gate, commands[gate]);
  const mutator = (): string[] =>
    commands.mutation
      ? [`Stryker ${requirePackage(context, commands.mutation.folder, STRYKER).version}`]
      : ["built in"];
  return [
    ...checks.map((own) => (hasNone && own.what === WHAT.lint ? { ...own, found: null, fix } : own)),
    ...(isOurs("tests")
      ? [need("tests", "test runner", () => runnersOf(context, scripts).map(({ found }) => found))]
      : []),
    ...(isOurs("coverage")
      ? [
          need("coverage", "coverage tool", () =>
            runnersOf(context, scripts).map((runner) => coverageToolOf(context, runner)),
          ),
        ]
      : []),
    ...(isOurs("mutation") ? [need("mutation", "mutation tool", mutator)] : []),
  ];
}

// For a declared `stryker run`, which tests that run in a browser need.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ToolError } from "@concord/core";
import { findPackage, isFile } from "@concord/host";
import { literalGlob, seenFrom } from "@concord/repository";
import { type Call, type Decision, programName, withoutOptions } from "@concord/script-watcher";
import {
  type DeclaredCommand,
  type MutationRun,
  type MutationScope,
  type Problem,
  readMutationReport,
  readReportFile,
  type ToolchainOptions,
} from "@concord/toolchain";
import type { PackageScripts } from "../scripts/package-scripts.ts";
import { asWritten } from "../scripts/programs.ts";
import { failureOf, runWatched } from "../scripts/run-watched.ts";

export const STRYKER = "@stryker-mutator/core";

const CONFIG_NAMES = ["", "."].flatMap((dot) =>
  ["conf", "config"].flatMap((word) =>
    ["json", "js", "mjs", "cjs"].map((ending) => `${dot}stryker.${word}.${ending}`),
  ),
);
// These would beat the generated config.
const OVERRIDDEN = {
  switches: /^(?:incremental|force|in-place|dry-run-only|ignore-static|allow-empty)$/,
  valued:
    /^(?:m|mutate|incremental-file|ignore-patterns|test-files|reporters|timeout-m-s|timeout-factor|temp-dir-name|log-level)$/,
};

export function startsStryker({ argv, folder }: DeclaredCommand, scripts: PackageScripts): boolean {
  const called = argv
    .slice(1)
    .filter((word) => scripts.at(folder).has(word))
    .map((name) => ({ folder, name }));
  return [...argv, ...scripts.words(called).map(({ word }) => word)].some(
    (word) => programName(word) === "stryker",
  );
}

function ownSettings(file: string | undefined): string {
  if (file === undefined) return "{}";
  if (!file.endsWith(".json")) return `(await import(${JSON.stringify(pathToFileURL(file).href)})).default`;
  return `createRequire(import.meta.url)(${JSON.stringify(file)})`;
}

/** Takes the project's config, and overrides what decides which mutants are made and how they are judged. */
function configModule(own: string | undefined, forced: object, plugins: readonly string[]): string {
  return `import { createRequire } from "node:module";
const own = ${ownSettings(own)};
export default {
  ...own,
  ...${JSON.stringify(forced)},
  appendPlugins: [...(own.appendPlugins ?? []), ...${JSON.stringify(plugins)}],
  mutator: { ...own.mutator, excludedMutations: [] },
  ignorePatterns: [...(own.ignorePatterns ?? []), ".mido"],
  // A timeout counts as a kill, so it must not be made easy to reach.
  timeoutMS: Math.max(own.timeoutMS ?? 0, 5000),
  timeoutFactor: Math.max(own.timeoutFactor ?? 0, 1.5),
};
`;
}

function startStryker(
  context: ToolchainOptions,
  call: Call,
  { files }: MutationScope,
  out: string,
): Decision {
  const folder = context.pathOf(call.cwd, ".") || ".";
  const args = withoutOptions(call.args.slice(1), OVERRIDDEN);
  const named = args.find((word) => /^[^-].*\.(?:json|[cm]?js)$/.test(word));
  const mutate = files.flatMap(({ path: file, ranges }) => {
    const glob = literalGlob(seenFrom(folder, file));
    return ranges?.map(({ start, end }) => `${glob}:${start}-${end}`) ?? glob;
  });
  const off = {
    incremental: false,
    inPlace: false,
    dryRunOnly: false,
    ignoreStatic: false,
    ignorers: [],
    allowEmpty: true,
    fileLogLevel: "off",
  };
  // Stryker 9 rewrites a tsconfig's paths for a sandbox that is exactly two folders down.
  const forced = {
    ...off,
    mutate,
    reporters: ["json"],
    jsonReporter: { fileName: path.join(out, "mutation.json") },
    tempDirName: ".mido",
    cleanTempDir: "always",
    thresholds: { high: 80, low: 60, break: null },
    logLevel: "info",
  };
  // By path, since Stryker 9 finds no plugin by itself in pnpm's layout.
  const plugins = [
    "vitest-runner",
    "jest-runner",
    "mocha-runner",
    "karma-runner",
    "typescript-checker",
  ].flatMap((name) => findPackage(`@stryker-mutator/${name}`, call.cwd) ?? []);
  const own = named
    ? path.resolve(call.cwd, named)
    : CONFIG_NAMES.map((name) => path.join(call.cwd, name)).find(isFile);
  const config = path.join(out, "stryker.config.mjs");
  writeFileSync(
    config,
    configModule(
      own,
      forced,
      plugins.map((plugin) => path.join(plugin.folder, "dist", "src", "index.js")),
    ),
  );
  context.scratchFolderIn(folder);
  return {
    isTool: true,
    argv: [...call.nodeArgs, call.entry ?? "", "run", config, ...args.filter((word) => word !== named)],
  };
}

export async function runStryker(
  context: ToolchainOptions,
  scripts: PackageScripts,
  command: DeclaredCommand,
  scope: MutationScope,
): Promise<MutationRun> {
  if ((scope.shard?.index ?? 1) > 1) return { mutants: [], problems: [], notes: [] };
  const out = context.scratchFolder();
  let folder = command.folder;
  const run = await runWatched(
    context,
    scripts,
    { gate: "mutation", ...command, shown: command.argv },
    (call) => {
      if (call.package?.name !== STRYKER || call.args[0] !== "run") return asWritten(call);
      folder = context.pathOf(call.cwd, ".") || ".";
      return startStryker(context, call, scope, out);
    },
  );
  const unmatched = run.stdout.split("\n").filter((line) => line.includes("did not result in any files"));
  const problems = scope.files
    .filter((file) => unmatched.some((line) => line.includes(`"${literalGlob(seenFrom(folder, file.path))}`)))
    .map((file): Problem => ({
      cause: "left-out",
      message: "Stryker does not see it: its ignorePatterns hide it",
      path: file.path,
    }));
  const text = readReportFile(path.join(out, "mutation.json"), "mutation");
  if (text !== null && run.exitCode === 0)
    return {
      mutants: readMutationReport(text, (printed) => context.pathOf(printed, folder)).mutants,
      problems,
      notes: [],
    };
  if (problems.length > 0 || (run.exitCode === 0 && run.stdout.includes(" with 0 mutant")))
    return { mutants: [], problems, notes: [] };
  const failure = failureOf(context, run);
  if (failure.cause === "missing-tool") return { mutants: [], problems: [failure], notes: [] };
  // The end of Stryker's output is a stack trace of its own.
  const output = `${run.stdout}\n${run.stderr}`
    .split("\n")
    .filter((line) => !/^\s*(?:at |$)/.test(line))
    .slice(-15)
    .join("\n");
  const message = `Stryker exited with ${run.exitCode} and ${text === null ? "left no report" : "did not finish"}.`;
  throw new ToolError({
    kind: "crash",
    tool: "Stryker",
    message,
    hint: 'Run "npx stryker run" by itself to see why.',
    output,
  });
}

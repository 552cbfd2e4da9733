import path from "node:path";
import { groupBy, type Tool, type ToolDefinition, ToolError, UsageError } from "@concord/core";
import picomatch from "picomatch";
import type { TargetContext } from "../../../toolchain.ts";
import { foldersUpFrom, isUnder, nearestAbove, seenFrom } from "../project/folders.ts";
import { absolute } from "../project/installed.ts";
import { dependenciesOf, readManifest, scriptsOf } from "../project/manifest.ts";
import { takeOptions } from "../project/options.ts";
import { programName, stepsOfScript } from "../project/scripts.ts";

type Definition = ToolDefinition<Tool>;

/** One run of a linter or formatter, as the project's own scripts would start it. */
export interface ToolUse {
  folder: string;
  configFile: string | undefined;
  args: string[];
  files: string[];
}

// Options that say what to do with the results. All others decide what the results are, and are kept.
const MODES = {
  switches:
    /^(?:check|write|w|l|list-different|fix.*|apply.*|unsafe|cache|quiet|silent|(?:no-)?colou?r|deny-warnings|error-on-warnings|verbose|staged|changed|.*error.*unmatched.*|ignore-unknown|u|no-warn-ignored)$/,
  valued:
    /^(?:format|f|reporter|output-file|o|max-warnings|max-diagnostics|log-?level|cache-.*|ext|fix-type|diagnostic-level|colors|since|concurrency)$/,
};
const VALUED =
  /(?:-path|-pattern|-dir|config|plugin|rule)$|^-[ADW]$|^--(?:allow|deny|warn|parser|only|skip)$/;

function isConfiguredAt(context: TargetContext, tool: Definition, folder: string): boolean {
  const hasFile = tool.configNames.some((name) => context.isVisible(path.posix.join(folder, name)));
  return hasFile || tool.name in readManifest(context.repository, folder);
}

/** The arguments of each call in the package's scripts, those of the usual script names first. */
function callsAt(context: TargetContext, tool: Definition, folder: string, role: RegExp): string[][] {
  const scripts = scriptsOf(readManifest(context.repository, folder));
  const callsIn = (names: readonly string[]): string[][] =>
    names
      .flatMap((name) => stepsOfScript(name, scripts))
      .filter((step) => programName(step.program) === tool.name && step.folder === ".")
      .map(({ args }) => args);
  const names = [...scripts.keys()].filter((name) => role.test(name)).sort((a, b) => a.length - b.length);
  return callsIn(names);
}

/** The tools that the project has chosen: those with a config or a script, else those it depends on. */
export function chosenTools<Known extends Definition>(
  context: TargetContext,
  known: readonly Known[],
  role: RegExp,
): Known[] {
  const { workspace, path: home } = context.target;
  const members = workspace.members.map((member) => member.path).filter((folder) => isUnder(home, folder));
  const folders = [...new Set([...foldersUpFrom(home), ...members])];
  const dependencies = new Set(
    folders.flatMap((folder) => dependenciesOf(readManifest(context.repository, folder))),
  );
  const signs: ((tool: Known) => boolean)[] = [
    (tool) => folders.some((folder) => callsAt(context, tool, folder, role).length > 0),
    (tool) => folders.some((folder) => isConfiguredAt(context, tool, folder)),
  ];
  const chosen = [...new Set(signs.flatMap((sign) => known.filter(sign)))];
  return chosen.length > 0 ? chosen : known.filter((tool) => dependencies.has(tool.packageName));
}

/** Whether a script of this kind, at the top of the workspace or the target, starts the tool. */
export function isScripted(context: TargetContext, tool: Definition, role: RegExp): boolean {
  const { workspace, path: home } = context.target;
  return [home, workspace.path].some((folder) => callsAt(context, tool, folder, role).length > 0);
}

/** Where the tool runs, with which options, and on which of the target's files. */
export function usesOf(context: TargetContext, tool: Definition, role: RegExp): ToolUse[] {
  const { workspace, files } = context.target;
  const isOwnedAt = (folder: string): boolean =>
    isConfiguredAt(context, tool, folder) || callsAt(context, tool, folder, role).length > 0;
  const runsAtTop = callsAt(context, tool, workspace.path, role).length > 0;
  const members = runsAtTop ? [] : workspace.members.map((member) => member.path).filter(isOwnedAt);
  const coversRest = members.length === 0 || foldersUpFrom(workspace.path).some(isOwnedAt);
  const folders = coversRest ? [workspace.path, ...members] : members;
  return [...groupBy(files, (file) => nearestAbove(folders, (folder) => folder, file))].flatMap(
    ([folder, own]) =>
      folder === undefined ? [] : useAt(context, folder, callsAt(context, tool, folder, role), own),
  );
}

function useAt(
  context: TargetContext,
  folder: string,
  calls: readonly string[][],
  files: readonly string[],
): ToolUse {
  const read = calls.map((args) => readCall(args, (word) => namesFiles(context, folder, word)));
  const selections = read.map(({ paths }) => selectionOf(paths));
  return {
    folder,
    configFile: read[0]?.configFile,
    args: read[0]?.options ?? [],
    files: files.filter((file) => read.length === 0 || selections.some((has) => has(seenFrom(folder, file)))),
  };
}

function namesFiles({ repository }: TargetContext, folder: string, word: string): boolean {
  const named = path.posix.join(folder, word).replace(/\/$/, "");
  return /^!|[*{]/.test(word) || repository.files.some((file) => isUnder(named, file));
}

function readCall(
  args: readonly string[],
  isPath: (word: string) => boolean,
): { configFile: string | undefined; options: string[]; paths: string[] } {
  const { values, rest } = takeOptions(takeOptions(args, MODES).rest, { valued: /^config(?:-path)?$/ });
  const options: string[] = [];
  const paths: string[] = [];
  let configFile = values[0];
  for (const [index, word] of rest.entries()) {
    const before = rest[index - 1] ?? "";
    const followsOption = /^-[^=]*$/.test(before);
    // For some tools `-c` names the config, and for others it only means "check".
    if (before === "-c" && /rc\b|config|\.jsonc?$/.test(word) && !word.includes("*")) configFile = word;
    else if (followsOption && VALUED.test(before) && !/^--(?:no|disable)-|^--[\w-]+-plugin$/.test(before))
      options.push(word);
    else if (!word.startsWith("-") && isPath(word)) paths.push(word);
    else if (word.startsWith("-") ? word !== "-c" : followsOption && before !== "-c") options.push(word);
  }
  return { configFile, options, paths };
}

function selectionOf(paths: readonly string[]): (file: string) => boolean {
  const matcher = (words: readonly string[]): ((file: string) => boolean) => {
    const tidied = words.map((word) => path.posix.normalize(word.replace(/^!/, "")).replace(/\/$/, ""));
    const matches = picomatch(
      tidied.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    );
    return (file) => matches(file) || tidied.some((folder) => isUnder(folder, file));
  };
  const wanted = paths.filter((word) => !word.startsWith("!"));
  const isWanted = matcher(wanted.length === 0 ? ["."] : wanted);
  const isUnwanted = matcher(paths.filter((word) => word.startsWith("!")));
  return (file) => isWanted(file) && !isUnwanted(file);
}

/** Opens the tool for one use, and closes it whatever happens. */
export async function withTool<Opened extends Tool, Result>(
  context: TargetContext,
  definition: ToolDefinition<Opened>,
  { folder, configFile, args }: ToolUse,
  work: (tool: Opened) => Promise<Result>,
): Promise<Result> {
  const tool = await definition
    .open({
      cwd: absolute(context, folder),
      configFile,
      args,
      timeoutMs: context.timeoutMs("syntax"),
      signal: context.repository.signal,
    })
    .catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
      const hint =
        "They come from the scripts in package.json. Declare this step's command under [syntax] in .mido.toml.";
      throw new ToolError({ kind: "tool-config", tool: definition.name, message: error.message, hint });
    });
  try {
    return await work(tool);
  } finally {
    await tool.close();
  }
}

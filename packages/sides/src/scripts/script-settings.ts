import path from "node:path";
import {
  type CommandLine,
  type OpenOptions,
  stableJson,
  type Tool,
  type ToolDefinition,
} from "@concord/core";
import { isFile, isFolder, isInside, projectPath } from "@concord/host";
import picomatch from "picomatch";
import { scriptsOf, type ToolCall, toolCalls } from "./tool-calls.ts";

/** How the project's own script runs a tool. */
export interface ScriptSettings {
  name: string;
  /** The call, as the script has it. */
  command: string;
  settings: Pick<OpenOptions, "args" | "configFile" | "configAsFlag" | "subcommand" | "env">;
  /** The files, folders and globs that it is given. Empty for the whole project. */
  targets: string[];
}

// These make a call about something else than the project's files.
const NO_CHECK =
  /^(?:--(?:version|help|init|migrate|print-config|inspect-config|stdin|lsp|rules$|staged|changed|find-config|file-info)|-[vhV]$)/;

/** Whether the call checks files, with arguments that can be read without running the script. */
export function isPlainCall({ flags, command }: ToolCall): boolean {
  return (
    command.words.every(({ literal }) => literal) &&
    command.before !== "|" &&
    !flags.some(({ name }) => NO_CHECK.test(name))
  );
}

export function settingsOfCall(
  call: ToolCall,
  folder: string,
  { commandLine, configNames }: ToolDefinition<Tool>,
): ScriptSettings["settings"] {
  const given = call.flags.findLast(({ name }) => commandLine.config.test(name))?.value;
  const named = given ? path.resolve(folder, given) : undefined;
  // Biome takes the folder of a config too.
  const configFile =
    named && isFolder(named) ? configNames.map((name) => path.join(named, name)).find(isFile) : named;
  return {
    args: call.flags
      .filter(({ name }) => commandLine.effective.test(name))
      .flatMap(({ words }) => words.map(({ value }) => value)),
    ...(configFile !== undefined && { configFile, configAsFlag: true }),
    subcommand: call.subcommand,
    env: call.env,
  };
}

export function targetsOfCall({ targets }: ToolCall, folder: string): string[] {
  const given = targets.map(({ value }) => (value.startsWith("!") ? value : projectPath(folder, value)));
  const excluding = given.filter((target) => target.startsWith("!"));
  if (!given.includes("")) return given;
  return excluding.length === 0 ? [] : ["**", ...excluding];
}

function rankOf({ script, writes }: ToolCall, job: string): number {
  return Number(writes) * 4 + Number(script !== job) + Number(!new RegExp(`${job}|check`).test(script));
}

function callsIn(folder: string, line: CommandLine): ToolCall[] {
  // After `cd`, its paths would start elsewhere.
  return toolCalls(scriptsOf(folder), line).filter(
    (call) => isPlainCall(call) && !/(?:^|[\s(;&])cd /.test(call.text.slice(0, call.program.start)),
  );
}

/** The script that checks with this tool, or else one that fixes with it. Calls with the same flags add their paths. */
export function scriptSettings(
  cwd: string,
  job: "lint" | "format",
  definition: ToolDefinition<Tool>,
): ScriptSettings | null {
  const calls = callsIn(cwd, definition.commandLine).toSorted((a, b) => rankOf(a, job) - rankOf(b, job));
  const [best] = calls;
  if (!best) return null;
  const settings = settingsOfCall(best, cwd, definition);
  const targets = calls
    .filter(
      (call) =>
        call.writes === best.writes &&
        stableJson(settingsOfCall(call, cwd, definition)) === stableJson(settings),
    )
    .map((call) => targetsOfCall(call, cwd));
  return {
    name: best.script,
    command: best.text.slice(best.command.words[0]?.start, best.command.words.at(-1)?.end),
    settings,
    targets: targets.some(({ length }) => length === 0) ? [] : [...new Set(targets.flat())],
  };
}

/** Tells whether a file is among the targets. */
export function targetMatcher(targets: readonly string[]): (file: string) => boolean {
  if (targets.length === 0) return () => true;
  const matcher = (list: readonly string[]): ((file: string) => boolean) => {
    const globs = picomatch(
      list.flatMap((target) => [target, `${target}/**`]),
      { dot: true },
    );
    return (file) => globs(file) || list.some((target) => file === target || file.startsWith(`${target}/`));
  };
  const isTaken = matcher(targets.filter((target) => !target.startsWith("!")));
  const isLeftOut = matcher(targets.flatMap((target) => (target.startsWith("!") ? target.slice(1) : [])));
  return (file) => isTaken(file) && !isLeftOut(file);
}

/** The folders that a tool would search for these targets. */
export function rootsOf(cwd: string, targets: readonly string[]): string[] {
  if (targets.length === 0) return ["."];
  const folders = targets
    .map((target) => path.resolve(cwd, target))
    .filter((target) => isFolder(target) && isInside(cwd, target));
  return folders.map((folder) => projectPath(cwd, folder) || ".");
}

import path from "node:path";
import {
  type ConfigEdit,
  groupBy,
  onlyResult,
  type OpenOptions,
  stableJson,
  type Tool,
  type ToolDefinition,
} from "@concord/core";
import { filesAbove, isInside } from "@concord/host";
import {
  isPlainCall,
  scriptSettings,
  scriptsOf,
  settingsOfCall,
  targetMatcher,
  targetsOfCall,
  type ToolCall,
  toolCalls,
} from "@concord/sides";
import picomatch from "picomatch";

/** A call of the baseline in a script of the project or of a member. */
export interface ScriptCall extends ToolCall {
  /** From the project folder; "" for itself. */
  folder: string;
  /** Tells whether it is given a file of the project. */
  covers: (file: string) => boolean;
}

export const manifestIn = (folder: string): string => path.posix.join(folder, "package.json");

/** Calls of this tool in the scripts of the project and of every package in it. */
export function callsOf(
  cwd: string,
  files: readonly string[],
  { commandLine }: ToolDefinition<Tool>,
): ScriptCall[] {
  const folders = files.filter(
    (file) => path.posix.basename(file) === "package.json" && !/(?:^|\/)(?:__)?fixtures(?:__)?\//.test(file),
  );
  return folders.flatMap((manifest) => {
    const folder = manifest.slice(0, -"/package.json".length) && path.posix.dirname(manifest);
    const calls = toolCalls(scriptsOf(path.join(cwd, folder)), commandLine).filter(isPlainCall);
    return calls.map((call) => {
      const takes = targetMatcher(targetsOfCall(call, path.join(cwd, folder)));
      const covers = (file: string): boolean =>
        folder === "" ? takes(file) : file.startsWith(`${folder}/`) && takes(file.slice(folder.length + 1));
      return { ...call, folder, covers };
    });
  });
}

/** Those that run under the config and flags which the plan was made for. A member with a config of its own is a project of its own. */
export function callsUnderPlan(
  cwd: string,
  job: "lint" | "format",
  calls: readonly ScriptCall[],
  definition: ToolDefinition<Tool>,
): ScriptCall[] {
  const main = scriptSettings(cwd, job, definition);
  const isInMain = targetMatcher(main?.targets ?? []);
  // A flag that only adds a check does not make another config.
  const essence = (settings: OpenOptions["args"], configFile: string | undefined): string =>
    stableJson([
      configFile,
      settings?.filter((word) => !/^--(?:report-unused|ignore-unknown)|^-u$/.test(word)),
    ]);
  return calls.filter((call) => {
    const folder = path.join(cwd, call.folder);
    const { args, configFile } = settingsOfCall(call, folder, definition);
    const own = filesAbove([folder], definition.configNames).some(
      (file) => !isInside(path.dirname(file), cwd),
    );
    const isAlike =
      essence(args, configFile) === essence(main?.settings.args ?? [], main?.settings.configFile);
    const isCovered = call.folder === "" || isInMain(call.folder);
    return (
      isAlike &&
      isCovered &&
      (job === "format" || !own) &&
      !/(?:^|[\s(;&])cd /.test(call.text.slice(0, call.program.start))
    );
  });
}

export const textOf = ({ text }: ToolCall, words: readonly { start: number; end: number }[]): string[] =>
  words.map(({ start, end }) => text.slice(start, end));

/** The folder that a glob starts in. Oxlint and Biome expand none. */
export function widened(target: string): string {
  return target.startsWith("!") || !picomatch.scan(target).isGlob
    ? target
    : picomatch.scan(target).base || ".";
}

/** The call's paths as the candidate takes them. A glob without quotes stays, since the shell expands it. */
export function candidateTargets(call: ToolCall): string[] {
  const words = call.targets.flatMap((word) => {
    const [written = ""] = textOf(call, [word]);
    if (word.value.startsWith("!")) return [];
    return written === word.value || widened(word.value) === word.value
      ? written
      : quote(widened(word.value));
  });
  return [...new Set(words)];
}

/** Double quotes, which every shell that npm uses reads. */
export const quote = (word: string): string =>
  /^[\w@=:,./-]+$/.test(word) ? word : `"${word.replace(/["$`\\]/g, "\\$&")}"`;

/** What takes the place of one call. A null part is left out. */
export interface Replacement {
  call: ScriptCall;
  candidate: string | null;
  baseline: string | null;
}

function replaced(text: string, replacements: readonly Replacement[]): string {
  return replacements
    .toSorted((a, b) => b.call.program.start - a.call.program.start)
    .reduce((script, { call: { command }, candidate, baseline }) => {
      const parts = [candidate, baseline].filter((part) => part !== null);
      const [start = 0, end = 0] = [command.words[0]?.start, command.words.at(-1)?.end];
      if (parts.length === 0)
        return command.before === "&&"
          ? script.slice(0, start).trimEnd().slice(0, -2).trimEnd() + script.slice(end)
          : script.slice(0, start) + script.slice(end).trimStart().replace(/^&&/, "").trimStart();
      const bindsTighter = command.before === "||" || /^(?:\||\d?[<>].?)$/.test(command.after);
      return (
        script.slice(0, start) +
        (parts.length > 1 && bindsTighter ? `(${parts.join(" && ")})` : parts.join(" && ")) +
        script.slice(end)
      );
    }, text);
}

export function scriptEdits(replacements: readonly Replacement[]): ConfigEdit[] {
  return [...groupBy(replacements, ({ call }) => call.folder)].map(([folder, own]) => {
    const scripts = [...groupBy(own, ({ call }) => call.script)].map(
      ([name, some]) => [name, replaced(some[0]?.call.text ?? "", some)] as const,
    );
    return {
      file: manifestIn(folder),
      syntax: "json",
      action: "merge",
      at: ["scripts"],
      value: Object.fromEntries(scripts),
    };
  });
}

/** What the project runs if no script calls the tool. */
export function plainCall(cwd: string, definition: ToolDefinition<Tool>, text: string): ScriptCall {
  const call = onlyResult(toolCalls({ "": text }, definition.commandLine));
  return { ...call, folder: "", covers: targetMatcher(targetsOfCall(call, cwd)) };
}

export function unscriptedNote(tool: string, { candidate, baseline }: Replacement): string {
  return `No script has a call of ${tool} that can be replaced. In its place, run: ${[candidate, baseline].filter(Boolean).join(" && ")}`;
}

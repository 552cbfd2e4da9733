import path from "node:path";
import { scopeGlobs } from "@concord/adapter-kit";
import type { FormatterDefinition } from "@concord/core";
import { projectPath } from "@concord/host";
import { type FormatSession, scriptSettings } from "@concord/sides";
import { candidateTargets, plainCall, quote, type ScriptCall, textOf } from "../scripts/calls.ts";

export function candidateCommand(
  cwd: string,
  call: ScriptCall,
  candidate: FormatterDefinition,
  writes = call.writes,
): string {
  const { args = [], configFile } = scriptSettings(cwd, "format", candidate)?.settings ?? {};
  const config = configFile && quote(projectPath(path.join(cwd, call.folder), configFile));
  const targets = candidateTargets(call);
  const words =
    candidate.name === "biome"
      ? ["biome", "format", writes && "--write", config && `--config-path=${config}`]
      : ["oxfmt", !writes && "--check", config && `-c ${config}`];
  return [...words.filter(Boolean), ...args.map(quote), ...targets].join(" ");
}

/** The call as it was, for just the files that stay with Prettier. Null if it has none. */
export function baselineCommand(
  call: ScriptCall,
  kept: readonly string[],
  others: readonly string[],
): string | null {
  const local = (files: readonly string[]): string[] =>
    files
      .filter((file) => file.startsWith(call.folder))
      .map((file) => file.slice(call.folder.length).replace(/^\//, ""));
  const own = kept.filter(call.covers);
  if (own.length === 0) return null;
  const globs = scopeGlobs(
    { paths: local(own), spare: local([...others, ...kept.filter((file) => !call.covers(file))]) },
    [],
  );
  return [
    ...textOf(
      call,
      call.command.words.filter((word) => !call.targets.includes(word)),
    ),
    ...globs.map(quote),
  ].join(" ");
}

/** The command that reformats what the scripts of the project itself cover. */
export function reformatCommand(
  { project: { cwd }, baseline, candidate }: FormatSession,
  calls: readonly ScriptCall[],
): string {
  const targets = new Set(calls.filter(({ folder }) => folder === "").flatMap(candidateTargets));
  const call = plainCall(cwd, baseline.definition, `prettier --write ${[...targets].join(" ") || "."}`);
  return candidateCommand(cwd, call, candidate.definition);
}

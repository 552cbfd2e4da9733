import path from "node:path";
import type { OpenOptions } from "@concord/core";
import { type LocatedTool, locateTool, readOnlyArguments, type Site, ToolRunner } from "@concord/adapter-kit";
import { projectPath, readSource } from "@concord/host";

export interface Oxlint extends LocatedTool {
  runner: ToolRunner;
  /** The user's further arguments, and those that a named config needs. */
  args: readonly string[];
}

// Earlier versions cannot list the files that they take.
const SUPPORTED = ">=1.67.0";
// Oxlint refuses a flag that comes twice.
const FLAT = "--disable-nested-config";

const WRITING = /^--(fix|init|suppress-|prune-)/;

export async function locateOxlint(options: OpenOptions): Promise<Oxlint> {
  const runner = new ToolRunner("oxlint", options);
  const args = readOnlyArguments(runner, options.args, WRITING);
  const located = await locateTool(
    runner,
    { packageName: "oxlint", bin: "oxlint", supported: SUPPORTED },
    options.location,
  );
  const { configFile, configAsFlag } = options;
  if (configFile === undefined) return { ...located, runner, args };
  // As with its own --config.
  const flag = configAsFlag ? `--config=${projectPath(runner.cwd, configFile)}` : FLAT;
  return { ...located, runner, args: [...args.filter((word) => word !== FLAT), flag] };
}

/** Oxlint's own words for a config with a BOM are "expected value at line 1 column 1". */
function encodingFault({ cwd }: Site, stdout: string): string | null {
  // It wraps long lines, within a path too.
  const rest = stdout.replace(/\n +\| /g, "").split(/Failed to parse (?:oxlint )?config\s/)[1] ?? "";
  const named = /^(.+?\.jsonc?)(?:\s?with error|\.(?:\n|$)|\.\s?expected)/.exec(rest)?.[1];
  if (named === undefined) return null;
  const file = path.resolve(cwd, named);
  const read = readSource(file);
  const name = projectPath(cwd, file);
  if (!read.ok) return read.problem === "encoding" ? `${name} ${read.reason}.` : null;
  return read.text.startsWith("\uFEFF")
    ? `${name} starts with a byte order mark, which Oxlint cannot read; save it as UTF-8 without one.`
    : null;
}

/** Runs Oxlint and gives what it printed. It exits with 1 for findings and for failures alike. */
export async function runOxlint(
  { runner, command, args }: Oxlint,
  site: Site,
  more: readonly string[],
): Promise<string> {
  const { stdout, stderr, exitCode } = await runner.run([...command, ...args, ...more], { cwd: site.cwd });
  const words = site.unmirror(stdout + stderr);
  if (exitCode > 1 || /panicked at/.test(stderr)) throw runner.fault("crash", words);
  // A failure is plain text on stdout.
  if (exitCode === 1 && !/^\{/m.test(stdout))
    throw runner.fault(stdout.trim() === "" ? "crash" : "tool-config", encodingFault(site, stdout) ?? words);
  return stdout;
}

/** Plugins and configs may print before the JSON does. */
export function jsonIn(stdout: string, start: RegExp): string {
  return stdout.slice(Math.max(0, stdout.search(start)));
}

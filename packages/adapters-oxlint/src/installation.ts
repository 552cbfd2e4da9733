import type { OpenOptions } from "@concord/core";
import { type LocatedTool, locateTool, readOnlyArguments, type Site, ToolRunner } from "@concord/host";

export interface Oxlint extends LocatedTool {
  runner: ToolRunner;
  /** The user's further arguments, and those that a named config needs. */
  args: readonly string[];
}

// Oxlint refuses a flag that comes twice.
const FLAT = "--disable-nested-config";

const WRITING = /^--(fix|init|suppress-|prune-)/;

export async function locateOxlint(options: OpenOptions): Promise<Oxlint> {
  const runner = new ToolRunner("oxlint", options);
  const args = readOnlyArguments(runner, options.args, WRITING);
  const located = await locateTool(
    runner,
    { packageName: "oxlint", bin: "oxlint", supported: ">=1.0.0" },
    options.location,
  );
  // As with its own --config.
  return {
    ...located,
    runner,
    args: options.configFile === undefined ? args : [...args.filter((word) => word !== FLAT), FLAT],
  };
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
    throw runner.fault(stdout.trim() === "" ? "crash" : "tool-config", words);
  return stdout;
}

/** Plugins and configs may print before the JSON does. */
export function jsonIn(stdout: string, start: RegExp): string {
  return stdout.slice(Math.max(0, stdout.search(start)));
}

import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { stableJson, ToolError } from "@concord/core";
import { ancestors, diskFull, NO_GIT_VARIABLES, runCommand } from "@concord/host";
import type { JobOptions } from "@concord/sides";
import type { Check } from "../common/schema.ts";
import type { Replacement } from "./calls.ts";

const SHELL = process.platform === "win32" ? ["cmd", "/d", "/s", "/c"] : ["sh", "-c"];
const MAX_OUTPUT = 1500;

export type Timed = Check & { ms: number };

/** Runs a part of a script in a copy of the project, with the programs that the package manager would put on PATH. */
export async function runCheck(
  copy: string,
  check: Omit<Check, "passed" | "output">,
  { signal, timeoutMs }: JobOptions,
): Promise<Timed> {
  const cwd = path.join(copy, check.folder);
  const PATH = [
    ...ancestors(cwd).map((folder) => path.join(folder, "node_modules", ".bin")),
    process.env["PATH"],
  ].join(path.delimiter);
  const started = performance.now();
  const outcome = await runCommand([...SHELL, check.command], {
    cwd,
    env: { PATH, NO_COLOR: "1", ...NO_GIT_VARIABLES },
    signal,
    timeoutMs,
  });
  const said =
    outcome.status === "not-started"
      ? outcome.reason
      : stripVTControlCharacters(outcome.stdout + outcome.stderr);
  // A command that did not run has not failed as the old one did.
  if (outcome.status !== "exited" || outcome.exitCode > 1)
    throw (
      diskFull(said) ??
      new ToolError({
        kind: "crash",
        tool: check.command,
        message: `The new command did not run to its end: ${check.command}`,
        hint: "Nothing was written. Check that the candidate is installed in the project.",
        output: said.replaceAll(copy, ".").slice(-MAX_OUTPUT),
      })
    );
  const passed = outcome.exitCode === 0;
  const output = passed === check.shouldPass ? "" : said.replaceAll(copy, ".").trim().slice(-MAX_OUTPUT);
  return { ...check, passed, output, ms: performance.now() - started };
}

/** The replacements to run: each command once, and one that writes only where a folder has no other. */
export function toRun(replacements: readonly Replacement[]): Replacement[] {
  const reading = new Set(replacements.filter(({ call }) => !call.writes).map(({ call }) => call.folder));
  const chosen = replacements.filter(({ call }) => !call.writes || !reading.has(call.folder));
  return [
    ...new Map(
      chosen.map((one) => [stableJson([one.call.folder, one.candidate, one.baseline]), one]),
    ).values(),
  ];
}

export function problemsOf(checks: readonly Check[]): string[] {
  const what = {
    project: "on the project",
    violation: "on a violation",
    reformatted: "once the files are reformatted",
  };
  return checks
    .filter(({ passed, shouldPass }) => passed !== shouldPass)
    .map(
      ({ command, folder, on, passed }) =>
        `${command}${folder && ` in ${folder}`} ${passed ? "passes" : "fails"} ${what[on]}, and should not.`,
    );
}

export const untimed = ({ ms: _ms, ...check }: Timed): Check => check;

/** How long the commands of the project's own scripts took on its files. */
export function timeAtTop(checks: readonly Timed[]): number {
  const own = checks.filter(({ folder, on }) => folder === "" && on === "project");
  return Math.round(own.reduce((total, { ms }) => total + ms, 0));
}

import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ToolError } from "@concord/core";
import type { Gate } from "@concord/gates";
import {
  type CommandOutcome,
  diskFull,
  isInside,
  NO_GIT_VARIABLES,
  projectPath,
  runCommand,
  scratchFull,
} from "@concord/host";
import { type Change, linesIn, type Snapshot } from "@concord/repository";
import type { CommandOutput, RunRequest, ToolchainOptions } from "@concord/toolchain";
import { DEFAULTS, type Values } from "@concord/ladder-config";
import type { RunPlan } from "../plan/run-plan.ts";
import type { PlannedTarget } from "../targets/targets.ts";
import { ScratchFolders } from "./scratch-folders.ts";

interface Surroundings {
  plan: RunPlan;
  change: Change;
  scratch: ScratchFolders;
  gates: readonly Gate[];
  onCommand?: (gate: Gate, command: { argv: string[]; folder: string }) => void;
  onOutput?: ((chunk: string) => void) | undefined;
}

const TAIL_LINES = 15;
const TAIL_WIDTH = 2000;

/** What a language's toolchain gets to work with. */
export function toolchainOptions(
  { target, settings: { values } }: PlannedTarget,
  setting: Surroundings,
): ToolchainOptions {
  const { plan, scratch, change } = setting;
  const earlier = new Map(
    [...change.values()].flatMap(({ before }) => (before ? [[before.path, before.text]] : [])),
  );
  const { root } = plan.repository;
  const hasChange = plan.base !== null && change.size > 0;
  return {
    repository: plan.view,
    target,
    gates: setting.gates.filter((gate) => values[`${gate}.enabled`]),
    commands: commandsIn(values),
    changed: new Set([...change.keys(), ...earlier.keys()]),
    readBase: (file) => earlier.get(file) ?? (plan.tree.has(file) ? plan.view.read(file) : null),
    hasChange,
    isWritten: (file, start, end = start) =>
      !hasChange || [...linesIn([{ start, end }])].some((line) => change.get(file)?.lines.has(line)),
    nestedRepositories: plan.nestedWorkTrees,
    trustConfig: plan.contract.trusted,
    isVisible: (file) => isVisible(plan.snapshot, file),
    timeoutMs: (gate) => secondsFor(gate, values) * 1000,
    run: (request) => run(request, secondsFor(request.gate, values), setting),
    scratchFolder: () => scratch.scratchFolder(),
    scratchFolderIn: (folder) => scratch.scratchFolderIn(folder),
    pathOf: (printed, folder) => pathOf(root, printed, folder),
  };
}

function isVisible(snapshot: Snapshot, file: string): boolean {
  // What lies in a submodule is in the commit through that submodule.
  const parent = path.posix.dirname(file);
  return snapshot.entries.has(file) || (parent !== file && isVisible(snapshot, parent));
}

function commandsIn(values: Values): ToolchainOptions["commands"] {
  const commands = {
    format: values["syntax.format"],
    lint: values["syntax.lint"],
    typecheck: values["syntax.typecheck"],
    tests: values["tests.command"],
    coverage: values["coverage.command"],
    mutation: values["mutation.command"],
  };
  return Object.fromEntries(Object.entries(commands).filter(([, command]) => command !== null));
}

function secondsFor(gate: Gate, values: Values): number {
  return gate === "size" || gate === "analysis"
    ? DEFAULTS["syntax.timeout_secs"]
    : values[`${gate}.timeout_secs`];
}

function pathOf(root: string, printed: string, folder: string): string {
  const isUrl =
    printed.startsWith("file:///") && URL.canParse(printed) && !/%(?![\da-f]{2})|%2f/i.test(printed);
  const absolute = path.resolve(root, folder, isUrl ? fileURLToPath(printed) : printed);
  // A tool that was reached through a link may print the link's path.
  const real = isInside(root, absolute) || !existsSync(absolute) ? absolute : realpathSync.native(absolute);
  return projectPath(root, real);
}

async function run(
  request: RunRequest,
  seconds: number,
  { plan, onCommand, onOutput }: Surroundings,
): Promise<CommandOutput> {
  const { gate, folder, out, shown = request.argv } = request;
  const { root, signal } = plan.repository;
  if (shown) onCommand?.(gate, { argv: [...shown], folder });
  const argv = request.argv.map((word) => (out ? word.replaceAll("{out}", () => out) : word));
  const outcome = await runCommand(argv, {
    cwd: path.join(root, folder),
    env: {
      ...NO_GIT_VARIABLES,
      CI: "1",
      NO_COLOR: "1",
      FORCE_COLOR: undefined,
      MIDO_OUT: out,
      ...request.env,
    },
    timeoutMs: seconds * 1000,
    signal,
    // The others print data for mido, and not words for a person.
    onOutput: shown && gate !== "syntax" ? onOutput : undefined,
  });
  const full =
    "stdout" in outcome && !("exitCode" in outcome && outcome.exitCode === 0) && fullDisk(outcome, root);
  if (full) throw full;
  if (outcome.status !== "exited") throw failure(outcome, (shown || argv)[0] ?? "", seconds);
  const { exitCode, stdout, stderr } = outcome;
  return { exitCode, stdout, stderr, output: tailOf(outcome) };
}

/** A command that fails on a full disk has shown nothing about the change. */
function fullDisk(
  { stdout, stderr }: Pick<CommandOutput, "stdout" | "stderr">,
  root: string,
): ToolError | undefined {
  // A test's own name or message may speak of a full disk, so only the system's error counts.
  const said = /^.*(?:ENOSPC: no space|EDQUOT:|\(os error (?:28|112|122)\)|: No space left on device$).*/m;
  const line = said.exec(`${stdout.slice(-100_000)}\n${stderr.slice(-100_000)}`)?.[0];
  return diskFull(line ?? "") ?? scratchFull() ?? scratchFull(root);
}

function failure(
  outcome: Exclude<CommandOutcome, { status: "exited" }>,
  tool: string,
  seconds: number,
): ToolError {
  if (outcome.status === "not-started") {
    const message = `The command "${tool}" could not be started.`;
    const hint = `Install "${tool}", or fix its spelling in the config.`;
    return new ToolError({ kind: "missing-tool", tool, message, hint, output: outcome.reason });
  }
  const facts = { tool, hint: "", output: tailOf(outcome) };
  return outcome.status === "timeout"
    ? new ToolError({ ...facts, kind: "timeout", message: `"${tool}" did not finish within ${seconds} s.` })
    : new ToolError({ ...facts, kind: "crash", message: `"${tool}" was ended by ${outcome.signal}.` });
}

function tailOf({ stdout, stderr }: { stdout: string; stderr: string }): string {
  const [out = [], error = []] = [stdout, stderr].map((text) =>
    text
      .slice(-100_000)
      .split(/\r?\n/)
      .filter((line) => line.trim() !== ""),
  );
  // Neither stream may crowd the other out: a package manager's complaint follows the tool's findings.
  const fromError = error.slice(-Math.max(TAIL_LINES - out.length, Math.floor(TAIL_LINES / 3)));
  const fromOut = out.slice(Math.max(out.length - (TAIL_LINES - fromError.length), 0));
  return [...fromOut, ...fromError].map((line) => line.trimEnd().slice(0, TAIL_WIDTH)).join("\n");
}

import path from "node:path";
import type { LinterDefinition } from "@concord/core";
import { projectPath } from "@concord/host";
import { scriptSettings, type ToolCall, toolCalls } from "@concord/sides";
import { candidateTargets, quote, type Replacement, type ScriptCall, textOf } from "../scripts/calls.ts";
import type { Remaining } from "./remaining-config.ts";

/** The most warnings with which the call passes. Null for any number. */
export function maxWarningsOf({ flags }: ToolCall): number | null {
  const limit = Number(flags.findLast(({ name }) => name === "--max-warnings")?.value ?? -1);
  // With --quiet, ESLint reports no warning, and still counts them.
  return limit < 0 ? null : limit;
}

export interface CommandPlan {
  cwd: string;
  candidate: LinterDefinition;
  /** Null when ESLint has nothing left to do. */
  remaining: Remaining | null;
  checksUnusedDirectives: boolean;
  hasBulkSuppressions: boolean;
}

interface Wanted {
  fix: boolean;
  quiet: boolean;
  maxWarnings: number | null;
  config: string | undefined;
}

const biomeWords = ({ fix, quiet, maxWarnings, config }: Wanted): unknown[] => [
  "biome lint",
  fix && "--write",
  maxWarnings === 0 && "--error-on-warnings",
  quiet && maxWarnings !== 0 && "--diagnostic-level=error",
  config && `--config-path=${config}`,
];

const oxlintWords = ({ fix, quiet, maxWarnings, config }: Wanted): unknown[] => [
  "oxlint",
  fix && "--fix",
  quiet && "--quiet",
  maxWarnings !== null && `--max-warnings ${maxWarnings}`,
  config && `-c ${config}`,
];

function candidateCommand(call: ScriptCall, { cwd, candidate, remaining }: CommandPlan): string {
  const { args = [], configFile } = scriptSettings(cwd, "lint", candidate)?.settings ?? {};
  const limit = maxWarningsOf(call);
  const has = (flag: string): boolean => call.flags.some(({ name }) => name === flag);
  const words = (candidate.name === "biome" ? biomeWords : oxlintWords)({
    fix: has("--fix"),
    quiet: has("--quiet"),
    // A limit above zero is on the sum, so the rules that warn all stay with ESLint if any rule does.
    maxWarnings: limit === 0 || !remaining ? limit : null,
    config: configFile && quote(projectPath(path.join(cwd, call.folder), configFile)),
  });
  return [...words.filter(Boolean), ...args.map(quote), ...candidateTargets(call)].join(" ");
}

/** `dropped` matches further flags to leave out. */
export function baselineCommand(call: ScriptCall, plan: CommandPlan, dropped = /^$/): string | null {
  const { cwd, remaining } = plan;
  if (!remaining) return null;
  const isDropped = ({ name }: { name: string }): boolean =>
    dropped.test(name) ||
    (remaining.file !== null && /^(?:-c|--config)$/.test(name)) ||
    (!plan.checksUnusedDirectives && name.startsWith("--report-unused-disable"));
  const gone = new Set(call.flags.filter(isDropped).flatMap(({ words }) => words));
  const added = [
    ...(remaining.file === null
      ? []
      : ["-c", quote(projectPath(path.join(cwd, call.folder), path.join(cwd, remaining.file)))]),
    // The suppressions of the moved rules stay in that file, unused.
    ...(plan.hasBulkSuppressions ? ["--pass-on-unpruned-suppressions"] : []),
  ];
  return call.command.words
    .filter((word) => !gone.has(word))
    .flatMap((word) => [...textOf(call, [word]), ...(word === call.program ? added : [])])
    .join(" ");
}

/** A script that runs the candidate already is not given a second call of it. */
export function replacementFor(call: ScriptCall, plan: CommandPlan): Replacement {
  const runsCandidate =
    toolCalls({ [call.script]: call.text }, plan.candidate.commandLine).some(
      ({ flags, targets }) => targets.length === 0 && flags.length === 0,
    ) &&
    maxWarningsOf(call) === null &&
    call.targets.every(({ value }) => value === ".");
  return {
    call,
    candidate: runsCandidate ? null : candidateCommand(call, plan),
    baseline: baselineCommand(call, plan),
  };
}

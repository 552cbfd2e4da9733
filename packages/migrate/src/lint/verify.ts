import { availableParallelism } from "node:os";
import path from "node:path";
import { type Assessment, found, type Trial } from "@concord/audit";
import { findingsOf, type Results, UNUSED_DIRECTIVE } from "@concord/compare-lint";
import { type Diagnostic, groupBy, stableJson } from "@concord/core";
import { mapConcurrently } from "@concord/host";
import { mayBeLoaded, observe, spell } from "@concord/probes";
import type { JobOptions, Overlay, SideName } from "@concord/sides";
import type { Replacement, ScriptCall } from "../scripts/calls.ts";
import { runCheck, type Timed, toRun } from "../scripts/run.ts";
import { baselineCommand, type CommandPlan, maxWarningsOf } from "./commands.ts";
import type { RepairState, RepairSetup } from "./repair.ts";
import type { Split } from "./split.ts";

export interface Verification {
  setup: RepairSetup;
  standing: RepairState;
  split: Split;
  overlay: Overlay;
  baseline: Results;
  replacements: readonly Replacement[];
  commands: CommandPlan;
  options: JobOptions;
}

// A cache or a report would be written through the copy's link to node_modules, or outside it.
const WRITES_ELSEWHERE = /^(?:--cache|-o$|--output-file)/;

/** Whether the old call would pass, given only the findings that now fall to one side. */
function wouldPass({ setup, split, baseline }: Verification, call: ScriptCall, side: SideName): boolean {
  const kept = new Set(split.files);
  const results = [...baseline.values()].filter((result) => call.covers(result.path));
  const sideOf = (file: string, rule: string): SideName | null =>
    rule === UNUSED_DIRECTIVE
      ? split.unusedDirectives
      : kept.has(file) || split.staying.has(rule)
        ? "baseline"
        : "candidate";
  const own = results
    .flatMap((result) => findingsOf(setup.session.baseline.definition, result))
    .filter((found) => sideOf(found.path, found.rule) === side);
  const warnings = own.filter(({ severity }) => severity === "warning").length;
  return own.length === warnings && warnings <= (maxWarningsOf(call) ?? Infinity);
}

/** Runs both parts of each new command, since `&&` would hide the second behind a failure of the first. */
function runScripts(verification: Verification): Promise<Timed[]> {
  const { setup, overlay, replacements, commands, options } = verification;
  const parts = toRun(replacements).flatMap(({ call, candidate }) =>
    (
      [
        ["baseline", baselineCommand(call, commands, WRITES_ELSEWHERE)],
        ["candidate", candidate],
      ] as const
    ).flatMap(([side, command]) =>
      command === null
        ? []
        : {
            folder: call.folder,
            command: command.replace(/ --(?:fix|write)(?= |$)/, ""),
            on: "project" as const,
            shouldPass: wouldPass(verification, call, side),
          },
    ),
  );
  // ESLint takes the same files in a member as before, so one member shows that its config is found from there.
  const kindOf = ({ folder, command, shouldPass }: (typeof parts)[number]): string =>
    stableJson([folder !== "" && command.includes("eslint") ? null : folder, command, shouldPass]);
  const distinct = [...groupBy(parts, kindOf).values()].flatMap((alike) => alike.slice(0, 1));
  return setup.copy.with(overlay, (copy) =>
    mapConcurrently(distinct, options.jobs ?? availableParallelism(), (part) =>
      runCheck(copy, part, options),
    ),
  );
}

/** Plants an error of a moved rule, to see that the candidate's command reaches the files and fails. */
async function runOnViolation(verification: Verification, trials: readonly Trial[]): Promise<Timed[]> {
  const { setup, overlay, replacements, options } = verification;
  // A command that fails on the project would fail here whatever it reached.
  const { call, candidate } =
    toRun(replacements).find(
      (one) => one.candidate !== null && wouldPass(verification, one.call, "candidate"),
    ) ?? {};
  const trial = trials.find(
    (one) => call?.covers(one.path) && !mayBeLoaded(one.path) && found(one.baseline)[0]?.severity === "error",
  );
  if (!call || !candidate || !trial) return [];
  const { path: file, text } = spell([trial]);
  const check = {
    folder: call.folder,
    command: candidate.replace(/ --(?:fix|write)(?= |$)/, ""),
    on: "violation",
    shouldPass: false,
  } as const;
  return [
    await setup.session.copy.with(new Map([...overlay, [file, text]]), (copy) =>
      runCheck(copy, check, options),
    ),
  ];
}

/** The probes of the staying rules that ESLint still reports under its new config. */
async function caughtByRemaining(
  { setup: { session }, overlay, commands: { remaining } }: Verification,
  trials: readonly Trial[],
): Promise<Trial[]> {
  if (!remaining || trials.length === 0) return [];
  const named =
    remaining.file === null
      ? {}
      : { configFile: path.join(session.project.cwd, remaining.file), configAsFlag: true };
  const side = { ...session.baseline, reopen: (cwd?: string) => session.baseline.reopen(cwd, named) };
  const reports = (trial: Trial, seen: readonly Diagnostic[]): boolean =>
    seen.some(({ rule }) => rule === trial.subject.rule);
  const only = [...new Set(trials.map(({ subject }) => subject.rule))];
  const seen = await session.copy.open(side, overlay, (eslint) =>
    observe(eslint, trials, { only }, (trial, own) => !reports(trial, own)),
  );
  return trials.filter((trial) => reports(trial, found(seen.get(trial) ?? [])));
}

export interface Verified {
  checks: Timed[];
  /** For each rule, its probes that the baseline caught, and how many of them are still caught. */
  probes: Map<string, { of: number; caught: number }>;
}

async function runProbes(verification: Verification): Promise<Verified> {
  const { setup, standing, split, overlay } = verification;
  const { session, assessor } = setup;
  const reportedIn = ({ subjects }: Assessment): Trial[] =>
    subjects.flatMap(({ trials }) => trials).filter(({ baseline }) => found(baseline).length > 0);
  const moving = new Set([...standing.assessment.rulings.keys()].filter((rule) => !split.staying.has(rule)));
  const final = await session.copy.open(session.candidate, overlay, (candidate) =>
    assessor.assess(candidate, moving),
  );
  const moved = reportedIn(final).filter(({ candidate }) => candidate !== "unchecked");
  const staying = reportedIn(standing.assessment).filter(({ subject }) => split.staying.has(subject.rule));
  const caught = new Set([
    ...moved.filter(({ candidate }) => candidate === "unparsable" || found(candidate).length > 0),
    ...(await caughtByRemaining(verification, staying)),
  ]);
  const byRule = [...groupBy([...moved, ...staying], ({ subject }) => subject.rule)];
  return {
    checks: await runOnViolation(
      verification,
      moved.filter((trial) => caught.has(trial)),
    ),
    probes: new Map(
      byRule.map(([rule, trials]) => [
        rule,
        { of: trials.length, caught: trials.filter((trial) => caught.has(trial)).length },
      ]),
    ),
  };
}

export async function verify(verification: Verification): Promise<Verified> {
  const [checks, probed] = await Promise.all([runScripts(verification), runProbes(verification)]);
  return { ...probed, checks: [...checks, ...probed.checks] };
}

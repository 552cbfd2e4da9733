import { Assessor, userProbesOf } from "@concord/audit";
import { byPath, formatterRules, RealCode, type Results } from "@concord/compare-lint";
import { type Linter, ToolError } from "@concord/core";
import { filesAbove, readText } from "@concord/host";
import { type LintSession, ProjectCopy, scriptSettings, startStep } from "@concord/sides";
import type { MigrateOptions } from "../common/options.ts";
import { EMPTY_PLAN, type Plan } from "../common/schema.ts";
import { beginnings, firstThatRuns } from "../common/start.ts";
import { requireCommitted } from "../common/write.ts";
import { callsOf, callsUnderPlan, manifestIn, type ScriptCall, widened } from "../scripts/calls.ts";
import { mentionsOf, removeCommand } from "../scripts/mentions.ts";
import { problemsOf, timeAtTop, untimed } from "../scripts/run.ts";
import { plannedEdits } from "./edits.ts";
import { futureFiles } from "./future-files.ts";
import { MOVED_ENTRY, REMAINING_NAME } from "./remaining-config.ts";
import { repair, type RepairState, suppressedFindings, type RepairSetup } from "./repair.ts";
import { settle } from "./settle.ts";
import { findingCounts, notesOf, rulesOf } from "./summary.ts";
import { verify } from "./verify.ts";

function isMigrated(
  { project: { cwd }, files, baseline, candidate }: LintSession,
  calls: readonly ScriptCall[],
): boolean {
  if (callsOf(cwd, files, candidate.definition).length === 0) return false;
  const usesRemaining = calls.some(({ flags }) =>
    flags.some(({ value }) => REMAINING_NAME.test(value ?? "")),
  );
  const isExtended = filesAbove([cwd], baseline.definition.configNames).some((file) =>
    readText(file)?.includes(MOVED_ENTRY),
  );
  return calls.length === 0 || usesRemaining || isExtended;
}

function requireAnswers({ baseline }: LintSession, results: Results): void {
  const broken = [...results.values()].find(({ state }) => state === "failed" || state === "unparsable");
  if (!broken || broken.state === "checked") return;
  const message = `${baseline.definition.title} cannot check ${broken.path}, so nothing can be proved about it.`;
  throw new ToolError({
    kind: "crash",
    tool: baseline.definition.name,
    message,
    hint: "Fix or ignore that file, and run it again.",
    output: broken.reason,
  });
}

async function finish(
  setup: RepairSetup,
  standing: RepairState,
  run: { calls: ScriptCall[]; baseline: Results; ms: number },
  options: MigrateOptions,
): Promise<Plan> {
  const { session, real, onStep } = setup;
  const { cwd } = session.project;
  const { assessment } = standing;
  const { calls, baseline } = run;
  onStep("Carrying suppressions over");
  const settled = await settle(setup, standing, calls);
  const { split, carried } = settled;
  const { overlay, commands, replacements } = await plannedEdits(setup, assessment, settled, calls, options);
  const { remaining } = commands;
  onStep("Running the new scripts");
  const { checks, probes } = await verify({
    setup,
    standing,
    split,
    overlay,
    baseline,
    replacements,
    commands,
    options,
  });
  const rules = rulesOf(assessment, split, probes);
  const sum = (key: "of" | "caught"): number =>
    [...probes.values()].reduce((total, one) => total + one[key], 0);
  const mentions = mentionsOf(cwd, session.files, session.baseline.definition, calls);
  return {
    ...EMPTY_PLAN,
    files: overlay,
    lint: {
      rules,
      findings: findingCounts(standing, split, baseline, real),
      suppressions: carried.comments,
      probes: { of: sum("of"), caught: sum("caught") },
    },
    keptFiles: split.files.filter((file) => baseline.has(file)),
    checks: checks.map(untimed),
    problems: [
      ...problemsOf(checks),
      ...rules
        .filter(({ fate }) => fate === "lost")
        .map(({ rule, reason }) => `${rule} would be lost: ${reason}.`),
    ],
    notes: await notesOf(assessment, split, remaining, calls.length > 0 ? null : replacements[0]),
    mentions,
    removeCommand: remaining ? null : removeCommand(cwd, "eslint", [...settled.overlay.values()]),
    times: options.timings ? { before: Math.round(run.ms), after: timeAtTop(checks) } : null,
  };
}

export async function planLint(given: LintSession, options: MigrateOptions): Promise<Plan> {
  const { cwd } = given.project;
  const { definition } = given.baseline;
  const every = callsOf(cwd, given.files, definition);
  if (isMigrated(given, every)) return EMPTY_PLAN;
  const calls = callsUnderPlan(cwd, "lint", every, definition);
  if (options.write)
    await requireCommitted(
      cwd,
      calls.map(({ folder }) => manifestIn(folder)),
      options.signal,
    );
  // The candidate is opened as the new scripts will run it.
  const targets = (scriptSettings(cwd, "lint", definition)?.targets ?? [])
    .map(widened)
    .filter((target) => target !== ".");
  const session = {
    ...given,
    candidate: {
      ...given.candidate,
      reopen: (folder?: string) => given.candidate.reopen(folder, { subcommand: "lint", targets }),
    },
  };
  const copy = new ProjectCopy(cwd, options.signal);
  try {
    const started = performance.now();
    const linting = session.baseline.tool.checkFiles(session.files, {
      onProgress: startStep(options, "Linting with ESLint", session.files.length),
    });
    const [{ baseline, ms }, start] = await Promise.all([
      linting.then((results) => ({ baseline: byPath(results), ms: performance.now() - started })),
      firstThatRuns(beginnings(session, "lint", options), (overlay) =>
        copy.open(session.candidate, overlay, (candidate) => firstRun(candidate, session.files)),
      ),
    ]);
    requireAnswers(session, baseline);
    const future = (copy.standIns = session.copy.standIns = await futureFiles(session, baseline));
    const assessor = await Assessor.open(
      session,
      [...session.files, ...future],
      userProbesOf(session, options),
    );
    const real = new RealCode(session, baseline, await suppressedFindings(session, assessor, baseline));
    const setup = {
      session,
      assessor,
      real,
      copy,
      onStep: (label: string) => void startStep(options, label),
    };
    const standing = await repair(setup, start.overlay, start.result);
    const plan = await finish(setup, standing, { calls, baseline, ms }, options);
    return { ...plan, start: start.from, notes: [...start.notes, ...plan.notes] };
  } finally {
    await copy.dispose();
  }
}

/** A config under which the candidate breaks on a file is no start. */
async function firstRun(candidate: Linter, files: readonly string[]): Promise<Results> {
  const results = await candidate.checkFiles(files, {
    except: formatterRules(await candidate.ruleOrigins(files)),
  });
  const failed = results.find(({ state }) => state === "failed");
  if (failed?.state !== "failed") return byPath(results);
  throw new ToolError({
    kind: "crash",
    tool: candidate.name,
    message: `${candidate.name} failed on ${failed.path}.`,
    hint: "Fix its config, or ignore that file.",
    output: failed.reason,
  });
}

import path from "node:path";
import { openFormatter } from "@concord/adapters";
import { type Assessment, Assessor, userProbesOf } from "@concord/audit";
import { byPath, formatterRules, isFormatting, RealCode, type Results } from "@concord/compare-lint";
import { type Diagnostic, isToolFailure, type Linter, ToolError } from "@concord/core";
import { filesAbove, findPackage, isFile, readText } from "@concord/host";
import { RuleMap } from "@concord/matcher";
import { plural } from "@concord/render";
import {
  type JobOptions,
  type LintSession,
  type Overlay,
  ProjectCopy,
  scriptSettings,
  startStep,
  withEdits,
} from "@concord/sides";
import type { MigrateOptions } from "../options.ts";
import { EMPTY_PLAN, type MovedRule, type Plan } from "../schema.ts";
import {
  callsOf,
  callsUnderPlan,
  manifestIn,
  plainCall,
  type Replacement,
  type ScriptCall,
  scriptEdits,
  widened,
} from "../scripts/calls.ts";
import { mentionsOf, removeCommand } from "../scripts/mentions.ts";
import { problemsOf, untimed } from "../scripts/run.ts";
import { beginnings, firstThatRuns, tidied } from "../start.ts";
import { requireCommitted } from "../write.ts";
import { maxWarningsOf, replacementFor } from "./commands.ts";
import { MOVED_ENTRY, type Remaining, REMAINING_NAME, remainingConfig } from "./remaining-config.ts";
import { repair, type RepairState, suppressedFindings, type Workshop } from "./repair.ts";
import { sourcesOf, type Split, splitRules, withoutStaying } from "./split.ts";
import { type Carried, carrySuppressions, stillReported } from "./suppressions.ts";
import { type Verified, verify } from "./verify.ts";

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

/** Splits the rules, and carries the suppressions of those that move. A rule whose suppression does not take stays. */
async function settle(
  workshop: Workshop,
  standing: RepairState,
  calls: readonly ScriptCall[],
): Promise<{ split: Split; carried: Carried; overlay: Overlay }> {
  const { session, assessor, real, copy } = workshop;
  const { assessment, results } = standing;
  const sample = assessment.groups.find((group) => group.candidate)?.files.slice(0, 1) ?? [];
  const { unusedDirectives = "off" } = (await session.baseline.tool.environments(sample))[0] ?? {};
  const constraints = {
    uncarried: new Set<string>(),
    unusedDirectives,
    countsWarnings: calls.some((call) => (maxWarningsOf(call) ?? 0) > 0),
    disabled: new Set(
      [...assessor.commented.values()].flatMap(({ comments }) =>
        comments.flatMap(({ baseline }) => (baseline?.effect === "configure" ? [] : (baseline?.rules ?? []))),
      ),
    ),
  };
  const hidden = real.unsuppressed(results, assessment.ruleMap);
  return copy.open(session.candidate, standing.overlay, async (candidate) => {
    for (;;) {
      const split = splitRules(standing, constraints);
      const offs = withoutStaying(assessment, split, (await candidate.environments(sample))[0]);
      const isOff = ({ rule }: Diagnostic): boolean =>
        offs.some((off) => off.kind === "rule" && off.rule === session.candidate.definition.ruleKey(rule));
      const findings = hidden.filter((finding) => !finding.candidate.every(isOff));
      const carried = carrySuppressions(assessor, findings);
      const failed = [...carried.failed, ...(await stillReported(candidate, results, findings, carried))];
      const rules = failed
        .flatMap((finding) => sourcesOf(assessment, { ...finding, baseline: [] }))
        .filter((rule) => !constraints.uncarried.has(rule));
      if (rules.length === 0)
        return {
          split,
          carried,
          overlay: withEdits(
            session.project.cwd,
            standing.overlay,
            offs.length === 0 ? [] : await candidate.configEdits(offs),
          ),
        };
      for (const rule of rules) constraints.uncarried.add(rule);
    }
  });
}

/** The project's own Prettier may check the new files too. */
async function inProjectLayout(cwd: string, overlay: Overlay, options: JobOptions): Promise<Overlay> {
  if (findPackage("prettier", cwd) === null) return overlay;
  try {
    const prettier = await openFormatter("prettier", { cwd, signal: options.signal });
    return await tidied(cwd, prettier, overlay, [...overlay.keys()]).finally(() => prettier.close());
  } catch (error) {
    if (isToolFailure(error)) return overlay;
    throw error;
  }
}

/** The candidate has to leave the new config alone, as ESLint does. */
function ignoreIn(
  { session, copy }: Workshop,
  overlay: Overlay,
  file: string | null | undefined,
): Promise<Overlay> {
  if (!file || file.endsWith(".json")) return Promise.resolve(overlay);
  return copy.open(session.candidate, overlay, async (candidate) =>
    withEdits(
      session.project.cwd,
      overlay,
      await candidate.configEdits([{ kind: "ignore", by: "place", paths: [file], spare: [] }], [file]),
    ),
  );
}

function rulesOf(
  { rulings, origins }: Assessment,
  { staying }: Split,
  probes: Verified["probes"],
): MovedRule[] {
  return [...rulings].map(([rule, some]) => {
    const { of = 0, caught = 0 } = probes.get(rule) ?? {};
    const running = some
      .flatMap(({ subject }) => subject.targets)
      .filter(({ setting }) => setting && !staying.has(rule));
    const fate = staying.has(rule) ? "kept" : "moved";
    return {
      rule,
      fate: caught < of ? "lost" : fate,
      counterparts: [...new Set(running.map((target) => target.rule))],
      confirmed:
        of > 0 ? caught === of : fate === "moved" && some.some(({ proofs }) => proofs.refused.length > 0),
      formatting: isFormatting(origins.baseline[rule]),
      reason:
        caught < of ? `${of - caught} of its ${of} probes are no longer caught` : (staying.get(rule) ?? null),
    };
  });
}

function findingCounts(
  { assessment: { session }, results }: RepairState,
  { staying, files }: Split,
  baseline: Results,
  real: RealCode,
  ruleMap: RuleMap,
): { before: number; after: number } {
  const all = (some: Results): Diagnostic[] =>
    [...some.values()].flatMap((result) => (result.state === "checked" ? result.diagnostics : []));
  const before = all(baseline);
  const kept = new Set(files);
  const hidden = new Set(real.unsuppressed(results, ruleMap).flatMap(({ candidate }) => candidate));
  const isMoved = ({ rule }: Diagnostic): boolean =>
    ruleMap
      .counterparts("candidate", session.candidate.definition.ruleKey(rule))
      .some((source) => baselineRules.has(source.rule) && !staying.has(source.rule));
  const baselineRules = new Set(before.map(({ rule }) => rule));
  const after =
    before.filter(({ rule, path: file }) => staying.has(rule) || kept.has(file)).length +
    all(results).filter((one) => !hidden.has(one) && isMoved(one)).length;
  return { before: before.length, after };
}

async function finish(
  workshop: Workshop,
  standing: RepairState,
  run: { calls: ScriptCall[]; baseline: Results; ms: number },
  options: MigrateOptions,
): Promise<Plan> {
  const { session, real, onStep } = workshop;
  const { cwd } = session.project;
  const { assessment } = standing;
  const { calls, baseline } = run;
  onStep("Carrying suppressions over");
  const { split, carried, overlay: config } = await settle(workshop, standing, calls);
  const created = [...config.keys()].filter((file) => !isFile(path.resolve(cwd, file)));
  const isNeeded = split.staying.size + split.files.length > 0 || split.unusedDirectives === "baseline";
  const remaining = isNeeded
    ? await remainingConfig({
        assessment,
        split,
        created,
        fromMembers: calls.some(({ folder }) => folder !== ""),
      })
    : null;
  const commands = {
    cwd,
    candidate: session.candidate.definition,
    remaining,
    checksUnusedDirectives: split.unusedDirectives === "baseline",
    hasBulkSuppressions: session.baseline.tool.suppressionsFile !== null,
  };
  const replacements = (
    calls.length > 0 ? calls : [plainCall(cwd, session.baseline.definition, "eslint .")]
  ).map((call) => replacementFor(call, commands));
  const configs = new Map([
    ...(await ignoreIn(workshop, config, remaining?.file)),
    ...(remaining?.edits ?? []),
  ]);
  const overlay = withEdits(
    cwd,
    new Map([...(await inProjectLayout(cwd, configs, options)), ...carried.files]),
    calls.length > 0 ? scriptEdits(replacements) : [],
  );
  onStep("Running the new scripts");
  const { checks, probes } = await verify({
    workshop,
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
  const atTop = checks.filter(({ folder, on }) => folder === "" && on === "project");
  return {
    ...EMPTY_PLAN,
    files: overlay,
    lint: {
      rules,
      findings: findingCounts(standing, split, baseline, real, assessment.ruleMap),
      suppressions: carried.comments,
      probes: { of: sum("of"), caught: sum("caught") },
    },
    keptFiles: split.files,
    checks: checks.map(untimed),
    problems: [
      ...problemsOf(checks),
      ...rules
        .filter(({ fate }) => fate === "lost")
        .map(({ rule, reason }) => `${rule} would be lost: ${reason}.`),
    ],
    notes: await notesOf(assessment, split, remaining, calls.length > 0 ? null : replacements[0]),
    mentions,
    removeCommand: isNeeded ? null : removeCommand(cwd, "eslint", [...config.values()]),
    times: options.timings
      ? { before: Math.round(run.ms), after: Math.round(atTop.reduce((total, { ms }) => total + ms, 0)) }
      : null,
  };
}

async function notesOf(
  { session, origins, groups }: Assessment,
  split: Split,
  remaining: Remaining | null,
  unscripted: Replacement | null | undefined,
): Promise<string[]> {
  const [environment] = await session.baseline.tool.environments(groups[0]?.files.slice(0, 1) ?? []);
  const typed = [...split.staying.keys()].filter((rule) => origins.baseline[rule]?.needsTypes).length;
  const lacksTypes =
    session.candidate.definition.name === "oxlint" &&
    findPackage("oxlint-tsgolint", session.project.cwd) === null;
  return [
    remaining?.note,
    unscripted &&
      `No script runs ESLint. In its place, run: ${[unscripted.candidate, unscripted.baseline].filter(Boolean).join(" && ")}`,
    environment?.unusedDirectives === "warning" &&
      split.unusedDirectives === null &&
      "Unused disable comments are no longer warned of: each tool would take those for the other's rules as unused.",
    typed > 0 &&
      lacksTypes &&
      `With oxlint-tsgolint installed, up to ${plural(typed, "rule")} that need types could move too.`,
  ].filter((note) => typeof note === "string");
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
    const assessor = await Assessor.open(session, session.files, userProbesOf(session, options));
    const real = new RealCode(session, baseline, await suppressedFindings(session, assessor, baseline));
    const workshop = {
      session,
      assessor,
      real,
      copy,
      onStep: (label: string) => void startStep(options, label),
    };
    const standing = await repair(workshop, start.overlay, start.result);
    return { ...(await finish(workshop, standing, { calls, baseline, ms }, options)), start: start.from };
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

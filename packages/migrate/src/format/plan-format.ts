import path from "node:path";
import { findPackage, readText } from "@concord/host";
import {
  type FormatSession,
  scriptSettings,
  startStep,
  type ToolCall,
  toolCalls,
  withEdits,
} from "@concord/sides";
import { isScriptPath } from "@concord/syntax";
import type { MigrateOptions } from "../common/options.ts";
import { EMPTY_PLAN, type Plan } from "../common/schema.ts";
import { beginnings, firstThatRuns } from "../common/start.ts";
import { requireCommitted } from "../common/write.ts";
import {
  callsOf,
  callsUnderPlan,
  manifestIn,
  plainCall,
  type ScriptCall,
  scriptEdits,
  unscriptedNote,
  widened,
} from "../scripts/calls.ts";
import { mentionsOf, removeCommand } from "../scripts/mentions.ts";
import { problemsOf, timeAtTop, untimed } from "../scripts/run.ts";
import { Aligner, type Outputs, outputsOf } from "./align.ts";
import { baselineCommand, candidateCommand, reformatCommand } from "./commands.ts";
import { type FormatOutcome, outcomeOf } from "./outcome.ts";
import { checksFor, verify } from "./verify.ts";

export async function planFormat(given: FormatSession, options: MigrateOptions): Promise<Plan> {
  const {
    project: { cwd },
    files,
    baseline: { definition, tool },
  } = given;
  const every = callsOf(cwd, files, definition);
  const hasCandidate = ({ script, text }: ToolCall): boolean =>
    toolCalls({ [script]: text }, given.candidate.definition.commandLine).length > 0;
  if (callsOf(cwd, files, given.candidate.definition).length > 0 && every.every(hasCandidate))
    return EMPTY_PLAN;
  const calls = callsUnderPlan(cwd, "format", every, definition).filter(
    (call) =>
      !hasCandidate(call) &&
      (call.writes || call.flags.some(({ name }) => /^(?:-[cl]|--check|--list-different)$/.test(name))),
  );
  if (options.write)
    await requireCommitted(
      cwd,
      calls.map(({ folder }) => manifestIn(folder)),
      options.signal,
    );
  const targets = (scriptSettings(cwd, "format", definition)?.targets ?? [])
    .map(widened)
    .filter((target) => target !== "." && !target.startsWith("!"));
  const session = {
    ...given,
    candidate: {
      ...given.candidate,
      reopen: (folder?: string) => given.candidate.reopen(folder, { targets }),
    },
  };
  startStep(options, "Formatting with Prettier");
  const started = performance.now();
  const baseline = await outputsOf(tool, files);
  const before = Math.round(performance.now() - started);
  startStep(options, "Choosing the options");
  const aligner = new Aligner(session, baseline);
  const start = await firstThatRuns(beginnings(session, "format", options), (overlay) =>
    aligner.measure(overlay),
  );
  const aligned = await aligner.carryIgnores(
    await aligner.alignOptions(await aligner.carryComments(start.result)),
  );
  const outcome = await outcomeOf(session, aligner, aligned);
  startStep(options, "Running the new scripts");
  const plan = await finish(session, { baseline, calls, ...outcome }, options);
  return {
    ...plan,
    start: start.from,
    notes: [...start.notes, ...plan.notes],
    times: plan.times && { ...plan.times, before },
  };
}

type Found = FormatOutcome & { baseline: Outputs; calls: ScriptCall[] };

/** The files that stay with Prettier, and those that its new command must not reach. */
function partition(
  { files, baseline: side }: FormatSession,
  { baseline, shared }: Found,
): { kept: string[]; others: string[] } {
  const moved = new Set(shared);
  const stays = (file: string): boolean =>
    baseline.get(file)?.state === "checked" &&
    !moved.has(file) &&
    !/(?:[-.]lock(?:\.\w+)?|shrinkwrap\.json)$/.test(file);
  return {
    kept: files.filter(stays),
    others: files.filter((file) => moved.has(file) || !side.takes(file)),
  };
}

function lossesOf({ hazards, lostPlugins }: Found, kept: readonly string[], candidate: string): string[] {
  return [
    ...hazards.map((hazard) => `${hazard.path}:${hazard.line}: ${hazard.detail}.`),
    ...lostPlugins
      .filter(({ plugin }) => !kept.some((file) => plugin.includes(path.extname(file).slice(1))))
      .map(
        ({ plugin }) => `The plugin ${plugin} would be lost: no setting of ${candidate} gives its result.`,
      ),
  ];
}

async function finish(session: FormatSession, found: Found, options: MigrateOptions): Promise<Plan> {
  const { cwd } = session.project;
  const { definition } = session.candidate;
  const { baseline, calls, alignment, shared, changed, hazards } = found;
  const { kept, others } = partition(session, found);
  const used = calls.length > 0 ? calls : [plainCall(cwd, session.baseline.definition, "prettier --check .")];
  const replacements = used
    .filter((call) => shared.some(call.covers))
    .map((call) => ({
      call,
      candidate: candidateCommand(cwd, call, definition),
      baseline: baselineCommand(call, kept, others),
    }));
  const overlay = withEdits(cwd, alignment.overlay, calls.length > 0 ? scriptEdits(replacements) : []);
  const isUnformatted = (file: string): boolean => {
    const result = baseline.get(file);
    return result?.state === "checked" && result.output !== readText(path.resolve(cwd, file));
  };
  const parts = checksFor(session, replacements, {
    baseline: kept.filter(isUnformatted),
    candidate: [...changed.keys()],
  });
  const command = reformatCommand(session, used);
  const checks = await verify(session, overlay, parts, changed.size > 0 ? command : null, options);
  const handled = replacements.map(({ call }) => call);
  const mentions = mentionsOf(cwd, session.files, session.baseline.definition, handled);
  const isStillUsed =
    kept.length > 0 ||
    mentions.some((mention) => isScriptPath(mention.path) || mention.path.endsWith("package.json")) ||
    findPackage("eslint-plugin-prettier", cwd) !== null;
  return {
    ...EMPTY_PLAN,
    files: overlay,
    format: {
      files: shared.length,
      changedFiles: changed.size,
      changedLines: [...changed.values()].reduce((sum, lines) => sum + lines, 0),
      command: `npx --no -- ${command}`,
      hazards,
    },
    keptFiles: kept,
    checks: checks.map(untimed),
    problems: [...lossesOf(found, kept, definition.title), ...problemsOf(checks)],
    notes: calls.length > 0 ? [] : replacements.map((one) => unscriptedNote("Prettier", one)),
    mentions,
    removeCommand: isStillUsed ? null : removeCommand(cwd, "prettier", []),
    times: options.timings ? { before: 0, after: timeAtTop(checks.slice(0, parts.length)) } : null,
  };
}

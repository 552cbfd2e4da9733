import path from "node:path";
import { scopeGlobs } from "@concord/adapter-kit";
import { completePasses, type FormatReport, lostPluginsOf } from "@concord/compare-format";
import type { FormatterDefinition, NotChecked } from "@concord/core";
import { findPackage, mapConcurrently, projectPath, readText } from "@concord/host";
import {
  type FormatSession,
  type JobOptions,
  type Overlay,
  scriptSettings,
  startStep,
  type ToolCall,
  toolCalls,
  withEdits,
} from "@concord/sides";
import { isScriptPath } from "@concord/syntax";
import type { MigrateOptions } from "../options.ts";
import { type Check, EMPTY_PLAN, type Plan } from "../schema.ts";
import {
  callsOf,
  callsUnderPlan,
  candidateTargets,
  manifestIn,
  plainCall,
  quote,
  type ScriptCall,
  scriptEdits,
  textOf,
  widened,
} from "../scripts/calls.ts";
import { mentionsOf, removeCommand } from "../scripts/mentions.ts";
import { problemsOf, runCheck, type Timed, toRun, untimed } from "../scripts/run.ts";
import { beginnings, firstThatRuns, tidied } from "../start.ts";
import { requireCommitted } from "../write.ts";
import { Aligner, type Alignment, changedLines, type Outputs, outputsOf } from "./align.ts";

function candidateCommand(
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
function baselineCommand(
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

interface FormatOutcome {
  alignment: Alignment;
  shared: string[];
  /** The lines that the candidate would change, by file. */
  changed: Map<string, number>;
  hazards: NonNullable<Plan["format"]>["hazards"];
  lostPlugins: FormatReport["lostPlugins"];
}

async function outcomeOf(
  { project: { cwd }, baseline }: FormatSession,
  aligner: Aligner,
  aligned: Alignment,
): Promise<FormatOutcome> {
  const shared = aligner.shared(aligned);
  const configs = [...aligned.overlay.keys()].filter((file) => /\.jsonc?$/.test(file));
  const alignment = await aligner.measure(
    await aligner.open(aligned.overlay, (candidate) => tidied(cwd, candidate, aligned.overlay, configs)),
  );
  const inputOf = (file: string): string =>
    alignment.overlay.get(file) ?? readText(path.resolve(cwd, file)) ?? "";
  const results = shared.flatMap((file) => alignment.outputs.get(file) ?? []);
  return aligner.open(alignment.overlay, async (candidate) => {
    const passes = await completePasses(candidate, results, inputOf, { secondPass: false });
    const lines = results.map(
      (result) =>
        [
          result.path,
          result.state === "checked" ? changedLines(inputOf(result.path), result.output) : 0,
        ] as const,
    );
    return {
      alignment,
      shared,
      changed: new Map(lines.filter(([, amount]) => amount > 0)),
      hazards: passes.flatMap((pass, index) =>
        (pass.state === "checked" ? (pass.hazards ?? []) : []).map(({ line, detail }) => ({
          path: results[index]?.path ?? "",
          line,
          detail,
        })),
      ),
      lostPlugins: await lostPluginsOf({ baseline: baseline.tool, candidate }, shared),
    };
  });
}

/** Runs each new check, then the command that reformats, and then the checks again. */
function verify(
  session: FormatSession,
  overlay: Overlay,
  checks: readonly Omit<Check, "passed" | "output">[],
  reformat: string | null,
  options: JobOptions,
): Promise<Timed[]> {
  return session.copy.with(overlay, async (copy) => {
    const runAll = (some: typeof checks): Promise<Timed[]> =>
      mapConcurrently(some, 1, (check) => runCheck(copy, check, options));
    const first = await runAll(checks);
    const again = checks
      .filter(({ command }) => !command.includes("prettier"))
      .map((check) => ({ ...check, on: "reformatted", shouldPass: true }) as const);
    // A formatter may change its own output once more.
    const writing = { folder: "", command: reformat ?? "", on: "project", shouldPass: true } as const;
    return reformat === null
      ? first
      : [...first, ...(await runAll([writing, writing])).slice(1), ...(await runAll(again))];
  });
}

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
  return { ...plan, start: start.from, times: plan.times && { ...plan.times, before } };
}

async function finish(
  session: FormatSession,
  found: FormatOutcome & { baseline: Outputs; calls: ScriptCall[] },
  options: MigrateOptions,
): Promise<Plan> {
  const {
    project: { cwd },
    files,
    candidate: { definition },
  } = session;
  const { baseline, calls, alignment, shared, changed, hazards } = found;
  const moved = new Set(shared);
  const kept = files.filter(
    (file) =>
      baseline.get(file)?.state === "checked" &&
      !moved.has(file) &&
      !/(?:[-.]lock(?:\.\w+)?|shrinkwrap\.json)$/.test(file),
  );
  const keptSet = new Set(kept);
  const others = files.filter(
    (file) =>
      !keptSet.has(file) && (moved.has(file) || /^not among/.test((baseline.get(file) as NotChecked).reason)),
  );
  const used = calls.length > 0 ? calls : [plainCall(cwd, session.baseline.definition, "prettier --check .")];
  const replacements = used
    .map((call) => ({
      call,
      candidate: shared.some(call.covers) ? candidateCommand(cwd, call, definition) : null,
      baseline: baselineCommand(call, kept, others),
    }))
    .filter((one) => one.candidate !== null);
  const overlay = withEdits(cwd, alignment.overlay, calls.length > 0 ? scriptEdits(replacements) : []);
  const isFormatted = (file: string): boolean =>
    (baseline.get(file) as { output?: string }).output === readText(path.resolve(cwd, file));
  const parts = toRun(replacements).flatMap(({ call, baseline: command }) => [
    {
      folder: call.folder,
      command: candidateCommand(cwd, call, definition, false),
      on: "project" as const,
      shouldPass: ![...changed.keys()].some(call.covers),
    },
    ...(command === null || call.writes
      ? []
      : [
          {
            folder: call.folder,
            command: command.replace(/ --cache(?= |$)/, ""),
            on: "project" as const,
            shouldPass: kept.filter(call.covers).every(isFormatted),
          },
        ]),
  ]);
  const atTop = used.filter(({ folder }) => folder === "");
  const whole = {
    ...plainCall(
      cwd,
      session.baseline.definition,
      `prettier --write ${[...new Set(atTop.flatMap(candidateTargets))].join(" ") || "."}`,
    ),
  };
  const command = candidateCommand(cwd, whole, definition);
  const checks = await verify(session, overlay, parts, changed.size > 0 ? command : null, options);
  const mentions = mentionsOf(
    cwd,
    files,
    session.baseline.definition,
    replacements.map(({ call }) => call),
  );
  const isStillUsed =
    kept.length > 0 ||
    mentions.some((mention) => isScriptPath(mention.path) || mention.path.endsWith("package.json")) ||
    findPackage("eslint-plugin-prettier", cwd) !== null;
  const jobless = found.lostPlugins.filter(
    ({ plugin }) => !kept.some((file) => plugin.includes(path.extname(file).slice(1))),
  );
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
    problems: [
      ...hazards.map((hazard) => `${hazard.path}:${hazard.line}: ${hazard.detail}.`),
      ...jobless.map(
        ({ plugin }) =>
          `The plugin ${plugin} would be lost: no setting of ${definition.title} gives its result.`,
      ),
      ...problemsOf(checks),
    ],
    notes:
      calls.length > 0
        ? []
        : replacements.map(
            (one) =>
              `No script runs Prettier. In its place, run: ${[one.candidate, one.baseline].filter(Boolean).join(" && ")}`,
          ),
    mentions,
    removeCommand: isStillUsed ? null : removeCommand(cwd, "prettier", []),
    times: options.timings
      ? {
          before: 0,
          after: Math.round(
            checks
              .slice(0, parts.length)
              .filter(({ folder }) => folder === "")
              .reduce((sum, { ms }) => sum + ms, 0),
          ),
        }
      : null,
  };
}

import path from "node:path";
import {
  type Formatter,
  type FormatResult,
  type Linter,
  type Tool,
  type ToolDefinition,
  UsageError,
} from "@concord/core";
import { openOutput, projectPath } from "@concord/host";
import * as v from "valibot";
import { filesOf, type JobOptions, startStep } from "./config/job.ts";
import { loadProject } from "./config/load.ts";
import { SideHeaderSchema } from "./model/header.ts";
import { headerOf, openSide } from "./open/open-side.ts";
import { wouldRead } from "./open/reads.ts";
import { FORMAT, LINT, type Role } from "./open/role.ts";
import {
  type FormatRecord,
  hashOf,
  hashOfFile,
  type LintRecord,
  readRecord,
  type RecordedPass,
  type SideRecord,
} from "./records/record-file.ts";

export interface RecordOptions extends JobOptions {
  /** A tool's name, `TOOL@VERSION`, or a name from `concord.toml`. */
  tool: string;
  toolConfig?: string | undefined;
  output: string;
  /** Replaces a file that is no record, unless the run reads it. */
  force?: boolean | undefined;
}

/** A damaged record may be all that is left of an old version's results, so only a whole one is replaced. */
function isWholeRecord(file: string): boolean {
  try {
    return Boolean(readRecord(file, file));
  } catch {
    return false;
  }
}

export const RecordReportSchema = v.object({
  schema: v.literal("concord.recorded/1"),
  file: v.string(),
  side: SideHeaderSchema,
  files: v.object({ total: v.number(), checked: v.number() }),
  failed: v.array(v.object({ path: v.string(), reason: v.string() })),
});

export type RecordReport = v.InferOutput<typeof RecordReportSchema>;

type Body<Whole extends SideRecord> = Omit<Whole, "schema" | "side">;
type Capture<Opened> = (
  tool: Opened,
  hashes: ReadonlyMap<string, string>,
  options: JobOptions,
) => Promise<Body<LintRecord> | Body<FormatRecord>>;

/** Saves one side's results, with a hash of each file, for later comparisons to use in place of the tool. */
export function record(job: "lint" | "format", options: RecordOptions): Promise<RecordReport> {
  return job === "lint" ? recordWith(LINT, captureLint, options) : recordWith(FORMAT, captureFormat, options);
}

async function recordWith<Opened extends Tool>(
  role: Role<Opened, ToolDefinition<Opened>>,
  capture: Capture<Opened>,
  options: RecordOptions,
): Promise<RecordReport> {
  const project = await loadProject(options);
  const absolute = path.resolve(project.cwd, options.output);
  const file = projectPath(project.cwd, absolute);
  const { tool: baseline, toolConfig: baselineConfig } = options;
  const sides = { baseline, baselineConfig, candidate: baseline, candidateConfig: baselineConfig };
  const output = await openOutput({
    cwd: project.cwd,
    file,
    kind: { name: "a whole record of concord", recognises: () => isWholeRecord(absolute) },
    force: options.force,
    inputs: [options.config, options.toolConfig].filter((input) => input !== undefined),
    reads: (real) => wouldRead(role.name, { ...options, ...sides }, real),
    signal: options.signal,
  });
  const paths = await filesOf(project, options, [absolute]);
  const side = await openSide(role, project, { side: options.tool, config: options.toolConfig }, options);
  try {
    if (side.record !== null)
      throw new UsageError(`${side.record} is a record already.`, "Name a live tool with --tool.");
    // Before the run: a file edited during it then counts as edited since.
    const hashes = new Map(paths.map((name) => [name, hashOfFile(path.join(project.cwd, name))]));
    const body = await capture(side.tool, hashes, options);
    const header = await headerOf(side, paths, "");
    const { tool, version, config } = header;
    await output.write(serialise({ schema: "concord.record/1", side: { tool, version, config }, ...body }));
    const checked = body.files.filter(({ result }) => result.state === "checked").length;
    const failed = body.files.flatMap(({ path: name, result }) =>
      result.state === "failed" ? [{ path: name, reason: result.reason }] : [],
    );
    return {
      schema: "concord.recorded/1",
      file,
      side: header,
      files: { total: paths.length, checked },
      failed,
    };
  } finally {
    await side.tool.close();
  }
}

/** One file a line, so that a committed record gives a readable diff. */
function serialise({ files, ...rest }: SideRecord): string {
  return `${JSON.stringify(rest).slice(0, -1)},"files":[\n${files.map((file) => JSON.stringify(file)).join(",\n")}\n]}\n`;
}

async function captureLint(
  linter: Linter,
  hashes: ReadonlyMap<string, string>,
  options: JobOptions,
): Promise<Body<LintRecord>> {
  const results = await linter.checkFiles([...hashes.keys()], {
    onProgress: startStep(options, "Linting", hashes.size),
  });
  const checked = results.filter(({ state }) => state === "checked").map((result) => result.path);
  const effective = await linter.effectiveRules(checked);
  const distinct = new Map(effective.flatMap((set) => (set ? [[set.id, set] as const] : [])));
  const indexes = new Map([...distinct.keys()].map((id, index) => [id, index]));
  const setOf = new Map(checked.map((file, at) => [file, indexes.get(effective[at]?.id ?? "")]));
  return {
    job: "lint",
    suppressionsFile: linter.suppressionsFile,
    origins: await linter.ruleOrigins(checked),
    ruleSets: [...distinct.values()].map(({ rules, inert, reported }) => ({ rules, inert, reported })),
    files: results.map(({ path: file, ...result }) => ({
      path: file,
      hash: hashes.get(file) ?? "",
      result,
      ruleSet: setOf.get(file) ?? null,
    })),
  };
}

function passOf(result: FormatResult, inputHash: string): RecordedPass {
  if (result.state === "checked")
    return {
      state: "checked",
      output: hashOf(result.output) === inputHash ? null : result.output,
      partial: result.partial,
    };
  const { path: _path, ...state } = result;
  return state;
}

async function captureFormat(
  formatter: Formatter,
  hashes: ReadonlyMap<string, string>,
  options: JobOptions,
): Promise<Body<FormatRecord>> {
  const results = await formatter.formatFiles([...hashes.keys()], {
    onProgress: startStep(options, "Formatting", hashes.size),
  });
  const files = results.map((result) => {
    const hash = hashes.get(result.path) ?? "";
    return { path: result.path, hash, result: passOf(result, hash) };
  });
  const changed = files.flatMap(({ path: file, result }) =>
    result.state === "checked" && result.output !== null ? [{ path: file, text: result.output }] : [],
  );
  const again = await formatter.formatTexts(changed, {
    onProgress: startStep(options, "Formatting again", changed.length),
  });
  const second = new Map(
    again.map((result, at) => [result.path, passOf(result, hashOf(changed[at]?.text ?? ""))]),
  );
  const checked = results.filter(({ state }) => state === "checked").map((result) => result.path);
  const effective = await formatter.effectiveOptions(checked);
  const distinct = new Map(effective.flatMap((set) => (set ? [[JSON.stringify(set), set] as const] : [])));
  const indexes = new Map([...distinct.keys()].map((key, index) => [key, index]));
  const setOf = new Map(checked.map((file, at) => [file, indexes.get(JSON.stringify(effective[at]))]));
  return {
    job: "format",
    suppressions: [...formatter.suppressions],
    optionSets: [...distinct.values()],
    files: files.map((file) => ({
      ...file,
      secondPass: second.get(file.path) ?? null,
      optionSet: setOf.get(file.path) ?? null,
    })),
  };
}

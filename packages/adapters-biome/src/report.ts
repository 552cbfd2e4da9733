import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import type { FileState } from "@concord/core";
import type { Site } from "@concord/adapter-kit";
import { createScratch, type Exited, projectPath } from "@concord/host";
import * as v from "valibot";
import { type Biome, isAtLeast } from "./installation.ts";
import { UpgradedDiagnosticSchema } from "./old-report.ts";

const PositionSchema = v.object({ line: v.number(), column: v.number() });
const RangeEntries = { start: v.nullish(PositionSchema), end: v.nullish(PositionSchema) };

const DiagnosticSchema = v.object({
  severity: v.string(),
  message: v.string(),
  category: v.string(),
  location: v.nullish(v.object({ path: v.nullish(v.string(), ""), ...RangeEntries }), {}),
  advices: v.optional(v.array(v.object(RangeEntries)), []),
});

const ReportSchema = v.object({
  summary: v.object({ changed: v.number(), unchanged: v.number(), diagnosticsNotPrinted: v.literal(0) }),
  diagnostics: v.array(DiagnosticSchema),
});

const OldReportSchema = v.object({ ...ReportSchema.entries, diagnostics: v.array(UpgradedDiagnosticSchema) });

export type BiomeDiagnostic = v.InferOutput<typeof DiagnosticSchema>;

export interface FileReport {
  path: string;
  /** `checked` only on evidence that Biome processed the whole file. */
  state: FileState;
  diagnostics: BiomeDiagnostic[];
}

/**
 * One run of `biome lint` or `biome format` over files that fit on a command line. They should share a
 * config: in a run that spans nested configs, Biome 2.5 gives files each other's settings at random.
 */
export async function runBiome(
  biome: Biome,
  site: Site,
  subcommand: readonly string[],
  paths: readonly string[],
): Promise<FileReport[]> {
  const run = isAtLeast(biome.version, "2.4") ? runOnce : runTwice;
  return perFile(biome, site, paths, await run(biome, site, subcommand, paths));
}

const REPORTING = ["--verbose", "--colors=off", "--no-errors-on-unmatched"];

async function execute(
  { runner, command, args }: Biome,
  site: Site,
  words: readonly string[],
  paths: readonly string[],
): Promise<Exited & { said: string }> {
  const exited = await runner.run([...command, ...words, ...args, ...REPORTING, "--", ...paths], {
    cwd: site.cwd,
    env: { BIOME_CONFIG_PATH: undefined },
  });
  const said = site.unmirror(exited.stderr + exited.stdout);
  if (exited.exitCode > 1 || /Biome encountered an unexpected error/.test(exited.stderr))
    throw runner.fault("crash", said);
  return { ...exited, said };
}

async function runOnce(
  biome: Biome,
  site: Site,
  subcommand: readonly string[],
  paths: readonly string[],
): Promise<Run> {
  const scratch = createScratch();
  try {
    const file = path.join(scratch.folder, "report.json");
    const reporters = [
      "--max-diagnostics=none",
      "--reporter=json",
      `--reporter-file=${file}`,
      "--reporter=summary",
    ];
    const { stdout, exitCode, said } = await execute(biome, site, [...subcommand, ...reporters], paths);
    const json = existsSync(file) ? readFileSync(file, "utf8") : "";
    if (json === "") throw biome.runner.fault(exitCode === 0 ? "unknown-output" : "tool-config", said);
    return { ...biome.runner.parseJson(ReportSchema, json), stdout };
  } finally {
    scratch.remove();
  }
}

/** Before 2.4 the JSON report cannot be had together with the list of processed files. */
async function runTwice(
  biome: Biome,
  site: Site,
  subcommand: readonly string[],
  paths: readonly string[],
): Promise<Run> {
  const readOnly = subcommand.filter((word) => word !== "--write");
  const listing = await execute(biome, site, [...readOnly, "--max-diagnostics=0"], paths);
  const { stdout, exitCode, said } = await execute(
    biome,
    site,
    [...subcommand, "--max-diagnostics=none", "--reporter=json"],
    paths,
  );
  if (exitCode === 1 && !stdout.startsWith("{")) throw biome.runner.fault("tool-config", said);
  return { ...biome.runner.parseJson(OldReportSchema, stdout), stdout: listing.stdout };
}

type Run = v.InferOutput<typeof ReportSchema> & { stdout: string };

function perFile({ runner }: Biome, site: Site, paths: readonly string[], run: Run): FileReport[] {
  const wasProcessed = processedList(run.stdout);
  const byPath = new Map(paths.map((file): [string, BiomeDiagnostic[]] => [file, []]));
  for (const diagnostic of run.diagnostics) {
    const message = site.unmirror(diagnostic.message).replaceAll(runner.cwd + path.sep, "");
    const listed = byPath.get(projectPath(site.cwd, diagnostic.location.path));
    listed?.push({ ...diagnostic, message });
    // Dropping it would let the file that it belongs to pass for clean.
    if (!listed && /^(lint\/|parse$)/.test(diagnostic.category)) {
      throw runner.fault(
        "unknown-output",
        `It reported on "${diagnostic.location.path}", which it was not given: ${message}`,
      );
    }
    if (
      !listed &&
      /^(configuration|deserialize|plugin)/.test(diagnostic.category) &&
      diagnostic.severity === "error"
    ) {
      throw runner.fault("tool-config", message);
    }
  }
  const processed = run.summary.changed + run.summary.unchanged;
  if (processed > paths.filter(wasProcessed).length) {
    throw runner.fault("unknown-output", `It counted ${processed} files, but did not list them all.`);
  }
  return paths.map((file) => {
    const diagnostics = byPath.get(file) ?? [];
    return { path: file, diagnostics, state: stateOf(diagnostics, wasProcessed(file)) };
  });
}

const SUBSTITUTES: Readonly<Record<string, string>> = { "⚠": "!", "✔": "√", ℹ: "i", "✖": "×" };

/** Biome's console swaps some symbols and blanks out invisible characters, in file names too. */
function asPrinted(name: string): string {
  return name
    .replace(/[⚠✔ℹ✖]/g, (symbol) => SUBSTITUTES[symbol] ?? "")
    .replace(/[\p{C}\p{M}\p{Z}\uFFFD]/gu, "");
}

function processedList(stdout: string): (file: string) => boolean {
  const section = stdout.split(/^ +i Files processed:$/m)[1]?.split(/^ VERBOSE /m)[0] ?? "";
  const names = section
    .split(/^ {2}- /m)
    .map((name) => (path.sep === "/" ? name : name.replaceAll("\\", "/")));
  const listed = new Set(names.map(asPrinted));
  return (file) => listed.has(asPrinted(file));
}

function stateOf(diagnostics: readonly BiomeDiagnostic[], processed: boolean): FileState {
  const find = (category: RegExp): BiomeDiagnostic | undefined =>
    diagnostics.find((diagnostic) => category.test(diagnostic.category));
  if (find(/^(files|fs)\/missingHandler$/)) {
    return { state: "unsupported", reason: "Biome does not handle this file type" };
  }
  const broken = find(/^(internalError|fs)\//);
  if (broken) return { state: "failed", reason: broken.message };
  if (!processed) {
    const reason = find(/^project$/)
      ? "Biome leaves this file to another tool"
      : "left out by Biome's config";
    return { state: "ignored", reason };
  }
  // The warning for an oversized file has the bare command as its category, and in 2.5 no message.
  const isOversized = ({ category, severity, message }: BiomeDiagnostic): boolean =>
    /^(lint|format|check)$/.test(category) &&
    (/warning|info/.test(severity) || /exceeds (the )?configured maximum/.test(message));
  if (diagnostics.some(isOversized)) {
    return { state: "ignored", reason: "larger than Biome's files.maxSize" };
  }
  const syntax = diagnostics.find(({ category, severity }) => category === "parse" && severity === "error");
  if (!syntax) return { state: "checked" };
  const line = syntax.location.start?.line;
  return { state: "unparsable", reason: syntax.message, ...(line ? { line } : {}) };
}

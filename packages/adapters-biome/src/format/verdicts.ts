import { type FileState, groupBy } from "@concord/core";
import { projectPath, type Site, type Verdicts } from "@concord/host";
import * as v from "valibot";
import type { Biome } from "../installation.ts";
import { runBiome } from "../report.ts";
import { isAtLeast } from "./option-table.ts";

const WRITE = ["format", "--write"];

/** Runs `biome format --write`. Its stdin mode echoes ignored files, and in 2.5 corrupts some characters. */
export async function writeFiles(biome: Biome, site: Site, paths: readonly string[]): Promise<Verdicts> {
  if (!isAtLeast(biome.version, "2.4")) return writeWithOldReport(biome, site, paths);
  const reports = await runBiome(biome, site, WRITE, paths);
  return new Map(
    reports.map(({ path, state, diagnostics }): [string, FileState] => {
      const error = diagnostics.find(
        ({ category, severity }) => category === "format" && /error|fatal/.test(severity),
      );
      return [path, error && state.state === "checked" ? { state: "failed", reason: error.message } : state];
    }),
  );
}

const OldDiagnosticSchema = v.object({
  category: v.nullish(v.string(), ""),
  severity: v.string(),
  description: v.string(),
  location: v.object({
    path: v.nullish(v.union([v.object({ file: v.string() }), v.string()])),
    span: v.nullish(v.array(v.number())),
    sourceCode: v.nullish(v.string()),
  }),
});

const OldReportSchema = v.object({
  summary: v.object({ diagnosticsNotPrinted: v.literal(0) }),
  diagnostics: v.array(OldDiagnosticSchema),
});

type OldDiagnostic = v.InferOutput<typeof OldDiagnosticSchema>;

/** Before 2.4 the JSON report cannot be had together with the list of processed files. */
async function writeWithOldReport(
  { runner, command, args }: Biome,
  site: Site,
  paths: readonly string[],
): Promise<Verdicts> {
  const flags = [
    "--verbose",
    "--colors=off",
    "--max-diagnostics=none",
    "--no-errors-on-unmatched",
    "--reporter=json",
  ];
  const { stdout, stderr, exitCode } = await runner.run(
    [...command, ...WRITE, ...args, ...flags, "--", ...paths],
    {
      cwd: site.cwd,
      env: { BIOME_CONFIG_PATH: undefined },
    },
  );
  const words = site.unmirror(stderr + stdout);
  if (exitCode > 1 || /Biome encountered an unexpected error/.test(stderr))
    throw runner.fault("crash", words);
  if (exitCode === 1 && !stdout.startsWith("{")) throw runner.fault("tool-config", words);
  const byFile = groupBy(runner.parseJson(OldReportSchema, stdout).diagnostics, ({ location: { path } }) =>
    projectPath(site.cwd, typeof path === "object" && path ? path.file : ""),
  );
  return new Map(
    [...byFile].flatMap(([file, diagnostics]) =>
      oldStates(diagnostics)
        .slice(0, 1)
        .map((state) => [file, state]),
    ),
  );
}

function oldStates(diagnostics: readonly OldDiagnostic[]): FileState[] {
  return diagnostics.flatMap(({ category, severity, description, location }): FileState[] => {
    if (category === "files/missingHandler")
      return [{ state: "unsupported", reason: "Biome does not handle this file type" }];
    if (category === "project")
      return [{ state: "ignored", reason: "Biome leaves this file to another tool" }];
    if (/exceeds (the )?configured maximum/.test(description))
      return [{ state: "ignored", reason: "larger than Biome's files.maxSize" }];
    if (category !== "parse")
      return /error|fatal/.test(severity) ? [{ state: "failed", reason: description }] : [];
    const { span, sourceCode } = location;
    const before = span && sourceCode ? Buffer.from(sourceCode).toString("utf8", 0, span[0]) : null;
    return [
      {
        state: "unparsable",
        reason: description,
        ...(before === null ? {} : { line: before.split("\n").length }),
      },
    ];
  });
}

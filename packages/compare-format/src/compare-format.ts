import { availableParallelism } from "node:os";
import { compareText, type FormatResult } from "@concord/core";
import {
  bySide,
  type BySide,
  type Difference,
  doubtAbout,
  fileDifferences,
  FORMAT,
  type FormatSession,
  governedPaths,
  type Judgement,
  onBothSides,
  type PairOptions,
  readChecked,
  type SideHeader,
  startStep,
  withSides,
} from "@concord/sides";
import { compareFile, normaliser } from "./compare-file.ts";
import { explainFiles, fixesFor } from "./explain.ts";
import { completePasses, type HazardMemo, type Observed } from "./passes.ts";
import { findPatterns, mergePatterns } from "./patterns.ts";
import { lostPluginsOf } from "./plugins.ts";
import type { FormatFinding, FormatReport } from "./schema.ts";
import { countSettings, summarise } from "./summary.ts";

export interface CompareFormatOptions extends PairOptions {
  /** False skips the experiments that find each difference's cause. */
  explain?: boolean | undefined;
  /** Lets CRLF and LF count as the same. */
  normalizeEol?: boolean | undefined;
}

/** What a run collects. Shards' facts are joined before anything is counted. */
export type FormatFacts = Pick<FormatReport, "normalizeEol" | "files" | "lostPlugins" | "patterns">;

/** Formats the files with both sides, twice, and compares the bytes. */
export function compareFormat(options: CompareFormatOptions): Promise<FormatReport> {
  return withSides(FORMAT, options, async (session) => {
    const { facts, fixes } = await collectFormat(session, session.files, options);
    const headers = await session.headers(governedPaths(facts.files));
    return { ...formatReportOf({ ...headers, ...facts }, options.explain ?? true), fixes: await fixes() };
  });
}

/** In a shard, `whole` are the files that both sides format in the whole project. */
export async function collectFormat(
  session: FormatSession,
  paths: readonly string[],
  options: CompareFormatOptions,
  whole?: readonly string[],
): Promise<{ facts: FormatFacts; fixes: () => Promise<FormatReport["fixes"]> }> {
  const normalizeEol = options.normalizeEol ?? session.project.config.format?.normalize_eol ?? false;
  const normalise = normaliser(normalizeEol);
  const compared = (await observe(session, paths, options)).map((observed) =>
    compareFile(observed, normalise),
  );
  const explain = options.explain ?? true;
  const setup = {
    tools: bySide((side) => session[side].tool),
    normalise,
    jobs: options.jobs ?? availableParallelism(),
  };
  if (explain) startStep(options, "Finding causes");
  const explained = explain ? await explainFiles(setup, compared) : [];
  for (const { file, cause } of explained) file.entry.cause = cause;
  const formatted = compared.flatMap((file) => (file.outputs ? [{ file, outputs: file.outputs }] : []));
  return {
    facts: {
      normalizeEol,
      files: compared.map(({ entry }) => entry),
      lostPlugins: await lostPluginsOf(setup.tools, whole ?? formatted.map(({ file }) => file.entry.path)),
      patterns: findPatterns(explain ? explained : formatted),
    },
    fixes: () => fixesFor(setup, compared, explained),
  };
}

/** Joins the facts of shards, in the order of a whole run. */
export function mergeFormat(parts: readonly FormatFacts[]): FormatFacts {
  return {
    normalizeEol: parts.some(({ normalizeEol }) => normalizeEol),
    files: parts.flatMap(({ files }) => files).toSorted((a, b) => compareText(a.path, b.path)),
    lostPlugins: parts[0]?.lostPlugins ?? [],
    patterns: mergePatterns(parts.flatMap(({ patterns }) => patterns)),
  };
}

export function formatReportOf(
  { patterns, ...facts }: FormatFacts & BySide<SideHeader>,
  explained: boolean,
): FormatReport {
  const { files } = facts;
  return {
    schema: "concord.format/1",
    ...facts,
    settings: countSettings(files),
    fixes: [],
    patterns,
    summary: summarise(files, explained),
  };
}

/** Each side goes through both passes at its own pace. */
async function observe(
  session: FormatSession,
  files: readonly string[],
  options: PairOptions,
): Promise<Observed[]> {
  const { project } = session;
  const onProgress = startStep(options, "Formatting", 4 * files.length);
  const inputs = new Map<string, string>();
  const withInput = (result: FormatResult): FormatResult => {
    if (result.state !== "checked") return result;
    const read = inputs.get(result.path) ?? readChecked(project.cwd, result.path);
    if (typeof read !== "string") return { path: result.path, ...read };
    inputs.set(result.path, read);
    return result;
  };
  // Empty only for a file that neither side formatted, whose text nothing uses.
  const inputOf = (path: string): string => inputs.get(path) ?? "";
  const memo: HazardMemo = new Map();
  const passes = await onBothSides(async (side) => {
    const { tool } = session[side];
    const first = (await tool.formatFiles(files, { onProgress })).map(withInput);
    return completePasses(tool, first, inputOf, { onProgress, memo });
  });
  return files.flatMap((path, index) => {
    const [baseline, candidate] = [passes.baseline[index], passes.candidate[index]];
    return baseline && candidate ? [{ path, input: inputOf(path), baseline, candidate }] : [];
  });
}

function describe(finding: FormatFinding, options: readonly string[]): string {
  if (finding.kind === "output") return finding.pattern ?? options.join(", ");
  return `${finding.kind === "hazard" ? finding.hazard : finding.kind} in the ${finding.side}`;
}

/** A refusal counts through the file's states, as `files`. */
export function judgeFormat({ files }: FormatReport): Judgement {
  const differences = files.flatMap(({ path, findings, cause }) =>
    findings.flatMap((finding): Difference[] => {
      if (finding.kind === "refusal") return [];
      return [
        {
          id: finding.id,
          path,
          kinds: [finding.kind],
          what: describe(finding, cause?.options ?? []) || "output",
        },
      ];
    }),
  );
  return { differences: [...differences, ...fileDifferences(files)], doubt: doubtAbout(files) };
}

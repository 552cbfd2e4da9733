import { availableParallelism } from "node:os";
import type { FormatResult } from "@concord/core";
import {
  bySide,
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
  startStep,
  withSides,
} from "@concord/sides";
import { compareFile, normaliser } from "./compare-file.ts";
import { explainFiles, fixesFor } from "./explain.ts";
import { completePasses, type HazardMemo, type Observed } from "./passes.ts";
import { findPatterns } from "./patterns.ts";
import { lostPluginsOf } from "./plugins.ts";
import type { FormatFinding, FormatReport } from "./schema.ts";
import { countSettings, summarise } from "./summary.ts";

export interface CompareFormatOptions extends PairOptions {
  /** False skips the experiments that find each difference's cause. */
  explain?: boolean | undefined;
  /** Lets CRLF and LF count as the same. */
  normalizeEol?: boolean | undefined;
}

/** Formats the files with both sides, twice, and compares the bytes. */
export function compareFormat(options: CompareFormatOptions): Promise<FormatReport> {
  return withSides(FORMAT, options, async (session) => {
    const normalizeEol = options.normalizeEol ?? session.project.config.format?.normalize_eol ?? false;
    const normalise = normaliser(normalizeEol);
    const compared = (await observe(session, options)).map((observed) => compareFile(observed, normalise));
    const explain = options.explain ?? true;
    const lab = {
      tools: bySide((side) => session[side].tool),
      normalise,
      jobs: options.jobs ?? availableParallelism(),
    };
    if (explain) startStep(options, "Finding causes");
    const explained = explain ? await explainFiles(lab, compared) : [];
    for (const { file, cause } of explained) file.entry.cause = cause;
    const remaining = explain
      ? explained
      : compared.flatMap((file) => (file.outputs ? [{ file, outputs: file.outputs }] : []));
    const files = compared.map(({ entry }) => entry);
    return {
      schema: "concord.format/1",
      ...(await session.headers(governedPaths(files))),
      normalizeEol,
      files,
      lostPlugins: await lostPluginsOf(lab.tools, compared.flatMap(({ entry, outputs }) => (outputs ? entry.path : []))),
      settings: countSettings(files),
      fixes: await fixesFor(lab, compared, explained),
      patterns: findPatterns(remaining),
      summary: summarise(files, explain),
    };
  });
}

/** Each side goes through both passes at its own pace. */
async function observe(session: FormatSession, options: PairOptions): Promise<Observed[]> {
  const { files, project } = session;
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

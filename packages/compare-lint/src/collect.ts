import type { Linter, LintResult } from "@concord/core";
import type { Finding } from "@concord/matcher";
import {
  bySide,
  type BySide,
  type LintSession,
  onBothSides,
  type PairOptions,
  readChecked,
  type SideName,
  standingOf,
  startStep,
  stateOf,
} from "@concord/sides";
import type { Proposal } from "./advice/proposal.ts";
import { byPath, type Results } from "./advice/real-code.ts";
import { compareAutofixes } from "./autofixes.ts";
import { explainFindings } from "./causes/explain.ts";
import {
  findingsOf,
  isLeftAlone,
  type LintedPair,
  needsCause,
  originsOf,
  pairDiagnostics,
  reportedRules,
  ruleMapOf,
} from "./differences/pairing.ts";
import type { LintCause, LintFacts } from "./differences/schema.ts";

export interface CollectOptions extends PairOptions {
  /** False skips the experiments that find each difference's cause. */
  explain?: boolean | undefined;
  /** Also compares what each side's `--fix` would write. */
  fixes?: boolean | undefined;
}

type FileResults = BySide<LintResult> & { path: string };

export interface Collected {
  facts: Omit<LintFacts, SideName>;
  results: BySide<Results>;
  /** The ids of the findings that each is for. */
  proposals: Map<Proposal, Set<string>>;
}

/** The check for unused directives, if the candidate lacks it for this file. */
export async function lostChecksAt(
  linters: BySide<Linter>,
  file: string | undefined,
): Promise<LintFacts["lostChecks"]> {
  if (file === undefined) return [];
  const levels = await onBothSides(
    async (side) => (await linters[side].environments([file]))[0]?.unusedDirectives,
  );
  const { baseline = "off", candidate } = levels;
  return baseline !== "off" && candidate === "off"
    ? [{ check: "unused-directives", severity: baseline }]
    : [];
}

/** Runs both linters over `paths`, and pairs what they report. In a shard, `whole` are the files that both check in the whole project. */
export async function collectLint(
  session: LintSession,
  paths: readonly string[],
  options: CollectOptions,
  whole?: readonly string[],
): Promise<Collected> {
  const onProgress = startStep(options, "Linting", 2 * paths.length);
  const results = await onBothSides(async (side) =>
    byPath(await session[side].tool.checkFiles(paths, { onProgress })),
  );
  const { linted, pairs } = withTexts(session, paths, results);
  const files = linted.map(fileEntry);
  const compared = files.filter((file) => standingOf(file) === "compared").map(({ path }) => path);
  const rules = ruleMapOf(
    session,
    await originsOf(
      session,
      pairs.map(({ path }) => path),
    ),
    reportedRules(session, pairs),
  );
  const matched = pairs.map((pair) => ({ ...pair, findings: pairDiagnostics(session, rules, pair) }));
  const isCompared = new Set(compared);
  const total = matched.reduce((sum, { findings }) => sum + findings.filter(needsCause).length, 0);
  const explain = (options.explain ?? true) && total > 0;
  const { causes, proposals } = await explainFindings(
    session,
    explain ? matched.filter(({ path }) => isCompared.has(path)) : [],
    whole ?? compared,
    explain ? startStep(options, "Explaining", total) : undefined,
  );
  const causeOf = (finding: Finding): LintCause | null =>
    causes.get(finding) ??
    (explain && needsCause(finding) ? outOfScope(session, results.baseline.get(finding.path)) : null);
  if (options.fixes) startStep(options, "Fixing copies");
  return {
    results,
    proposals: new Map(
      [...proposals].map(([proposal, findings]) => [proposal, new Set(findings.map(({ id }) => id))]),
    ),
    facts: {
      files,
      findings: matched.flatMap((file) =>
        file.findings.map((finding) => ({ ...finding, cause: causeOf(finding) })),
      ),
      lostChecks: await lostChecksAt(
        bySide((side) => session[side].tool),
        (whole ?? compared)[0],
      ),
      autofixes: options.fixes ? await compareAutofixes(session, pairs) : null,
    },
  };
}

function outOfScope({ baseline }: LintSession, result: LintResult | undefined): LintCause | null {
  if (!result || result.state === "checked") return null;
  return {
    kind: "configuration",
    reason: "scope",
    detail: `${baseline.definition.title} does not check this file: ${result.reason}.`,
    proven: true,
  };
}

/** Reads each file that has findings to pair. One that can no longer be read has failed. */
function withTexts(
  session: LintSession,
  paths: readonly string[],
  results: BySide<Results>,
): { linted: FileResults[]; pairs: LintedPair[] } {
  const pairs: LintedPair[] = [];
  const linted = paths.flatMap((path): FileResults[] => {
    const [baseline, candidate] = [results.baseline.get(path), results.candidate.get(path)];
    if (!baseline || !candidate) return [];
    const result = { path, baseline, candidate };
    if (candidate.state !== "checked" || (baseline.state !== "checked" && !isLeftAlone(baseline)))
      return [result];
    const found = bySide((side) => findingsOf(session[side].definition, result[side]));
    if (found.baseline.length + found.candidate.length === 0) return [result];
    const read = readChecked(session.project.cwd, path);
    if (typeof read !== "string") return [{ path, ...bySide(() => ({ path, ...read })) }];
    pairs.push({ path, text: read, ...found });
    return [result];
  });
  return { linted, pairs };
}

function fileEntry(results: FileResults): LintFacts["files"][number] {
  const isPaired =
    results.candidate.state === "checked" &&
    (results.baseline.state === "checked" || isLeftAlone(results.baseline));
  const states = bySide((side) => {
    const result = results[side];
    if (result.state !== "checked") return stateOf(result);
    const { state, notices, diagnostics } = result;
    return {
      state,
      ...(notices.length > 0 ? { notices } : {}),
      ...(!isPaired && diagnostics.length > 0 ? { uncompared: diagnostics.length } : {}),
    };
  });
  return { path: results.path, ...states };
}

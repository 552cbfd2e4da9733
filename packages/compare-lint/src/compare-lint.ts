import { compareText, printConfigEdit } from "@concord/core";
import { countByRule, summarise } from "@concord/matcher";
import {
  CAUSE_KINDS,
  type CauseCounts,
  countFiles,
  type Difference,
  doubtAbout,
  fileDifferences,
  governedPaths,
  type Judgement,
  LINT,
  type LintSession,
  type PairOptions,
  requireLive,
  type Standing,
  standingOf,
  startStep,
  withSides,
} from "@concord/sides";
import { answersFor, ignoring } from "./advice/proposal.ts";
import { RealCode } from "./advice/real-code.ts";
import { linesOf, tryProposals } from "./advice/try-proposals.ts";
import { type Collected, collectLint, type CollectOptions } from "./collect.ts";
import { isLeftAlone, originsOf } from "./differences/pairing.ts";
import type { LintFacts, LintFinding, LintReport } from "./differences/schema.ts";

export type CompareLintOptions = CollectOptions;

/** Runs both linters over the files, pairs what they report, and finds causes and config lines. */
export function compareLint(options: CompareLintOptions): Promise<LintReport> {
  return withSides(LINT, options, async (session) => {
    if (options.fixes) requireLive(session, "Comparing fixes");
    const collected = await collectLint(session, session.files, options);
    const explained = options.explain ?? true;
    const lines =
      explained && session.candidate.record === null ? await advise(session, collected, options) : {};
    const headers = await session.headers(governedPaths(collected.facts.files));
    return { ...lintReportOf({ ...headers, ...collected.facts }, explained), ...lines };
  });
}

/** Tries the lines that the causes suggest, and gives each cause those of its own that proved safe. */
async function advise(
  session: LintSession,
  { facts, results, proposals }: Collected,
  options: PairOptions,
): Promise<Pick<LintReport, "fixes" | "riskyFixes">> {
  const having = (wanted: Standing): LintFacts["files"] =>
    facts.files.filter((file) => standingOf(file) === wanted);
  const compared = having("compared").map(({ path }) => path);
  const alone = having("candidateOnly").flatMap(({ path, baseline }) =>
    isLeftAlone(baseline) ? { path, state: baseline.state } : [],
  );
  const reported = new Set(facts.findings.map(({ path }) => path));
  const ignores = ignoring(alone, compared).filter(({ changes }) =>
    changes.some(({ paths }) => paths.some((file) => reported.has(file))),
  );
  if (proposals.size + ignores.length === 0) return { fixes: [], riskyFixes: [] };
  startStep(options, "Trying the config lines");
  const { tool } = session.candidate;
  const start = {
    session,
    real: new RealCode(session, results.baseline),
    origins: await originsOf(session, compared),
    overlay: new Map(),
    candidate: tool,
    before: results.candidate,
  };
  const tried = await tryProposals(start, [...proposals.keys(), ...ignores]);
  const gone = new Set(tried.attempt?.removed.map(({ id }) => id));
  const globs = await session.baseline.tool.globs();
  for (const proposal of tried.safe) {
    const [edit, ...others] = await tool.configEdits(proposal.changes, globs);
    const isOwn = (finding: LintFinding): boolean =>
      proposals.get(proposal)?.has(finding.id) ?? answersFor(session, proposal)(finding);
    for (const finding of edit && others.length === 0
      ? facts.findings.filter(({ id }) => gone.has(id)).filter(isOwn)
      : [])
      if (finding.cause && edit) finding.cause = { ...finding.cause, fix: printConfigEdit(edit) };
  }
  return linesOf(start, tried);
}

/** Counts the facts. It is pure, so that merged shards give what one run does. */
export function lintReportOf(facts: LintFacts, explained: boolean): LintReport {
  const { files, findings } = facts;
  return {
    schema: "concord.lint/1",
    ...facts,
    fixes: null,
    riskyFixes: [],
    rules: countByRule(findings),
    summary: {
      files: countFiles(files),
      ...summarise(findings),
      causes: explained ? countCauses(findings) : null,
    },
  };
}

/** Joins the facts of shards, in the order of a whole run. */
export function mergeLint(parts: readonly Collected["facts"][]): Collected["facts"] {
  const byFile = <Item extends { path: string }>(items: Item[]): Item[] =>
    items.toSorted((a, b) => compareText(a.path, b.path));
  return {
    files: byFile(parts.flatMap(({ files }) => files)),
    findings: byFile(parts.flatMap(({ findings }) => findings)),
    lostChecks: parts[0]?.lostChecks ?? [],
    autofixes: parts[0]?.autofixes ? byFile(parts.flatMap(({ autofixes }) => autofixes ?? [])) : null,
  };
}

function countCauses(findings: readonly LintFinding[]): CauseCounts {
  const counts = Object.fromEntries(CAUSE_KINDS.map((kind) => [kind, 0])) as CauseCounts;
  for (const { cause } of findings) if (cause) counts[cause.kind]++;
  return counts;
}

export function judgeLint({ findings, files, autofixes }: LintReport): Judgement {
  const differences = findings.flatMap(({ id, path, status, changes, baseline, candidate }): Difference[] => {
    if (status === "same") return [];
    const what = (baseline[0] ?? candidate[0])?.rule ?? "";
    return [{ id, path, kinds: status === "changed" ? changes : [status], what }];
  });
  const fixes = (autofixes ?? []).map(({ id, path }): Difference => ({
    id,
    path,
    kinds: ["fix"],
    what: "the fixes differ",
  }));
  return { differences: [...differences, ...fixes, ...fileDifferences(files)], doubt: doubtAbout(files) };
}

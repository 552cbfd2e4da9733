import path from "node:path";
import { type Assessment, Assessor, gaugeFor, proposalsFor } from "@concord/audit";
import { blankComments, isFormatting, RealCode, type Results, tryProposals } from "@concord/compare-lint";
import { type Diagnostic, notAmong, objectAt, stableJson, stripBom } from "@concord/core";
import { readText } from "@concord/host";
import type { Finding } from "@concord/matcher";
import { type LintSession, type Overlay, ProjectCopy } from "@concord/sides";

/** The candidate under one config. */
export interface RepairState {
  overlay: Overlay;
  assessment: Assessment;
  results: Results;
  differences: Finding[];
}

export interface RepairSetup {
  session: LintSession;
  assessor: Assessor;
  real: RealCode;
  /** Holds the config that a round starts from, while the session's own copy holds what it tries. */
  copy: ProjectCopy;
  onStep: (label: string) => void;
}

const MAX_ROUNDS = 3;

/** What the baseline would report but for its comments and its file of bulk suppressions. */
export async function suppressedFindings(
  { baseline, project }: LintSession,
  assessor: Assessor,
  results: Results,
): Promise<Map<string, Diagnostic[]>> {
  const bulk = baseline.tool.suppressionsFile;
  const listed =
    bulk === null
      ? []
      : Object.keys(objectAt(JSON.parse(stripBom(readText(path.resolve(project.cwd, bulk)) ?? "{}"))));
  const sources = [...new Set([...assessor.commented.keys(), ...listed])]
    .filter((file) => results.get(file)?.state === "checked")
    .map((file) => {
      const { text = readText(path.resolve(project.cwd, file)) ?? "", comments = [] } =
        assessor.commented.get(file) ?? {};
      return {
        path: file,
        text: blankComments(
          text,
          comments.filter((comment) => comment.baseline),
        ),
      };
    });
  const bare =
    sources.length === 0 ? [] : await baseline.tool.checkTexts(sources, { bulkSuppressions: false });
  const placeOf = ({ rule, span }: Diagnostic): string => stableJson([rule, span]);
  return new Map(
    bare.map((result) => {
      const shown = results.get(result.path);
      const isHidden = notAmong((shown?.state === "checked" ? shown.diagnostics : []).map(placeOf));
      return [
        result.path,
        result.state === "checked" ? result.diagnostics.filter((found) => isHidden(placeOf(found))) : [],
      ];
    }),
  );
}

/** Edits the config in rounds, until no untried edit is left. Each round keeps the edits that lower the differences and add none. */
export async function repair(
  setup: RepairSetup,
  first: Overlay,
  firstResults: Results,
): Promise<RepairState> {
  const { session, assessor, real, copy, onStep } = setup;
  const tried = new Set<string>();
  const tuned = new Set<string>();
  let [overlay, results] = [first, firstResults];
  for (let round = 1; ; round++) {
    onStep(`Repairing the config, round ${round}`);
    const [from, before] = [overlay, results];
    const { standing, attempt } = await copy.open(session.candidate, from, async (candidate) => {
      const byProbes = await assessor.assess(candidate);
      const differences = await real.differences(before, byProbes.ruleMap);
      const assessment = assessor.withRealCode(byProbes, differences);
      const all =
        round > MAX_ROUNDS ? [] : await proposalsFor(assessment, { differences, everything: true, tuned });
      // Formatting rules stay with the baseline whatever the candidate can do.
      const fresh = all.filter(
        (one) =>
          !tried.has(stableJson(one.changes)) &&
          !one.rules.baseline.some((rule) => isFormatting(assessment.origins.baseline[rule])),
      );
      for (const { changes, rules } of fresh) {
        tried.add(stableJson(changes));
        for (const rule of rules.baseline) tuned.add(rule);
      }
      const start = {
        session,
        real,
        origins: assessment.origins,
        overlay: from,
        candidate,
        before,
        gauge: gaugeFor(assessor, assessment, fresh),
      };
      return {
        standing: { overlay: from, assessment, results: before, differences },
        attempt: (await tryProposals(start, fresh)).attempt,
      };
    });
    if (!attempt) return standing;
    ({ overlay, results } = attempt);
  }
}

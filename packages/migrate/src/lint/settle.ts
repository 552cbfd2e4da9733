import type { Diagnostic } from "@concord/core";
import { type Overlay, withEdits } from "@concord/sides";
import type { ScriptCall } from "../scripts/calls.ts";
import { maxWarningsOf } from "./commands.ts";
import type { RepairState, RepairSetup } from "./repair.ts";
import { sourcesOf, type Split, splitRules, withoutStaying } from "./split.ts";
import { type Carried, carrySuppressions, stillReported } from "./suppressions.ts";

export interface Settled {
  split: Split;
  carried: Carried;
  /** The candidate's configs. */
  overlay: Overlay;
}

/** Splits the rules, and carries the suppressions of those that move. A rule whose suppression does not take stays. */
export async function settle(
  setup: RepairSetup,
  standing: RepairState,
  calls: readonly ScriptCall[],
): Promise<Settled> {
  const { session, assessor, real, copy } = setup;
  const { assessment, results } = standing;
  const sample = assessment.groups.find((group) => group.candidate)?.files.slice(0, 1) ?? [];
  const { unusedDirectives = "off" } = (await session.baseline.tool.environments(sample))[0] ?? {};
  const constraints = {
    uncarried: new Set<string>(),
    unusedDirectives,
    countsWarnings: calls.some((call) => (maxWarningsOf(call) ?? 0) > 0),
    disabled: new Set(
      [...assessor.commented.values()].flatMap(({ comments }) =>
        comments.flatMap(({ baseline }) => (baseline?.effect === "configure" ? [] : (baseline?.rules ?? []))),
      ),
    ),
  };
  const hidden = real.unsuppressed(results, assessment.ruleMap);
  return copy.open(session.candidate, standing.overlay, async (candidate) => {
    for (;;) {
      const split = splitRules(standing, constraints);
      const offs = withoutStaying(assessment, split, (await candidate.environments(sample))[0]);
      const isOff = ({ rule }: Diagnostic): boolean =>
        offs.some((off) => off.kind === "rule" && off.rule === session.candidate.definition.ruleKey(rule));
      const findings = hidden.filter((finding) => !finding.candidate.every(isOff));
      const carried = carrySuppressions(assessor, findings);
      const failed = [...carried.failed, ...(await stillReported(candidate, results, findings, carried))];
      const rules = failed
        .flatMap((finding) => sourcesOf(assessment, { ...finding, baseline: [] }))
        .filter((rule) => !constraints.uncarried.has(rule));
      if (rules.length === 0)
        return {
          split,
          carried,
          overlay: withEdits(
            session.project.cwd,
            standing.overlay,
            offs.length === 0 ? [] : await candidate.configEdits(offs),
          ),
        };
      for (const rule of rules) constraints.uncarried.add(rule);
    }
  });
}

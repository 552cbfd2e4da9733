import { compareText, groupBy, percentage } from "@concord/core";
import type { Change, Finding, FindingStatus, Mapping, Side } from "./finding.ts";

export interface FindingCounts extends Record<FindingStatus, number> {
  findings: number;
  /** Those of `same` and `changed` that only a heuristic paired. */
  probable: number;
  /** A changed finding counts once for each change it has. */
  changes: Record<Change, number>;
}

export interface Share {
  count: number;
  of: number;
  /** Null with nothing under it. */
  percent: number | null;
}

export interface MatchSummary extends FindingCounts {
  /** As the tools count: a finding may hold several of one side's. */
  diagnostics: Record<Side, number>;
  /** Findings that both sides report, whatever their wording, position or severity. */
  agreement: Share;
  /** The same without the probable pairs. */
  spanAgreement: Share;
  /** Findings with no change at all. */
  exactAgreement: Share;
}

/** Rules are spelt as the tools print them. Null for a side that reported nothing in this row. */
export interface RuleCounts extends FindingCounts, Record<Side, string | null> {
  mapping: Mapping;
}

function countFindings(findings: readonly Finding[]): FindingCounts {
  const changes = { severity: 0, message: 0, position: 0 };
  const counts = { findings: findings.length, same: 0, changed: 0, lost: 0, gained: 0, probable: 0, changes };
  for (const finding of findings) {
    counts[finding.status]++;
    if (finding.basis === "probable") counts.probable++;
    for (const change of finding.changes) changes[change]++;
  }
  return counts;
}

export function summarise(findings: readonly Finding[]): MatchSummary {
  const counts = countFindings(findings);
  const share = (count: number): Share => ({
    count,
    of: findings.length,
    percent: percentage(count, findings.length),
  });
  const total = (side: Side): number => findings.reduce((sum, finding) => sum + finding[side].length, 0);
  return {
    ...counts,
    diagnostics: { baseline: total("baseline"), candidate: total("candidate") },
    agreement: share(counts.same + counts.changed),
    spanAgreement: share(counts.same + counts.changed - counts.probable),
    exactAgreement: share(counts.same),
  };
}

/**
 * One row for each pair of rules, those with the most lost and gained first. A rule's lost or gained
 * findings share the row of its pair, unless it was paired with several rules.
 */
export function countByRule(findings: readonly Finding[]): RuleCounts[] {
  const ruleOf = (finding: Finding, side: Side): string | null => finding[side][0]?.rule ?? null;
  const partners = {
    baseline: new Map<string | null, string | null>(),
    candidate: new Map<string | null, string | null>(),
  };
  const note = (side: Side, rule: string | null, partner: string | null): void => {
    const known = partners[side].get(rule);
    partners[side].set(rule, known === undefined || known === partner ? partner : null);
  };
  for (const finding of findings.filter(({ basis }) => basis)) {
    note("baseline", ruleOf(finding, "baseline"), ruleOf(finding, "candidate"));
    note("candidate", ruleOf(finding, "candidate"), ruleOf(finding, "baseline"));
  }
  const rowOf = (finding: Finding): Pick<RuleCounts, Side> => {
    const [ours, theirs] = [ruleOf(finding, "baseline"), ruleOf(finding, "candidate")];
    return {
      baseline: ours ?? partners.candidate.get(theirs) ?? null,
      candidate: theirs ?? partners.baseline.get(ours) ?? null,
    };
  };
  const keyOf = ({ baseline, candidate }: Pick<RuleCounts, Side>): string =>
    `${baseline ?? ""} ${candidate ?? ""}`;
  const rows = groupBy(findings, (finding) => keyOf(rowOf(finding)));
  return [...rows]
    .toSorted(([a], [b]) => compareText(a, b))
    .flatMap(([, group]) => {
      // A pair knows how these two rules correspond; a lost finding knows only its best counterpart.
      const sample = group.find(({ basis }) => basis) ?? group[0];
      return sample ? [{ ...rowOf(sample), mapping: sample.mapping, ...countFindings(group) }] : [];
    })
    .toSorted((a, b) => b.lost + b.gained - a.lost - a.gained);
}

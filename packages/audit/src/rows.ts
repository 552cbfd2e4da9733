import { compareText, groupBy } from "@concord/core";
import { plural } from "@concord/render";
import { extensionOf, type Group } from "./groups.ts";
import type { AuditedRule, AuditReport, GroupVerdict } from "./report.ts";
import { canApply, type Material, type RuleInGroup } from "./subjects.ts";
import type { Ruling } from "./verdict.ts";

const total = (verdicts: readonly { files: number }[]): number =>
  verdicts.reduce((sum, { files }) => sum + files, 0);

/** A probe that showed in one group that nothing stands in for a rule settles that for the others. */
function settled(rulings: readonly Ruling[]): GroupVerdict[] {
  const absent = rulings.filter(({ subject }) => subject.targets.length === 0);
  const proof = absent.find(({ verdict }) => verdict.evidence === "probe")?.verdict;
  return rulings.map((ruling) =>
    proof && absent.includes(ruling)
      ? { ...ruling.verdict, status: proof.status, detail: proof.detail }
      : ruling.verdict,
  );
}

function detailOf(verdicts: readonly GroupVerdict[], mixed: boolean): string {
  const telling = verdicts.filter(({ status }) => !mixed || status !== "kept");
  const parts = [...groupBy(telling, ({ detail }) => detail)];
  if (!mixed && (parts.length === 1 || verdicts[0]?.status === "kept")) return parts[0]?.[0] ?? "";
  const all = plural(total(verdicts), "file");
  return parts
    .map(([detail, some]) => `${some[0]?.status} on ${total(some)} of ${all}: ${detail}`)
    .join("; ");
}

/** One rule's rulings, as yet without config lines. */
export function rowOf(rule: string, rulings: readonly Ruling[]): AuditedRule {
  const groups = settled(rulings);
  const byStatus = [...groupBy(groups, ({ status }) => status)];
  const mixed = byStatus.length > 1;
  const counterparts = rulings.flatMap(({ subject }) => subject.targets);

  return {
    id: `rule:${rule}`,
    rule,
    counterparts: [...new Set(counterparts.map((target) => target.rule))],
    mapping: counterparts[0]?.mapping ?? "none",
    status: mixed ? "changed" : (byStatus[0]?.[0] ?? "unknown"),
    evidence: byStatus.every(([, some]) => some.some(({ evidence }) => evidence === "probe"))
      ? "probe"
      : "config",
    changes: [...new Set(groups.flatMap(({ changes }) => changes)), ...(mixed ? (["files"] as const) : [])],
    groups,
    detail: detailOf(groups, mixed),
    fix: null,
    fixPlaces: [],
    fixProven: false,
  };
}

/** True when the candidate is not known to report all that the rule does, on the files that it checks. */
export function needsBaseline(rulings: readonly Ruling[]): boolean {
  return rulings.some(({ subject, verdict: { status, changes } }) =>
    status === "changed"
      ? changes.includes("coverage") || changes.includes("approximate")
      : status !== "kept" &&
        status !== "superseded" &&
        (status !== "off" || subject.group.candidate !== null),
  );
}

/** The candidate's rules that stand for none of the baseline's on some files. Only the config tells. */
export function additionsOf(
  { groups, ruleMap, sources }: Material,
  subjects: readonly RuleInGroup[],
): AuditReport["additions"] {
  const enabled = new Set(groups.flatMap(({ baseline }) => Object.keys(baseline.rules)));
  // The baseline may keep a rule about types or templates to the files that can hold them.
  const isIdle = (rule: string, { files }: Group): boolean =>
    ruleMap
      .counterparts("candidate", rule)
      .some(
        (source) =>
          enabled.has(source.rule) &&
          !canApply(sources.own(source.rule, []), [...new Set(files.map(extensionOf))]),
      );
  const reached = groupBy(subjects, ({ group }) => group);
  const scripts = groups.filter((group) => group.scripts);
  const added = (scripts.length > 0 ? scripts : groups).flatMap((group) => {
    const accounted = new Set(
      [
        ...Object.keys(group.baseline.rules).flatMap((rule) => ruleMap.counterparts("baseline", rule)),
        ...(reached.get(group) ?? []).flatMap(({ targets }) => targets),
      ].map(({ rule }) => rule),
    );
    return Object.entries(group.candidate?.rules ?? {})
      .filter(([rule]) => !accounted.has(rule) && !isIdle(rule, group))
      .map(([rule, { severity }]) => ({ rule, severity, id: group.id, files: group.files.length }));
  });
  return [...groupBy(added, ({ rule }) => rule)]
    .toSorted(([a], [b]) => compareText(a, b))
    .map(([rule, places]) => ({
      rule,
      counterparts: ruleMap.counterparts("candidate", rule).map((counterpart) => counterpart.rule),
      severity: places[0]?.severity ?? "unknown",
      groups: places.map(({ id }) => id),
      files: total(places),
    }));
}

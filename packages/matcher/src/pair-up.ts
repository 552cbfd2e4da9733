import { compareText, groupBy } from "@concord/core";
import type { Side } from "./finding.ts";
import { coveredByWhole, join, namedByWhole } from "./joins.ts";
import { type Link, overlapping, sharingAName } from "./links.ts";
import type { Located, Pairing } from "./located.ts";
import { type Pass, PROBABLE_PASSES, SPAN_PASSES } from "./passes.ts";
import type { RuleMap } from "./rule-map.ts";

/** The diagnostics of two rules that correspond. */
interface RulePair {
  baseline: Located[];
  candidate: Located[];
}

const unpaired = (entries: readonly Located[]): Located[] => entries.filter(({ pairing }) => !pairing);

/** Exact pairs first, then in an order that is the same when the sides are swapped. */
function rulePairs(baseline: readonly Located[], candidate: readonly Located[], rules: RuleMap): RulePair[] {
  const byRule = (entries: readonly Located[]): [string, Located[]][] =>
    [...groupBy(entries, ({ key }) => key)].toSorted(([a], [b]) => compareText(a, b));
  const theirs = byRule(candidate);
  return byRule(baseline)
    .flatMap(([key, ours], row) =>
      theirs.flatMap(([otherKey, others], column) => {
        const mapping = rules.mappingOf(key, otherKey);
        return mapping === "none"
          ? []
          : [{ baseline: ours, candidate: others, mapping, order: row + column }];
      }),
    )
    .toSorted((a, b) => compareText(b.mapping, a.mapping) || a.order - b.order);
}

function runPass(pass: Pass, pair: RulePair, text: string): void {
  const ours = unpaired(pair.baseline);
  const theirs = unpaired(pair.candidate);
  if (ours.length === 0 || theirs.length === 0) return;
  for (const { baseline, candidate } of pass.propose(ours, theirs, text)) {
    if (baseline.pairing || candidate.pairing) continue;
    const basis = baseline.moved === candidate.moved ? pass.basis : "probable";
    const pairing: Pairing = { baseline: [baseline], candidate: [candidate], basis };
    baseline.pairing = pairing;
    candidate.pairing = pairing;
  }
}

/** Links between what is still unpaired on one side and what is paired on the other. */
function halfPairedLinks(
  pairs: readonly RulePair[],
  linksOf: (baseline: Located[], candidate: Located[]) => Link[],
): Link[] {
  const paired = (entries: readonly Located[]): Located[] => entries.filter(({ pairing }) => pairing);
  const between = (ours: Located[], theirs: Located[]): Link[] =>
    ours.length > 0 && theirs.length > 0 ? linksOf(ours, theirs) : [];
  return pairs.flatMap(({ baseline, candidate }) => [
    ...between(unpaired(baseline), paired(candidate)),
    ...between(paired(baseline), unpaired(candidate)),
  ]);
}

/** Adds a finding of that side to the pairing of a finding of the other. */
function addPart(whole: Located, part: Located, side: Side): void {
  if (whole.pairing) whole.pairing[side].push(part);
  const [baseline, candidate] = side === "candidate" ? [whole, part] : [part, whole];
  whole.pairing ??= { baseline: [baseline], candidate: [candidate], basis: "probable" };
  whole.pairing.basis = "probable";
  part.pairing = whole.pairing;
}

/** Gives a rule that reports once for a file all that its counterparts have left there. */
function joinWholeFiles(pairs: readonly RulePair[], rules: RuleMap): void {
  for (const pair of pairs) {
    for (const [side, other] of [
      ["baseline", "candidate"],
      ["candidate", "baseline"],
    ] as const) {
      const [whole] = pair[side];
      if (!whole || !rules.reportsOncePerFile(side, whole.key)) continue;
      for (const part of unpaired(pair[other])) addPart(whole, part, other);
    }
  }
}

/** Sets `pairing` on every entry that has a partner. */
export function pairUp(
  baseline: readonly Located[],
  candidate: readonly Located[],
  rules: RuleMap,
  text: string,
): void {
  const pairs = rulePairs(baseline, candidate, rules);
  const run = (passes: readonly Pass[]): void => {
    for (const pass of passes) for (const pair of pairs) runPass(pass, pair, text);
  };
  run(SPAN_PASSES);
  run(PROBABLE_PASSES);
  join(halfPairedLinks(pairs, overlapping), coveredByWhole(text));
  const named = halfPairedLinks(pairs, (ours, theirs) => sharingAName(ours, theirs, text));
  for (const pairing of join(named, namedByWhole(text))) pairing.basis = "probable";
  joinWholeFiles(pairs, rules);
}

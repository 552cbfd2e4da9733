import { groupBy } from "@concord/core";
import { type Entry, overlap, type Range } from "./entry.ts";
import { namesOf } from "./names.ts";

/** Two diagnostics that may report one problem. */
export interface Link {
  baseline: Entry;
  candidate: Entry;
}

/** A link, with the two ranges that suggested it. */
export interface Contact extends Link {
  ranges: [Range, Range];
}

interface Mark {
  entry: Entry;
  range: Range;
}

/** How many neighbours a range is compared with. The bound keeps a file of any size near linear. */
const REACH = 8;

/** Calls `meet` with each mark and the nearest of the other marks that start at or before it. */
function lookBack(marks: Mark[], others: Mark[], meet: (mark: Mark, other: Mark) => void): void {
  let next = 0;
  for (const mark of marks) {
    while ((others[next]?.range.start ?? Infinity) <= mark.range.start) next++;
    for (const other of others.slice(Math.max(0, next - REACH), next)) meet(mark, other);
  }
}

function neighbours(baseline: Mark[], candidate: Mark[], accept: (a: Range, b: Range) => boolean): Contact[] {
  const contacts: Contact[] = [];
  const add = (left: Mark, right: Mark): void => {
    if (!accept(left.range, right.range)) return;
    contacts.push({ baseline: left.entry, candidate: right.entry, ranges: [left.range, right.range] });
  };
  lookBack(baseline, candidate, add);
  lookBack(candidate, baseline, (right, left) => add(left, right));
  return contacts;
}

function marksOf(entries: readonly Entry[]): Mark[] {
  return entries
    .flatMap((entry) => [entry, ...entry.related].map((range) => ({ entry, range })))
    .toSorted((a, b) => a.range.start - b.range.start);
}

/** Diagnostics of which any spans overlap, primary or not. A pair may come more than once. */
export function overlapping(baseline: readonly Entry[], candidate: readonly Entry[]): Contact[] {
  return neighbours(marksOf(baseline), marksOf(candidate), overlap);
}

/** Diagnostics that mention one name, each with the nearest few that do. */
export function sharingAName(
  baseline: readonly Entry[],
  candidate: readonly Entry[],
  text: string,
): (Link & { name: string })[] {
  const byName = (entries: readonly Entry[]): Map<string, Mark[]> =>
    groupBy(
      entries
        .filter(({ diagnostic }) => diagnostic.span)
        .flatMap((entry) => namesOf(entry, text).map((name) => ({ entry, range: entry, name }))),
      ({ name }) => name,
    );
  const theirs = byName(candidate);
  return [...byName(baseline)].flatMap(([name, marks]) =>
    neighbours(marks, theirs.get(name) ?? [], () => true).map((link) => ({ ...link, name })),
  );
}

/** Takes the two sides' diagnostics with equal signatures in order, first with first. */
export function zip(
  baseline: readonly Entry[],
  candidate: readonly Entry[],
  signature: (entry: Entry) => string,
): Link[] {
  const waiting = groupBy(candidate.toReversed(), signature);
  return baseline.flatMap((entry) => {
    const partner = waiting.get(signature(entry))?.pop();
    return partner ? [{ baseline: entry, candidate: partner }] : [];
  });
}

export function distance({ baseline, candidate }: Link): number {
  return Math.abs(baseline.start - candidate.start) + Math.abs(baseline.end - candidate.end);
}

export function linesApart({ baseline, candidate }: Link): number {
  return Math.abs((baseline.diagnostic.span?.start.line ?? 0) - (candidate.diagnostic.span?.start.line ?? 0));
}

/**
 * Links that compete share one entry, so the sum of the ranks tells them apart, and it is the same when
 * the sides are swapped.
 */
export function nearestFirst(a: Link, b: Link): number {
  return distance(a) - distance(b) || a.baseline.rank + a.candidate.rank - b.baseline.rank - b.candidate.rank;
}

import { groupBy } from "@concord/core";
import { type Entry, overlap, type Range } from "./entry.ts";
import { namesOf } from "./names.ts";

/** Two diagnostics that may report one problem. */
export interface Link {
  baseline: Entry;
  candidate: Entry;
}

// These two are classes for the sake of memory. After one crowded file, V8 takes object literals of
// the same origin for long-lived, and the short-lived ones of every later file pile up in its old space.

class Mark {
  readonly entry: Entry;
  readonly range: Range;

  constructor(entry: Entry, range: Range) {
    this.entry = entry;
    this.range = range;
  }
}

/** A link, with the range of each side that suggested it. */
export class Contact implements Link {
  readonly baseline: Entry;
  readonly candidate: Entry;
  readonly ours: Range;
  readonly theirs: Range;

  constructor(baseline: Mark, candidate: Mark) {
    this.baseline = baseline.entry;
    this.candidate = candidate.entry;
    this.ours = baseline.range;
    this.theirs = candidate.range;
  }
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
    if (accept(left.range, right.range)) contacts.push(new Contact(left, right));
  };
  lookBack(baseline, candidate, add);
  lookBack(candidate, baseline, (right, left) => add(left, right));
  return contacts;
}

function marksOf(entries: readonly Entry[]): Mark[] {
  const marks: Mark[] = [];
  for (const entry of entries) {
    marks.push(new Mark(entry, entry));
    for (const range of entry.related) marks.push(new Mark(entry, range));
  }
  return marks.toSorted((a, b) => a.range.start - b.range.start);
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
  accept: (link: Link, name: string) => boolean = () => true,
): Link[] {
  // Not `groupBy`: a pair of name and entry for each mention is much garbage in a large run.
  const byName = (entries: readonly Entry[]): Map<string, Entry[]> => {
    const named = new Map<string, Entry[]>();
    for (const entry of entries.filter(({ diagnostic }) => diagnostic.span)) {
      for (const name of namesOf(entry, text)) {
        const others = named.get(name);
        if (others) others.push(entry);
        else named.set(name, [entry]);
      }
    }
    return named;
  };
  const primary = (entries: Entry[]): Mark[] => entries.map((entry) => new Mark(entry, entry));
  const candidates = byName(candidate);
  const links: Link[] = [];
  for (const [name, ours] of byName(baseline)) {
    const theirs = candidates.get(name);
    if (!theirs) continue;
    for (const link of neighbours(primary(ours), primary(theirs), () => true)) {
      if (accept(link, name)) links.push(link);
    }
  }
  return links;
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

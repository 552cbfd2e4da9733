import { groupBy } from "@concord/core";
import { type Located, NOWHERE, type Range, sameRange } from "./located.ts";
import type { Basis } from "./finding.ts";
import { type RangeLink, type Link, nearestFirst, overlapping, sharingAName, zip } from "./links.ts";
import { namesConflict, namesOf, textOf } from "./names.ts";

/** Proposes pairs among the unpaired diagnostics of two corresponding rules, best first. */
export interface Pass {
  basis: Basis;
  propose(baseline: Located[], candidate: Located[], text: string): Link[];
}

/** Beyond these, a shared name is more likely a coincidence than one problem. */
const MAX_LINES_APART = 200;
const MAX_CHARACTERS_APART = 20_000;
const WRITE = /^\s*(?!\s)(?:[-+*/%&|^?]*=(?![=>])|\+\+|--|[^;\n()]*[\]}]\s*=(?![=>]))/;
const DECLARATION = /\b(?:let|const|var|function|class)\b[^;=\n]*/g;

const place = ({ start, end }: Range): string => `${start}-${end}`;
const places = (entry: Located): string =>
  place(entry) + entry.related.map((range) => ` ${place(range)}`).join("");

/** A diagnostic with one possible partner goes first, so that a chain of duplicates pairs up to its end. */
function leastChoiceFirst(links: Link[]): Link[] {
  const choices = new Map<Located, Set<Located>>();
  for (const { baseline, candidate } of links) {
    choices.set(baseline, (choices.get(baseline) ?? new Set<Located>()).add(candidate));
    choices.set(candidate, (choices.get(candidate) ?? new Set<Located>()).add(baseline));
  }
  const forced = ({ baseline, candidate }: Link): boolean =>
    [baseline, candidate].some((entry) => choices.get(entry)?.size === 1);
  const ordered = links.toSorted(nearestFirst);
  return [...ordered.filter(forced), ...ordered];
}

function byOverlap(accept: (link: RangeLink, text: string) => boolean): Pass["propose"] {
  return (baseline, candidate, text) =>
    leastChoiceFirst(overlapping(baseline, candidate).filter((link) => accept(link, text)));
}

/** Two secondary spans prove little: the duplicates of one declaration all point back at it. */
function hasPrimary({ baseline, candidate, ours, theirs }: RangeLink): boolean {
  return ours === baseline || theirs === candidate;
}

function aligned(link: RangeLink, text: string): boolean {
  const { ours: a, theirs: b } = link;
  if (!hasPrimary(link)) return false;
  if (a.start === b.start || a.end === b.end) return true;
  return a.line === b.line && !namesConflict(link.baseline, link.candidate, text);
}

/** One tool points at a declaration and the other at a later write to that same variable. */
function declaredThenWritten(earlier: Located, later: Located, name: string, text: string): boolean {
  if (!WRITE.test(text.slice(later.end, later.end + 80))) return false;
  const declarations = text.slice(earlier.end, later.end).match(DECLARATION) ?? [];
  return !declarations.some((declaration) => declaration.split(/[^\p{ID_Continue}$]+/u).includes(name));
}

function sameVariable(link: Link, name: string, text: string): boolean {
  const { baseline, candidate } = link;
  if (Math.abs(baseline.line - candidate.line) > MAX_LINES_APART) return false;
  if (Math.abs(baseline.start - candidate.start) > MAX_CHARACTERS_APART) return false;
  const ours = textOf(baseline, text);
  const theirs = textOf(candidate, text);
  // Tools that both point at the name, or at equal code, would have pointed at the same place.
  if (ours !== theirs && !(ours.includes(name) && theirs.includes(name))) return true;
  const [earlier, later] = baseline.start < candidate.start ? [baseline, candidate] : [candidate, baseline];
  return (
    baseline.diagnostic.message !== candidate.diagnostic.message &&
    earlier.end <= later.start &&
    declaredThenWritten(earlier, later, name, text)
  );
}

function aloneOnALine(baseline: Located[], candidate: Located[], text: string): Link[] {
  const lineOf = ({ diagnostic }: Located): string => String(diagnostic.span?.start.line);
  const alone = (entries: Located[]): Located[] =>
    [
      ...groupBy(
        entries.filter(({ moved }) => !moved),
        lineOf,
      ).values(),
    ]
      .filter((line) => line.length === 1)
      .flat();
  return zip(alone(baseline), alone(candidate), lineOf).filter(
    (link) =>
      textOf(link.baseline, text) !== textOf(link.candidate, text) &&
      !namesConflict(link.baseline, link.candidate, text),
  );
}

/** One side speaks of the file as a whole, and the other side has just one such finding. */
function withoutAPlace(baseline: Located[], candidate: Located[]): Link[] {
  if (baseline.length !== 1 || candidate.length !== 1) return [];
  return zip(baseline, candidate, () => "").filter((link) =>
    [link.baseline, link.candidate].some((entry) => sameRange(entry, NOWHERE)),
  );
}

/** One tool points at a statement, and the other at the keyword that leads up to it, such as `else`. */
function adjoining(baseline: Located[], candidate: Located[]): Link[] {
  const endOfLast = ({ related }: Located): string => String(related.at(-1)?.end ?? "none");
  const between = (leading: ReadonlySet<Located>): Link[] =>
    zip(baseline, candidate, (entry) => (leading.has(entry) ? endOfLast(entry) : String(entry.start)));
  return [...between(new Set(baseline)), ...between(new Set(candidate))].toSorted(nearestFirst);
}

/** From the strongest evidence to the weakest. */
export const SPAN_PASSES: readonly Pass[] = [
  (baseline: Located[], candidate: Located[]) =>
    zip(baseline, candidate, (entry) => `${places(entry)}:${entry.diagnostic.message}`),
  (baseline: Located[], candidate: Located[], text: string) =>
    zip(baseline, candidate, (entry) => `${places(entry)}:${[...namesOf(entry, text)].join()}`),
  (baseline: Located[], candidate: Located[]) => zip(baseline, candidate, places),
  byOverlap((link) => hasPrimary(link) && sameRange(link.ours, link.theirs)),
  (baseline: Located[], candidate: Located[]) => zip(baseline, candidate, place),
  byOverlap(aligned),
].map((propose) => ({ basis: "span", propose }));

export const PROBABLE_PASSES: readonly Pass[] = [
  byOverlap((link, text) => hasPrimary(link) && !namesConflict(link.baseline, link.candidate, text)),
  (baseline: Located[], candidate: Located[], text: string) =>
    sharingAName(baseline, candidate, text, (link, name) => sameVariable(link, name, text)).toSorted(
      nearestFirst,
    ),
  aloneOnALine,
  adjoining,
  withoutAPlace,
].map((propose) => ({ basis: "probable", propose }));

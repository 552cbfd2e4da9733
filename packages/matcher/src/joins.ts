import { groupBy } from "@concord/core";
import { type Entry, overlap, type Pairing, sameRange } from "./entry.ts";
import type { Side } from "./finding.ts";
import { type Link, nearestFirst } from "./links.ts";
import { namesConflict, namesOf, textOf } from "./names.ts";

/** An unpaired diagnostic that may be one more part of what `whole`, on the other side, reports at once. */
interface Offer {
  side: Side;
  part: Entry;
  whole: Entry;
  pairing: Pairing;
}

export type JoinTest = (offer: Offer, text: string) => boolean;

/** Parts of one problem stand side by side. A diagnostic inside other brackets is a problem of its own. */
function areSiblings(a: Entry, b: Entry, text: string): boolean {
  let depth = 0;
  for (const character of text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start))) {
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) && --depth < 0) return false;
  }
  return depth === 0;
}

/** The whole names this part's subject, which the first part does not: "missing dependencies: 'a' and 'b'". */
export const namedByWhole: JoinTest = ({ side, part, whole, pairing }, text) => {
  const [first] = pairing[side];
  if (part.key !== first.key || !sameRange(part, first)) return false;
  const covered = namesOf(first, text);
  const named = namesOf(whole, text);
  return namesOf(part, text).some((name) => named.includes(name) && !covered.includes(name));
};

export const coveredByWhole: JoinTest = ({ side, part, whole, pairing }, text) => {
  const [first] = pairing[side];
  const last = pairing[side].at(-1) ?? first;
  // Two rules that stand for the same counterpart can report one problem twice.
  if (sameRange(part, first)) return pairing[side].every(({ key }) => key !== part.key);
  // A tool that points exactly at the first part has joined nothing, unless it names this part as well.
  const atFirst = [first, ...first.related].some((range) => sameRange(whole, range));
  // Its other spans may be declarations with findings of their own. Punctuation, such as a hole, declares nothing.
  const mayRefer = /[\p{ID_Continue}$]/u.test(textOf(first, text));
  if (atFirst && mayRefer && !namesConflict(part, first, text)) return false;
  if (namesConflict(part, whole, text) || overlap(part, first) || overlap(part, last)) return false;
  return !overlap(part, whole) || areSiblings(part, last, text);
};

function offersOf({ baseline, candidate }: Link): Offer[] {
  if (baseline.pairing && !candidate.pairing) {
    return [{ side: "candidate", part: candidate, whole: baseline, pairing: baseline.pairing }];
  }
  if (candidate.pairing && !baseline.pairing) {
    return [{ side: "baseline", part: baseline, whole: candidate, pairing: candidate.pairing }];
  }
  return [];
}

/** Adds unpaired diagnostics to pairings, so that one side of each stays single. Returns those that grew. */
export function join(links: readonly Link[], accepts: JoinTest, text: string): Pairing[] {
  const offers = links
    .toSorted(nearestFirst)
    .flatMap(offersOf)
    .filter(({ side, pairing }) => pairing[side === "baseline" ? "candidate" : "baseline"].length === 1);
  const grown: Pairing[] = [];
  const contested = new Set(
    [...groupBy(offers, ({ pairing }) => pairing)]
      .filter(([, group]) => new Set(group.map(({ side }) => side)).size > 1)
      .map(([pairing]) => pairing),
  );
  for (const offer of offers.toSorted((a, b) => a.part.rank - b.part.rank)) {
    const { side, part, pairing } = offer;
    if (part.pairing || contested.has(pairing) || !accepts(offer, text)) continue;
    pairing[side].push(part);
    part.pairing = pairing;
    grown.push(pairing);
  }
  return grown;
}

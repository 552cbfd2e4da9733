import { comparePositions, type Diagnostic, LineIndex, type Span } from "@concord/core";
import { compareEntries, type Entry, type Pairing, toEntries } from "./entry.ts";
import { idMaker } from "./finding-id.ts";
import type { Change, Finding, Side } from "./finding.ts";
import { pairEntries } from "./pair-entries.ts";
import type { RuleMap } from "./rule-map.ts";

export interface MatchSide {
  diagnostics: readonly Diagnostic[];
  /** The linter's `ruleKey`. */
  ruleKey: (printed: string) => string;
}

export interface MatchInput extends Record<Side, MatchSide> {
  path: string;
  /** The text that both sides checked. */
  text: string;
}

/** A finding that awaits its id, and the first entry of each side that reports it, earliest first. */
interface Draft {
  leads: [Entry, ...Entry[]];
  finding: Finding;
}

/** An end that one tool did not give is no difference. */
function sameSpan(a: Span | null, b: Span | null): boolean {
  if (!a || !b) return a === b;
  return (
    comparePositions(a.start, b.start) === 0 && (!a.end || !b.end || comparePositions(a.end, b.end) === 0)
  );
}

const DIFFERS: readonly [Change, (a: Diagnostic, b: Diagnostic) => boolean][] = [
  ["severity", (a, b) => a.severity !== b.severity && a.severity !== "unknown" && b.severity !== "unknown"],
  ["message", (a, b) => a.message !== b.message],
  ["position", (a, b) => !sameSpan(a.span, b.span)],
];

function compareDrafts({ leads: a }: Draft, { leads: b }: Draft): number {
  return (
    compareEntries(a[0], b[0]) ||
    b.length - a.length ||
    compareEntries(a[1] ?? a[0], b[1] ?? b[0]) ||
    a[0].rank - b[0].rank
  );
}

function paired(path: string, pairing: Pairing, rules: RuleMap): Draft {
  const [ours, theirs] = [pairing.baseline[0], pairing.candidate[0]];
  const inOrder = (entries: Entry[]): Diagnostic[] =>
    entries.toSorted((a, b) => a.rank - b.rank).map(({ diagnostic }) => diagnostic);
  const baseline = inOrder(pairing.baseline);
  const candidate = inOrder(pairing.candidate);
  const changes = DIFFERS.filter(([, differ]) =>
    baseline.some((a) => candidate.some((b) => differ(a, b))),
  ).map(([change]) => change);
  const status = changes.length === 0 ? "same" : "changed";
  const mapping = rules.mappingOf(ours.key, theirs.key);
  return {
    leads: compareEntries(ours, theirs) < 0 ? [ours, theirs] : [theirs, ours],
    finding: { id: "", path, status, changes, baseline, candidate, mapping, basis: pairing.basis },
  };
}

function oneSided(path: string, side: Side, entries: readonly Entry[], rules: RuleMap): Draft[] {
  const mappings = new Map<string, Finding["mapping"]>();
  return entries
    .filter(({ pairing }) => !pairing)
    .map((entry) => {
      const mapping = mappings.get(entry.key) ?? rules.counterparts(side, entry.key)[0]?.mapping ?? "none";
      mappings.set(entry.key, mapping);
      const lost = side === "baseline";
      const [baseline, candidate] = lost ? [[entry.diagnostic], []] : [[], [entry.diagnostic]];
      const status = lost ? "lost" : "gained";
      return {
        leads: [entry],
        finding: { id: "", path, status, changes: [], baseline, candidate, mapping, basis: null },
      };
    });
}

/**
 * Pairs the diagnostics that two linters gave for one file. Each is used exactly once, their order does
 * not matter, and swapping the sides mirrors the result. Findings come in order of position.
 */
export function matchFile(input: MatchInput, rules: RuleMap): Finding[] {
  const { path, text } = input;
  const lines = new LineIndex(text);
  const entriesOf = (side: Side): Entry[] =>
    toEntries(input[side].diagnostics, lines, input[side].ruleKey, (key) => rules.pointsBefore(side, key));
  const baseline = entriesOf("baseline");
  const candidate = entriesOf("candidate");
  pairEntries(baseline, candidate, rules, text);

  const pairings = new Set(baseline.flatMap(({ pairing }) => pairing ?? []));
  const idOf = idMaker(path, text);
  return [
    ...[...pairings].map((pairing) => paired(path, pairing, rules)),
    ...oneSided(path, "baseline", baseline, rules),
    ...oneSided(path, "candidate", candidate, rules),
  ]
    .toSorted(compareDrafts)
    .map(({ leads, finding }) => Object.assign(finding, { id: idOf(leads) }));
}

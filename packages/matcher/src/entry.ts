import { compareText, type Diagnostic, type LineIndex, type Position, type Span } from "@concord/core";
import type { Basis } from "./finding.ts";

/** Offsets into the file. Never empty, so that a point can overlap something. */
export interface Range {
  start: number;
  end: number;
}

/** A diagnostic, ready to be paired. */
export interface Entry extends Range {
  diagnostic: Diagnostic;
  key: string;
  /** Its place in an order of its side that depends on content alone. */
  rank: number;
  related: Range[];
  /** True when the range was moved to where the rule's counterparts point. */
  moved: boolean;
  pairing: Pairing | null;
}

/** Diagnostics of both sides that report one problem. */
export interface Pairing {
  baseline: [Entry, ...Entry[]];
  candidate: [Entry, ...Entry[]];
  basis: Basis;
}

/** Stands for the place of a diagnostic that has none. It overlaps only itself. */
export const NOWHERE: Range = { start: -2, end: -1 };

const BLANK = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;

function rangeOf(span: Span, lines: LineIndex): Range {
  const start = lines.offsetAt(span.start);
  return { start, end: Math.max(start + 1, lines.offsetAt(span.end ?? span.start)) };
}

function nextToken({ end }: Range, text: string): Range {
  BLANK.lastIndex = end;
  BLANK.test(text);
  return { start: BLANK.lastIndex, end: BLANK.lastIndex + 1 };
}

/** What is left to tell two diagnostics apart, spelt so that moving both down the file keeps their order. */
function rest({ rule, severity, span, related }: Diagnostic): string {
  const spell = (position?: Position | null): string =>
    position ? `${String(position.line).padStart(9)}:${position.column}` : "";
  return [
    rule,
    severity,
    ...[span, ...related].flatMap((one) => [spell(one?.start), spell(one?.end)]),
  ].join();
}

export function compareEntries(a: Entry, b: Entry): number {
  return (
    a.start - b.start ||
    a.end - b.end ||
    compareText(a.key, b.key) ||
    compareText(a.diagnostic.message, b.diagnostic.message) ||
    compareText(rest(a.diagnostic), rest(b.diagnostic))
  );
}

export function toEntries(
  diagnostics: readonly Diagnostic[],
  lines: LineIndex,
  ruleKey: (printed: string) => string,
  pointsBefore: (key: string) => boolean,
): Entry[] {
  const entries = diagnostics.map((diagnostic): Entry => {
    const key = ruleKey(diagnostic.rule);
    const span = diagnostic.span ?? diagnostic.related[0];
    const given = span ? rangeOf(span, lines) : NOWHERE;
    const moved = given !== NOWHERE && pointsBefore(key);
    const { start, end } = moved ? nextToken(given, lines.text) : given;
    const related = moved ? [] : diagnostic.related.map((other) => rangeOf(other, lines));
    return { diagnostic, key, start, end, related, moved, rank: 0, pairing: null };
  });
  entries.sort(compareEntries);
  for (const [rank, entry] of entries.entries()) entry.rank = rank;
  return entries;
}

export function sameRange(a: Range, b: Range): boolean {
  return a.start === b.start && a.end === b.end;
}

export function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

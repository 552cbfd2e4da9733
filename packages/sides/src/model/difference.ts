import { UsageError } from "@concord/core";
import { nearestSpelling } from "@concord/host";

export const DIFFERENCE_KINDS = [
  "lost",
  "gained",
  "severity",
  "message",
  "position",
  "output",
  "unstable",
  "hazard",
  "files",
  "fix",
] as const;

export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number];

export const FAIL_ON_WORDS = [...DIFFERENCE_KINDS, "all", "none"] as const;

/** One thing that can fail a run, and that a team can accept. */
export interface Difference {
  /** Stays the same when unrelated lines move. */
  id: string;
  /** Null for what concerns no single file, such as a rule of an audit. */
  path: string | null;
  kinds: DifferenceKind[];
  /** A few words by which a person knows it, such as the rule. No line numbers. */
  what: string;
}

/** What a report amounts to. */
export interface Judgement {
  differences: Difference[];
  /** Why the report is no trustworthy answer, as a sentence. Null when it is one. */
  doubt: string | null;
}

/** Expands the words of `--fail-on`. Without any, every kind but wording and position fails. */
export function failingKinds(words: readonly string[] | undefined): DifferenceKind[] {
  if (words === undefined)
    return DIFFERENCE_KINDS.filter((kind) => kind !== "message" && kind !== "position");
  const takes = `It takes: ${FAIL_ON_WORDS.join(", ")}.`;
  const unknown = words.find((word) => !FAIL_ON_WORDS.some((known) => known === word));
  if (unknown !== undefined) {
    const nearest = nearestSpelling(unknown, FAIL_ON_WORDS);
    const suggestion = nearest ? `Did you mean "${nearest}"? ` : "";
    throw new UsageError(`--fail-on does not know "${unknown}".`, suggestion + takes);
  }
  if (words.includes("none") && words.some((word) => word !== "none")) {
    throw new UsageError('--fail-on cannot take "none" together with other words.', takes);
  }
  return DIFFERENCE_KINDS.filter((kind) => words.includes(kind) || words.includes("all"));
}

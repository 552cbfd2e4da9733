import type { Diagnostic } from "@concord/core";

export type Side = "baseline" | "candidate";

/** How well two rules correspond. */
export type Mapping = "exact" | "approximate" | "none";

export type Change = "severity" | "message" | "position";

/** `lost` is reported by the baseline only, and `gained` by the candidate only. */
export type FindingStatus = "same" | "changed" | "lost" | "gained";

/** Why diagnostics were paired: they point at the same code, or a heuristic ties them. */
export type Basis = "span" | "probable";

/** One problem in the code, with what each side said about it. */
export interface Finding {
  /** Stays the same when other lines move, and when wording or severity changes. */
  id: string;
  path: string;
  status: FindingStatus;
  changes: Change[];
  /** Lists, since one tool may split what another joins. At most one of the two holds several. */
  baseline: Diagnostic[];
  candidate: Diagnostic[];
  /** For a lost or gained finding, how close the rule's best counterpart is. */
  mapping: Mapping;
  basis: Basis | null;
}

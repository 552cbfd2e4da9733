// What lint, format and audit each hand to the Markdown, SARIF and HTML reporters. No text in it is escaped yet.
import type { Span } from "@concord/core";
import type { BySide, Difference, DifferenceKind, SideHeader } from "@concord/sides";
import type { Overview } from "../../common/overview.ts";

/** One run of changed lines, with the lines around it. */
export interface Change {
  titles: [left: string, right: string];
  /** The number of the first changed line in each text. Null when it is not known. */
  starts: [left: number, right: number] | null;
  before: string[];
  removed: string[];
  added: string[];
  after: string[];
}

export type Cell = string | number | { code: string };

export type Block =
  | { kind: "text"; text: string; strong?: string }
  | { kind: "code"; caption: string; text: string }
  | { kind: "names"; names: string[] }
  | { kind: "table"; columns: string[]; rows: Cell[][] }
  | { kind: "change"; change: Change };

export interface Section {
  title: string;
  /** `lead` comes before the entries, and `appendix` starts folded. */
  place: "lead" | "body" | "appendix";
  /** Set for a section that the top of a page links to. */
  anchor?: string;
  /** A reporter that is short of room leaves out the last items, each as a whole. */
  items: Block[][];
}

/** A finding, a hunk, an audited rule, or a file that only the baseline checks. */
export interface Entry {
  /** That of the difference, where it is one. */
  id: string;
  status: string;
  /** Set where both sides do the same. */
  agrees?: boolean;
  /** The rule, or the kind of change. */
  title: string;
  /** What the two charts count it under. Null for what is neither a rule nor a change, such as a skipped file. */
  topic: string | null;
  cause: string | null;
  path: string | null;
  span: Span | null;
  /** Set where the span has columns that mean something, and not only lines. */
  exact?: boolean;
  summary: string;
  counterparts?: string[];
  /** What each side said, the cause, the diff and the remedy. */
  details: Block[];
  /** Shrinks the file to this entry. */
  command: string | null;
}

export interface Digest extends Overview {
  job: "lint" | "format" | "audit";
  sides: BySide<SideHeader>;

  /** What each status means, most serious first. These are counted even when no entry has them. */
  statuses: Record<string, string>;
  /** Statuses that the headline counts together, under its word for them. */
  statusGroups: Record<string, string[]>;
  /** Files for which there may be no entry, with a phrase that says why, such as "is identical". */
  fileNotes: { note: string; paths: string[] }[];
  /** The words of `--fail-on` that apply to this job. */
  kinds: DifferenceKind[];
  /** What an entry's `topic` and `cause` are called in this job. */
  facets: { topic: string; cause: string };
  /** The most telling first. */
  entries: Entry[];
  differences: Difference[];
  /** Files that should have been compared, and were not. */
  unanswered: { path: string; reason: string }[];
  /** Where an entry that concerns no file is shown, if the project has no config to show it at. */
  anyFile: string | null;
  sections: Section[];
}

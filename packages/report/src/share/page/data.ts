// The files of this folder run both in Node, for the first view, and in the page. After a change: npm run page.
import type { Digest } from "../digest/digest.ts";
import type { JudgedEntry } from "../digest/verdict.ts";

export type FrameLine = [line: number, before: string, marked: string, after: string];

export interface Row extends JudgedEntry {
  frame: FrameLine[];
}

/** What the page carries for its script. */
export interface PageData extends Pick<Digest, "job" | "facets" | "statusGroups" | "fileNotes"> {
  statuses: string[];
  rows: Row[];
}

import { placeOf } from "../digest/place.ts";
import type { PageData, Row } from "./data.ts";

/** The values of the filter form. An empty one lets everything through, except for `status`. */
export interface Filter {
  /** A status, a group of them, `EVERYTHING`, or empty for every difference. */
  status: string;
  standing: string;
  topic: string;
  cause: string;
  path: string;
}

export const EVERYTHING = "*";
const NO_CAUSE = "not established";

export function firstFilter({ job, rows }: PageData): Filter {
  const showsAll = job === "audit" || rows.every(({ agrees }) => agrees);
  return { status: showsAll ? EVERYTHING : "", standing: "", topic: "", cause: "", path: "" };
}

/** Null for a row that no chart counts. */
function facetOf(row: Row, facet: "topic" | "cause"): string | null {
  if (row.topic === null) return null;
  return row[facet] ?? (row.agrees ? "no difference" : NO_CAUSE);
}

/** A path is found as a shell or an editor spells it too. */
export const needleOf = (search: string): string =>
  search.trim().toLowerCase().replaceAll("\\", "/").replace(/^\.\//, "");

export function shows(row: Row, needle: string): boolean {
  return [placeOf(row), row.title, row.id, row.summary, ...(row.counterparts ?? [])].some((text) =>
    text.toLowerCase().replaceAll("\\", "/").includes(needle),
  );
}

export function select(
  { rows, statusGroups }: PageData,
  { status, standing, topic, cause, path }: Filter,
): Row[] {
  const needle = needleOf(path);
  const wanted = Object.entries(statusGroups).find(([name]) => name === status)?.[1] ?? [status];
  const hasStatus = (row: Row): boolean =>
    status === "" ? !row.agrees : status === EVERYTHING || wanted.includes(row.status);
  return rows.filter(
    (row) =>
      hasStatus(row) &&
      (standing === "" || row.standing === standing) &&
      (topic === "" || row.topic === topic) &&
      (cause === "" || facetOf(row, "cause") === cause) &&
      (needle === "" || shows(row, needle)),
  );
}

export interface Tally {
  name: string;
  total: number;
  byStatus: Map<string, number>;
}

/** The commonest first. */
export function tally(rows: readonly Row[], facet: "topic" | "cause"): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const row of rows) {
    const name = facetOf(row, facet);
    if (name === null) continue;
    const found = tallies.get(name) ?? { name, total: 0, byStatus: new Map<string, number>() };
    found.total++;
    found.byStatus.set(row.status, (found.byStatus.get(row.status) ?? 0) + 1);
    tallies.set(name, found);
  }
  return [...tallies.values()].toSorted((a, b) => b.total - a.total);
}

import type { PageData, Row } from "./data.ts";

/** The values of the filter form. An empty one lets everything through, except for `status`. */
export interface Filter {
  /** A status, `EVERYTHING`, or empty for every difference. */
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

export function select(rows: readonly Row[], { status, standing, topic, cause, path }: Filter): Row[] {
  const needle = path.trim().toLowerCase();
  const hasStatus = (row: Row): boolean =>
    status === "" ? !row.agrees : status === EVERYTHING || row.status === status;
  return rows.filter(
    (row) =>
      hasStatus(row) &&
      (standing === "" || row.standing === standing) &&
      (topic === "" || row.topic === topic) &&
      (cause === "" || facetOf(row, "cause") === cause) &&
      (needle === "" || (row.path ?? row.title).toLowerCase().includes(needle)),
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

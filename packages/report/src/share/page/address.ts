import type { Filter } from "./selection.ts";

// The view as the fragment of the page's URL, which is all of it that a `file:` page may change.

export interface Position {
  filter: Filter;
  /** From 0. */
  page: number;
  /** The ids of the open rows, or whether all are. Null opens the first few. */
  open: string[] | boolean | null;
}

const PARAMETERS = {
  status: "status",
  standing: "verdict",
  topic: "topic",
  cause: "cause",
  path: "search",
} as const;
const NAMES = Object.keys(PARAMETERS) as (keyof Filter)[];

/** Holds only what differs from the first view. */
export function printAddress({ filter, page, open }: Position, first: Filter): string {
  const query = new URLSearchParams();
  for (const name of NAMES) if (filter[name] !== first[name]) query.set(PARAMETERS[name], filter[name]);
  if (page > 0) query.set("page", String(page + 1));
  if (open === true) query.set("open", "all");
  else if (open !== null)
    for (const id of open && open.length > 0 ? open : ["none"]) query.append("open", id);
  return `#${query.toString()}`;
}

export function readAddress(fragment: string, first: Filter): Position {
  const query = new URLSearchParams(fragment.replace(/^#/, ""));
  const filter = { ...first };
  for (const name of NAMES) filter[name] = query.get(PARAMETERS[name]) ?? first[name];
  const open = query.getAll("open");
  return {
    filter,
    page: Math.max(0, (Number.parseInt(query.get("page") ?? "") || 1) - 1),
    open: open.length === 0 ? null : open[0] === "all" || open.filter((id) => id !== "none"),
  };
}

import { count, type Markup, markup, plural } from "@concord/render";
import type { Position } from "./address.ts";
import type { PageData, Row } from "./data.ts";
import { encode } from "./form-value.ts";
import { auditTable, rowView } from "./row-view.ts";
import { type Filter, needleOf, select, shows, type Tally, tally } from "./selection.ts";

const MAX_BARS = 8;
const OPEN_AT_FIRST = 2;

const MAX_NOTES = 5;

/** The parts of the page that follow the filters. Their size does not grow with the number of rows. */
export interface Explorer {
  charts: Markup;
  list: Markup;
  range: string;
  /** The one asked for, or the last if there are fewer. */
  page: number;
  isLast: boolean;
}

function barView(
  facet: string,
  { name, total, byStatus }: Tally,
  longest: number,
  chosen: string,
  order: string[],
): Markup {
  const parts = [...byStatus].toSorted(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  const segments = parts.map(
    ([status, amount]) =>
      markup`<i data-status="${status}" style="width:${((100 * amount) / longest).toFixed(2)}%"></i>`,
  );
  const label = `${name}: ${parts.map(([status, amount]) => `${count(amount)} ${status}`).join(", ")}`;
  return markup`<button type="button" class="bar" data-filter="${facet}" value="${encode(name)}" aria-pressed="${String(name === chosen)}" aria-label="${label}" title="${label}"><span class="name">${name}</span><span class="track">${segments}</span><span class="figure">${count(total)}</span></button>`;
}

/** A chart obeys every filter but its own, so that its other bars stay to be chosen. */
function chartView(data: PageData, filter: Filter, facet: "topic" | "cause"): Markup {
  const { facets, statuses } = data;
  const tallies = tally(select(data, { ...filter, [facet]: "" }), facet);
  const shown = tallies.filter(({ name }, at) => at < MAX_BARS || name === filter[facet]);
  const bars = shown.map((bar) => barView(facet, bar, tallies[0]?.total ?? 1, filter[facet], statuses));
  const hidden = tallies.length - shown.length;
  return markup`<section class="card chart"><h2>By ${facets[facet].toLowerCase()}</h2>${bars}
${tallies.length === 0 && markup`<p class="muted">Nothing to count.</p>`}
${hidden > 0 && markup`<p class="muted">… and ${count(hidden)} more, in the filter below</p>`}</section>`;
}

/** Says why a search finds nothing: the other filters, or a file that has no entry. */
function emptyView({ rows, fileNotes }: PageData, search: string): Markup {
  const needle = needleOf(search);
  const hidden = needle === "" ? 0 : rows.filter((row) => shows(row, needle)).length;
  const name = needle.replace(/(?::\d+){1,2}$/, "");
  const listed = new Set(rows.map(({ path }) => path));
  const notes = fileNotes.flatMap(({ note, paths }) =>
    paths
      .filter((file) => name !== "" && !listed.has(file) && file.toLowerCase().includes(name))
      .map((file) => markup`<p><code>${file}</code> ${note}.</p>`),
  );
  return markup`<div class="empty"><p>Nothing matches these filters.</p>
${hidden > 0 && markup`<p>The search alone finds ${plural(hidden, "entry", "entries")}. <button type="button" id="widen">Show</button></p>`}
${notes.slice(0, MAX_NOTES)}${notes.length > MAX_NOTES && markup`<p>… and ${plural(notes.length - MAX_NOTES, "more file")} without an entry.</p>`}</div>`;
}

export function explore(data: PageData, { filter, page: wanted, open }: Position): Explorer {
  const size = data.job === "audit" ? 100 : 25;
  const selected = select(data, filter);
  const page = Math.max(0, Math.min(wanted, Math.ceil(selected.length / size) - 1));
  const start = page * size;
  const shown = selected.slice(start, start + size);
  const isOpen = (row: Row, at: number): boolean =>
    Array.isArray(open) ? open.includes(row.id) : (open ?? (data.job !== "audit" && at < OPEN_AT_FIRST));
  const rows =
    data.job === "audit"
      ? auditTable(shown, isOpen)
      : markup`${shown.map((row, at) => rowView(row, isOpen(row, at)))}`;
  const range = `${count(start + 1)}–${count(start + shown.length)} of ${count(selected.length)}`;
  return {
    charts: markup`${chartView(data, filter, "topic")}${chartView(data, filter, "cause")}`,
    list: shown.length > 0 ? rows : emptyView(data, filter.path),
    page,
    range: shown.length > 0 ? range : "0 of 0",
    isLast: start + size >= selected.length,
  };
}

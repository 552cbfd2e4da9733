import { type Position, printAddress, readAddress } from "../src/share/page/address.ts";
import type { PageData } from "../src/share/page/data.ts";
import { explore } from "../src/share/page/explorer.ts";
import { decode, encode } from "../src/share/page/form-value.ts";
import { EVERYTHING, type Filter, firstFilter } from "../src/share/page/selection.ts";

export const byId = <Element extends HTMLElement>(id: string): Element =>
  document.getElementById(id) as Element;
const field = (name: string): HTMLInputElement => byId(`filter-${name}`);
const CHOICES = ["status", "standing", "topic", "cause"] as const;

/** Keeps the list, the form and the URL at one position. */
export class Page {
  readonly #data: PageData;
  readonly #first: Filter;
  #position: Position;
  /** Whether the last step was a keystroke. A word that is typed is one step of the history. */
  #isTyping = false;

  constructor(data: PageData) {
    this.#data = data;
    this.#first = firstFilter(data);
    this.#position = readAddress("", this.#first);
  }

  restore(): void {
    this.#isTyping = false;
    this.#draw(readAddress(location.hash, this.#first));
  }

  follow(fragment: string): void {
    this.#go(readAddress(fragment, this.#first));
  }

  readForm(isTyping: boolean): void {
    const filter = { ...this.#first, path: field("path").value };
    for (const name of CHOICES) filter[name] = decode(field(name).value);
    this.#go({ filter, page: 0, open: null }, isTyping);
  }

  readRows(): void {
    const rows = [...document.querySelectorAll<HTMLElement>("[data-id][open]")];
    this.#position.open = rows.map((row) => decode(row.dataset["id"] ?? ""));
    byId("expand").textContent = "Expand all";
    this.#record(false);
  }

  toggle(name: string, value: string): void {
    field(name).value = field(name).value === value ? this.#first[name as keyof Filter] : value;
    this.readForm(false);
    // A bar is drawn anew, and would lose the focus.
    document.querySelector<HTMLElement>(`[data-filter="${name}"][value="${CSS.escape(value)}"]`)?.focus();
  }

  searchEverything(): void {
    this.#go({
      filter: { ...this.#first, status: EVERYTHING, path: this.#position.filter.path },
      page: 0,
      open: null,
    });
    this.#focusFirstRow();
  }

  turn(step: number): void {
    const { filter, page, open } = this.#position;
    this.#go({ filter, page: page + step, open: Array.isArray(open) ? null : open });
    this.#focusFirstRow();
  }

  expand(): void {
    this.#go({ ...this.#position, open: this.#position.open !== true });
  }

  #focusFirstRow(): void {
    document
      .querySelector<HTMLElement>("#list details.row > summary, #list tr.row")
      ?.focus({ preventScroll: true });
    byId("filters").scrollIntoView();
  }

  #go(position: Position, isTyping = false): void {
    this.#draw(position);
    this.#record(isTyping);
  }

  #record(isTyping: boolean): void {
    const address = printAddress(this.#position, this.#first);
    if (address !== (location.hash || "#"))
      history[isTyping && this.#isTyping ? "replaceState" : "pushState"](null, "", address);
    this.#isTyping = isTyping;
  }

  #draw(position: Position): void {
    const { charts, list, range, page, isLast } = explore(this.#data, position);
    const { filter, open } = position;
    this.#position = { filter, page, open };
    for (const name of CHOICES) field(name).value = encode(filter[name]);
    // Setting it would move the caret.
    if (field("path").value !== filter.path) field("path").value = filter.path;
    byId("charts").innerHTML = charts.html;
    byId("list").innerHTML = list.html;
    byId("range").textContent = range;
    byId("previous").ariaDisabled = String(page === 0);
    byId("next").ariaDisabled = String(isLast);
    byId("expand").textContent = open === true ? "Collapse all" : "Expand all";
    for (const tile of document.querySelectorAll<HTMLButtonElement>(".tile"))
      tile.ariaPressed = String(tile.value === filter.status);
  }
}

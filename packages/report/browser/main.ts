// The script of the HTML report: it only connects the page to ../src/share/page. After a change: npm run page.
import type { PageData } from "../src/share/page/data.ts";
import { byId, Page } from "./page.ts";

const COPIED_MS = 1500;

function unpack(base64: string): Promise<PageData> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

async function copy(button: HTMLElement): Promise<void> {
  const code = button.previousElementSibling as HTMLElement;
  getSelection()?.selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), COPIED_MS);
}

function onLink(page: Page, event: Event, link: HTMLAnchorElement): void {
  event.preventDefault();
  // A link to a section leaves the filters as they are.
  if (link.hash.includes("=")) page.follow(link.hash);
  const target = byId(link.dataset["scroll"] ?? "");
  target.toggleAttribute("open", true);
  target.scrollIntoView();
  target.querySelector<HTMLElement>("summary, select")?.focus({ preventScroll: true });
}

function start(page: Page): void {
  const actions: Record<string, () => void> = {
    previous: () => page.turn(-1),
    next: () => page.turn(1),
    expand: () => page.expand(),
    clear: () => page.follow(""),
    widen: () => page.searchEverything(),
  };
  byId("filters").addEventListener("input", ({ target }) => page.readForm(target === byId("filter-path")));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const [button, link] = [target.closest("button"), target.closest("a")];
    // The row opens after this event.
    if (target.closest("[data-id] > summary")) setTimeout(() => page.readRows());
    if (link) onLink(page, event, link);
    if (!button || button.ariaDisabled === "true") return;
    if (button.dataset["filter"]) page.toggle(button.dataset["filter"], button.value);
    else actions[button.id]?.();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    byId("filter-path").focus();
  });
  addEventListener("popstate", () => page.restore());
  page.restore();
  // A shared link leads to its entry.
  if (location.hash.includes("open=")) document.querySelector("[data-id][open]")?.scrollIntoView();
}

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-copy]");
  if (button) void copy(button);
});

void unpack(byId("data").textContent).then((data) => {
  if (data.rows.length > 0) start(new Page(data));
  document.body.dataset["ready"] = "";
});

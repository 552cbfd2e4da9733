// Which steps become entries of the browser's history. share-address.test.ts drives the page in Chromium.
import { inflateSync } from "node:zlib";
import { afterEach, expect, it, vi } from "vitest";
import { byId, Page } from "../browser/page.ts";
import { lintReport, manyFindings, render } from "./share-support.ts";

afterEach(() => vi.unstubAllGlobals());

async function open(hash) {
  const [, packed] = /id="data"[^>]*>([^<]*)/.exec(await render("html", lintReport(manyFindings(60))));
  const elements = {};
  const entries = [hash];
  const globals = {
    document: {
      getElementById: (id) => (elements[id] ??= { value: "", scrollIntoView() {} }),
      querySelector: () => null,
      querySelectorAll: (selector) => (selector.includes("[open]") ? [{ dataset: { id: "id3" } }] : []),
    },
    location: {
      get hash() {
        return entries.at(-1);
      },
    },
    history: {
      pushState: (_state, _title, address) => entries.push(address),
      replaceState: (_state, _title, address) => entries.splice(-1, 1, address),
    },
    CSS: { escape: String },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const page = new Page(JSON.parse(String(inflateSync(Buffer.from(packed, "base64")))));
  page.restore();
  return { page, entries };
}

it("makes one entry of a typed word, and one of each other step", async () => {
  const { page, entries } = await open("");
  for (const text of ["f", "fi", "file"]) {
    byId("filter-path").value = text;
    page.readForm(true);
  }
  page.toggle("status", "lost");
  page.turn(1);
  page.expand();
  page.readRows();
  page.searchEverything();
  page.follow("");
  page.follow("");
  const lost = "#status=lost&search=file";
  expect(entries).toEqual([
    "",
    "#search=file",
    lost,
    `${lost}&page=2`,
    `${lost}&page=2&open=all`,
    `${lost}&page=2&open=id3`,
    "#status=*&search=file",
    "#",
  ]);
});

it("shows the last page for a link to one that is not there", async () => {
  const { entries } = await open("#page=9");
  expect([byId("range").textContent, byId("next").ariaDisabled, entries]).toEqual([
    "51–60 of 60",
    "true",
    ["#page=9"],
  ]);
});

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { compareText } from "@concord/core";
import { type Content, count, type Markup, markup } from "@concord/render";
import type { View } from "../common/view.ts";
import type { Section } from "./digest/digest.ts";
import type { Judged } from "./digest/verdict.ts";
import { frameOf } from "./frame.ts";
import { blocksView, moreView } from "./page/block-view.ts";
import type { PageData } from "./page/data.ts";
import { explore } from "./page/explorer.ts";
import { encode } from "./page/form-value.ts";
import { EVERYTHING, firstFilter, tally } from "./page/selection.ts";
import { SCRIPT } from "./script.generated.ts";
import { frameSources } from "./sources.ts";
import { STYLE } from "./style.ts";

/** The rows travel as one JSON string, whose length is limited. */
const MAX_ROWS = 100_000;
const MAX_ITEMS = 50;

const MARKS = { pass: "✓", differences: "✗", unsure: "!" };
const RARE_STATUSES: Record<string, string> = {
  unchecked: "files that the candidate skips",
  refusal: "files that the baseline cannot parse",
};
const COMMANDS = { lint: "compare lint", format: "compare format", audit: "audit" };

function pageData(
  { job, facets, statuses, statusGroups, fileNotes, entries }: Judged,
  read: View["read"],
): PageData {
  const sources = frameSources(read);
  const rows = entries.slice(0, MAX_ROWS).map((entry) => {
    const lines = sources(entry);
    return { ...entry, frame: lines && entry.span ? frameOf(lines, entry.span, entry.exact === true) : [] };
  });
  return {
    job,
    facets,
    statusGroups,
    fileNotes,
    statuses: [...new Set([...Object.keys(statuses), ...entries.map(({ status }) => status)])],
    rows,
  };
}

/** From the headline to what it counts, and to what can be done about it. */
function links({ entries, statusGroups, sections: all }: Judged): Content {
  const groups = Object.entries(statusGroups).flatMap(([name, members]) => {
    const amount = entries.filter(({ status }) => members.includes(status)).length;
    return amount > 0
      ? markup`<a href="#status=${name}" data-scroll="explorer">List the ${count(amount)} ${name}</a>`
      : [];
  });
  const places = all.flatMap(({ anchor, title }) =>
    anchor === undefined ? [] : markup`<a href="#${anchor}" data-scroll="${anchor}">${title}</a>`,
  );
  return groups.length + places.length > 0 && markup`<p class="links">${groups}${places}</p>`;
}

function answer(judged: Judged): Markup {
  const { job, title, outcome, verdict, headline, entries, figures, setup } = judged;
  const list = (pairs: Judged["figures"]): Markup =>
    markup`<dl>${pairs.map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;
  const cut = `The list and the charts hold the first ${count(MAX_ROWS)} of ${count(entries.length)} entries. --json has them all.`;
  const warnings = [...judged.warnings, ...(entries.length > MAX_ROWS ? [{ text: cut, command: null }] : [])];
  return markup`<header>
<p class="top"><span class="verdict" data-result="${outcome.result}">${MARKS[outcome.result]} ${verdict}</span><span><b>concord ${COMMANDS[job]}</b> ${title}</span></p>
<h1>${headline}</h1>
${links(judged)}
${warnings.map(({ text, command }) => markup`<p class="warning">${text}${command !== null && markup`<code>${command}</code>`}</p>`)}
<div class="facts">${list(figures)}${list(setup)}</div>
</header>`;
}

function tiles({ entries, statuses: own }: Judged, { statuses }: PageData): Markup {
  const meanings = { ...RARE_STATUSES, ...own };
  const buttons = statuses.map((status) => {
    const amount = entries.filter((entry) => entry.status === status).length;
    return markup`<button type="button" class="tile card" data-status="${status}" data-filter="status" value="${status}" aria-pressed="false"${amount === 0 && markup` disabled`}><b>${count(amount)}</b> ${status} <small>${meanings[status] ?? null}</small></button>`;
  });
  return markup`<div class="tiles">${buttons}</div>`;
}

function filters(data: PageData): Markup {
  const { job, facets, statuses, rows } = data;
  const choice = (name: string, label: string, options: [string, string][], chosen = ""): Markup => {
    const all = options.map(
      ([value, text]) =>
        markup`<option value="${encode(value)}"${value === chosen && markup` selected`}>${text}</option>`,
    );
    return markup`<div><label for="filter-${name}">${label}</label><select id="filter-${name}">${all}</select></div>`;
  };
  const same = (name: string): [string, string] => [name, name];
  const facet = (name: "topic" | "cause"): Markup => {
    const names = tally(rows, name).map((found) => found.name);
    return choice(name, facets[name], [["", "any"], ...names.toSorted(compareText).map(same)]);
  };
  const byStatus: [string, string][] = [
    ["", "any difference"],
    [EVERYTHING, "everything"],
    ...Object.entries(data.statusGroups).map(([name, members]): [string, string] => [
      name,
      `${name} (${members.join(" or ")})`,
    ]),
    ...statuses.map(same),
  ];
  const byStanding: [string, string][] = [
    ["", "any"],
    same("failing"),
    same("accepted"),
    ["tolerated", "does not fail"],
  ];
  return markup`<form id="filters" role="search" autocomplete="off">
${choice("status", "Status", byStatus, firstFilter(data).status)}${facet("topic")}${facet("cause")}${choice("standing", "Verdict", byStanding)}
<div><label for="filter-path">Search</label><input id="filter-path" type="search" placeholder="${job === "audit" ? "rule or counterpart" : "path, rule or text"} (/)" spellcheck="false"></div>
<button type="button" id="clear">Clear</button>
</form>`;
}

/** The first view is written out, so that the page reads at once, and where scripts do not run. */
function explorer(data: PageData): Markup {
  const { charts, list, range } = explore(data, { filter: firstFilter(data), page: 0, open: null });
  return markup`<div id="charts">${charts}</div>
<section class="card" id="explorer" aria-label="Differences">${filters(data)}
<noscript><p class="warning">Scripts are off, so only the first entries are shown.</p></noscript>
<div id="list">${list}</div>
<nav aria-label="Pages"><span id="range" role="status">${range}</span><button type="button" id="expand">Expand all</button><button type="button" id="previous">Previous</button><button type="button" id="next">Next</button></nav>
</section>`;
}

function sections(judged: Judged, places: readonly Section["place"][]): Content {
  const chosen = places.flatMap((wanted) => judged.sections.filter(({ place }) => place === wanted));
  return chosen.map(({ title, place, items, anchor }) => {
    const body = items
      .slice(0, MAX_ITEMS)
      .map((blocks) => markup`<div class="item">${blocksView(blocks)}</div>`);
    return markup`<details class="card section"${anchor !== undefined && markup` id="${anchor}"`}${place !== "appendix" && markup` open`}><summary><h2>${title}</h2></summary>${body}${moreView(items.length - MAX_ITEMS, "item")}</details>\n`;
  });
}

/** One file that needs no network, and whose policy forbids it any. */
export function htmlReport(judged: Judged, read: View["read"], version: string): string {
  const data = pageData(judged, read);
  // Compressed, the rows are a tenth of the size, and no text in them can end the element.
  const packed = deflateSync(JSON.stringify(data)).toString("base64");
  const hash = createHash("sha256").update(SCRIPT).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
  const hasRows = data.rows.length > 0;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${judged.verdict}: ${judged.title}</title>
<link rel="icon" href="data:,">
<style>${{ html: STYLE }}</style>
</head>
<body>
${answer(judged)}
<main>
${hasRows && tiles(judged, data)}
${sections(judged, ["lead"])}
${hasRows && explorer(data)}
${sections(judged, ["body", "appendix"])}
</main>
<footer>Written by concord ${version}. The baseline is not the truth, and a difference is not a bug.</footer>
<script id="data" type="text/plain">${{ html: packed }}</script>
<script>${{ html: SCRIPT }}</script>
</body>
</html>
`.html;
}

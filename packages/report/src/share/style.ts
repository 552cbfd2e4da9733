// Colour never carries meaning alone: every status is also written out.

const LIGHT = `--page: #f6f7f9; --card: #fff; --well: #f3f5f7; --line: #dde1e6; --text: #1b2027; --muted: #59636e;
  --red: #c4262e; --orange: #b34a00; --amber: #8a6100; --green: #1a7340; --blue: #1560c9; --violet: #7443c9; --grey: #626c77;
  --bright-orange: #f0883e; --bright-amber: #e8bf2e;`;

const DARK = `--page: #0f1216; --card: #171b21; --well: #1f242c; --line: #2f3640; --text: #e4e8ed; --muted: #9aa5b1;
  --red: #ff7078; --orange: #ffa35c; --amber: #e3bd55; --green: #62cc8a; --blue: #74b1ff; --violet: #bd9cff; --grey: #9aa5b1;
  --bright-orange: #f0883e; --bright-amber: #e8d06a;`;

export const STYLE = `
:root { color-scheme: light dark; ${LIGHT} --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
@media screen and (prefers-color-scheme: dark) { :root { ${DARK} } }
/* --tone is dark enough for text; --fill keeps neighbouring hues apart in a bar. */
[data-status] { --tone: var(--grey); --fill: var(--tone); }
[data-status=lost], [data-status=missing], [data-status=hazard], [data-result=differences] { --tone: var(--red); }
[data-status=off], [data-status=refusal] { --tone: var(--orange); --fill: var(--bright-orange); }
[data-status=changed], [data-status=unstable], [data-result=unsure] { --tone: var(--amber); --fill: var(--bright-amber); }
[data-status=same], [data-status=kept], [data-result=pass] { --tone: var(--green); }
[data-status=gained], [data-status=output] { --tone: var(--blue); }
[data-status=unchecked] { --tone: var(--violet); }

* { box-sizing: border-box; }
html { scroll-padding-bottom: 4rem; }
body { max-width: 76rem; margin: 0 auto; padding: 1.75rem 1.5rem; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: anywhere; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
h1 { margin: .75rem 0; font-size: 1.5rem; line-height: 1.3; letter-spacing: -.01em; }
h2 { margin: 0; font-size: .95rem; }
p { margin: .4rem 0; }
.empty code { color: var(--text); }
b { font-weight: 600; }
code, pre, .frame, .diff td, .names { font: 12.5px/1.6 var(--mono); tab-size: 4; }
footer { margin-top: 1.5rem; }
.muted, footer, dt, label, .top, .message, #range { color: var(--muted); }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 1px; }
button, select, input { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 6px; padding: .3rem .7rem; }
button, summary { cursor: pointer; }
button { white-space: nowrap; }
button:hover, .row > summary:hover { background: var(--well); }
button[aria-disabled=true] { opacity: .45; cursor: default; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.figure { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }

.top { display: flex; flex-wrap: wrap; align-items: center; gap: .75rem; margin: 0; }
.top b { color: var(--text); margin-right: .4rem; }
.verdict, .badge { color: var(--tone); background: color-mix(in srgb, var(--tone) 11%, transparent); border-radius: 1rem; font-weight: 600; white-space: nowrap; }
.verdict { padding: .2rem .8rem; border: 1px solid; }
.warning { padding: .45rem .8rem; border-left: 3px solid var(--bright-amber); border-radius: 0 6px 6px 0; background: color-mix(in srgb, var(--bright-amber) 14%, transparent); }
.facts { display: grid; align-items: start; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); gap: .15rem 2rem; margin: .9rem 0 1.1rem; }
dl { display: grid; grid-template-columns: 5.75rem minmax(0, 1fr); gap: .15rem 0; }
dl, dd { margin: 0; }

a { color: var(--blue); }
.links { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; }
.row { scroll-margin-top: 1rem; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; }
.tile { padding: .55rem 1rem; text-align: left; border-left: 4px solid var(--fill); white-space: normal; }
.tile small { display: block; color: var(--muted); }
.tile b { font-size: 1.5rem; line-height: 1.2; margin-right: .25rem; color: var(--tone); }
.tile:disabled { color: var(--muted); background: none; cursor: default; }
.tile:disabled b { color: inherit; }
.tile[aria-pressed=true] { border-color: var(--tone); background: color-mix(in srgb, var(--tone) 11%, var(--card)); }

#charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; }
.chart { display: grid; grid-template-columns: fit-content(62%) minmax(0, 1fr) auto; align-content: start; column-gap: .8rem; padding: .8rem .6rem .5rem; }
.chart > * { grid-column: 1 / -1; }
.chart h2, .chart p { margin: 0 .4rem .3rem; }
.bar { display: grid; grid-template-columns: subgrid; align-items: center; width: 100%; padding: .1rem .4rem; border: 0; text-align: left; }
.bar[aria-pressed=true] { background: var(--well); font-weight: 600; box-shadow: inset 0 0 0 1px var(--muted); }
.name, .row:not([open]) .message { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.track { display: flex; gap: 1px; }
.track i { height: .7rem; min-width: 2px; border-radius: 2px; background: var(--fill); print-color-adjust: exact; }

#filters { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; padding: .7rem 1rem .9rem; }
#filters div { flex: 1 1 9rem; min-width: 0; }
#filters label { display: block; font-size: .8rem; }
#filters select, #filters input, #filters button { height: 2.1rem; }
#filters select, #filters input { width: 100%; }
nav { position: sticky; bottom: 0; display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; padding: .5rem 1rem; border-top: 1px solid var(--line); border-radius: 0 0 10px 10px; background: var(--card); }
#range { flex: 1; white-space: nowrap; }
.empty { margin: 0; padding: 2rem; border-top: 1px solid var(--line); text-align: center; color: var(--muted); }
details.row { border-top: 1px solid var(--line); }
.row > summary { display: grid; grid-template-columns: .6rem 5.9rem minmax(0, 1fr) auto; align-items: baseline; gap: .6rem; padding: .5rem 1rem; list-style: none; outline-offset: -2px; }
.row > summary::-webkit-details-marker { display: none; }
.row > summary::before { content: "›" / ""; color: var(--muted); }
.row[open] > summary::before { transform: rotate(90deg); }
.line, .message { display: block; }
.line code { margin-left: .4rem; }
.badge { display: inline-block; padding: .05rem .55rem; font-size: .78rem; text-align: center; }
.tag { display: inline-block; margin-left: .3rem; padding: 0 .5rem; border: 1px solid var(--line); border-radius: 1rem; font-size: .78rem; color: var(--muted); white-space: nowrap; }
.inside { padding: 0 1rem .6rem 8.7rem; }

table { border-collapse: collapse; }
.frame, .diff { width: 100%; margin: .3rem 0 .6rem; border-radius: 6px; overflow: hidden; background: var(--well); }
.frame td, .diff td { padding: 0 .6rem 0 .9rem; white-space: pre-wrap; vertical-align: top; }
.frame tr:first-child td { padding-top: .35rem; }
.frame tr:last-child td { padding-bottom: .35rem; }
.no { width: 4rem; color: var(--muted); text-align: right; user-select: none; overflow-wrap: normal; }
mark { color: inherit; border-radius: 2px; background: color-mix(in srgb, var(--tone) 24%, transparent); }
.frame mark { box-shadow: 0 1.5px var(--tone); }
.diff { table-layout: fixed; }
.diff th { padding: .25rem .6rem; border-bottom: 1px solid var(--line); text-align: left; font-size: .8rem; font-weight: 600; }
.diff td:nth-child(3), .diff th + th { border-left: 1px solid var(--line); }
.del { --tone: var(--red); }
.ins { --tone: var(--green); }
.del, .ins { position: relative; background: color-mix(in srgb, var(--tone) 11%, transparent); }
.del::before, .ins::before { position: absolute; left: .15rem; color: var(--tone); content: "-"; }
.ins::before { content: "+"; }
.gap { background: color-mix(in srgb, var(--line) 40%, transparent); }
.tab::before { position: absolute; content: "→"; color: var(--muted); }
.code { display: flex; align-items: start; gap: .5rem; margin: .3rem 0 .5rem; padding: .3rem; border-radius: 6px; background: var(--well); }
.code pre { flex: 1; min-width: 0; max-height: 24rem; margin: 0; padding: .15rem .4rem; overflow: auto; white-space: pre-wrap; }
.code button { padding: .1rem .6rem; font-size: .8rem; }

.section { padding: 0 1rem; }
.section > summary { padding: .7rem 0; }
.section h2 { display: inline; margin-left: .25rem; }
.section[open] { padding-bottom: .5rem; }
.item + .item { margin-top: .8rem; }
.scroll { overflow-x: auto; }
.grid { width: 100%; overflow-wrap: break-word; }
.grid th, .grid td { padding: .3rem .6rem; vertical-align: baseline; }
.grid th { font-weight: 400; }
.grid th:not(.figure) { text-align: left; }
.grid thead th { font-size: .8rem; color: var(--muted); }
.grid > tbody > tr { border-top: 1px solid var(--line); }
.audit { table-layout: fixed; min-width: 52rem; }
.audit tr > :first-child { width: 7.5rem; padding-left: 1rem; }
.audit thead th:is(:nth-child(2), :nth-child(3)) { width: 24%; }
.audit thead th:nth-child(4) { width: 5.5rem; }
.audit td > code { display: block; }
.audit .tag { margin: .2rem 0 0; }
.audit summary::marker { color: var(--muted); }
.names { display: flex; flex-wrap: wrap; gap: .3rem; margin: .4rem 0; padding: 0; list-style: none; }
.names li { padding: 0 .4rem; border-radius: 4px; background: var(--well); }

@media (max-width: 44rem) {
  body { padding: 1rem .6rem; }
  .row > summary { grid-template-columns: .6rem auto minmax(0, 1fr); }
  .what { grid-area: 2 / 1 / auto / -1; }
  .tags { text-align: right; }
  .inside { padding-left: 1rem; }
  #range { flex-basis: 100%; }
  h1 { font-size: 1.2rem; }
  .diff, .diff thead tr { display: block; }
  .diff thead, .diff tbody tr { display: contents; }
  .diff colgroup, .diff tr:not(.after) .gap, .diff :is(.before, .after) .right { display: none; }
  .diff thead tr { border-bottom: 1px solid var(--line); }
  .diff th, .diff th + th { display: inline-block; border: 0; }
  .diff th::before { content: "- "; color: var(--red); }
  .diff th + th::before { content: "+ "; color: var(--green); }
  .diff tbody { display: grid; grid-template-columns: auto minmax(0, 1fr); }
  .diff td:nth-child(n) { width: auto; border: 0; }
  .diff .right { order: 1; }
  .diff .after td { order: 2; }
  .diff td[colspan] { grid-column: 1 / -1; }
  .grid { overflow-wrap: anywhere; }
  .grid thead th { overflow-wrap: normal; }
  .audit, .audit > tbody { display: block; min-width: 0; }
  .audit > thead { display: none; }
  .audit > tbody > tr { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; padding: .5rem 1rem; }
  .audit > tbody > tr > :nth-child(n) { width: auto; min-width: 0; padding: 0; }
  .audit > tbody > tr > :nth-child(3):not(:empty)::before { content: "→ "; }
  .audit > tbody > tr > :nth-child(4) { color: var(--muted); }
  .audit > tbody > tr > :last-child { flex-basis: 100%; }
  .audit td > code { display: inline; margin-right: .5rem; }
}
@media (forced-colors: active) { .track i { forced-color-adjust: none; } }
@media print { #filters, nav button, .code button { display: none; } }
`;

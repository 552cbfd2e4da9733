import { clip, type Content, type Markup, markup } from "@concord/render";
import { placeOf } from "../digest/place.ts";
import { blocksView, codeView } from "./block-view.ts";
import type { FrameLine, Row } from "./data.ts";
import { encode } from "./form-value.ts";

const NOTES = { failing: null, agreed: null, accepted: "accepted", tolerated: "does not fail" };

function badges({ status, standing }: Row): [status: Markup, standing: Content] {
  const note = NOTES[standing];
  return [
    markup`<span class="badge" data-status="${status}">${status}</span>`,
    note !== null && markup`<span class="tag">${note}</span>`,
  ];
}

function frameView(frame: readonly FrameLine[]): Content {
  const lines = frame.map(
    ([line, before, marked, after]) =>
      markup`<tr><td class="no">${line}</td><td>${before}${marked !== "" && markup`<mark>${marked}</mark>`}${after}</td></tr>`,
  );
  return frame.length > 0 && markup`<table class="frame"><tbody>${lines}</tbody></table>`;
}

export function rowView(row: Row, open: boolean): Markup {
  const { status, title, summary, cause, details, command, frame } = row;
  const [badge, note] = badges(row);
  const reduce =
    command !== null &&
    markup`<p class="muted">To shrink it to a few lines:</p>${codeView(command, "the reduce command")}`;
  return markup`<details class="row" data-id="${encode(row.id)}" data-status="${status}"${open && markup` open`}><summary>${badge}
<span class="what"><span class="line"><b>${title}</b> <code>${placeOf(row)}</code></span><span class="message">${clip(summary, 600)}</span></span>
<span class="tags">${note}${cause !== null && markup`<span class="tag">${cause}</span>`}</span></summary>
<div class="inside">${frameView(frame)}${blocksView(details)}${reduce}</div></details>`;
}

export function auditTable(rows: readonly Row[], isOpen: (row: Row, at: number) => boolean): Markup {
  const body = rows.map((row, at) => {
    const { title, path, counterparts = [], cause, summary, details } = row;
    const detail =
      details.length > 0
        ? markup`<details data-id="${encode(row.id)}"${isOpen(row, at) && markup` open`}><summary>${summary}</summary>${blocksView(details)}</details>`
        : summary;
    return markup`<tr class="row" tabindex="-1"><td>${badges(row)}</td><th scope="row"><code>${path ?? title}</code></th>
<td>${counterparts.map((name) => markup`<code>${name}</code>`)}</td><td>${cause}</td><td>${detail}</td></tr>`;
  });
  const head = ["Status", "Rule", "Counterpart", "Evidence", "Detail"].map(
    (title) => markup`<th scope="col">${title}</th>`,
  );
  return markup`<div class="scroll"><table class="grid audit"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

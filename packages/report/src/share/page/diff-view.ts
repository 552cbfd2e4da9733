import { clip, type Content, type Markup, markup, plural } from "@concord/render";
import type { Change } from "../digest/digest.ts";

const MAX_LINES = 60;
const MAX_WIDTH = 600;
// A narrow page stacks the cells by these.
const SIDE_CLASSES = ["left", "right"] as const;

/** How many units two lines share at their start and at their end, without splitting a surrogate pair. */
function sharedEnds(line: string, other: string): [head: number, tail: number] {
  const most = Math.min(line.length, other.length);
  let head = 0;
  while (head < most && line[head] === other[head]) head++;
  if (/[\uD800-\uDBFF]/.test(line.charAt(head - 1))) head--;
  let tail = 0;
  while (head + tail < most && line.at(-1 - tail) === other.at(-1 - tail)) tail++;
  if (/[\uDC00-\uDFFF]/.test(line.charAt(line.length - tail))) tail--;
  return [head, tail];
}

/** Tabs and the spaces at a line's end would be invisible, and may be the difference. */
function visible(text: string, endsLine: boolean): Content {
  const kept = endsLine ? text.trimEnd().length : text.length;
  const shown = text.slice(0, kept) + text.slice(kept).replaceAll(" ", "·");
  return shown.split("\t").map((piece, at) => [at > 0 && markup`<span class="tab">\t</span>`, piece]);
}

function changedLine(line: string, other: string | undefined): Content {
  if (other === undefined) return visible(clip(line, MAX_WIDTH), true);
  const [head, tail] = sharedEnds(line, other);
  const end = line.length - tail;
  const before = head > MAX_WIDTH ? `…${line.slice(head - 60, head)}` : line.slice(0, head);
  const middle = visible(clip(line.slice(head, end), MAX_WIDTH), tail === 0);
  return [
    visible(before, false),
    end > head && markup`<mark>${middle}</mark>`,
    visible(clip(line.slice(end), MAX_WIDTH), true),
  ];
}

export function diffView({ titles, starts, before, removed, added, after }: Change): Markup {
  const number = (side: 0 | 1, offset: number): Markup =>
    markup`<td class="no ${SIDE_CLASSES[side]}">${starts && starts[side] + offset}</td>`;
  const context = (line: string, left: number, right: number): Markup => {
    const cell = (side: 0 | 1): Markup =>
      markup`<td class="${SIDE_CLASSES[side]}">${clip(line, MAX_WIDTH)}</td>`;
    return markup`<tr class="${left < 0 ? "before" : "after"}">${number(0, left)}${cell(0)}${number(1, right)}${cell(1)}</tr>`;
  };
  const half = (side: 0 | 1, at: number): Markup => {
    const [own, other] = side === 0 ? [removed, added] : [added, removed];
    const line = own[at];
    if (line === undefined) return markup`<td class="no gap"></td><td class="gap"></td>`;
    const text = changedLine(line, own.length === other.length ? other[at] : undefined);
    return markup`${number(side, at)}<td class="${side === 0 ? "del left" : "ins right"}">${text}</td>`;
  };
  const height = Math.max(removed.length, added.length);
  const rows = [
    before.map((line, at) => context(line, at - before.length, at - before.length)),
    Array.from(
      { length: Math.min(height, MAX_LINES) },
      (_, at) => markup`<tr>${half(0, at)}${half(1, at)}</tr>`,
    ),
    height > MAX_LINES &&
      markup`<tr class="after"><td colspan="4" class="gap">… and ${plural(height - MAX_LINES, "more line")}</td></tr>`,
    after.map((line, at) => context(line, removed.length + at, added.length + at)),
  ];
  return markup`<table class="diff"><colgroup><col class="no"><col><col class="no"><col></colgroup>
<thead><tr>${titles.map((title) => markup`<th colspan="2" scope="colgroup">${title}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>`;
}

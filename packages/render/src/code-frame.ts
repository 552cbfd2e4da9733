import type { LineIndex, Span } from "@concord/core";
import type { Palette } from "./colour.ts";
import { oneLine, truncate, widthOf } from "./text.ts";

const WIDTH = 100;
const LEAD = 40;

const shown = (text: string): string => oneLine(text).replaceAll("\t", "  ");

/** The span's first line with a marker under it, between one line of context on each side. */
export function codeFrame(lines: LineIndex, { start, end }: Span, palette: Palette): string[] {
  const text = lines.lineText(start.line);
  const from = start.column - 1;
  const to = end === null ? from : end.line === start.line ? end.column - 1 : text.length;
  // On a very long line, show a window round the span.
  const cut = from > WIDTH - 20 ? from - LEAD : 0;
  const before = (cut > 0 ? "…" : "") + shown(text.slice(cut, from));
  const room = Math.max(WIDTH - widthOf(before), 1);
  const marked = Math.min(widthOf(shown(text.slice(from, Math.min(to, from + WIDTH)))), room);

  const gutter = (label: string): string => palette.dim(`${label.padStart(String(start.line + 1).length)} │`);
  const context = (line: number): string[] => {
    const content = shown(lines.lineText(line).slice(0, 2 * WIDTH)).trimEnd();
    return content === "" ? [] : [`${gutter(String(line))} ${truncate(content, WIDTH)}`];
  };
  return [
    ...context(start.line - 1),
    `${gutter(String(start.line))} ${before}${truncate(shown(text.slice(from, from + 2 * WIDTH)), room)}`.trimEnd(),
    `${gutter("")} ${" ".repeat(widthOf(before))}${palette.red("^".repeat(Math.max(marked, 1)))}`,
    ...context(start.line + 1),
  ];
}

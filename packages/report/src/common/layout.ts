// Pieces of a terminal report that more than one job has.
import { indent, oneLine, type Palette, plural, truncate, widthOf } from "@concord/render";
import type { View } from "./view.ts";

/** A labelled line, or none where there is no text. */
export function labelled(palette: Palette, label: string, text: string | null): string[] {
  return text === null ? [] : [`${palette.dim(label.padEnd(10))} ${oneLine(text)}`];
}

export function section({ palette }: View, title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", palette.bold(oneLine(title)), ...indent(lines)];
}

/** The first few, and a line for the rest. */
export function capped<Item>(
  { all, palette }: View,
  items: readonly Item[],
  most: number,
  noun: string,
  show: (item: Item) => string[],
): string[] {
  const shown = all ? items : items.slice(0, most);
  const hidden = items.length - shown.length;
  return [
    ...shown.flatMap(show),
    ...(hidden > 0 ? [palette.dim(`and ${plural(hidden, `more ${noun}`)}`)] : []),
  ];
}

const MAX_DIFF_LINES = 16;
const DIFF_WIDTH = 160;

/** Lines that start with a diff's marks. Tabs and spaces at the end would be invisible, and may be the difference. */
export function diffText(view: View, lines: readonly string[], most = MAX_DIFF_LINES): string[] {
  const { palette, all } = view;
  return capped(view, lines, most, "line", (line) => {
    const text = line.replace(/\n$/, "");
    const body = text.slice(1);
    const kept = body.trimEnd().length;
    const visible = oneLine(
      text.slice(0, 1) + body.slice(0, kept) + body.slice(kept).replaceAll(" ", "·"),
    ).replaceAll("\t", "→ ");
    const colour = { "-": palette.red, "+": palette.green }[text.charAt(0)] ?? palette.dim;
    return [colour((all ? visible : truncate(visible, DIFF_WIDTH)).trimEnd())];
  });
}

const NAMES_WIDTH = 100;

/** Names with commas, on as few lines as fit. */
export function wrapped(names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const name of names.map(oneLine)) {
    const joined = `${lines.at(-1)}, ${name}`;
    if (lines.length > 0 && widthOf(joined) <= NAMES_WIDTH) lines[lines.length - 1] = joined;
    else lines.push(name);
  }
  return lines.map((line, index) => (index < lines.length - 1 ? `${line},` : line));
}

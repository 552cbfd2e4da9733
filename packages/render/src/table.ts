import type { Palette } from "./colour.ts";
import { widthOf } from "./text.ts";

export interface Column {
  title: string;
  align?: "left" | "right";
}

/** Aligned columns under a header. Cells may be coloured, and must already be safe (see `oneLine`). */
export function table(
  columns: readonly Column[],
  rows: readonly (readonly string[])[],
  palette: Palette,
): string[] {
  const header = columns.map(({ title }) => title);
  const widths = header.map((title, index) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? "")), widthOf(title)),
  );
  const line = (cells: readonly string[]): string =>
    columns
      .map(({ align }, index) => {
        const cell = cells[index] ?? "";
        const padding = " ".repeat((widths[index] ?? 0) - widthOf(cell));
        return align === "right" ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd();
  return [palette.dim(line(header)), ...rows.map(line)];
}

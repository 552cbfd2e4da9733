import type { Position } from "./span.ts";

const BOM = "\uFEFF";

/** Offsets at which each line starts, for a pattern that matches every line break. */
export function lineStarts(text: string, breaks: RegExp, first: number): number[] {
  const starts = [first];
  for (const match of text.matchAll(breaks)) starts.push(match.index + match[0].length);
  return starts;
}

/** Index of the last entry of an ascending list that is at most `value`; 0 when there is none. */
export function floorIndex(ascending: readonly number[], value: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((ascending[middle] ?? Infinity) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Converts between positions and offsets. An offset is an index into the text as given, BOM included. */
export class LineIndex {
  readonly text: string;
  readonly #starts: number[];

  constructor(text: string) {
    this.text = text;
    this.#starts = lineStarts(text, /\r\n?|\n/g, text.startsWith(BOM) ? 1 : 0);
  }

  /** The empty rest after a final line break counts as a line, as it does in an editor. */
  get lineCount(): number {
    return this.#starts.length;
  }

  positionAt(offset: number): Position {
    const index = floorIndex(this.#starts, offset);
    return { line: index + 1, column: Math.max(0, offset - (this.#starts[index] ?? 0)) + 1 };
  }

  /** A position past the end of the text gives the text's length. */
  offsetAt({ line, column }: Position): number {
    return Math.min((this.#starts[line - 1] ?? Infinity) + column - 1, this.text.length);
  }

  /** Without its line break; "" for a line that does not exist. */
  lineText(line: number): string {
    const start = this.#starts[line - 1] ?? this.text.length;
    return this.text.slice(start, this.#starts[line]).replace(/\r?\n$|\r$/, "");
  }
}

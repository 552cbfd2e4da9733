import { floorIndex, LineIndex, lineStarts } from "./line-index.ts";
import type { Position } from "./span.ts";

/** How a tool counts. Lines and columns start at 1 and offsets at 0 in all of them. */
export interface Coordinates {
  unit: "utf-16" | "code-point" | "utf-8";
  countsBom: boolean;
  /** Whether U+2028 and U+2029 end a line, as they do in the ECMAScript grammar. */
  breaksAtSeparators: boolean;
}

function widthIn(unit: Coordinates["unit"], character: string): number {
  if (unit === "utf-16") return character.length;
  if (unit === "code-point") return 1;
  if (character.length === 2) return 4;
  return character < "\u0800" ? 2 : 3;
}

/** Turns one tool's positions in one text into ours. A place that is not in the text gives null. */
export class PositionConverter {
  readonly #lines: LineIndex;
  readonly #toolLineStarts: number[];
  // After each non-ASCII character: its end in our offsets and in the tool's. Between two of them both
  // advance together, which keeps a conversion logarithmic even on one enormous line.
  readonly #ours = [0];
  readonly #theirs = [0];
  readonly #origin: number;

  constructor(text: string, { unit, countsBom, breaksAtSeparators }: Coordinates) {
    this.#lines = new LineIndex(text);
    let surplus = 0;
    for (const { 0: character, index } of text.matchAll(/[^\0-\x7F]/gu)) {
      surplus += widthIn(unit, character) - character.length;
      this.#ours.push(index + character.length);
      this.#theirs.push(index + character.length + surplus);
    }
    const first = !countsBom && text.startsWith("\uFEFF") ? 1 : 0;
    this.#origin = this.#toToolOffset(first);
    const breaks = breaksAtSeparators ? /\r\n?|[\n\u2028\u2029]/g : /\r\n?|\n/g;
    this.#toolLineStarts = lineStarts(text, breaks, first);
  }

  fromOffset(offset: number): Position | null {
    return offset < 0 ? null : this.#locate(this.#origin + offset);
  }

  fromLineColumn(line: number, column: number): Position | null {
    const start = this.#toolLineStarts[line - 1];
    if (start === undefined || column < 1) return null;
    return this.#locate(this.#toToolOffset(start) + column - 1);
  }

  #toToolOffset(offset: number): number {
    const index = floorIndex(this.#ours, offset);
    return offset + (this.#theirs[index] ?? 0) - (this.#ours[index] ?? 0);
  }

  #locate(toolOffset: number): Position | null {
    const index = floorIndex(this.#theirs, toolOffset);
    const offset = toolOffset + (this.#ours[index] ?? 0) - (this.#theirs[index] ?? 0);
    return offset > this.#lines.text.length ? null : this.#lines.positionAt(offset);
  }
}

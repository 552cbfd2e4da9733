/**
 * A place in a file as editors count it: from 1, columns in UTF-16 units, a BOM not counted, and lines
 * ended by LF, CRLF or CR alone.
 */
export interface Position {
  line: number;
  column: number;
}

export interface Span {
  start: Position;
  /** Exclusive. Null when the tool gave only a start. */
  end: Position | null;
}

export function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.column - b.column;
}

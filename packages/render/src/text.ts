import stringWidth from "string-width";

// Control characters, line separators, the BOM, and the marks that reorder text on screen.
const UNSAFE = /[\0-\x08\x0A-\x1F\x7F-\x9F\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]/g;

function spell(character: string): string {
  if (character === "\n") return "\\n";
  if (character === "\r") return "\\r";
  const code = character.charCodeAt(0);
  return code < 0x100
    ? `\\x${code.toString(16).padStart(2, "0")}`
    : `\\u${code.toString(16).padStart(4, "0")}`;
}

/** Text from a file or a tool, made safe for one line of a terminal: control characters are spelt out. */
export function oneLine(text: string): string {
  return text.replace(UNSAFE, spell);
}

/** The same for text whose line breaks should stay. */
export function plainLines(text: string): string[] {
  return text.split(/\r?\n/).map(oneLine);
}

/** In terminal cells. Colour codes take none. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

/** Cuts uncoloured text to a width, ending in an ellipsis where something was cut. */
export function truncate(text: string, width: number): string {
  let kept = "";
  let used = 0;
  let fitting = "";
  for (const character of text) {
    if (used < width) fitting = kept;
    used += widthOf(character);
    if (used > width) return `${fitting}…`;
    kept += character;
  }
  return text;
}

export function indent(lines: readonly string[], spaces = 2): string[] {
  return lines.map((line) => (line === "" ? "" : " ".repeat(spaces) + line));
}

/** At most `length` UTF-16 units and an ellipsis. Unlike a cut by width, it bounds text that takes no room too. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

import { LineIndex } from "@concord/core";
import type { Extent } from "../code-lines.ts";
import type { Unreadable } from "../measurement.ts";

export interface RustToken extends Extent {
  /** Keywords are words too. */
  kind: "word" | "literal" | "lifetime" | "punctuation";
  text: string;
  /** For an opening bracket, the index of the token that closes it. For any other token, its own. */
  last: number;
}

export interface RustTokens {
  status: "read";
  tokens: RustToken[];
  /** In source order, with doc comments and a shebang. */
  comments: Extent[];
}

const NAME = String.raw`(?:r#)?[_\p{ID_Start}]\p{ID_Continue}*`;
const LITERAL = [
  String.raw`[bc]?r(#*)"[^]*?"\3`,
  String.raw`[bc]?"[^"\\]*(?:\\[^][^"\\]*)*"`,
  String.raw`b?'(?:[^'\\]|\\.[\w{}]*)'`,
  String.raw`\d\w*(?:\.\d\w*)?`,
].join("|");
const COMMENT = String.raw`//[^\r\n]*|/\*|(?<=^\uFEFF?)#!(?!\s*\[).*`;
const PUNCTUATION = String.raw`::|->|=>|<<=|&&|\|\||\.\.=?|[-+*/%^&|!=<>]=|\S`;
const TOKEN = new RegExp(`(${COMMENT})|(${LITERAL})|(${NAME})|('${NAME})|${PUNCTUATION}`, "gu");

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const NEVER_ALONE = new Set([")", "]", "}", '"']);

/** Splits Rust into tokens and pairs its brackets. Unlike a grammar, this also sees inside macros. */
export function tokenizeRust(text: string): RustTokens | Unreadable {
  const tokens: RustToken[] = [];
  const comments: Extent[] = [];
  const open: RustToken[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const start = match.index;
    if (match[1] === "/*") pattern.lastIndex = endOfBlockComment(text, start);
    const end = pattern.lastIndex;
    if (end === 0) return unreadableAt(text, start, "A comment is never closed");
    if (match[1]) {
      comments.push({ start, end });
      continue;
    }
    const token = { kind: kindOf(match), text: match[0], start, end, last: tokens.length };
    tokens.push(token);
    if (!pair(token, open)) return unreadableAt(text, start, `Unmatched ${token.text}`);
  }
  const unclosed = open.pop();
  if (unclosed) return unreadableAt(text, unclosed.start, `Unmatched ${unclosed.text}`);
  return { status: "read", tokens, comments };
}

export function unreadableAt(text: string, offset: number, reason: string): Unreadable {
  return { status: "unreadable", reason, line: new LineIndex(text).positionAt(offset).line };
}

function kindOf(match: RegExpExecArray): RustToken["kind"] {
  if (match[4]) return "word";
  if (match[2]) return "literal";
  return match[5] ? "lifetime" : "punctuation";
}

function pair(token: RustToken, open: RustToken[]): boolean {
  if (CLOSERS.has(token.text)) open.push(token);
  if (!NEVER_ALONE.has(token.text)) return true;
  const opener = open.pop();
  if (!opener) return false;
  opener.last = token.last;
  return CLOSERS.get(opener.text) === token.text;
}

/** Block comments nest. 0 for one that never ends. */
function endOfBlockComment(text: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) break;
  }
  return marks.lastIndex;
}

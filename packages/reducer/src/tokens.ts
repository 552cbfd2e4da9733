import type { Range } from "./draft.ts";

// Knowing no language, these also cut up strings and comments, which is how their contents shrink.
export const WORD = /[\p{ID_Continue}$]+/gu;
export const TOKEN = /[\p{ID_Continue}$]+|\S/gu;
export const SPACE = /\s+/g;

export interface Token extends Range {
  content: string;
}

export function find(pattern: RegExp, text: string, from = 0, to = text.length): Token[] {
  return Array.from(text.slice(from, to).matchAll(pattern), ({ 0: content, index }) => ({
    start: from + index,
    end: from + index + content.length,
    content,
  }));
}

/** Whether removing the range would run two words together. */
export function joinsWords(text: string, { start, end }: Range): boolean {
  return /^[\p{ID_Continue}$]{2}$/u.test(text.charAt(start - 1) + text.charAt(end));
}

/** The range with the white space that follows it. */
export function withSpaceAfter(text: string, { start, end }: Range): Range {
  const space = /\s*/y;
  space.lastIndex = end;
  space.test(text);
  return { start, end: space.lastIndex };
}

import { LineIndex, type Position } from "@concord/core";
import { type Comment, type OxcError, parseSync, type Program } from "oxc-parser";
import { isTooDeep } from "./depth-guard.ts";
import { dialectOf, type SourceType } from "./dialect.ts";

export interface ParseError {
  message: string;
  /** Both null when the parser named no place. */
  offset: number | null;
  position: Position | null;
}

/** Every `start` and `end` is an index into the text as given, BOM included. */
export interface Parsed {
  status: "parsed";
  /** ESTree, with typescript-eslint's nodes for TypeScript. It can be thousands of levels deep: use `walk`. */
  program: Program;
  /** In source order. A hashbang is not among them: see `program.hashbang`. */
  comments: Comment[];
  sourceType: SourceType;
}

export type ParseResult =
  | Parsed
  | { status: "invalid"; errors: [ParseError, ...ParseError[]] }
  | { status: "too-deep" }
  | { status: "unsupported" };

export interface ParseOptions {
  /** Keeps parentheses as nodes. False by default, as in ESTree. */
  preserveParens?: boolean;
  /** Also rejects what only scope analysis finds, such as a redeclared `let` or a stray `break`. */
  semanticErrors?: boolean;
  /** The only reading to try. By default, each that the file's name allows. */
  sourceType?: SourceType;
}

/** Parses JavaScript, TypeScript or JSX. Only the name of `path` is used. */
export function parse(path: string, text: string, options: ParseOptions = {}): ParseResult {
  const dialect = dialectOf(path);
  if (!dialect) return { status: "unsupported" };
  // The parser takes a hashbang only at offset 0. A comment of the same length keeps every offset.
  const source = text.replace(/^\uFEFF#!/, "\uFEFF//");
  let best: ParseError[] = [];
  for (const sourceType of options.sourceType ? [options.sourceType] : dialect.sourceTypes) {
    const settings = {
      lang: dialect.lang,
      sourceType,
      preserveParens: options.preserveParens ?? false,
      showSemanticErrors: options.semanticErrors ?? false,
    };
    if (isTooDeep(source, settings)) return { status: "too-deep" };
    const result = parseSync(path, source, settings);
    const errors = result.errors.map((error) => locate(error, text));
    if (errors.length === 0) {
      const { program } = result;
      const hashbang = text.startsWith("\uFEFF#!") ? 1 : program.hashbang?.start;
      const comments = result.comments.filter(({ start }) => start !== hashbang);
      return { status: "parsed", program, comments, sourceType };
    }
    if (reach(errors) > reach(best)) best = errors;
  }
  return { status: "invalid", errors: best as [ParseError, ...ParseError[]] };
}

/** The reading that got furthest is the one that the author meant. */
function reach([first]: ParseError[]): number {
  return first ? (first.offset ?? 0) : -1;
}

function locate({ message, labels }: OxcError, text: string): ParseError {
  const offset = labels[0]?.start ?? null;
  const position = offset === null ? null : new LineIndex(text.slice(0, offset)).positionAt(offset);
  return { message, offset, position };
}

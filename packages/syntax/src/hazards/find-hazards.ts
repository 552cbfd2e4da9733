import { LineIndex, UsageError } from "@concord/core";
import type { Comment } from "oxc-parser";
import { asScript, isComponentPath } from "../components.ts";
import { isScriptPath } from "../dialect.ts";
import { parse, type Parsed, type ParseError } from "../parse.ts";
import { type Change, findChanges } from "./changes.ts";
import { findLostComments } from "./comments.ts";
import { displacedDirectives } from "./directives.ts";
import { type AllowedRewrite, excerpt, type Hazard } from "./hazard.ts";
import { crossedImports } from "./imports.ts";

type HazardWithoutLine = Omit<Hazard, "line">;

function broken(input: string, { message, position }: ParseError): HazardWithoutLine {
  const place = position ? ` at its line ${position.line}` : "";
  const detail = `The output does not parse${place}: ${message}`;
  return { kind: "meaning-changed", detail, unparsable: true, range: { start: 0, end: input.length } };
}

function changed(input: string, output: string, { before, after }: Change): HazardWithoutLine {
  const [from, to] = [excerpt(input, before), after && excerpt(output, after)];
  const what = from === to ? "changed in its spacing, or further on" : `became ${to}`;
  const detail = `${from} ${to ? what : "is gone"}`;
  return { kind: "meaning-changed", detail, range: { start: before.start, end: before.end } };
}

/** Includes the hashbang. */
function commentsOf(text: string, { comments }: Parsed): Comment[] {
  const hashbang = /^\uFEFF?#!(.*)/.exec(text);
  if (!hashbang) return comments;
  return [{ type: "Line", value: hashbang[1] as string, start: 0, end: hashbang[0].length }, ...comments];
}

function compare(
  [input, before]: [string, Parsed],
  [output, after]: [string, Parsed],
  allowed: readonly AllowedRewrite[],
): HazardWithoutLine[] {
  const comments = commentsOf(input, before).filter(
    ({ start }) => !(allowed.includes("doc-comments") && input.startsWith("/**", start)),
  );
  const lost = findLostComments(
    { text: input, comments },
    { text: output, comments: commentsOf(output, after) },
  );
  return [
    ...findChanges(before, after, allowed).map((change) => changed(input, output, change)),
    // Where no sorting was asked for, any other order is a change already.
    ...(allowed.includes("import-order") ? crossedImports(before.program, after.program) : []).map(
      ({ moved, barrier }): HazardWithoutLine => {
        const detail = `${excerpt(input, moved)} is sorted across ${excerpt(input, barrier)}, which is imported for what it does`;
        return { kind: "meaning-changed", detail, range: { start: moved.start, end: moved.end } };
      },
    ),
    ...displacedDirectives({ text: input, comments }, { text: output, comments: after.comments }).map(
      ({ start, end }): HazardWithoutLine => {
        const detail = `The comment ${excerpt(input, { start, end })} no longer governs all the code that it did`;
        return { kind: "meaning-changed", detail, range: { start, end } };
      },
    ),
    ...lost.map(({ start, end }): HazardWithoutLine => {
      const detail = `The comment ${excerpt(input, { start, end })} is gone`;
      return { kind: "comment-lost", detail, range: { start, end } };
    }),
  ];
}

/**
 * Checks a formatter's output against its input, and lists the hazards in source order.
 * Of a Vue, Svelte or Astro file it checks the scripts. Null when nothing can be said: the file holds no JavaScript
 * or TypeScript, or its input cannot be parsed.
 */
export function findHazards(
  path: string,
  input: string,
  output: string,
  allowed: readonly AllowedRewrite[] = [],
): Hazard[] | null {
  if (![path, input, output].every((value) => typeof value === "string") || !Array.isArray(allowed))
    throw new UsageError(
      "findHazards takes three strings and a list.",
      "Pass a path, the input and the output.",
    );
  if (isComponentPath(path)) {
    const [name, script] = asScript(path, input);
    return findHazards(name, script, asScript(path, output)[1], allowed);
  }
  if (!isScriptPath(path)) return null;
  if (input === output) return [];
  const before = parse(path, input);
  if (before.status !== "parsed") return null;
  const after = parse(path, output);
  if (after.status !== "parsed" && after.status !== "invalid") return null;
  const found =
    after.status === "parsed"
      ? compare([input, before], [output, after], allowed)
      : [broken(input, after.errors[0])];
  if (found.length === 0) return [];
  const lines = new LineIndex(input);
  return found
    .toSorted((a, b) => a.range.start - b.range.start)
    .map(({ kind, detail, range }) => ({ kind, line: lines.positionAt(range.start).line, detail, range }));
}

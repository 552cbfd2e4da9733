import path from "node:path";
import { Assessor } from "@concord/audit";
import { bearsOn, byPath, type DirectiveComment, type Results } from "@concord/compare-lint";
import { type Diagnostic, groupBy, LineIndex, type Linter, type LintResult } from "@concord/core";
import { readText } from "@concord/host";
import type { Finding } from "@concord/matcher";
import { asScript, findComments, findHazards } from "@concord/syntax";

/** The words of a comment that makes the candidate pass these findings on the next line. */
function directiveFor(tool: string, found: readonly Diagnostic[], reason: string | undefined): string {
  const printed = [...new Set(found.map(({ rule }) => rule))];
  if (tool === "biome") return `biome-ignore ${printed.join(" ")}: ${reason ?? "suppressed in ESLint"}`;
  const rules = printed.map((rule) =>
    rule
      .replace("(", "/")
      .replace(/\)$/, "")
      .replace(/^eslint\//, ""),
  );
  return `oxlint-disable-next-line ${rules.join(", ")}${reason === undefined ? "" : ` -- ${reason}`}`;
}

/** The reason that the nearest comment for these rules gives, at or above the line. */
function reasonAt(
  comments: readonly DirectiveComment[],
  lines: LineIndex,
  finding: Finding,
): string | undefined {
  const line = finding.baseline[0]?.span?.start.line ?? 0;
  const own = comments.findLast(
    (comment) =>
      lines.positionAt(comment.start).line <= line &&
      bearsOn(
        comment,
        finding.baseline.map(({ rule }) => rule),
      ),
  );
  return (
    own?.value
      .split(/\s-{2,}\s/)[1]
      ?.replace(/\s+/g, " ")
      .replaceAll("*/", "")
      .trim() || undefined
  );
}

/** The text with the directive for this line, in the first form that leaves the code and its other directives as they were. */
function withDirective(file: string, text: string, line: number, words: string): string | null {
  const lines = new LineIndex(text);
  const indent = /^[ \t]*/.exec(lines.lineText(line))?.[0] ?? "";
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  const insert = (at: number, column: number, piece: string): string => {
    const offset = lines.offsetAt({ line: at, column });
    return text.slice(0, offset) + piece + text.slice(offset);
  };
  const above = (at: number): string[] =>
    [`// ${words}`, `{/* ${words} */}`].map((comment) => insert(at, 1, indent + comment + ending));
  const opening = lines.lineText(line - 1).search(/\/[/*] ?(?:eslint-disable-next-line|@ts-)/);
  // That comment must stay on the line before the code. Biome looks past it, and Oxlint has to share its line.
  const beside =
    opening < 0
      ? []
      : words.startsWith("biome")
        ? above(line - 1)
        : [insert(line - 1, opening + 1, `/* ${words} */ `)];
  const countIn = (some: string): number => findComments(...asScript(file, some)).length;
  // In JSX a line comment would be text, and among statements braces would be a block.
  return (
    (opening < 0 ? above(line) : beside).find(
      (edited) => findHazards(file, text, edited)?.length === 0 && countIn(edited) === countIn(text) + 1,
    ) ?? null
  );
}

export interface Carried {
  files: Map<string, string>;
  comments: number;
  /** The findings for which no comment could be placed. */
  failed: Finding[];
}

/** Adds a comment on each line where the candidate reports what a comment hides from the baseline. */
export function carrySuppressions({ session, commented }: Assessor, findings: readonly Finding[]): Carried {
  const carried: Carried = { files: new Map(), comments: 0, failed: [] };
  for (const [file, own] of groupBy(findings, (finding) => finding.path)) {
    const original = readText(path.resolve(session.project.cwd, file)) ?? "";
    const lines = new LineIndex(original);
    const reports = own.flatMap((finding) => finding.candidate.map((found) => ({ finding, found })));
    let text = original;
    // From the end, so that the earlier lines keep their numbers.
    for (const [line, some] of [...groupBy(reports, ({ found }) => found.span?.start.line ?? 1)].toSorted(
      ([a], [b]) => b - a,
    )) {
      const reason = some
        .map(({ finding }) => reasonAt(commented.get(file)?.comments ?? [], lines, finding))
        .find(Boolean);
      const edited = withDirective(
        file,
        text,
        line,
        directiveFor(
          session.candidate.definition.name,
          some.map(({ found }) => found),
          reason,
        ),
      );
      if (edited === null) carried.failed.push(...some.map(({ finding }) => finding));
      else carried.comments++;
      text = edited ?? text;
    }
    if (text !== original) carried.files.set(file, text);
  }
  return carried;
}

/** The findings of which the candidate still reports as many in the edited texts. */
export async function stillReported(
  candidate: Linter,
  before: Results,
  findings: readonly Finding[],
  { files }: Carried,
): Promise<Finding[]> {
  const after = byPath(
    files.size === 0
      ? []
      : await candidate.checkTexts([...files].map(([file, text]) => ({ path: file, text }))),
  );
  const countOf = (result: LintResult | undefined, rule: string): number =>
    result?.state === "checked" ? result.diagnostics.filter((found) => found.rule === rule).length : Infinity;
  return [
    ...groupBy(findings, (finding) => `${finding.path}\0${finding.candidate[0]?.rule}`).values(),
  ].flatMap((alike) => {
    const [file = "", rule = ""] = [alike[0]?.path, alike[0]?.candidate[0]?.rule];
    const hidden = alike
      .flatMap((finding) => finding.candidate)
      .filter((found) => found.rule === rule).length;
    return countOf(after.get(file), rule) > countOf(before.get(file), rule) - hidden ? alike : [];
  });
}

import path from "node:path";
import { Assessor, type Commented } from "@concord/audit";
import { bearsOn, byPath, type DirectiveComment, type Results } from "@concord/compare-lint";
import { type Diagnostic, groupBy, LineIndex, type Linter, type LintResult } from "@concord/core";
import { readText } from "@concord/host";
import type { Finding } from "@concord/matcher";
import { asScript, findComments, findHazards } from "@concord/syntax";

/** The words of a comment that makes the candidate pass these findings: on the next line, or in all that follows. */
function directiveFor(
  tool: string,
  found: readonly Diagnostic[],
  reason: string | undefined,
  reach: "line" | "rest",
): string {
  const printed = [...new Set(found.map(({ rule }) => rule))];
  if (tool === "biome")
    return `biome-ignore${reach === "rest" ? "-all" : ""} ${printed.join(" ")}: ${reason ?? "suppressed in ESLint"}`;
  const rules = printed.map((rule) =>
    rule
      .replace("(", "/")
      .replace(/\)$/, "")
      .replace(/^eslint\//, ""),
  );
  return `oxlint-disable${reach === "rest" ? "" : "-next-line"} ${rules.join(", ")}${reason === undefined ? "" : ` -- ${reason}`}`;
}

const rulesOf = ({ baseline }: Finding): string[] => baseline.map(({ rule }) => rule);

/** The nearest comment for the finding's rules, at or above its line. */
function commentFor(
  comments: readonly DirectiveComment[],
  lines: LineIndex,
  finding: Finding,
): DirectiveComment | undefined {
  const line = finding.baseline[0]?.span?.start.line ?? 0;
  return comments.findLast(
    (comment) => lines.positionAt(comment.start).line <= line && bearsOn(comment, rulesOf(finding)),
  );
}

function reasonIn(comment: DirectiveComment | undefined): string | undefined {
  return (
    comment?.value
      .split(/\s-{2,}\s/)[1]
      ?.replace(/\s+/g, " ")
      .replaceAll("*/", "")
      .trim() || undefined
  );
}

/** The comment above all code that turns the finding's rules off for the whole file. */
function wholeFileComment(
  { path: file, text, comments }: Commented,
  finding: Finding,
): DirectiveComment | undefined {
  const own = comments.filter((comment) => bearsOn(comment, rulesOf(finding)));
  const first = own.find(({ baseline }) => baseline?.effect === "from-here");
  if (!first || own.some(({ baseline }) => baseline?.effect === "resume")) return undefined;
  const above = findComments(file, text).filter(({ end }) => end <= first.start);
  const code = above.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text.slice(0, first.start),
  );
  return code.replace(/^#!.*/, "").trim() === "" ? first : undefined;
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
  // That comment and the new one must both be on the line before the code.
  const forms = opening < 0 ? above(line) : [insert(line - 1, opening + 1, `/* ${words} */ `)];
  const countIn = (some: string): number => findComments(...asScript(file, some)).length;
  // In JSX a line comment would be text, and among statements braces would be a block.
  return (
    forms.find(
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

interface Placement {
  line: number;
  reach: "line" | "rest";
  reason: string | undefined;
  finding: Finding;
  found: Diagnostic;
}

function placementsIn(source: Commented, findings: readonly Finding[]): Placement[] {
  const lines = new LineIndex(source.text);
  const wholeByRules = new Map<string, DirectiveComment | undefined>();
  return findings.flatMap((finding) => {
    const key = rulesOf(finding).join();
    if (!wholeByRules.has(key)) wholeByRules.set(key, wholeFileComment(source, finding));
    const whole = wholeByRules.get(key);
    const reason = reasonIn(whole ?? commentFor(source.comments, lines, finding));
    return finding.candidate.map((found): Placement => {
      const line = whole ? lines.positionAt(whole.start).line : (found.span?.start.line ?? 1);
      return { line, reach: whole ? "rest" : "line", reason, finding, found };
    });
  });
}

/** Adds a comment on each line where the candidate reports what a comment hides from the baseline, or one for a whole file. */
export function carrySuppressions({ session, commented }: Assessor, findings: readonly Finding[]): Carried {
  const carried: Carried = { files: new Map(), comments: 0, failed: [] };
  for (const [file, own] of groupBy(findings, (finding) => finding.path)) {
    const original = readText(path.resolve(session.project.cwd, file)) ?? "";
    const placements = placementsIn(commented.get(file) ?? { path: file, text: original, comments: [] }, own);
    let text = original;
    // From the end, so that the earlier lines keep their numbers.
    for (const [, some] of groupBy(
      placements.toSorted((a, b) => b.line - a.line),
      ({ line, reach }) => `${line} ${reach}`,
    )) {
      const { line, reach } = some[0] as Placement;
      const reason = some.find((one) => one.reason)?.reason;
      const words = directiveFor(
        session.candidate.definition.name,
        some.map(({ found }) => found),
        reason,
        reach,
      );
      const edited = withDirective(file, text, line, words);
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

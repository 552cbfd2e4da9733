import { compareText, groupBy, stripBom } from "@concord/core";
import type { BySide } from "@concord/sides";
import { type ComparedFile, hunkContent, hunkLocator, idMaker } from "./compare-file.ts";
import { diffLines, type Hunk, splitLines } from "./line-diff.ts";
import type { FormatPattern } from "./schema.ts";

type Eraser = readonly [name: string, erase: (text: string) => string];

const without =
  (pattern: RegExp) =>
  (text: string): string =>
    text.replace(pattern, "");

const COMMENT = /(?<![:"'])\/\/[^\n]*|\/\*(?:(?!\/\*)[^])*?\*\//g;

// The first of these under which a hunk vanishes names it.
const WHITE_SPACE: readonly Eraser[] = [
  ["byte order mark", stripBom],
  ["line endings", (text) => text.replace(/\r\n?/g, "\n")],
  ["blank lines", without(/^[ \t]*\r?\n/gm)],
  ["final newline", without(/\r?\n$/)],
  ["indentation", without(/^[ \t]+/gm)],
  ["spaces within a line", without(/[ \t]+/g)],
];

// Each erases one kind of change from a text that has no white space. Together they may be needed.
const TOKENS: readonly Eraser[] = [
  ["quotes round keys", (text) => text.replace(/(["'])([\w$\u0080-\uFFFF]+)\1(?=\??[:=(;])/g, "$2")],
  ["quotes", (text) => text.replace(/\\?["']/g, '"')],
  ["semicolons", without(/;/g)],
  ["trailing commas", without(/,(?=[)\]}>]|\/[/*]|$)/g)],
  ["parentheses", without(/[()]/g)],
  ["letter case", (text) => text.toLowerCase()],
  [
    "number spelling",
    (text) => text.replace(/\d*\.?\d+\.?(?:e[+-]?\d+)?/gi, (number) => String(Number(number))),
  ],
  ["escapes", without(/\\/g)],
];

const squeeze = without(/\s+/g);
// What formatters add when they break a line: a last comma, a first bar, round brackets, a JSX space.
const unwrap = without(/[,;](?=[)\]}>]|$)|(?<=^|[=:(<])[|&]|[()]|\{(["'])\1\}/g);

function tokenKinds(a: string, b: string): string[] | null {
  const equalUnder = (erasers: readonly Eraser[]): boolean =>
    erasers.reduce((text, [, erase]) => erase(text), a) ===
    erasers.reduce((text, [, erase]) => erase(text), b);
  const alone = TOKENS.find((eraser) => equalUnder([eraser]));
  if (alone) return [alone[0]];
  if (!equalUnder(TOKENS)) return null;
  const needed = TOKENS.reduce((kept, eraser) => {
    const fewer = kept.filter((other) => other !== eraser);
    return equalUnder(fewer) ? fewer : kept;
  }, TOKENS);
  return needed.map(([name]) => name);
}

function movesComment({ removed, added }: Hunk): boolean {
  const comments = (text: string): string => squeeze((text.match(COMMENT) ?? []).join(""));
  const code = (text: string): string => unwrap(squeeze(text.replace(COMMENT, "")));
  const hasComment = comments(removed) !== "" || comments(added) !== "";
  return hasComment && code(removed) === code(added);
}

function lineBreaks({ before, after }: Hunk): string {
  const growth = after.end - after.start - (before.end - before.start);
  if (growth === 0) return "lines broken elsewhere";
  return growth > 0 ? "split over more lines" : "joined into fewer lines";
}

/** The kind of change that a hunk makes, as far as the hunk alone shows. It describes, and proves nothing. */
function kindOf(hunk: Hunk): string | null {
  const { removed, added } = hunk;
  const spacing = WHITE_SPACE.find(([, erase]) => erase(removed) === erase(added));
  if (spacing) return spacing[0];
  const [a, b] = [squeeze(removed), squeeze(added)];
  const isRewrapped = splitLines(removed).length !== splitLines(added).length;
  if (a === b || (isRewrapped && unwrap(a) === unwrap(b)))
    return movesComment(hunk) ? "layout round comments" : lineBreaks(hunk);
  return tokenKinds(a, b)?.join(" and ") ?? (movesComment(hunk) ? "layout round comments" : null);
}

const sortedLetters = (text: string): string => Array.from(text.replace(/[\s,]/g, "")).toSorted().join("");

/** A name for each hunk of a file. A diff cuts one change apart wherever a line happens to match. */
export function nameHunks(
  hunks: readonly Hunk[],
  before: readonly string[],
  after: readonly string[],
): string[] {
  const names = hunks.map(kindOf);
  for (const [index, hunk] of hunks.entries()) {
    for (let last = index + 1; names[index] === null && last < index + 4; last++) {
      const end = hunks[last];
      if (!end) break;
      const [from, to] = [
        { ...hunk.before, end: end.before.end },
        { ...hunk.after, end: end.after.end },
      ];
      const [removed, added] = [
        before.slice(from.start, from.end).join(""),
        after.slice(to.start, to.end).join(""),
      ];
      const name = kindOf({ before: from, after: to, removed, added });
      if (name !== null) names.fill(name, index, last + 1);
    }
  }
  const rest = hunks.filter((_, index) => names[index] === null);
  const all = (key: "removed" | "added"): string => sortedLetters(rest.map((hunk) => hunk[key]).join(""));
  const fallback = all("removed") === all("added") ? "order" : "other changes";
  return names.map((name) => name ?? fallback);
}

type Member = FormatPattern["example"] & { name: string };

function membersOf({ entry, input }: ComparedFile, outputs: BySide<string>): Member[] {
  const { before, after, hunks } = diffLines(outputs.baseline, outputs.candidate);
  const names = nameHunks(hunks, before, after);
  const findings = new Map(entry.findings.map((finding) => [finding.id, finding]));
  const nextId = idMaker(entry.path);
  const locate = hunkLocator(input, outputs);
  return hunks.map((hunk, index) => {
    const name = names[index] ?? "";
    const finding = findings.get(nextId("output", ...hunkContent(hunk)));
    if (finding?.kind === "output") finding.pattern = name;
    return {
      name,
      path: entry.path,
      line: finding?.line ?? locate(hunk).line,
      id: finding?.id ?? null,
      before: before[hunk.before.start - 1] ?? "",
      baseline: hunk.removed,
      candidate: hunk.added,
      after: before[hunk.before.end] ?? "",
    };
  });
}

/** Groups the hunks that are left between these outputs, and marks the findings that are among them. */
export function findPatterns(
  remaining: readonly { file: ComparedFile; outputs: BySide<string> }[],
): FormatPattern[] {
  const members = remaining.flatMap(({ file, outputs }) =>
    outputs.baseline === outputs.candidate ? [] : membersOf(file, outputs),
  );
  return mergePatterns(
    members.map(({ name, ...example }) => ({ name, hunks: 1, paths: [example.path], example })),
  );
}

/** The best example is short, shows both sides, and can be reduced by its id. */
function costOf({ example: { baseline, candidate, id } }: FormatPattern): number {
  return (
    baseline.length +
    candidate.length +
    (id === null ? 200 : 0) +
    (baseline === "" || candidate === "" ? 400 : 0)
  );
}

/** Joins the patterns that have one name. */
export function mergePatterns(patterns: readonly FormatPattern[]): FormatPattern[] {
  return [...groupBy(patterns, ({ name }) => name).values()]
    .map((group) => ({
      ...group.reduce((best, one) =>
        (costOf(one) - costOf(best) || compareText(one.example.path, best.example.path)) < 0 ? one : best,
      ),
      hunks: group.reduce((sum, { hunks }) => sum + hunks, 0),
      paths: [...new Set(group.flatMap(({ paths }) => paths))].toSorted(compareText),
    }))
    .toSorted((a, b) => b.paths.length - a.paths.length || b.hunks - a.hunks || compareText(a.name, b.name));
}

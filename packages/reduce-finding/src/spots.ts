// Finer than the patterns that name a hunk in a report: a reduction must follow one change, in one direction, on one token.
import { align } from "@concord/compare-format";
import type { Range } from "@concord/reducer";

/** The ways in which two outputs can differ at one place. Of several in a hunk, the first is its gist. */
export const TRAITS = [
  "wording or order",
  "line breaks",
  "letter case",
  "punctuation",
  "blank lines",
  "indentation",
  "spacing",
  "line endings",
] as const;

export interface Trait {
  name: (typeof TRAITS)[number];
  /** Which way it goes, so that a break that one side adds is not taken for one that the other adds. */
  way: string;
}

/** A place between two tokens that both outputs have, where the outputs differ. */
export interface Spot {
  /** In the first output. */
  place: Range;
  traits: Trait[];
  /** The input's token that it sits on. Null when the input has no token. */
  code: Range | null;
}

interface Token extends Range {
  content: string;
}

/** What one output has at a spot. */
interface Stretch {
  place: Range;
  text: string;
  tokens: Token[];
}

const WORD = /[\p{ID_Continue}$]/u;
const isWord = ({ content }: Token): boolean => WORD.test(content);

function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(/[\p{ID_Continue}$]+|\S/gu), ({ 0: content, index }) => ({
    start: index,
    end: index + content.length,
    content,
  }));
}

const breaksIn = (text: string): number => text.split("\n").length - 1;
const joined = (tokens: readonly Token[]): string => tokens.map(({ content }) => content).join("");

function tokenTraits(a: Stretch, b: Stretch): Trait[] {
  const [ours, theirs] = [joined(a.tokens), joined(b.tokens)];
  if (ours === theirs) return [];
  if (ours.toLowerCase() === theirs.toLowerCase()) return [{ name: "letter case", way: "" }];
  // Which of two things that swapped places counts as moved is the diff's whim, so this has no way.
  if (a.tokens.some(isWord) || b.tokens.some(isWord)) return [{ name: "wording or order", way: "" }];
  const only = (own: string, other: string, sign: string): Trait[] =>
    [...new Set(own)]
      .filter((mark) => !other.includes(mark))
      .map((mark) => ({ name: "punctuation", way: sign + mark }));
  const marks = [...only(ours, theirs, "-"), ...only(theirs, ours, "+")];
  return marks.length > 0 ? marks : [{ name: "punctuation", way: "" }];
}

function spaceTrait(a: string, b: string): Trait | null {
  const [ours, theirs] = [breaksIn(a), breaksIn(b)];
  if (ours !== theirs)
    return { name: ours > 0 && theirs > 0 ? "blank lines" : "line breaks", way: ours < theirs ? "+" : "-" };
  const differs = (pattern: RegExp): boolean => a.match(pattern)?.join("") !== b.match(pattern)?.join("");
  if (differs(/\n[ \t]*/g)) return { name: "indentation", way: "" };
  if (differs(/[^\S\r\n]/g)) return { name: "spacing", way: "" };
  return differs(/\r/g) ? { name: "line endings", way: "" } : null;
}

function traitsOf(a: Stretch, b: Stretch): Trait[] {
  const traits = [...tokenTraits(a, b), ...[spaceTrait(a.text, b.text)].flatMap((trait) => trait ?? [])];
  return traits.length > 0 ? traits : [{ name: "spacing", way: "" }];
}

/** For each token of an output, the input's token that it came from, if any. */
function originsOf(input: readonly Token[], output: readonly Token[]): Map<Token, Token> {
  const plain = (tokens: readonly Token[]): string[] =>
    tokens.map(({ content }) => content.toLowerCase().replace("'", '"'));
  return new Map(
    align(plain(input), plain(output)).map(([from, to]) => [output[to] as Token, input[from] as Token]),
  );
}

function stretchOf(text: string, tokens: readonly Token[], after: number, before: number): Stretch {
  const place = { start: tokens[after]?.end ?? 0, end: tokens[before]?.start ?? text.length };
  return { place, text: text.slice(place.start, place.end), tokens: tokens.slice(after + 1, before) };
}

/** White space belongs to the token after it, and an added mark to the code beside it on its line. */
function leansForward(a: Stretch, b: Stretch, next: Token | undefined): boolean {
  if (a.tokens.length + b.tokens.length === 0) return true;
  return next !== undefined && isWord(next) && !/\n[^\S\n]*$/.test(a.tokens.length > 0 ? a.text : b.text);
}

/** Every place where two outputs for one input differ, each tied to the input's code. */
export function findSpots(input: string, first: string, second: string): Spot[] {
  const [source, ours, theirs] = [tokensOf(input), tokensOf(first), tokensOf(second)];
  const origins = new Map([...originsOf(source, ours), ...originsOf(source, theirs)]);
  const nearest = (from: number, step: number): Token | undefined => {
    for (let index = from; ours[index]; index += step) {
      const origin = origins.get(ours[index] as Token);
      if (origin) return origin;
    }
    return undefined;
  };
  const common = align(
    ours.map(({ content }) => content),
    theirs.map(({ content }) => content),
  );
  const spots: Spot[] = [];
  let last: [number, number] = [-1, -1];
  for (const pair of [...common, [ours.length, theirs.length] as [number, number]]) {
    const [a, b] = [stretchOf(first, ours, last[0], pair[0]), stretchOf(second, theirs, last[1], pair[1])];
    if (a.text !== b.text) {
      const own = [...a.tokens, ...b.tokens].flatMap((token) => origins.get(token) ?? []);
      const beside = [nearest(last[0], -1), nearest(pair[0], 1)];
      if (leansForward(a, b, ours[pair[0]])) beside.reverse();
      spots.push({
        place: a.place,
        traits: traitsOf(a, b),
        code: own.find(isWord) ?? own[0] ?? beside[0] ?? beside[1] ?? null,
      });
    }
    last = pair;
  }
  return spots;
}

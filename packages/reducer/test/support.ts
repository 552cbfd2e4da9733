import { type Range, reduce } from "../src/index.ts";

// The search pauses by the clock. With one that counts its readings, every run of a test takes the same path.
let readings = 0;
performance.now = () => readings++;

export function rangeOf(text: string, part: string, from = 0): Range {
  const start = text.indexOf(part, from);
  return { start, end: start + part.length };
}

export async function shrink(path: string, text: string, pattern: RegExp) {
  return (await reduce(text, async (candidate) => pattern.test(candidate.text), { path })).text;
}

/** Every attempt after the first, in order: `+` for one that held, `-` for one that did not. */
export async function trace(path: string, text: string, pattern: RegExp, keep: Range[] = []) {
  const attempts: string[] = [];
  const holds = async (candidate: { text: string }) => {
    const verdict = pattern.test(candidate.text);
    attempts.push(`${verdict ? "+" : "-"} ${candidate.text.replaceAll("\n", "⏎")}`);
    return verdict;
  };
  await reduce(text, holds, { path, keep });
  return attempts.slice(1);
}

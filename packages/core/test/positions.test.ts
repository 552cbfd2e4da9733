import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { comparePositions, LineIndex, PositionConverter } from "../src/index.ts";

const SEED = { seed: 20, numRuns: 300 };
const pieces = fc.array(
  fc.constantFrom(
    "a",
    " ",
    "\t",
    "\x7F",
    "\x80",
    "é",
    "\u07FF",
    "\u0800",
    "漢",
    "😀",
    "\n",
    "\r\n",
    "\rx",
    "\u2028",
    "\u2029",
    "\f",
    "\u0085",
  ),
  { maxLength: 25 },
);
const coordinates = fc.record({
  unit: fc.constantFrom("utf-16", "code-point", "utf-8"),
  countsBom: fc.boolean(),
  breaksAtSeparators: fc.boolean(),
});
const MEASURE = {
  "utf-16": (text) => text.length,
  "code-point": (text) => Array.from(text).length,
  "utf-8": (text) => Buffer.byteLength(text),
};

function endOf(prefix, breaks, measure) {
  const lines = prefix.split(breaks);
  return { line: lines.length, column: measure(lines.at(-1)) + 1 };
}

describe("PositionConverter", () => {
  test("gives an editor's position for whatever a tool counts in", () => {
    fc.assert(
      fc.property(pieces, pieces, fc.boolean(), coordinates, (head, tail, hasBom, how) => {
        const [before, bom] = [head.join(""), hasBom ? "\uFEFF" : ""];
        const converter = new PositionConverter(bom + before + tail.join(""), how);
        const seen = (how.countsBom ? bom : "") + before;
        const theirs = endOf(
          seen,
          how.breaksAtSeparators ? /\r\n?|[\n\u2028\u2029]/ : /\r\n?|\n/,
          MEASURE[how.unit],
        );
        const ours = endOf(before, /\r\n?|\n/, MEASURE["utf-16"]);
        expect(converter.fromLineColumn(theirs.line, theirs.column)).toEqual(ours);
        expect(converter.fromOffset(MEASURE[how.unit](seen))).toEqual(ours);
      }),
      SEED,
    );
  });

  test("invents no position for a place outside the text", () => {
    const converter = new PositionConverter("é\nb", {
      unit: "utf-8",
      countsBom: true,
      breaksAtSeparators: false,
    });
    expect([converter.fromOffset(-1), converter.fromOffset(5)]).toEqual([null, null]);
    expect(
      [
        [0, 0],
        [1, 0],
        [3, 1],
        [2, 3],
      ].map(([line, column]) => converter.fromLineColumn(line, column)),
    ).toEqual([null, null, null, null]);
  });
});

describe("LineIndex", () => {
  test("offsets and positions convert both ways", () => {
    fc.assert(
      fc.property(pieces, pieces, fc.constantFrom("", "\uFEFF"), (head, tail, bom) => {
        const lines = new LineIndex(bom + head.join("") + tail.join(""));
        const offset = (bom + head.join("")).length;
        expect(lines.offsetAt(lines.positionAt(offset))).toBe(offset);
      }),
      SEED,
    );
  });

  test("gives lines without their breaks, and clamps what lies outside", () => {
    const lines = new LineIndex("\uFEFFa\r\nb\rc\n");
    expect([0, 1, 2, 3, 4, 5].map((line) => lines.lineText(line))).toEqual(["", "a", "b", "c", "", ""]);
    expect(lines.lineCount).toBe(4);
    expect(lines.positionAt(0)).toEqual({ line: 1, column: 1 });
    expect(lines.offsetAt({ line: 9, column: 1 })).toBe(8);
  });
});

test("positions are ordered by line, then by column", () => {
  const at = (line, column) => ({ line, column });
  expect([at(2, 1), at(1, 9), at(1, 2), at(3, 1)].toSorted(comparePositions)).toEqual([
    at(1, 2),
    at(1, 9),
    at(2, 1),
    at(3, 1),
  ]);
  expect(comparePositions(at(2, 2), at(2, 2))).toBe(0);
});

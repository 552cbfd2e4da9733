import fc from "fast-check";
import { expect, test } from "vitest";
import { isOwnTurn, parseShard, splitByCost } from "../src/index.ts";

const shardsOf = (count) => Array.from({ length: count }, (_, at) => ({ index: at + 1, count }));

test("a shard is I/N, with I from 1 to N", () => {
  expect(["1/1", "12/1024"].map(parseShard)).toEqual([
    { index: 1, count: 1 },
    { index: 12, count: 1024 },
  ]);
  for (const text of ["0/2", "3/2", "1/1025", "1", "x1/2", "1/2x", ""])
    expect(() => parseShard(text)).toThrow(
      expect.objectContaining({
        message: `"${text}" is not a shard.`,
        hint: expect.stringContaining("at most 1024"),
      }),
    );
});

test("turns go round", () => {
  expect([0, 1, 2, 3, 4].filter((position) => isOwnTurn({ index: 2, count: 3 }, position))).toEqual([1, 4]);
});

test("the costliest item goes first, and each shard keeps the items' order", () => {
  expect(shardsOf(2).map((shard) => splitByCost([1, 2, 3, 7, 4], (cost) => cost, shard))).toEqual([
    [2, 7],
    [1, 3, 4],
  ]);
});

test("every item falls to one shard, and no two loads differ by more than an item", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 50 })),
    fc.integer({ min: 1, max: 7 }),
    (costs, count) => {
      const parts = shardsOf(count).map((shard) => splitByCost([...costs.keys()], (at) => costs[at], shard));
      const loads = parts.map((part) => part.reduce((sum, at) => sum + costs[at], 0));
      expect(parts.flat().toSorted((a, b) => a - b)).toEqual([...costs.keys()]);
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(0, ...costs));
    },
  );
  fc.assert(property, { seed: 18 });
});

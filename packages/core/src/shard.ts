import { UsageError } from "./errors.ts";

/** One of `count` parts of a run. `index` starts at 1. */
export interface Shard {
  index: number;
  count: number;
}

const MAX_SHARDS = 1024;

/** Reads `I/N`. */
export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new UsageError(
    `"${text}" is not a shard.`,
    `Write I/N, as in --shard 1/4, with I from 1 to N and N at most ${MAX_SHARDS}.`,
  );
}

/** Deals items of a like cost out in turn. */
export function isOwnTurn({ index, count }: Shard, position: number): boolean {
  return position % count === index - 1;
}

/** The shard's items, in their order. The costliest go first, each to the shard that has least so far. */
export function splitByCost<Item>(
  items: readonly Item[],
  costOf: (item: Item) => number,
  { index, count }: Shard,
): Item[] {
  const loads = Array.from({ length: count }, () => 0);
  const own = new Set<number>();
  const ranked = items
    .map((item, position) => ({ position, cost: costOf(item) }))
    .toSorted((a, b) => b.cost - a.cost);
  for (const { position, cost } of ranked) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + cost;
    if (lightest === index - 1) own.add(position);
  }
  return items.filter((_, position) => own.has(position));
}

import { groupBy } from "@concord/core";
import type { FunctionMetrics } from "./measurement.ts";

// Surest first. An id with a repeat count shifts when a sibling is added, so equal content goes before it.
const LIKENESSES: ((entry: FunctionMetrics) => string)[] = [
  ({ id, fingerprint }) => `${id} ${fingerprint}`,
  ({ fingerprint }) => fingerprint,
  ({ id }) => id,
];

/**
 * For each function of `now`, what it was in `before`: the same one edited, or unchanged under another name
 * or in another place. A new function has no entry, and no earlier function is given out twice.
 */
export function pairFunctions<Entry extends FunctionMetrics>(
  before: readonly Entry[],
  now: readonly Entry[],
): Map<Entry, Entry> {
  const pairs = new Map<Entry, Entry>();
  const unclaimed = new Set(before);
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(unclaimed, likeness);
    for (const entry of now.filter((candidate) => !pairs.has(candidate))) {
      const earlier = candidates.get(likeness(entry))?.shift();
      if (!earlier) continue;
      pairs.set(entry, earlier);
      unclaimed.delete(earlier);
    }
  }
  return pairs;
}

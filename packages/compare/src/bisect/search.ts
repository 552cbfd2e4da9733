export type Verdict = "same" | "changed" | "skipped";

/**
 * Narrows a list whose first item is `same` and whose last is `changed` to two such items with nothing but
 * skipped ones between them. Gives their indexes.
 */
export async function findBoundary(
  length: number,
  judge: (index: number) => Promise<Verdict>,
): Promise<[number, number]> {
  let [low, high] = [0, length - 1];
  let open = Array.from({ length }, (_, index) => index).slice(1, -1);
  while (open.length > 0) {
    const middle = open[open.length >> 1] ?? 0;
    const verdict = await judge(middle);
    if (verdict === "same") low = middle;
    if (verdict === "changed") high = middle;
    const [from, to] = [low, high];
    open = open.filter((index) => index > from && index < to && index !== middle);
  }
  return [low, high];
}

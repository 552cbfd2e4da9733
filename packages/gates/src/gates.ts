/** Cheapest first. There are no others, so that green always means the same thing. */
export const GATES = ["syntax", "size", "analysis", "tests", "coverage", "mutation"] as const;

export type Gate = (typeof GATES)[number];

/** The gate's place in the ladder, such as "2/6". */
export function rungOf(gate: Gate): string {
  return `${GATES.indexOf(gate) + 1}/${GATES.length}`;
}

/** These gates once each, in the order of the ladder. An empty selection is the whole ladder. */
export function selectGates(wanted: readonly Gate[]): Gate[] {
  return GATES.filter((gate) => wanted.length === 0 || wanted.includes(gate));
}

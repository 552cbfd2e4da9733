export const STATUSES = ["PASS", "FAIL", "INCOMPLETE", "SKIPPED"] as const;

export type Status = (typeof STATUSES)[number];

export const VERDICTS = ["SHIP-READY", "BLOCKED", "INCOMPLETE"] as const;

export type Verdict = (typeof VERDICTS)[number];

/** Shown beside every status, so that colour never carries meaning alone. */
export const SYMBOLS: Readonly<Record<Status, string>> = {
  PASS: "✓",
  FAIL: "✗",
  INCOMPLETE: "!",
  SKIPPED: "·",
};

export const EXIT_CODES: Readonly<Record<Verdict, number>> = { "SHIP-READY": 0, BLOCKED: 1, INCOMPLETE: 2 };

/** A gate that did not run has not passed, and no gates at all prove nothing. */
export function verdictOf(statuses: readonly Status[]): Verdict {
  if (statuses.includes("FAIL")) return "BLOCKED";
  return statuses.length > 0 && statuses.every((status) => status === "PASS") ? "SHIP-READY" : "INCOMPLETE";
}

/** Only a failure does: above a gate that reached no result, there may still be one to find. */
export function stopsLadder(statuses: readonly Status[]): boolean {
  return statuses.includes("FAIL");
}

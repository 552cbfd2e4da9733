import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  CAUSES,
  EXIT_CODES,
  GATES,
  rungOf,
  selectGates,
  STATUSES,
  statusOf,
  stopsLadder,
  SYMBOLS,
  verdictOf,
  VERDICTS,
} from "../src/index.ts";

describe("the ladder", () => {
  it("has six gates in one order", () => {
    expect(GATES.map((gate) => `${rungOf(gate)} ${gate}`)).toEqual([
      "1/6 syntax",
      "2/6 size",
      "3/6 analysis",
      "4/6 tests",
      "5/6 coverage",
      "6/6 mutation",
    ]);
  });

  it("keeps that order in a selection", () => {
    expect(selectGates(["tests", "size", "tests"])).toEqual(["size", "tests"]);
    expect(selectGates([])).toEqual(GATES);
  });

  it("stops at a failure and at nothing else", () => {
    expect(STATUSES.filter((status) => stopsLadder(["PASS", status]))).toEqual(["FAIL"]);
  });
});

describe("the verdict", () => {
  const statuses = fc.array(fc.constantFrom(...STATUSES), { maxLength: 18 });

  it("gives exit 0 for no mix of statuses but all PASS", () => {
    fc.assert(
      fc.property(statuses, (mix) => {
        const allPass = new Set(mix).size === 1 && mix[0] === "PASS";
        expect(EXIT_CODES[verdictOf(mix)] === 0).toBe(allPass);
      }),
      { numRuns: 2000 },
    );
  });

  it("is BLOCKED by one failure, whatever else happened", () => {
    fc.assert(fc.property(statuses, (mix) => verdictOf([...mix, "FAIL"]) === "BLOCKED"));
  });

  it("maps each status to a symbol, a verdict and an exit code", () => {
    const rows = STATUSES.map((status) => {
      const verdict = verdictOf(["PASS", status]);
      return [status, SYMBOLS[status], verdict, EXIT_CODES[verdict]];
    });
    expect(rows).toEqual([
      ["PASS", "✓", "SHIP-READY", 0],
      ["FAIL", "✗", "BLOCKED", 1],
      ["INCOMPLETE", "!", "INCOMPLETE", 2],
      ["SKIPPED", "·", "INCOMPLETE", 2],
    ]);
    expect(VERDICTS).toEqual(["SHIP-READY", "BLOCKED", "INCOMPLETE"]);
    expect(verdictOf([])).toBe("INCOMPLETE");
  });
});

describe("causes", () => {
  it("let a failure outweigh a missing result", () => {
    expect(statusOf([])).toBe("PASS");
    expect(statusOf(["timeout"])).toBe("INCOMPLETE");
    expect(statusOf(["timeout", "lint-error"])).toBe("FAIL");
  });

  it("each have a status and a hint of whole sentences", () => {
    for (const { status, hint } of Object.values(CAUSES)) {
      expect(["FAIL", "INCOMPLETE"]).toContain(status);
      expect(hint).toMatch(/^[A-Z].{20,}\.$/);
    }
  });
});

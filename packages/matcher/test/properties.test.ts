import { LineIndex, stableJson } from "@concord/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { matchFile, RuleMap } from "../src/index.ts";
import { asPrinted, mirrored, userPair } from "./support.ts";

// A short text and few rules, so that spans collide and every pass has work.
const TEXT = "let a, b;\na = f(a, b);\n{ b = [a]; }\n";
const lines = new LineIndex(TEXT);
const pairs = [
  userPair("x:p", "y:P", "exact"),
  userPair("x:q", "y:P", "approximate"),
  userPair("x:p", "y:Q", "exact"),
  userPair("x:q", "y:Q", "exact"),
];
const forward = new RuleMap({ baseline: "x", candidate: "y", pairs });
const backward = new RuleMap({ baseline: "y", candidate: "x", pairs });

const span = fc
  .tuple(fc.nat(TEXT.length - 1), fc.constantFrom(null, 0, 1, 1, 1, 3, 8, 20))
  .map(([start, length]) => ({
    start: lines.positionAt(start),
    end: length === null ? null : lines.positionAt(Math.min(start + length, TEXT.length)),
  }));
const diagnostics = (...rules) =>
  fc.array(
    fc.record({
      rule: fc.constantFrom(...rules),
      severity: fc.constantFrom("error", "warning"),
      message: fc.constantFrom("m", "'a'", "`b`", "'a' and 'b'"),
      path: fc.constant("a.js"),
      span: fc.option(span, { freq: 12 }),
      related: fc.array(span, { maxLength: 2 }),
    }),
    { maxLength: 14, size: "max" },
  );
const ours = diagnostics("p", "p", "q", "r");
const theirs = diagnostics("P", "P", "Q", "R");

function run(baseline, candidate, rules = forward, text = TEXT) {
  const side = (list) => ({ diagnostics: list, ruleKey: asPrinted });
  return matchFile({ path: "a.js", text, baseline: side(baseline), candidate: side(candidate) }, rules);
}

const holds = (property) => fc.assert(fc.property(ours, theirs, property), { numRuns: 400 });
const sorted = (list) => list.map(stableJson).toSorted((a, b) => a.localeCompare(b));

describe("for any diagnostics", () => {
  it("uses each exactly once, under corresponding rules, and never several on both sides", () => {
    holds((baseline, candidate) => {
      const findings = run(baseline, candidate);
      expect(sorted(findings.flatMap((finding) => finding.baseline))).toEqual(sorted(baseline));
      expect(sorted(findings.flatMap((finding) => finding.candidate))).toEqual(sorted(candidate));
      expect(new Set(findings.map(({ id }) => id)).size).toBe(findings.length);
      for (const finding of findings) {
        expect(Math.min(finding.baseline.length, finding.candidate.length)).toBe(finding.basis ? 1 : 0);
        const mappings = finding.baseline.flatMap((a) =>
          finding.candidate.map((b) => forward.mappingOf(a.rule, b.rule)),
        );
        expect(mappings).not.toContain("none");
      }
    });
  });

  it("does not depend on their order", () => {
    const withShuffle = (list) =>
      list.chain((items) =>
        fc.tuple(fc.constant(items), fc.shuffledSubarray(items, { minLength: items.length })),
      );
    fc.assert(
      fc.property(withShuffle(ours), withShuffle(theirs), (baseline, candidate) => {
        expect(run(baseline![1], candidate![1])).toEqual(run(baseline![0], candidate![0]));
      }),
      { numRuns: 400 },
    );
  });

  it("mirrors the result when the sides are swapped", () => {
    holds((baseline, candidate) => {
      expect(mirrored(run(candidate, baseline, backward))).toEqual(run(baseline, candidate));
    });
  });

  it("finds a side the same as itself", () => {
    const alike = new RuleMap({ baseline: "x", candidate: "x" });
    holds((baseline) => {
      expect(run(baseline, baseline, alike).map(({ status }) => status)).toEqual(baseline.map(() => "same"));
    });
  });

  it("keeps the ids when lines are added above", () => {
    const down = (position) => position && { ...position, line: position.line + 2 };
    const moved = (given) => given && { start: down(given.start), end: down(given.end) };
    const shift = (list) =>
      list.map((one) => ({ ...one, span: moved(one.span), related: one.related.map(moved) }));
    const ids = (findings) => findings.map(({ id }) => id);
    holds((baseline, candidate) => {
      const after = run(shift(baseline), shift(candidate), forward, `other();\n\n${TEXT}`);
      expect(ids(after)).toEqual(ids(run(baseline, candidate)));
    });
  });
});

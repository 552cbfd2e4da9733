import { CASES_TO_PLACE, placeCase } from "@concord/testing";
import { expect, test } from "vitest";
import { reduced } from "./reduce-support.ts";

/**
 * The kind of difference that the case's line picks, and what is left of the long file. These cover each tool
 * and syntax; `npm run bench -- reduce-size` runs every case.
 */
const EXPECTED: Record<string, [string, string]> = {
  "foreach-callback-return": ["gained", "n.forEach(()=>0)"],
  "prefer-const-anchor": ["changed", "let banner;banner=0"],
  "curried-arrow-in-ternary": ["refusal", "s?(k)=>({})=>0:n"],
  "array-of-objects.json": ["output", '[{"":1,"":2},{"":3,"":4}]'],
  "list-marker-gap.md": ["output", "*  s"],
  "short-union.ts": ["output", 'type Route="northbound-express"|"southbound-express"|"eastbound-local"|0'],
};

const CASES = CASES_TO_PLACE.filter(({ name }) => name in EXPECTED);

test.each(CASES)("$name, in a long real file, shrinks to less than its own size", async (known) => {
  const { project, file, line, own } = placeCase(known);
  const { job, baseline, candidate, name } = known;
  const report = await reduced(
    project,
    `${job} --baseline ${baseline} --candidate ${candidate} ${file} --line ${line}`,
  );

  expect(report.before.lines).toBeGreaterThanOrEqual(300);
  expect(report.after.bytes).toBeLessThanOrEqual(Buffer.byteLength(own));
  expect(report).toMatchObject({ minimal: true, confirmed: true, failedAttempts: 0 });
  expect([report.target.kind, report.source]).toEqual(EXPECTED[name]);
});

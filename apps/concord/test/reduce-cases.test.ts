import { CASES_TO_PLACE, placeCase } from "@concord/testing";
import { expect, test } from "vitest";
import { reduced } from "./reduce-support.ts";

/** The kind of difference that the case's line picks, and what is left of the long file. */
const EXPECTED: Record<string, [string, string]> = {
};

test.each(CASES_TO_PLACE)("$name, in a long real file, shrinks to less than its own size", async (known) => {
  const { project, file, line, own } = placeCase(known);
  const { job, baseline, candidate, name } = known;
  const report = await reduced(project, `${job} --baseline ${baseline} --candidate ${candidate} ${file} --line ${line}`);

  expect(report.before.lines).toBeGreaterThanOrEqual(300);
  expect(report.after.bytes).toBeLessThanOrEqual(Buffer.byteLength(own));
  expect(report).toMatchObject({ minimal: true, confirmed: true, failedAttempts: 0 });
  expect([report.target.kind, report.source]).toEqual(EXPECTED[name]);
});

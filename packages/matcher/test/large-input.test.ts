import { expect, it } from "vitest";
import { matchFile, RuleMap } from "../src/index.ts";

const rules = new RuleMap({ baseline: "eslint", candidate: "eslint" });
const side = (diagnostics) => ({ diagnostics, ruleKey: String });

it("joins the parts of a long line that share their brackets, and no others", () => {
  const count = 20_000;
  const text = `[${"1,".repeat(count)}[${"2,".repeat(count)}]]`;
  const at = (start: number, end: number) => ({
    rule: "a",
    severity: "error",
    message: "",
    path: "a.js",
    span: { start: { line: 1, column: start + 1 }, end: { line: 1, column: end + 1 } },
    related: [],
  });
  const parts = [...text.matchAll(/\d/g)].map(({ index }) => at(index, index + 1));
  const [joined, ...rest] = matchFile(
    { path: "a.js", text, baseline: side(parts), candidate: side([at(0, text.length)]) },
    rules,
  );
  expect([joined?.baseline.length, rest.length]).toEqual([count, count]);
});

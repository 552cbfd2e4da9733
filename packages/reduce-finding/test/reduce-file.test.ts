import { createProject } from "@concord/testing";
import * as v from "valibot";
import { expect, test } from "vitest";
import { reduceFile, ReduceReportSchema } from "../src/index.ts";

const project = createProject(
  {
    "eslint.config.mjs": 'export default [{ rules: { "no-debugger": "error" } }];\n',
    "biome.json": { linter: { rules: { recommended: false } }, formatter: { indentStyle: "space" } },
    ".prettierrc": { singleQuote: true },
    "a.js": 'export function greet(name) {\n  debugger;\n  return say("hello", name);\n}\n',
    "same.js": "same();\n",
  },
  { tools: "newer" },
);
const reduced = (job, baseline, file) =>
  reduceFile(job, { file, cwd: project.cwd, baseline, candidate: "biome" });

test.each([
  ["lint", "eslint", /^debugger;?\s*$/],
  ["format", "prettier", /^[^\n]{0,4}"\w*"[^\n]{0,2}\s*$/],
])("shrinks a %s difference to what shows it, and leaves the file alone", async (job, baseline, expected) => {
  const before = project.snapshot();
  expect(v.parse(ReduceReportSchema, await reduced(job, baseline, "a.js")).source).toMatch(expected);
  expect(project.snapshot()).toEqual(before);
});

test("refuses a file on which the sides agree", async () => {
  await expect(reduced("lint", "eslint", "same.js")).rejects.toMatchObject({ name: "UsageError" });
});

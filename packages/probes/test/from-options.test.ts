import { openLinter } from "@concord/adapters";
import { createProject } from "@concord/testing";
import { afterAll, expect, it } from "vitest";
import { probesFromOptions } from "../src/from-options.ts";

const { cwd } = createProject({ "eslint.config.mjs": "export default [{}];\n" }, { tools: "newer" });
const eslint = await openLinter("eslint", { cwd });
afterAll(() => eslint.close());

async function reported(rule, options) {
  const sources = probesFromOptions(rule, options).map(({ text }) => ({ path: "a.js", text }));
  const results = await eslint.checkTexts(sources, { overrides: [{ rule, severity: "error", options }] });
  return results.map(({ diagnostics }) => diagnostics.length > 0);
}

it.each([
  "complexity",
  "max-classes-per-file",
  "max-depth",
  "max-lines",
  "max-lines-per-function",
  "max-nested-callbacks",
  "max-params",
  "max-statements",
])("%s reports the probe just past its limit, and not the one at it", async (rule) => {
  expect(await reported(rule, [7])).toEqual([true, false]);
  expect(await reported(rule, [{ max: 12 }])).toEqual([true, false]);
});

it.each([
  ["id-denylist", ["data", "err"]],
  ["no-restricted-exports", [{ restrictedNamedExports: ["then", "default"] }]],
  ["no-restricted-globals", ["event", { name: "fit" }]],
  [
    "no-restricted-imports",
    [{ paths: [{ name: "lodash", importNames: ["map"] }], patterns: [{ group: ["old/*"] }] }],
  ],
  ["no-restricted-properties", [{ object: "Math", property: "pow" }, { property: "__defineGetter__" }]],
  ["no-restricted-syntax", ["ForInStatement", { selector: "LabeledStatement" }]],
  ["no-warning-comments", [{ terms: ["hack", "later"] }]],
])("%s reports a probe of each thing that it forbids", async (rule, options) => {
  expect(await reported(rule, options)).toEqual([true, true]);
});

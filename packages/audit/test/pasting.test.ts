import { type JsonObject, listAt, mergeJson } from "@concord/core";
import { createProject, type Project } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { audit, type AuditReport } from "../src/index.ts";
import { biomeConfig, eslintConfig, oxlintConfig, row, shown, verdicts } from "./support.ts";

/** Does what the report tells a user to do. */
function paste(project: Project, { file, place, text }: AuditReport["fixes"][number]) {
  if (place === "as a new file") return project.write({ [file]: text });
  if (place === "as the last entry of the exported array")
    return project.write({ [file]: project.read(file).replace(/\];\n$/, () => `${text}\n];\n`) });
  const config: JsonObject = JSON.parse(project.read(file));
  if (place === "merged into the top level")
    return project.write({ [file]: mergeJson(config, JSON.parse(text)) });
  expect(place).toBe('as the last entry of "overrides"');
  return project.write({
    [file]: { ...config, overrides: [...listAt(config, "overrides"), JSON.parse(text)] },
  });
}

const SOURCES = { "src/a.js": "", "src/b.js": "", "src/old/a.js": "" };
const RULES = {
  "no-debugger": "error",
  "no-var": "error",
  "prefer-const": "warn",
  "no-console": ["error", { allow: ["table"] }],
};
const FROM_ESLINT = { baseline: "eslint", files: eslintConfig({ rules: RULES }) };
const FROM_OXLINT = { baseline: "oxlint", files: oxlintConfig({ rules: RULES }) };

const CASES = [
  {
    ...FROM_ESLINT,
    candidate: "oxlint",
    config: oxlintConfig({
      rules: { "no-var": "error", "prefer-const": "error", "no-console": "error" },
      overrides: [{ files: ["src/old/**"], rules: { "no-var": "off" } }],
    }),
  },
  {
    ...FROM_OXLINT,
    candidate: "biome",
    config: biomeConfig({ style: { useConst: "error" }, suspicious: { noConsole: "error" } }),
  },
  {
    ...FROM_OXLINT,
    candidate: "eslint",
    config: eslintConfig({ rules: { "prefer-const": "error", "no-console": "error" } }),
  },
];

describe.each(CASES)("pasting the lines into $candidate", ({ baseline, candidate, files, config }) => {
  async function pasteAndAuditAgain(project: Project) {
    const run = () => audit({ cwd: project.cwd, baseline, candidate, paths: ["src"] });
    const before = await run();
    expect(before.summary.off).toBeGreaterThan(0);
    for (const fix of before.fixes) paste(project, fix);
    expect(Object.values(verdicts(await run()))).toEqual(Array(4).fill("kept probe"));
    return before;
  }

  it("keeps every rule, with its severity and options", async () => {
    const before = await pasteAndAuditAgain(
      createProject({ ...SOURCES, ...files, ...config }, { tools: "older" }),
    );
    expect(before.summary).toMatchObject({ kept: 0, missing: 0, unknown: 0 });
    expect(shown(before)).toMatch(/With the safe lines pasted, no rule is known to still need \w+\.$/);
  });

  it("gives a whole starter config where there is none", async () => {
    const before = await pasteAndAuditAgain(createProject({ ...SOURCES, ...files }, { tools: "newer" }));
    expect(before.fixes.map(({ place }) => place)).toEqual(["as a new file"]);
    expect(before.candidate.config).toEqual([]);
  });
});

it("offers no options that the candidate would reject", async () => {
  const rules = { "max-params": ["error", 2], "no-console": ["error", { allow: ["table"] }] };
  const project = createProject(
    { ...SOURCES, ...oxlintConfig({ rules }), ...biomeConfig({}) },
    { tools: "newer" },
  );
  const run = () => audit({ cwd: project.cwd, baseline: "oxlint", candidate: "biome" });
  const before = await run();
  expect(row(before, "eslint/max-params").fixProven).toBe(true);
  for (const fix of before.fixes) paste(project, fix);
  expect(verdicts(await run())).toEqual({
    "eslint/max-params": "kept probe",
    "eslint/no-console": "kept probe",
  });
});

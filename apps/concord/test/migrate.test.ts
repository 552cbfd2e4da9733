import { MigrateReportSchema } from "@concord/migrate";
import { createProject } from "@concord/testing";
import * as v from "valibot";
import { expect, test } from "vitest";
import { projectWith } from "../../../packages/migrate/test/support.ts";
import { concord } from "./cli-support.ts";

test("migrate lint opens with the answer, and its Markdown describes a pull request", async () => {
  const project = projectWith(
    { lint: "eslint ." },
    {
      "eslint.config.js":
        'export default [{ rules: { camelcase: "error", semi: "error", "no-debugger": "error" } }];\n',
      ".husky/pre-commit": "eslint @team | cat\n",
    },
  );
  const folder = createProject();
  const files = `--reporter markdown=${folder.path("pr.md")} --reporter json=${folder.path("plan.json")}`;
  const { code, stdout } = await concord(
    project,
    `migrate lint --baseline eslint --candidate biome --timings --reporter terminal ${files}`,
  );
  expect([code, project.git("status", "--short")]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^Of 3 rules, 1 move to Biome, 2 stay in ESLint, and 0 are lost\.\n[^]*times +[\d.]+ s before/,
  );
  expect(stdout).toMatch(/\+ +"lint": "biome lint \. && eslint -c [^]*add --write/);
  expect(folder.read("pr.md")).toMatch(
    /## Move from ESLint to Biome[^]*`camelcase`[^]*\| `biome lint \.` \| `\.` \| violation \| fails \|/,
  );
  expect(folder.read("pr.md")).toContain("`eslint @team \\| cat`");
  expect(v.parse(MigrateReportSchema, JSON.parse(folder.read("plan.json"))).status).toBe("verified");
});

test("migrate format exits with 1 for a hazard, and writes nothing", async () => {
  const project = projectWith(
    { check: "prettier --check src" },
    { "src/a.js": `// @ts-expect-error\ncall(${"argument, ".repeat(9)}wrong);\n` },
  );
  const { code, stdout } = await concord(
    project,
    "migrate format --baseline prettier --candidate biome --write --reporter markdown",
  );
  expect([code, project.git("status", "--short")]).toEqual([1, ""]);
  expect(stdout).toMatch(/⚠️ src\/a\.js:1[^]*npx --no -- biome format --write src/);
});

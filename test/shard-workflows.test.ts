import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { runCommand } from "@concord/host";
import { createProject, fixturePath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { installCommands, runJob, workflowsOf } from "./workflows.ts";

const [forConcord, forMido] = workflowsOf("docs/shards.md");

/** A repository whose `npm ci` links these tools, and downloads nothing. */
async function repositoryOf(example, tools, names, manifest = {}) {
  const links = names.map((name) => [
    name,
    `file:${realpathSync(fixturePath(`tools-${tools}`, "node_modules", name))}`,
  ]);
  const project = createProject(
    {
      "package.json": { ...manifest, devDependencies: Object.fromEntries(links) },
      ".gitignore": "node_modules\n",
      ".npmrc": "ignore-scripts=true\naudit=false\nfund=false\nlegacy-peer-deps=true\n",
    },
    { from: fixturePath("examples", example), git: true },
  );
  await runCommand(["npm", "install", "--package-lock-only"], { cwd: project.cwd });
  project.commit();
  return project;
}

/** Runs a job in a clone and on a runner of its own. The jobs share only the artifacts. */
async function runApart(job, origin, artifacts, values = {}) {
  const [clone, runner] = [createProject(), createProject()];
  await installCommands(runner);
  const actions = {
    "actions/checkout": () => clone.git("clone", "--quiet", origin.cwd, "."),
    "actions/upload-artifact": ({ path: file }) =>
      existsSync(file) && copyFileSync(file, artifacts.path(path.basename(file))),
    "actions/download-artifact": ({ path: folder }) => {
      mkdirSync(folder);
      for (const name of readdirSync(artifacts.cwd).filter((one) => one.startsWith("shard-")))
        copyFileSync(artifacts.path(name), path.join(folder, name));
    },
  };
  return { ...(await runJob(job, { cwd: clone.cwd, runner, values, actions })), clone, runner };
}

async function runMatrix({ jobs }, origin, values = {}) {
  const artifacts = createProject();
  const { index: indexes } = jobs.shard.strategy.matrix;
  for (const index of indexes) {
    const own = { ...values, "matrix.index": index, "strategy.job-total": indexes.length };
    const { exitCode, stderr } = await runApart(jobs.shard, origin, artifacts, own);
    expect(exitCode, stderr).toBe(0);
  }
  const merged = await runApart(jobs.merge, origin, artifacts);
  expect(existsSync(merged.clone.path("node_modules"))).toBe(false);
  return { ...merged, artifacts };
}

describe.skipIf(process.platform === "win32")("the workflows for shards", () => {
  test("concord's gives the whole answer in a clone without any tool", async () => {
    const origin = await repositoryOf("migration", "newer", ["eslint", "oxlint"]);
    const { exitCode, stderr, runner, artifacts } = await runMatrix(forConcord, origin);
    expect(exitCode, stderr).toBe(1);
    expect(runner.read("summary.md")).toContain("2 lost, 0 gained");
    expect(artifacts.read("report.html")).toContain("dicount");
  }, 180_000);

  test("mido's blocks a change whose mutants survive", async () => {
    const manifest = { name: "shipping", type: "module", scripts: { test: "node --test" } };
    const origin = await repositoryOf("change", "newer", ["oxlint"], manifest);
    const base = origin.git("rev-parse", "HEAD");
    origin.write({
      "src/tax.js": "export function tax(net) {\n  return net > 10 ? net * 2 + 1 : net - 3;\n}\n",
      "test/tax.test.js":
        'import assert from "node:assert";\nimport { test } from "node:test";\nimport { tax } from "../src/tax.js";\n\ntest("tax", () => {\n  assert.ok(tax(20) && tax(1));\n});\n',
    });
    origin.commit();
    const { exitCode, stderr, runner } = await runMatrix(forMido, origin, {
      "github.event.pull_request.base.sha": base,
    });
    expect(exitCode, stderr).toBe(1);
    expect(runner.read("summary.md")).toMatch(/BLOCKED[^]*src\/tax\.js:2/);
  }, 180_000);
});

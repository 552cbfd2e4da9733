import { readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { findExecutable, runCommand } from "@concord/host";
import { createProject, fixturePath, repositoryPath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { installCommands, runJob, workflowsOf, workflowTexts } from "./workflows.ts";

const PAGES = readdirSync(repositoryPath("docs"))
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`);

test.skipIf(!findExecutable("actionlint") && !process.env.REQUIRE_ACTIONLINT)(
  "actionlint accepts every workflow of the manual",
  async () => {
    const texts = PAGES.flatMap(workflowTexts);
    expect(texts.length).toBeGreaterThan(0);
    for (const input of texts)
      expect(await runCommand(["actionlint", "-"], { cwd: repositoryPath(), input })).toMatchObject({
        exitCode: 0,
        stdout: "",
      });
  },
);

describe.skipIf(process.platform === "win32")("the manual's recipes", () => {
  test("the upgrade workflow installs the base's dependencies in a workspace", async () => {
    const linked = (tools) =>
      Object.fromEntries(
        ["eslint", "prettier"].map((name) => [
          name,
          `file:${realpathSync(fixturePath(`tools-${tools}`, "node_modules", name))}`,
        ]),
      );
    const project = createProject({
      "package.json": { private: true, workspaces: ["packages/*"] },
      ".gitignore": "node_modules\n",
      ".npmrc": "ignore-scripts=true\naudit=false\nfund=false\nlegacy-peer-deps=true\n",
      "eslint.config.mjs": 'export default [{ rules: { "no-shadow-restricted-names": "error" } }];\n',
      "packages/a/a.js": "export const globalThis = 1;\n",
    });
    const commitWith = async (tools) => {
      project.write({ "packages/a/package.json": { name: "a", devDependencies: linked(tools) } });
      await runCommand(["npm", "install"], { cwd: project.cwd });
      project.commit();
    };
    project.git("init", "--quiet", "--initial-branch=main");
    await commitWith("older");
    project.git("switch", "--quiet", "--create", "update");
    await commitWith("newer");
    project.git("switch", "--quiet", "--detach", "main");
    project.git("merge", "--quiet", "--no-ff", "--no-edit", "update");

    const runner = createProject();
    await installCommands(runner);
    const [workflow] = workflowsOf("docs/checking-an-upgrade.md");
    const { exitCode, stderr } = await runJob(workflow.jobs.concord, { cwd: project.cwd, runner });
    expect(exitCode, stderr).toBe(1);
    expect(runner.read("summary.md")).toMatch(/ESLint 9\.39\.4 → ESLint 10\.17\.0[^]*0 lost, 1 gained/);
    expect(runner.read("summary.md")).toContain("Prettier 3.8.3 → Prettier 3.10.3");
    expect(project.git("status", "--short")).toBe("");
  }, 180_000);

  test("npx, in the form that the manual shows, passes flags on", async () => {
    const forms = ["README.md", ...PAGES].flatMap((page) => [
      ...readFileSync(repositoryPath(page), "utf8").matchAll(/npx (?:--\S* )*(?:mido|concord)/g),
    ]);
    expect(new Set(forms.map(([form]) => form.replace("concord", "mido")))).toEqual(
      new Set(["npx --no -- mido"]),
    );
    const project = createProject({ "package.json": {}, "node_modules/.bin/.keep": "" }, { git: true });
    symlinkSync(repositoryPath("apps/mido/bin/mido.js"), project.path("node_modules/.bin/mido"));
    project.git("branch", "release");
    project.write({ "a.js": "export const a = 1;\n" });
    project.commit();
    const command = "npx --no -- mido --base=release --gate size --json".split(" ");
    const { stdout } = await runCommand(command, { cwd: project.cwd });
    expect(stdout).toContain(`"release"`);
  });
});

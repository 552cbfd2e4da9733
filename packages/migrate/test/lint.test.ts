import { describe, expect, it } from "vitest";
import { migrate } from "../src/index.ts";
import { catches, fates, flatConfig, passes, projectWith, scriptsOf } from "./support.ts";

const move = ({ cwd }, candidate, more = {}) =>
  migrate("lint", { cwd, baseline: "eslint", candidate, write: true, ...more });

describe.skipIf(process.platform === "win32")("migrate lint", () => {
  it("plans without changing anything, writes the same plan, and then has nothing to do", async () => {
    const project = projectWith(
      { lint: "eslint . --max-warnings 0", fix: "eslint --fix . && echo done" },
      {
        "eslint.config.js": flatConfig(
          { eqeqeq: ["error", "smart"], "no-debugger": "warn", "no-undef": "error" },
          ', { languageOptions: { globals: { shop: "readonly" } } }, { files: ["test/**"], rules: { "no-debugger": "off" } }, { ignores: ["out"] }',
        ),
        ".husky/pre-commit": "npx eslint .\n",
        "src/a.js": "export const a = shop == null;\n",
        "test/a.js": "debugger;\n",
        "out/a.js": "debugger;\n",
      },
    );
    const before = project.snapshot();
    const plan = await move(project, "oxlint", { write: false, timings: true });
    expect(project.snapshot()).toEqual(before);
    expect(plan).toMatchObject({
      status: "verified",
      start: "baseline-config",
      problems: [],
      mentions: [{ path: ".husky/pre-commit" }],
    });
    expect(fates(plan)).toEqual({ eqeqeq: "moved", "no-debugger": "moved", "no-undef": "moved" });
    expect(plan.times.after).toBeGreaterThan(0);

    expect(await move(project, "oxlint")).toMatchObject({ status: "written", changes: plan.changes });
    expect(scriptsOf(project)).toEqual({
      lint: "oxlint --max-warnings 0 .",
      fix: "oxlint --fix . && echo done",
    });
    expect(await passes(project, "lint")).toBe(true);
    for (const text of ["debugger;\n", "missing();\n", "export const b = shop == 1;\n"])
      expect(await catches(project, "lint", "src/new.js", text), text).toBe(true);
    project.commit();
    expect(await move(project, "oxlint")).toMatchObject({ status: "nothing-to-do", changes: [] });
  });

  it.each(["oxlint", "biome"])(
    "keeps in ESLint what %s cannot do, and old comments do not break it",
    async (candidate) => {
      const project = projectWith(
        { lint: "eslint src" },
        {
          "eslint.config.js": flatConfig({ camelcase: "error", "no-debugger": "error", semi: "error" }),
          "src/a.js":
            "// eslint-disable-next-line no-debugger\ndebugger;\n// eslint-disable-next-line camelcase\nexport const a_b = 1;\n",
        },
      );
      const report = await move(project, candidate);
      expect([report.status, fates(report)]).toEqual([
        "written",
        { camelcase: "kept", "no-debugger": "moved", semi: "kept" },
      ]);
      expect(report.lint.rules.filter(({ formatting }) => formatting)).toMatchObject([{ rule: "semi" }]);
      expect(report.removeCommand).toBeNull();
      expect(scriptsOf(project).lint).toMatch(/ src && eslint -c eslint\.remaining\.config\.mjs src$/);
      expect(await passes(project, "lint")).toBe(true);
      for (const text of ["debugger;\n", "export const c_d = 1;\n", "export const e = 1\n"])
        expect(await catches(project, "lint", "src/new.js", text), text).toBe(true);
      project.commit();
      expect((await move(project, candidate)).status).toBe("nothing-to-do");
    },
  );

  it("carries suppressions to Biome with their reasons, in a file's own BOM and line endings", async () => {
    const project = projectWith(
      { lint: "eslint ." },
      {
        "eslint.config.js": flatConfig({ "no-debugger": "error" }),
        "line.js":
          "\uFEFFexport function a() {\r\n\tdebugger; // eslint-disable-line no-debugger -- on purpose\r\n}\r\n",
        "whole.js": "// A note.\n/* eslint-disable no-debugger -- a tool */\ndebugger;\ndebugger;\n",
      },
    );
    expect((await move(project, "biome")).lint.suppressions).toBe(2);
    expect(project.read("line.js")).toBe(
      "\uFEFFexport function a() {\r\n\t// biome-ignore lint/suspicious/noDebugger: on purpose\r\n\tdebugger; // eslint-disable-line no-debugger -- on purpose\r\n}\r\n",
    );
    expect(project.read("whole.js")).toContain(
      "// A note.\n// biome-ignore-all lint/suspicious/noDebugger: a tool\n/* eslint",
    );
    expect(await passes(project, "lint")).toBe(true);
  });

  it("repairs a config that is there, and keeps its comments and indentation", async () => {
    const project = projectWith(
      { lint: "eslint ." },
      {
        "eslint.config.js": flatConfig({ "no-var": "error" }),
        ".oxlintrc.json":
          '{\n\t// ours\n\t"categories": { "correctness": "off" },\n\t"rules": {\n\t\t"no-debugger": "error"\n\t}\n}\n',
        "a.js": "debugger;\n",
      },
    );
    expect((await move(project, "oxlint")).start).toBe("existing-config");
    expect(project.read(".oxlintrc.json")).toMatch(
      /^\{\n\t\/\/ ours\n[^]*\n\t\t"no-debugger": "off",\n\t\t"no-var": "error"/,
    );
  });

  it("starts from the official migrator, and loads a rule that has no port as a plugin", async () => {
    const project = projectWith(
      { lint: "eslint src" },
      {
        "eslint.config.js":
          'import plugin from "eslint-plugin-import";\nexport default [{ plugins: { import: plugin }, rules: { "import/order": "error", "no-undef": "error" } }];\n',
        "src/a.js": "export const a = 1;\n",
      },
      "plugins",
    );
    const report = await move(project, "oxlint");
    expect([report.start, fates(report)]).toEqual([
      "migrator",
      { "import/order": "moved", "no-undef": "moved" },
    ]);
    expect(
      await catches(
        project,
        "lint",
        "src/b.js",
        'import { a } from "./a.js";\nimport fs from "fs";\nfs(a);\n',
      ),
    ).toBe(true);
  });

  it("turns a rule off that only an override with its own plugins turns on", async () => {
    const project = projectWith(
      { lint: "eslint ." },
      {
        "eslint.config.js": flatConfig({ "no-var": "error" }),
        ".oxlintrc.json": {
          plugins: [],
          categories: { correctness: "off" },
          overrides: [{ files: ["*.js"], plugins: ["unicorn"], rules: { "unicorn/no-null": "error" } }],
        },
        "a.js": "export const a = null;\n",
      },
    );
    expect((await move(project, "oxlint")).status).toBe("written");
    expect(await passes(project, "lint")).toBe(true);
  });

  it("carries the rules for kinds of file that the project does not have yet", async () => {
    const more =
      ', { files: ["**/*.jsx"], rules: { "no-debugger": "error" } }, { files: ["e2e/**"], rules: { "no-alert": "error" } }';
    const project = projectWith(
      { lint: "eslint ." },
      { "eslint.config.js": flatConfig({ "no-var": "error" }, more), "src/a.js": "alert(1);\ndebugger;\n" },
    );
    const report = await move(project, "oxlint");
    expect(fates(report)).toEqual({ "no-alert": "moved", "no-debugger": "moved", "no-var": "moved" });
    expect(await passes(project, "lint")).toBe(true);
    expect(await catches(project, "lint", "src/b.jsx", "debugger;\n")).toBe(true);
    expect(await catches(project, "lint", "e2e/b.js", "alert(1);\n")).toBe(true);
  });

  it("moves an .eslintrc project, and the scripts of its members", async () => {
    const project = projectWith(
      { lint: "eslint ." },
      {
        ".eslintrc.json": { root: true, rules: { camelcase: "error", "no-debugger": "error" } },
        "packages/a/package.json": { scripts: { lint: "eslint lib" } },
        "packages/a/lib/a.js": "run();\n",
        "concord.toml": `version = 1\n[sides.next]\ntool = "biome"\n`,
      },
      "legacy",
    );
    const report = await move(project, "next");
    expect([report.status, fates(report)]).toEqual([
      "written",
      { camelcase: "kept", "no-debugger": "moved" },
    ]);
    expect(scriptsOf(project, "packages/a").lint).toBe(
      "biome lint lib && eslint -c ../../.eslintrc.remaining.json lib",
    );
    expect(await passes(project, "lint", "packages/a")).toBe(true);
    project.write({ "packages/a/lib/b.js": "debugger;\n" });
    expect(await passes(project, "lint", "packages/a")).toBe(false);
  });

  it("leaves a script failing that failed, and counts warnings against one limit", async () => {
    const project = projectWith(
      { lint: "eslint . --max-warnings 1" },
      {
        "eslint.config.js": flatConfig({ camelcase: "warn", "no-debugger": "warn", "no-var": "error" }),
        "a.js": "debugger;\nexport const a_b = 1;\n",
      },
    );
    const report = await move(project, "oxlint");
    expect(fates(report)).toEqual({ camelcase: "kept", "no-debugger": "kept", "no-var": "moved" });
    expect([report.lint.findings, await passes(project, "lint")]).toEqual([{ before: 2, after: 2 }, false]);
  });

  it("refuses a direction that it cannot go, and a file with uncommitted changes", async () => {
    const project = projectWith(
      { lint: "eslint ." },
      { "eslint.config.js": flatConfig({ "no-var": "error" }) },
    );
    await expect(move(project, "eslint")).rejects.toThrow("goes from eslint to oxlint or biome");
    project.write({ "package.json": { name: "edited", type: "module", scripts: { lint: "eslint ." } } });
    const before = project.snapshot();
    await expect(move(project, "oxlint")).rejects.toThrow(
      "package.json would be edited, and has uncommitted changes",
    );
    expect(project.snapshot()).toEqual(before);
  });
});

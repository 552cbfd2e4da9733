import { mergeJson } from "@concord/core";
import { record } from "@concord/sides";
import { createProject } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { compareLint } from "../src/compare-lint.ts";
import { biome, causes, compare, eslint, oxlint } from "./lint-support.ts";

const detailOf = (report, path) => report.findings.find((finding) => finding.path === path).cause.detail;

describe.concurrent("causes", () => {
  test("each reason of configuration, with Oxlint as the candidate", async () => {
    const { report, project } = await compare("eslint", "oxlint", {
      ...eslint(
        {
          "no-debugger": "error",
          "no-var": "error",
          "no-alert": "warn",
          eqeqeq: "error",
          "no-eval": "error",
          "no-octal": "error",
        },
        { files: ["*.cjs"], languageOptions: { sourceType: "script" } },
      ),
      ...oxlint(
        { "no-debugger": "error", "no-alert": "error", eqeqeq: ["error", "smart"], "no-eval": "error" },
        { overrides: [{ files: ["lax/**"], rules: { "no-debugger": "off" } }] },
      ),
      "inner/.oxlintrc.json": { categories: { correctness: "off" } },
      "oxlint-suppressions.json": { "bulk.js": { "no-eval": { count: 1 } } },
      "agreed.js": "debugger;\n",
      "bulk.js": "eval(x);\n",
      "comment.js": "// oxlint-disable-next-line no-debugger\ndebugger;\n",
      "inner/nested.js": "debugger;\n",
      "lax/override.js": "debugger;\n",
      "level.js": "alert(1);\n",
      "octal.cjs": "x = 010;\n",
      "off.js": "var a;\n",
      "options.js": "a == null;\n",
    });
    const before = project.snapshot();
    expect(causes(report)).toEqual([
      "bulk.js lost configuration/suppression",
      "comment.js lost configuration/suppression",
      "inner/nested.js lost configuration/scope",
      "lax/override.js lost configuration/scope",
      "level.js changed configuration/severity",
      "octal.cjs lost no-counterpart?",
      "off.js lost configuration/rule-off",
      "options.js lost configuration/options",
    ]);
    expect(report.summary.causes).toEqual({
      configuration: 7,
      "no-counterpart": 1,
      behaviour: 0,
      operational: 0,
      unexplained: 0,
    });
    expect(detailOf(report, "bulk.js")).toBe("oxlint-suppressions.json hides it from Oxlint.");
    expect(project.snapshot()).toEqual(before);
  });

  test("a rule of a plugin that Oxlint has not enabled is off, and the fix enables the plugin", async () => {
    const files = {
      ...biome({ correctness: { useJsxKeyInIterable: "error" } }),
      ...oxlint({ "react/jsx-key": "error" }),
      "a.jsx": "x([<a />]);\n",
    };
    const { report } = await compare("biome", "oxlint", files, { tools: "newer" });
    expect(causes(report)).toEqual(["a.jsx lost configuration/rule-off"]);
    expect(detailOf(report, "a.jsx")).toContain('its plugin "react" is not in "plugins"');
    expect(JSON.parse(report.findings[0].cause.fix.text).plugins).toContain("react");
  });

  test("names the option, be it set, a default word or a level that one side lacks", async () => {
    const { report } = await compare("eslint", "biome", {
      ...eslint({
        "no-unused-vars": ["error", { caughtErrors: "none", varsIgnorePattern: "^x" }],
        "no-cond-assign": "error",
        "no-debugger": "error",
      }),
      ...biome({
        correctness: { noUnusedVariables: "error", noUnusedFunctionParameters: "error" },
        suspicious: { noAssignInExpressions: "error", noDebugger: "info", noDoubleEquals: "error" },
      }),
      "caught.js": "try { f(); } catch (error) { g(); }\n",
      "first.js": "export const f = (a, b) => b;\n",
      "info.js": "debugger;\n",
      "off.js": "a == b;\n",
      "word.js": "while ((a = b()));\n",
    });
    expect(causes(report)).toEqual([
      "caught.js gained configuration/options",
      "first.js gained configuration/options",
      "info.js changed configuration/severity",
      "off.js gained configuration/rule-off",
      "word.js gained configuration/options",
    ]);
    expect(detailOf(report, "caught.js")).toContain('has its option "caughtErrors" at the default');
    expect(detailOf(report, "first.js")).toContain('has "args" set to "all"');
    expect(detailOf(report, "word.js")).toContain('has the option "always"');
  });

  test("a tool that changes its answer is operational, and an experiment that fails proves nothing", async () => {
    const config = (body) => `
      let runs = 0;
      const create = (context) => ({ Program(node) { runs++; ${body} } });
      export default [{ plugins: { own: { rules: { rule: { meta: { schema: [{ type: "object", properties: { on: { type: "boolean" } } }] }, create } } } }, rules: { "own/rule": "error" } }];`;
    const sides = { baselineConfig: "a.mjs", candidateConfig: "b.mjs", paths: ["a.js"] };
    const reporting = 'context.report({ node, message: "m" });';
    const run = (a, b) =>
      compare("eslint", "eslint", { "a.mjs": config(a), "b.mjs": config(b), "a.js": "x;\n" }, sides);
    expect(causes((await run(`if (runs === 1) ${reporting}`, "")).report)).toEqual(["a.js lost operational"]);
    const { report } = await run(reporting, 'if (context.options[0]) throw new Error("boom");');
    expect(causes(report)).toEqual(["a.js lost unexplained?"]);
    expect(detailOf(report, "a.js")).toBe(
      'An experiment gave no answer: boom\nOccurred while linting a.js:1\nRule: "own/rule"',
    );
  });

  test("against a record, the live side's experiments still prove what they can", async () => {
    const { cwd } = createProject(
      {
        ...biome({ suspicious: { noDebugger: "error", noVar: "warn" } }),
        ...oxlint({ eqeqeq: "error", "no-var": "error" }),
        "gained.js": "a == b;\n",
        "level.js": "var a;\n",
        "lost.js": "debugger;\n",
      },
      { tools: "newer" },
    );
    await record("lint", { cwd, tool: "biome", output: "before.json" });
    const report = await compareLint({ cwd, baseline: "before.json", candidate: "oxlint" });
    expect(causes(report)).toEqual([
      "gained.js gained configuration/rule-off?",
      "level.js changed configuration/severity",
      "lost.js lost configuration/rule-off",
    ]);
    expect(detailOf(report, "gained.js")).toContain("needs a live tool");
  });

  test("explaining can be skipped", async () => {
    const { report } = await compare(
      "biome",
      "oxlint",
      { ...biome({}), ...oxlint({ "no-var": "error" }), "a.js": "var a;\n" },
      { explain: false },
    );
    expect(report.findings).toMatchObject([{ status: "gained", cause: null }]);
    expect(report.summary.causes).toBeNull();
  });
});

const STRICT = {
  ...eslint({ "no-var": "warn", "no-debugger": "warn", eqeqeq: "error" }),
  ...biome({
    suspicious: {
      noVar: "warn",
      noDebugger: "warn",
      noDoubleEquals: { level: "error", options: { ignoreNull: false } },
    },
  }),
};

test.concurrent.each([
  ["biome", "eslint", eslint({ "no-debugger": "error", eqeqeq: ["error", "smart"] })],
  ["eslint", "biome", biome({ suspicious: { noDebugger: "error", noDoubleEquals: "error" } })],
  ["biome", "oxlint", oxlint({ "no-debugger": "error", eqeqeq: ["error", "smart"] })],
])("pasting the suggested lines removes the differences, from %s to %s", async (baseline, candidate, lax) => {
  const { report, project, again } = await compare(baseline, candidate, {
    ...STRICT,
    ...lax,
    "a.js": "var a;\ndebugger;\na == null;\n",
  });
  expect(causes(report)).toEqual([
    "a.js lost configuration/rule-off",
    "a.js changed configuration/severity",
    "a.js lost configuration/options",
  ]);
  for (const { file, text } of report.findings.map(({ cause }) => cause.fix)) {
    const old = project.read(file);
    project.write({
      [file]: file.endsWith(".json")
        ? mergeJson(JSON.parse(old), JSON.parse(text))
        : old.replace(/,?\];\n$/, `,${text}];\n`),
    });
  }
  expect((await again()).summary).toMatchObject({
    findings: 3,
    lost: 0,
    gained: 0,
    changes: { severity: 0 },
  });
});

test("a setting under which a loose counterpart finds another fault in the same lines is no proven cause", async () => {
  const files = {
    "eslint.config.mjs":
      'import plugin from "eslint-plugin-import";\n\nexport default [{ plugins: { import: plugin }, rules: { "import/order": "error", "sort-imports": ["error", { ignoreMemberSort: true, ignoreDeclarationSort: true }] } }];\n',
    ...biome({}, { assist: { actions: { source: { organizeImports: "on" } } } }),
    "a.js": 'import d from "b";\nimport c from "a";\nimport b from "./b.js";\nimport a from "./c.js";\n',
    "b.js": 'import { d, b } from "node:url";\nimport c from "./c.js";\n',
  };
  const { report } = await compare("eslint", "biome", files, { tools: "plugins", paths: ["a.js", "b.js"] });
  expect(causes(report)).toEqual(["a.js gained behaviour?", "b.js gained behaviour?"]);
  expect(detailOf(report, "a.js")).toContain(
    '"newlines-between" set to "always", which was not shown to be its cause',
  );
});

test("a rule that needs its options and is set for other files is a matter of scope, whatever its twin does", async () => {
  const setting = ["error", { paths: ["moment"] }];
  const files = {
    "eslint.config.mjs": `import ts from "typescript-eslint";\n\nexport default [ts.configs.base, { ignores: ["b.js"], rules: { "no-restricted-imports": ${JSON.stringify(setting)} } }];\n`,
    ".oxlintrc.json": { categories: { correctness: "off" }, rules: { "no-restricted-imports": setting } },
    "a.js": "a();\n",
    "b.js": 'import "moment";\n',
  };
  const { report } = await compare("eslint", "oxlint", files, { tools: "plugins", paths: ["a.js", "b.js"] });
  expect(causes(report)).toEqual(["b.js gained configuration/scope"]);
  expect(detailOf(report, "b.js")).toMatch(/^no-restricted-imports of ESLint is on for other files/);
});

test("a rule that reads other files is off in Oxlint until the top level names its plugin", async () => {
  const rules = { "import/named": "error" };
  const files = {
    "eslint.config.mjs": `import plugin from "eslint-plugin-import";\n\nexport default [{ plugins: { import: plugin }, languageOptions: { parserOptions: { ecmaVersion: 2022, sourceType: "module" } }, rules: ${JSON.stringify(rules)} }];\n`,
    ".oxlintrc.json": {
      categories: { correctness: "off" },
      overrides: [{ files: ["*.js"], plugins: ["import"], rules }],
    },
    "a.js": 'import { absent } from "./b.js";\n',
    "b.js": "export const b = 1;\n",
  };
  const { report } = await compare("eslint", "oxlint", files, { tools: "plugins", paths: ["a.js", "b.js"] });
  expect(causes(report)).toEqual(["a.js lost configuration/rule-off"]);
  expect(detailOf(report, "a.js")).toContain('needs "import" in the top-level "plugins"');
  expect(JSON.parse(report.fixes[0].text).plugins).toContain("import");
});

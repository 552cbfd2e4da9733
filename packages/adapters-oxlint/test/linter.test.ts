import { toolSets } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { findLinter } from "@concord/adapters";
import { brief, briefs, open, rulesOf } from "../../adapters/test/lint-support.ts";

const only = (rules, more = {}) => ({ categories: { correctness: "off" }, rules, ...more });

describe.each(toolSets)("Oxlint, %s set", (tools) => {
  test("keeps every label, its remarks apart, and obeys ignore and suppression files", async () => {
    const files = {
      ".oxlintrc.json": only({ "no-dupe-keys": "warn", "no-debugger": "error" }),
      ".eslintignore": "old.js\n",
      "oxlint-suppressions.json": {
        "known.js": { "no-debugger": { count: 1 } },
        "absent.js": { "no-debugger": { count: 1 } },
      },
      "a.js": "x({ é: 1, é: 2 });\n// oxlint-disable-next-line no-debugger\ny();\n",
      "a.vue": "<template><p>é</p></template>\n<script>\n  debugger;\n</script>\n",
      "old.js": "debugger;\n",
      "known.js": "debugger;\n",
    };
    const { project, linter } = await open("oxlint", tools, files, {
      args: ["--report-unused-disable-directives"],
    });
    const before = project.snapshot();
    const [a, ...rest] = await linter.checkFiles(["a.js", "a.vue", "old.js", "known.js"]);
    expect(a.diagnostics).toMatchObject([
      {
        rule: "eslint(no-dupe-keys)",
        severity: "warning",
        span: { start: { column: 5 } },
        related: [{ start: { column: 11 }, end: { column: 12 } }],
      },
    ]);
    expect(a.notices).toHaveLength(1);
    expect(rest.map(brief)).toEqual(["3:3", "ignored", ""]);
    expect(await briefs(linter, ["known.js"], { bulkSuppressions: false })).toEqual({ "known.js": "1:1" });
    expect(project.snapshot()).toEqual(before);
  });

  test("works out the rules that --print-config does not tell", async () => {
    const { linter } = await open("oxlint", tools, {
      "base.json": { rules: { eqeqeq: ["error", "smart"] } },
      ".oxlintrc.json": only(
        {
          "react/jsx-key": "error",
          "@typescript-eslint/no-floating-promises": "error",
          "@typescript-eslint/no-unused-vars": "warn",
        },
        { extends: ["./base.json"], overrides: [{ files: ["*.test.js"], rules: { eqeqeq: "warn" } }] },
      ),
      "inner/.oxlintrc.json": only({ "no-debugger": "error" }),
    });
    const [top, tested, inner] = await linter.effectiveRules(["a.js", "deep/a.test.js", "inner/a.js"]);
    expect(top.rules).toEqual({
      "eslint/eqeqeq": { severity: "error", options: ["smart"] },
      "eslint/no-unused-vars": { severity: "warning", options: [] },
    });
    expect(Object.keys(top.inert).toSorted()).toEqual(["react/jsx-key", "typescript/no-floating-promises"]);
    expect(tested.rules["eslint/eqeqeq"]).toEqual({ severity: "warning", options: [] });
    expect(Object.keys(inner.rules)).toEqual(["eslint/no-debugger"]);

    const text = "debugger; a == null;";
    const sources = ["a.js", "deep/a.test.js", "inner/a.js"].map((path) => ({ path, text }));
    expect((await linter.checkTexts(sources)).map(brief)).toEqual(["", "1:13", "1:1"]);
    const overrides = [{ rule: "eslint/eqeqeq", severity: "error" }];
    expect((await linter.checkTexts(sources, { overrides, only: ["eslint/eqeqeq"] })).map(brief)).toEqual([
      "",
      "1:13",
      "1:13",
    ]);
  });

  test("a forced rule runs even if its plugin is off, and a type-aware one never stays silent", async () => {
    const { linter } = await open("oxlint", tools, { ".oxlintrc.json": only({ "no-debugger": "error" }) });
    const force = (rule, path, text) =>
      linter.checkText(path, text, { overrides: [{ rule, severity: "error" }] });
    expect(rulesOf(await force("react/jsx-key", "a.jsx", "debugger; x([<a />]);")).toSorted()).toEqual([
      "eslint(no-debugger)",
      "react(jsx-key)",
    ]);
    const typed = await force("typescript/no-floating-promises", "a.ts", "Promise.resolve();").then(
      brief,
      (error) => error.name,
    );
    expect(["1:1", "ToolError"]).toContain(typed);
    const lines = await linter.spellRules(
      [{ rule: "typescript/no-floating-promises", severity: "error" }],
      "a.ts",
    );
    expect(JSON.parse(lines.text).options).toEqual({ typeAware: true });
  });

  test("a JS plugin's findings count, and one that throws fails its file", async () => {
    const { linter } = await open("oxlint", tools, {
      ".oxlintrc.json": only({ "own/rule": "error" }, { jsPlugins: ["./plugin.mjs"] }),
      "plugin.mjs": `console.log("loading");
        const create = (context) => ({ Identifier(node) { if (node.name === "throws") throw new Error("boom"); context.report({ node, message: "m" }); } });
        export default { meta: { name: "own" }, rules: { rule: { create } } };`,
      "a.js": "a;\n",
      "b.js": "throws;\n",
    });
    const [a, b] = await linter.checkFiles(["a.js", "b.js"]);
    expect(rulesOf(a)).toEqual(["own(rule)"]);
    expect(b).toMatchObject({ state: "failed", reason: expect.stringContaining("boom") });
    expect((await linter.describeRules(["own/rule", "own/other"], "a.js")).map(Boolean)).toEqual([
      true,
      false,
    ]);
  });
});

test("lines for the top level leave out a plugin that only an override enables", async () => {
  const { linter } = await open("oxlint", "newer", {
    ".oxlintrc.json": only({}, { plugins: [], overrides: [{ files: ["test/**"], plugins: ["jest"] }] }),
  });
  const spelt = async (rule, file) =>
    JSON.parse((await linter.spellRules([{ rule, severity: "error" }], file)).text);
  for (const file of ["src/a.js", "test/a.js"]) {
    expect(await spelt("eslint/no-var", file)).toEqual({ rules: { "no-var": "error" } });
    expect((await spelt("promise/param-names", file)).plugins).toEqual(["promise"]);
  }
});

test.each([
  ["eslint(no-var)", "eslint/no-var"],
  ["no-var", "eslint/no-var"],
  ["react-hooks(rules-of-hooks)", "react/rules-of-hooks"],
  ["jsx-a11y(alt-text)", "jsx_a11y/alt-text"],
  ["@next/next/no-img-element", "nextjs/no-img-element"],
  ["eslint-plugin-import(first)", "import/first"],
])("the rule %s has the key %s", (printed, key) => {
  expect(findLinter("oxlint").ruleKey(printed)).toBe(key);
});

import { expect, it } from "vitest";
import { audit } from "../src/index.ts";
import { biomeConfig, eslintConfig, oxlintConfig, pluginProject, verdicts } from "./support.ts";

it("probes a rule for pages in a page, and one for file types in such a file", async () => {
  const rules = {
    "@next/next/no-head-import-in-document": "error",
    "@next/next/no-typos": "error",
    "react/jsx-filename-extension": ["error", { extensions: [".jsx"] }],
  };
  const theirs = Object.entries(rules).map(([rule, setting]) => [
    rule.replace("@next/next", "nextjs"),
    setting,
  ]);
  const { cwd } = pluginProject(rules, {
    ...oxlintConfig({ plugins: ["nextjs", "react"], rules: Object.fromEntries(theirs) }),
    ...Object.fromEntries(
      ["a.js", "pages/_document.js", "pages/api/a.js", "pages/menu.js"].map((file) => [file, "a();\n"]),
    ),
  });
  const report = await audit({ cwd, baseline: "eslint", candidate: "oxlint", paths: ["a.js", "pages"] });
  expect(Object.values(verdicts(report))).toEqual(["kept probe", "kept probe", "kept probe"]);
});

it("does not call a rule kept that is on only where there is no script", async () => {
  const parser =
    "{ parse: () => ({ type: 'Program', body: [], tokens: [], comments: [], range: [0, 0], loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } } }) }";
  const config = eslintConfig(
    { files: ["src/*.json"], languageOptions: { parser: "PARSER" }, rules: { "no-const-assign": "error" } },
    { files: ["src/*.js"], rules: { "no-debugger": "error" } },
  )["eslint.config.mjs"].replace('"PARSER"', parser);
  const { cwd } = pluginProject(
    {},
    {
      "eslint.config.mjs": config,
      ...biomeConfig({ correctness: { noConstAssign: "error" }, suspicious: { noDebugger: "error" } }),
      "src/a.json": "{}\n",
      "src/a.js": "a();\n",
    },
  );
  const report = await audit({ cwd, baseline: "eslint", candidate: "biome" });
  expect(verdicts(report)).toEqual({ "no-const-assign": "superseded config", "no-debugger": "kept probe" });
});

it("knows that Oxlint follows no import where only an override names the plugin, and gives the line that does", async () => {
  const rules = {
    "import/no-named-as-default": "error",
    "import/no-cycle": "error",
    "import/first": "error",
  };
  const { cwd } = pluginProject(rules, {
    ...oxlintConfig({ plugins: [], overrides: [{ files: ["*.js"], plugins: ["import"], rules }] }),
    "a.js": "export const a = 1;\n",
  });
  const report = await audit({ cwd, baseline: "eslint", candidate: "oxlint", paths: ["a.js"] });
  expect(verdicts(report)).toEqual({
    "import/first": "kept probe",
    "import/no-cycle": "off config",
    "import/no-named-as-default": "off config",
  });
  expect(JSON.parse(report.fixes[0].text).plugins).toEqual(["import"]);
});

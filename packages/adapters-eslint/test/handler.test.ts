import { realpathSync } from "node:fs";
import { createProject, fixturePath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { createHandler } from "../src/engine/handler.ts";

const RULES = { "no-debugger": "error", eqeqeq: ["error", "smart"] };
const TEXT = "debugger; a == null;\n";

function start(tools, version, files, args = []) {
  const { cwd } = createProject({ ...files, "a.js": TEXT, "skip.js": "", "latin.js": Buffer.from([0xe9]) });
  const setup = {
    folder: realpathSync(fixturePath(`tools-${tools}`, "node_modules/eslint")),
    version,
    foreign: false,
    cwd,
    args,
  };
  const handle = createHandler();
  const ask = (question) => handle({ ...question, setup }, () => Promise.resolve());
  const lint = async (sources, more = {}) => {
    const parts = [];
    await handle(
      { kind: "lint", sources, overrides: [], setup, ...more },
      async (part) => void parts.push(part),
    );
    return parts
      .slice(1)
      .map((part) => (part.outcome === "linted" ? part.messages.map(({ ruleId }) => ruleId) : part.outcome));
  };
  return { cwd, ask, lint };
}

const FLAT = {
  "eslint.config.cjs": `module.exports = ${JSON.stringify([{ ignores: ["skip.js"] }, { rules: RULES }])};`,
};
const ESLINTRC = { ".eslintrc.json": { root: true, ignorePatterns: ["skip.js"], rules: RULES } };

describe.each([
  ["older", "9.39.4", FLAT, ["--no-inline-config"]],
  ["legacy", "8.57.1", ESLINTRC, ["--ext=.js"]],
])("the worker's answers, on the %s ESLint", (tools, version, config, args) => {
  const { cwd, ask, lint } = start(tools, version, config, args);

  test("lints files and texts, and says why it skips one", async () => {
    const sources = [
      { path: "a.js" },
      { path: "a.js", text: "" },
      { path: "skip.js" },
      { path: "a.txt" },
      { path: "latin.js" },
    ];
    expect(await lint(sources)).toEqual([["no-debugger"], [], "skipped", "skipped", "unread"]);
    expect(await ask({ kind: "plan", paths: ["a.js", "skip.js"] })).toMatchObject([
      null,
      { outcome: "skipped" },
    ]);
  });

  test("takes options away for one request only, and passes over a rule that the file's plugins lack", async () => {
    const overrides = [
      { rule: "eqeqeq", severity: "warning", options: [] },
      { rule: "absent/rule", severity: "error" },
    ];
    expect(await lint([{ path: "a.js" }], { overrides })).toEqual([["no-debugger", "eqeqeq"]]);
    expect(await lint([{ path: "a.js" }])).toEqual([["no-debugger"]]);
    await expect(
      lint([{ path: "a.js" }], { overrides: [{ rule: "eqeqeq", severity: "info" }] }),
    ).rejects.toThrow("no info level");
  });

  test("tells the config file, each set of rules once, and the rules' schemas", async () => {
    expect(
      (await ask({ kind: "config-files", paths: ["a.js"] })).map((file) => file.slice(cwd.length + 1)),
    ).toEqual(Object.keys(config));
    const { sets, byPath } = await ask({ kind: "rules", paths: ["a.js", "skip.js", "b.js"] });
    expect([sets.map((set) => set.rules.eqeqeq[1]), byPath]).toEqual([["smart"], [0, null, 0]]);
    expect(await ask({ kind: "schemas", rules: ["no-debugger", "absent/rule"], path: "a.js" })).toEqual([
      { schema: [], defaults: [] },
      null,
    ]);
  });
});

describe("what the worker tells of a flat config", () => {
  const { ask } = start("older", "9.39.4", {
    "own.mjs": `const rule = (meta) => ({ meta, create: () => ({}) });
      export default { meta: { name: "eslint-plugin-own" }, rules: { a: rule({ type: "layout" }), b: rule({ docs: { requiresTypeChecking: true } }) } };`,
    "eslint.config.mjs": `import own from "./own.mjs";
      // import gone from "./gone.mjs";
      export default [{ ignores: ["skip.js"] }, {
        files: ["**/*.js", ["src/**", "*.ts"]],
        plugins: { renamed: own },
        settings: { list: [/a/, () => {}, "b"] },
        languageOptions: { globals: { shop: "readonly" }, parserOptions: { project: "tsconfig.lint.json" } },
        rules: { "renamed/a": "warn", "renamed/b": "error", eqeqeq: "off" },
      }];`,
  });

  test("names each enabled rule's plugin, whatever its prefix", async () => {
    const plugin = { prefix: "renamed", name: "eslint-plugin-own" };
    expect(await ask({ kind: "plugins", paths: ["a.js"] })).toMatchObject({
      "renamed/a": { ...plugin, layout: true, needsTypes: false },
      "renamed/b": { ...plugin, layout: false, needsTypes: true },
    });
  });

  test("gives the environment as JSON", async () => {
    expect((await ask({ kind: "environments", paths: ["a.js"] })).sets).toMatchObject([
      {
        globals: { shop: "readonly" },
        settings: { list: [null, null, "b"] },
        projects: ["tsconfig.lint.json"],
        unusedDirectives: 1,
      },
    ]);
  });

  test("lists its globs", async () => {
    expect(await ask({ kind: "globs", paths: [] })).toEqual(["skip.js", "**/*.js", "src/**", "*.ts"]);
  });
});

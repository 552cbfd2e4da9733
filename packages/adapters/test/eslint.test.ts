import { freemem } from "node:os";
import { toolSets } from "@concord/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findLinter } from "../src/index.ts";
import { brief, briefs, eslintConfig, open, rulesOf } from "./lint-support.ts";

afterEach(() => vi.unstubAllEnvs());

const withRule = (body) => `
console.log("[loading the config]");
const rule = { create: (context) => ({ Identifier(node) { ${body} } }) };
export default [{ plugins: { own: { rules: { rule } } }, rules: { "own/rule": "error", "no-debugger": "error" } }];`;

describe.each(toolSets)("ESLint, %s set", (tools) => {
  test("keeps its complaints about comments apart from findings, and obeys bulk suppressions", async () => {
    const { linter } = await open("eslint", tools, {
      "eslint.config.mjs": withRule(
        'if (node.name === "nowhere") context.report({ loc: { line: 1, column: 2 }, message: "m" });',
      ),
      "eslint-suppressions.json": {
        "known.js": { "no-debugger": { count: 2 } },
        "more.js": { "no-debugger": { count: 1 } },
      },
      "comments.js":
        "// eslint-disable-next-line no-such-rule\nx();\n// eslint-disable-next-line no-debugger\ny();\n",
      "known.js": "debugger;\n",
      "more.js": "debugger;\ndebugger;\n",
      "open-ended.js": "nowhere;\n",
    });
    const [comments, known, more, openEnded] = await linter.checkFiles([
      "comments.js",
      "known.js",
      "more.js",
      "open-ended.js",
    ]);
    expect(comments.diagnostics).toEqual([]);
    expect(comments.notices.map(({ message }) => message.slice(0, 19))).toEqual([
      "Definition for rule",
      "Unused eslint-disab",
    ]);
    expect([brief(known), brief(more)]).toEqual(["", "1:1 2:1"]);
    expect(openEnded.diagnostics[0].span).toEqual({ start: { line: 1, column: 3 }, end: null });
    expect(linter.suppressionsFile).toBe("eslint-suppressions.json");
    expect(await briefs(linter, ["known.js"], { bulkSuppressions: false })).toEqual({ "known.js": "1:1" });
  });

  test("keeps options under a bare severity, resets them on request, and takes arguments", async () => {
    const files = {
      "eslint.config.mjs": eslintConfig({ rules: { eqeqeq: ["error", "smart"] } }),
      "a.js": "a == null; // eslint-disable-line\ndebugger;\n",
    };
    const { linter } = await open("eslint", tools, files, {
      args: ["--no-inline-config", "--rule", "no-debugger: warn"],
    });
    const under = (options) =>
      briefs(linter, ["a.js"], { overrides: [{ rule: "eqeqeq", severity: "error", options }] });
    expect(await under(undefined)).toEqual({ "a.js": "2:1" });
    expect(await under([])).toEqual({ "a.js": "1:3 2:1" });
    expect(await briefs(linter, ["a.js"])).toEqual({ "a.js": "2:1" });
  });

  test("takes the nested config that this version takes", async () => {
    const { linter } = await open("eslint", tools, {
      "eslint.config.mjs": eslintConfig({ rules: { "no-debugger": "error" } }),
      "inner/eslint.config.mjs": eslintConfig({ rules: { eqeqeq: "error" } }),
      "inner/a.js": "debugger; a == b;\n",
    });
    const [rule, config] =
      tools === "older" ? ["no-debugger", "eslint.config.mjs"] : ["eqeqeq", "inner/eslint.config.mjs"];
    expect(rulesOf((await linter.checkFiles(["inner/a.js"]))[0])).toEqual([rule]);
    expect(await linter.configFiles(["inner/a.js"])).toEqual([config]);
  });

  test("has no defaults to run on", async () => {
    const { linter } = await open("eslint", tools, { "a.js": "" });
    await expect(linter.checkFiles(["a.js"])).rejects.toMatchObject({
      kind: "tool-config",
      hint: expect.stringContaining("@eslint/config"),
    });
    expect(
      await linter.spellRules([{ rule: "eqeqeq", severity: "warning", options: ["smart"] }], "a.js"),
    ).toEqual({
      file: "eslint.config.mjs",
      place: "as a new file",
      text: 'export default [\n  {\n    rules: {\n      "eqeqeq": ["warn","smart"],\n    },\n  },\n];',
    });
  });
});

test("a rule that throws, exits or hangs fails its file alone", async () => {
  const body =
    'if (node.name === "throws") throw new Error("boom"); if (node.name === "exits") process.exit(0); while (node.name === "hangs");';
  const names = ["throws", "a", "exits", "b", "hangs", "c"];
  const files = Object.fromEntries(names.map((name) => [`${name}.js`, `debugger; ${name};\n`]));
  const { linter } = await open(
    "eslint",
    "older",
    { "eslint.config.mjs": withRule(body), ...files },
    { timeoutMs: 10_000 },
  );
  const results = await linter.checkFiles(Object.keys(files));
  expect(results.map(brief)).toEqual(["failed", "1:1", "failed", "1:1", "failed", "1:1"]);
  expect(results.flatMap(({ reason }) => reason?.split("\n")[0] ?? [])).toEqual([
    "boom",
    "eslint crashed.",
    "eslint gave no answer within 10 s.",
  ]);
});

test("typed rules see the given text under CI=true, and the file on disk again afterwards", async () => {
  vi.stubEnv("CI", "true");
  const { linter } = await open("eslint", "older", {
    "eslint.config.mjs": `import ts from "typescript-eslint";
      export default [ts.configs.base, { files: ["*.ts"], languageOptions: { parserOptions: { project: true } }, rules: { "@typescript-eslint/no-floating-promises": "error" } }];`,
    "tsconfig.json": { compilerOptions: { lib: ["es2020"], types: [], strict: true } },
    "a.ts": "export function work(): Promise<void> { return Promise.resolve(); }\n",
    "b.ts": 'import { work } from "./a";\nwork();\n',
  });
  expect(brief(await linter.checkText("a.ts", "export function work() {}\nPromise.resolve();\n"))).toBe(
    "2:1",
  );
  expect(brief(await linter.checkText("a.ts", "export function work() {}\n\nPromise.resolve();\n"))).toBe(
    "3:1",
  );
  expect(await briefs(linter, ["b.ts"])).toEqual({ "b.ts": "2:1" });
});

describe("ESLint 8", () => {
  const text = "debugger; a == null;\n";
  const files = {
    ".eslintrc.json": {
      root: true,
      rules: { "no-debugger": "error", eqeqeq: ["warn", "smart"] },
      overrides: [{ files: ["*.mjs"], rules: { eqeqeq: "off" } }],
    },
    "inner/.eslintrc.yml": "rules:\n  no-debugger: off\n",
    ".eslintignore": "ignored\n",
    ...Object.fromEntries(
      ["a.js", "a.mjs", "a.jsx", "inner/a.js", "ignored/a.js"].map((file) => [file, text]),
    ),
  };

  test("follows cascading eslintrc files, and takes the files that `eslint .` takes", async () => {
    const { linter } = await open("eslint", "legacy", files);
    expect(linter.version).toBe("8.57.1");
    expect(await briefs(linter, ["a.js", "a.mjs", "a.jsx", "inner/a.js", "ignored/a.js"])).toEqual({
      "a.js": "1:1",
      "a.mjs": "1:1",
      "a.jsx": "unsupported",
      "inner/a.js": "",
      "ignored/a.js": "ignored",
    });
    expect(await linter.configFiles(["a.js", "inner/a.js"])).toEqual([
      ".eslintrc.json",
      "inner/.eslintrc.yml",
    ]);
    expect((await linter.effectiveRules(["inner/a.js"]))[0].rules).toEqual({
      eqeqeq: { severity: "warning", options: ["smart"] },
    });
    const overrides = [{ rule: "eqeqeq", severity: "error", options: [] }];
    expect(brief(await linter.checkText("new.js", text, { overrides, only: ["eqeqeq"] }))).toBe("1:13");
    const { file, text: lines } = await linter.spellRules(overrides, "a.js");
    expect([file, JSON.parse(`{${lines}}`)]).toEqual([
      ".eslintrc.json",
      { rules: { eqeqeq: ["error", "always"] } },
    ]);
  });

  test("takes --ext and a named config, and refuses a flag that it cannot pass on", async () => {
    const options = { args: ["--ext", ".jsx"], configFile: "other.json" };
    const { linter } = await open(
      "eslint",
      "legacy",
      { ...files, "other.json": { rules: { eqeqeq: 2 } } },
      options,
    );
    expect(await briefs(linter, ["a.js", "a.jsx"])).toEqual({ "a.js": "unsupported", "a.jsx": "1:13" });
    const refusing = await open("eslint", "legacy", files, { args: ["--no-such-flag"] });
    await expect(refusing.linter.checkFiles(["a.js"])).rejects.toMatchObject({
      output: expect.stringContaining("such-flag"),
    });
  });

  test("prefers a flat config, as its command does", async () => {
    const { linter } = await open("eslint", "legacy", {
      ...files,
      "eslint.config.mjs": eslintConfig({ rules: { eqeqeq: "error" } }),
    });
    expect(await briefs(linter, ["a.js", "a.jsx"])).toEqual({ "a.js": "1:13", "a.jsx": "ignored" });
  });
});

test.each([
  [" eslint-disable-next-line a, b -- why", "line", { effect: "next-line", rules: ["a", "b"] }],
  [" eslint-disable ", "block", { effect: "from-here", rules: [] }],
  [" eslint-disable", "line", null],
  [
    ' eslint eqeqeq: ["error", { null: "ignore" }], "a/b": 0 ',
    "block",
    { effect: "configure", rules: ["eqeqeq", "a/b"] },
  ],
  [" global x ", "block", { effect: "configure", rules: [] }],
  [" oxlint-disable-line", "line", null],
  [" about eslint ", "block", null],
])("reads the comment %j", (comment, kind, directive) => {
  expect(findLinter("eslint").readDirective(comment, kind)).toEqual(directive);
});

test("a config that waits for an answer to a prompt fails at once, with what it printed", async () => {
  const config =
    'console.log("Install it? (y/N)");\nawait new Promise((resolve) => process.stdin.on("keypress", resolve));\nexport default [];\n';
  const { linter } = await open("eslint", "newer", { "eslint.config.mjs": config, "a.js": "" });
  await expect(linter.checkFiles(["a.js"])).rejects.toMatchObject({
    kind: "tool-config",
    output: expect.stringMatching(/waits for something that never comes[^]*Install it\?/),
  });
});

test("more jobs share many files among several processes, and give the results in order", async () => {
  const config = `const rule = { create: (context) => ({ Identifier: (node) => context.report({ node, message: node.name + " " + process.pid }) }) };
    export default [{ plugins: { own: { rules: { rule } } }, rules: { "own/rule": "error" } }];`;
  const names = Array.from({ length: 210 }, (_, at) => `f${at}`);
  const files = Object.fromEntries(names.map((name) => [`${name}.js`, `${name};\n`]));
  const { linter } = await open("eslint", "newer", { "eslint.config.mjs": config, ...files }, { jobs: 4 });
  const said = (await linter.checkFiles(Object.keys(files))).map(({ diagnostics }) =>
    diagnostics[0].message.split(" "),
  );
  expect(said.map(([name]) => name)).toEqual(names);
  expect(new Set(said.map(([, pid]) => pid)).size).toBe(freemem() > 2 * 1024 ** 3 ? 2 : 1);
});

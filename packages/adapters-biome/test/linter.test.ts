import { toolSets } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { findLinter } from "@concord/adapters";
import { brief, briefs, open, rulesOf } from "../../adapters/test/lint-support.ts";

const only = (rules, more = {}) => ({ linter: { rules: { recommended: false, ...rules }, ...more } });
const HOOK = "export function C({ a }) { if (a) { useState(0); } }\n";

describe.each(toolSets)("Biome, %s set", (tools) => {
  test("gives each file its own nested config, every time", async () => {
    const paths = Array.from({ length: 12 }, (_, index) => `${index % 2 ? "inner/" : ""}f${index}.js`);
    const { linter } = await open("biome", tools, {
      "biome.json": only({ suspicious: { noDebugger: "error" } }),
      "inner/biome.jsonc": `// nested\n${JSON.stringify({ root: false, ...only({ suspicious: { noDoubleEquals: "error" } }) })}`,
      ...Object.fromEntries(paths.map((file) => [file, "debugger; a == b;\n"])),
    });
    for (let round = 0; round < 4; round++) {
      expect((await linter.checkFiles(paths)).map(brief)).toEqual(
        paths.map((_, index) => (index % 2 ? "1:13" : "1:1")),
      );
    }
    expect(await linter.configFiles(paths)).toEqual(["biome.json", "inner/biome.jsonc"]);
  });

  test("keeps secondary places and every finding, and its own remarks apart", async () => {
    const { linter } = await open("biome", tools, {
      "biome.json": {
        ...only({ style: { useConst: "info" }, suspicious: { noDebugger: "warn" } }),
        vcs: { enabled: true, clientKind: "git", useIgnoreFile: true },
        overrides: [{ includes: ["off.js"], linter: { enabled: false } }],
      },
      ".gitignore": "built.js\n",
      "a.js": "let a;\na = 1;\n// biome-ignore lint/suspicious/noDebugger: stale\nx(a);\n",
      "many.js": "debugger;\n".repeat(300),
      "built.js": "debugger;\n",
      "off.js": "debugger;\n",
    });
    const [a, many, built, off] = await linter.checkFiles(["a.js", "many.js", "built.js", "off.js"]);
    expect(a.diagnostics).toMatchObject([
      { rule: "lint/style/useConst", severity: "info", related: [{ start: { line: 2, column: 1 } }] },
    ]);
    expect(a.notices).toMatchObject([{ severity: "warning", span: { start: { line: 3 } } }]);
    expect(many.diagnostics).toHaveLength(300);
    expect([built.state, off.state]).toEqual(["ignored", "ignored"]);
    expect(brief(await linter.checkText("built.js", "debugger;"))).toBe("ignored");
    expect(brief(await linter.checkText("node_modules/x/a.js", "debugger;"))).toBe("ignored");
  });

  test("knows the rules that a dependency, a group or an extended config switches on", async () => {
    const { linter } = await open("biome", tools, {
      "package.json": { dependencies: { react: "19.0.0" } },
      "plain/biome.json": { root: false, linter: { rules: { complexity: "error" } } },
      "base.json": {
        linter: {
          rules: { suspicious: { noDoubleEquals: { level: "warn", options: { ignoreNull: false } } } },
        },
      },
      "biome.json": {
        extends: ["./base.json"],
        linter: {
          rules: { recommended: true, complexity: "error", suspicious: { noDoubleEquals: "error" } },
        },
      },
    });
    const [{ rules, reported }] = await linter.effectiveRules(["a.jsx"]);
    expect(reported).toBe(false);
    expect(rules.useHookAtTopLevel).toEqual({ severity: "unknown", options: [] });
    expect(rules.noForEach.severity).toBe("error");
    expect(rules.noDoubleEquals).toEqual({ severity: "error", options: [{ ignoreNull: false }] });
    expect(rulesOf(await linter.checkText("a.jsx", HOOK))).toContain("lint/correctness/useHookAtTopLevel");
    expect((await linter.effectiveRules(["plain/a.jsx"]))[0].rules.useHookAtTopLevel).toBeUndefined();
    expect(rulesOf(await linter.checkText("plain/a.jsx", HOOK))).not.toContain(
      "lint/correctness/useHookAtTopLevel",
    );
    const under = (options) =>
      linter.checkText("a.js", "a == null;", {
        overrides: [{ rule: "noDoubleEquals", severity: "error", options }],
      });
    expect([brief(await under(undefined)), brief(await under([]))]).toEqual(["1:3", ""]);
  });

  test("a forced rule runs even if it needs a project scan, or its domain is none", async () => {
    const { linter } = await open("biome", tools, {
      "package.json": {},
      "biome.json": only({ correctness: { useHookAtTopLevel: "error" } }, { domains: { react: "none" } }),
      "inner/biome.json": { root: false, extends: "//" },
    });
    expect((await linter.effectiveRules(["a.jsx"]))[0]).toMatchObject({
      rules: {},
      inert: { useHookAtTopLevel: 'its domain "react" is "none"' },
    });
    const force = (rule, path, text) =>
      linter.checkText(path, text, { overrides: [{ rule, severity: "error" }], only: [rule] });
    expect(brief(await force("useHookAtTopLevel", "a.jsx", HOOK))).toBe("1:37");
    expect(brief(await force("noUnresolvedImports", "inner/a.js", 'import a from "./gone.js";'))).toBe(
      "1:15",
    );
    const lines = await linter.spellRules([{ rule: "useHookAtTopLevel", severity: "error" }], "a.jsx");
    expect(JSON.parse(lines.text).linter.domains).toEqual({ react: "recommended" });
    await expect(force("noSuchRule", "a.js", "")).rejects.toThrow("biome has no rule noSuchRule");
  });

  test("places a finding in a Vue file by the whole file", async () => {
    const { linter } = await open("biome", tools, {
      "a.vue": "<template><p>é</p></template>\n<script>\n  debugger;\n</script>\n",
    });
    expect(await briefs(linter, ["a.vue"])).toEqual({ "a.vue": "3:3" });
    expect(await linter.configFiles(["a.vue"])).toEqual([]);
  });
});

test("Biome 1.9 gives the same answers from its older report and config", async () => {
  const { linter } = await open("biome", "legacy", {
    "biome.json": {
      ...only(
        { style: { useConst: "warn" }, suspicious: { noDebugger: "error" } },
        { ignore: ["unlinted.js"] },
      ),
      files: { ignore: ["ignored"] },
      overrides: [{ include: ["lax"], linter: { rules: { suspicious: { noDebugger: "off" } } } }],
    },
    "a.js": '\uFEFF"😀";debugger;\r\nlet a;\r\na = 1;\r\n',
    "broken.js": "\nx(;\n",
    "large.js": ";".repeat(1_100_000),
    "notes.txt": "",
    ...Object.fromEntries(["ignored/a.js", "unlinted.js", "lax/a.js"].map((file) => [file, "debugger;\n"])),
  });
  const results = await linter.checkFiles([
    "a.js",
    "broken.js",
    "large.js",
    "notes.txt",
    "ignored/a.js",
    "unlinted.js",
    "lax/a.js",
  ]);
  expect(linter.version).toBe("1.9.4");
  expect(results.map(brief)).toEqual([
    "1:6 2:1",
    "unparsable",
    "ignored",
    "unsupported",
    "ignored",
    "ignored",
    "",
  ]);
  expect(results[0].diagnostics[1].related).toEqual([
    { start: { line: 3, column: 1 }, end: { line: 3, column: 2 } },
  ]);
  expect(Object.keys((await linter.effectiveRules(["lax/a.js"]))[0].rules)).toEqual(["useConst"]);
  const overrides = [{ rule: "noDebugger", severity: "error" }];
  expect(await briefs(linter, ["lax/a.js"], { overrides })).toEqual({ "lax/a.js": "1:1" });
  expect(JSON.parse((await linter.spellRules(overrides, "lax/a.js")).text).include).toEqual(["**"]);
  expect((await linter.describeRules(["noDoubleEquals"], "a.js"))[0].options).toMatchObject([
    { name: "ignoreNull", boolean: true },
  ]);
});

test.each([
  [
    " biome-ignore lint/suspicious/noDebugger lint/style/useConst(a): why",
    { effect: "next-line", rules: ["noDebugger", "useConst"] },
  ],
  [" biome-ignore-all lint/style: why", { effect: "file", rules: [] }],
  [" biome-ignore format: why", null],
  [" eslint-disable-line", null],
])("reads the comment %j", (comment, directive) => {
  expect(findLinter("biome").readDirective(comment, "line")).toEqual(directive);
});

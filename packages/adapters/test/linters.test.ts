import { symlinkSync } from "node:fs";
import { toolSets } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { findLinter, openLinter } from "../src/index.ts";
import {
  brief,
  briefs,
  DEBUGGER_CONFIGS,
  DEBUGGER_KEY,
  EQUALITY_KEY,
  eslintConfig,
  LINTERS,
  open,
} from "./lint-support.ts";

const BEFORE_DEBUGGER = {
  "accent.js": ['"é";', "1:5"],
  "han.js": ['"漢";', "1:5"],
  "emoji.js": ['"😀";', "1:6"],
  "bom.js": ["\uFEFF", "1:1"],
  "bom-line.js": ["\uFEFFx;\n", "2:1"],
  "crlf.js": ["x;\r\n", "2:1"],
  "cr.js": ["x;\r", "2:1"],
  "separator.js": ["x;\u2028", "1:4"],
  "in-string.js": ['"\u2029";\n\t', "2:2"],
  "form-feed.js": ["x;\f", "1:4"],
};

const ODD_NAMES = ["pages/[id].js", "(group)/a b.js", "-dash.js", "!a.js", "{a,b}.js", "ünï ⚠.js", "#'q'.js"];

const HARD_FILES = {
  "clean.js": "x();\n",
  "ignored/a.js": "debugger;\n",
  "notes.txt": "debugger;\n",
  "broken.js": "debugger;\nx(;\n",
  "a.min.js": "debugger;\n",
  "large.js": `debugger;\n//${"x".repeat(1_100_000)}\n`,
  "latin1.js": Buffer.from('debugger; "\xe9";\n', "latin1"),
  "utf16.js": Buffer.from("\uFEFFdebugger;\n", "utf16le"),
  "flow.js": "// @flow\nfunction f(a: number) { debugger; }\n",
  "flow-mark.js": "// @flow\nx();\n",
};

const STATES = {
  eslint: { "a.min.js": "1:1", "large.js": "1:1" },
  biome: { "a.min.js": "1:1", "large.js": "ignored" },
  oxlint: { "a.min.js": "ignored", "large.js": "1:1" },
};

describe.each(toolSets.flatMap((tools) => LINTERS.map((name) => [name, tools])))(
  "%s, %s set",
  (name, tools) => {
    test("gives positions as an editor counts them, states with evidence, and takes any name literally", async () => {
      const placed = Object.entries(BEFORE_DEBUGGER);
      const { project, linter } = await open(name, tools, {
        ...DEBUGGER_CONFIGS,
        ...HARD_FILES,
        ...Object.fromEntries(placed.map(([file, [before]]) => [file, `${before}debugger;\n`])),
        ...Object.fromEntries(ODD_NAMES.map((file) => [file, "debugger;\n"])),
        ".eslintcache": "kept",
      });
      const before = project.snapshot();
      const paths = [
        ...Object.keys(BEFORE_DEBUGGER),
        ...ODD_NAMES,
        ...Object.keys(HARD_FILES),
        "pages/[ix].js",
      ];
      const results = await linter.checkFiles(paths);

      expect(results.map(({ path }) => path)).toEqual(paths);
      expect(Object.fromEntries(results.map((result) => [result.path, brief(result)]))).toEqual({
        ...Object.fromEntries(placed.map(([file, [, place]]) => [file, place])),
        ...Object.fromEntries(ODD_NAMES.map((file) => [file, "1:1"])),
        ...STATES[name],
        "clean.js": "",
        "ignored/a.js": "ignored",
        "notes.txt": "unsupported",
        "broken.js": "unparsable",
        "latin1.js": "unparsable",
        "utf16.js": "unparsable",
        "flow.js": "unparsable",
        "flow-mark.js": "",
        "pages/[ix].js": "failed",
      });
      const of = (file) => results.find(({ path }) => path === file);
      expect(of("utf16.js").reason).toContain("UTF-16");
      expect(of("broken.js").line).toBe(2);
      expect(of("emoji.js").diagnostics).toEqual([
        expect.objectContaining({
          severity: "error",
          path: "emoji.js",
          span: { start: { line: 1, column: 6 }, end: { line: 1, column: 15 } },
        }),
      ]);
      expect(findLinter(name).ruleKey(of("emoji.js").diagnostics[0].rule)).toBe(DEBUGGER_KEY[name]);

      const planned = await linter.plan(["clean.js", "ignored/a.js", "notes.txt", "broken.js"]);
      expect(planned.map(({ state }) => state)).toEqual(["checked", "ignored", "unsupported", "checked"]);
      expect(await briefs(linter, ["ignored/a.js"])).toEqual({ "ignored/a.js": "ignored" });
      expect(project.snapshot()).toEqual(before);
    });

    test("checks a text as if it stood at a path, with rules overridden, and leaves the project alone", async () => {
      const { project, linter } = await open(name, tools, {
        "eslint.config.mjs": eslintConfig(
          { rules: { "no-debugger": "error" } },
          { files: ["lax/**"], rules: { "no-debugger": "off" } },
        ),
        "biome.json": {
          linter: { rules: { recommended: false, suspicious: { noDebugger: "error" } } },
          overrides: [{ includes: ["lax/**"], linter: { rules: { suspicious: { noDebugger: "off" } } } }],
        },
        ".oxlintrc.json": {
          categories: { correctness: "off" },
          rules: { "no-debugger": "error" },
          overrides: [{ files: ["lax/**"], rules: { "no-debugger": "off" } }],
        },
        "a.js": "x();\n",
      });
      const before = project.snapshot();
      const text = "debugger; a == b;\n";
      const sources = [
        { path: "a.js", text },
        { path: "lax/new.js", text },
        { path: "a.js", text: `\n${text}` },
      ];
      expect((await linter.checkTexts(sources)).map(brief)).toEqual(["1:1", "", "2:1"]);

      const overrides = [DEBUGGER_KEY, EQUALITY_KEY].map((keys) => ({
        rule: keys[name],
        severity: "warning",
      }));
      const forced = await linter.checkText("lax/new.js", text, { overrides, only: [EQUALITY_KEY[name]] });
      expect(forced.diagnostics.map(({ severity, span }) => [severity, span.start.column])).toEqual([
        ["warning", 13],
      ]);
      expect(await briefs(linter, ["a.js"], { overrides })).toEqual({ "a.js": "" });

      const [strict, lax] = await linter.effectiveRules(["a.js", "lax/new.js"]);
      expect(strict.rules).toEqual({ [DEBUGGER_KEY[name]]: { severity: "error", options: [] } });
      expect(lax.rules).toEqual({});
      const [known, unknown] = await linter.describeRules([EQUALITY_KEY[name], "no-such-rule"], "a.js");
      expect(known.options.map((option) => option.name)).toEqual([name === "biome" ? "ignoreNull" : "null"]);
      expect(unknown).toBeNull();
      expect(project.snapshot()).toEqual(before);
    });

    test("runs under a named config, whose path overrides still apply", async () => {
      const named = {
        eslint: ["configs/other.mjs", eslintConfig({ files: ["src/**"], rules: { eqeqeq: "error" } })],
        biome: [
          "configs/other.json",
          {
            linter: { rules: { recommended: false } },
            overrides: [
              { includes: ["src/**"], linter: { rules: { suspicious: { noDoubleEquals: "error" } } } },
            ],
          },
        ],
        oxlint: [
          "configs/other.json",
          {
            categories: { correctness: "off" },
            overrides: [{ files: ["src/**"], rules: { eqeqeq: "error" } }],
          },
        ],
      };
      const [configFile, content] = named[name];
      const text = "debugger; a == b;\n";
      const { linter } = await open(
        name,
        tools,
        { ...DEBUGGER_CONFIGS, [configFile]: content, "src/a.js": text, "b.js": text },
        { configFile },
      );
      expect(await briefs(linter, ["src/a.js", "b.js"])).toEqual({ "src/a.js": "1:13", "b.js": "" });
      expect(await linter.configFiles(["src/a.js"])).toEqual([configFile]);
      expect(Object.keys((await linter.effectiveRules(["src/a.js"]))[0].rules)).toEqual([EQUALITY_KEY[name]]);
      expect((await linter.plan(["b.js"]))[0].state).toBe("checked");
    });

    test("fails with the tool's own words on a broken config", async () => {
      const { linter } = await open(name, tools, {
        "eslint.config.mjs": eslintConfig({ rules: { "no-debuger": "error" } }),
        "biome.json": { linter: { rules: { suspicious: { "no-debuger": "error" } } } },
        ".oxlintrc.json": { rules: { "no-debuger": "error" } },
        "a.js": "x();\n",
      });
      await expect(linter.checkFiles(["a.js"])).rejects.toMatchObject({
        kind: "tool-config",
        output: expect.stringContaining("no-debuger"),
      });
    });

    // Links to files need special rights on Windows.
    test.skipIf(process.platform === "win32")(
      "never takes a link that the tool dropped for clean",
      async () => {
        const { project, linter } = await open(name, tools, { ...DEBUGGER_CONFIGS, "a.js": "debugger;\n" });
        symlinkSync("a.js", project.path("link.js"));
        const found = await briefs(linter, ["a.js", "link.js"]);
        expect(found["a.js"]).toBe("1:1");
        expect(["1:1", "ignored"]).toContain(found["link.js"]);
      },
    );
  },
);

describe("opening", () => {
  test("a misspelt name gets the nearest one", async () => {
    await expect(openLinter("oxlnt", { cwd: "." })).rejects.toMatchObject({
      hint: expect.stringContaining('Did you mean "oxlint"?'),
    });
  });

  test.each(LINTERS)("%s refuses arguments that would write", async (name) => {
    await expect(open(name, "older", {}, { args: ["--fix"] })).rejects.toThrow("would make");
    await expect(open(name, "older", {}, { args: ["--config=x"] })).rejects.toThrow("cannot be passed on");
  });

  test("a closed linter says so", async () => {
    const { linter } = await open("biome", "older", { "a.js": "" });
    await linter.close();
    await expect(linter.checkFiles(["a.js"])).rejects.toThrow("biome was closed");
  });
});

import { LintReportSchema, OutcomeSchema } from "@concord/compare";
import { createProject, fakeTool } from "@concord/testing";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { biome, concord, oxlint } from "./cli-support.ts";

const COMPARE = "compare lint --baseline biome --candidate oxlint";
const projectOf = (files, options = {}) => createProject(files, { tools: "newer", ...options });
const STRICT = biome({ suspicious: { noDebugger: "error", noVar: "warn" } });

describe.concurrent("compare lint", () => {
  test("opens with the answer, and gives the same bytes every time", async (context) => {
    const project = projectOf({
      ...STRICT,
      ...oxlint({ "no-debugger": "error" }),
      "src/a.js": "debugger;\nvar a; // \x1B[2J\n",
      "src/b.min.js": "debugger;\n",
      "src/broken.js": "x(;\n",
      "src/notes.txt": "",
    });
    const before = project.snapshot();
    const { code, stdout, stderr } = await concord(project, `${COMPARE} src`);
    expect([code, stderr]).toEqual([1, ""]);
    await context.expect(stdout).toMatchFileSnapshot("snapshots/compare-lint.txt");
    expect((await concord(project, `${COMPARE} src`)).stdout).toBe(stdout);
    expect(project.snapshot()).toEqual(before);

    const { json } = await concord(project, `${COMPARE} src --json`);
    expect(v.parse(v.object({ ...LintReportSchema.entries, outcome: OutcomeSchema }), json)).toEqual(json);
    expect(json.files[1]).toMatchObject({
      baseline: { state: "checked", uncompared: 1 },
      candidate: { state: "ignored" },
    });
    expect(json.summary.agreement).toEqual({ count: 1, of: 2, percent: 50 });
  });

  test("--fail-on decides the exit code", async () => {
    const project = projectOf({ ...STRICT, ...oxlint({ "no-debugger": "warn" }), "a.js": "debugger;\n" });
    const codeFor = async (flags) =>
      (await concord(project, `${COMPARE} a.js --no-explain ${flags}`.trim())).code;
    const flags = [
      "",
      "--fail-on lost,gained",
      "--fail-on lost --fail-on message",
      "--fail-on none",
      "--fail-on lsot",
      "--fail-on none,lost",
    ];
    expect(await Promise.all(flags.map(codeFor))).toEqual([1, 0, 1, 0, 2, 2]);
  });

  test("says that silence shows nothing, and first that a side ran on its defaults", async () => {
    const project = projectOf({ "eslint.config.mjs": "export default [{}];\n", "a.js": "x();\n" });
    const { code, stdout } = await concord(project, "compare lint --baseline eslint --candidate oxlint a.js");
    expect(code).toBe(0);
    expect(stdout.split("\n").slice(0, 4)).toEqual([
      "! Oxlint has no config here, so it ran on its defaults. To carry your settings over, run: npx @oxlint/migrate",
      "",
      "Neither linter found anything in 1 file.",
      expect.stringContaining("This shows nothing about their rules"),
    ]);
  });

  test("nothing compared is no agreement", async () => {
    const { code, json } = await concord(projectOf({ "notes.txt": "" }), `${COMPARE} --json --fail-on none`);
    expect([code, json.outcome.result, json.summary.agreement.percent]).toEqual([3, "unsure", null]);
  });

  test("caps its examples, says how to see the rest, and colours only a terminal", async () => {
    const project = projectOf({ ...STRICT, ...oxlint({}), "a.js": "debugger;\n".repeat(7) });
    const line = `${COMPARE} a.js --no-explain`;
    const [capped, all, terminal, plain] = await Promise.all([
      concord(project, line),
      concord(project, `${line} --all`),
      concord(project, `${line} --timings`, { isTTY: true }),
      concord(project, line, { isTTY: true, env: { NO_COLOR: "1" } }),
    ]);
    expect([capped, all].map(({ stdout }) => stdout.match(/^lost a\.js/gm).length)).toEqual([5, 7]);
    expect(capped.stdout).toContain("Showing 5 of 7 differences. For the rest, add --all");
    expect(terminal.stdout).toContain("\x1B[31m");
    expect(terminal.stderr).toMatch(/Linting… 0%.*Timings: total/s);
    expect(plain.stdout).toBe(capped.stdout);
  });

  test("writes several reports in one run, and does not compare them in the next", async () => {
    const project = projectOf({ ...STRICT, ...oxlint({}), "a.js": "x();\n" });
    const line = `${COMPARE} --reporter terminal=out/a.txt --reporter json --output out/b.json`;
    expect((await concord(project, line)).stdout).toBe("");
    const first = [project.read("out/a.txt"), project.read("out/b.json")];
    await concord(project, line);
    expect([project.read("out/a.txt"), project.read("out/b.json")]).toEqual(first);
    expect(first[1]).toBe(`${JSON.stringify(JSON.parse(first[1]), null, 2)}\n`);
  });

  test("takes sides, pairs and exclusions from concord.toml, also from a subfolder", async () => {
    const project = projectOf(
      {
        "concord.toml": `version = 1
          exclude = ["src/vendor"]
          lint = { baseline = "old", candidate = "oxlint", fail_on = ["lost"] }
          sides.old = { tool = "oxlint", config = "old.json", args = ["-D", "no-var"] }
          [[pairs]]
          rules = ["oxlint:no-eq-null", "oxlint:eslint(eqeqeq)"]`,
        "old.json": oxlint({ "no-eq-null": "error" })[".oxlintrc.json"],
        ...oxlint({ eqeqeq: "error", "no-var": "error" }),
        "src/a.js": "var a = b == null;\n",
        "src/vendor/b.js": "",
      },
      { git: true },
    );
    const { code, json } = await concord(project, "compare lint --cwd src --json");
    expect([code, json.baseline.config, json.files.map(({ path }) => path)]).toEqual([
      0,
      ["../old.json"],
      ["a.js"],
    ]);
    expect(json.rules.map(({ baseline, candidate }) => `${baseline} ${candidate}`)).toEqual([
      "eslint(no-eq-null) eslint(eqeqeq)",
      "eslint(no-var) eslint(no-var)",
    ]);
  });

  test("20,000 files fit", async () => {
    const name = (index) => `a-folder-with-a-long-name-${index % 50}/file ${index}.js`;
    const files = Object.fromEntries(
      Array.from({ length: 20_000 }, (_, index) => [name(index), index === 19_999 ? "debugger;" : "x();"]),
    );
    const { json } = await concord(
      projectOf({ ...STRICT, ...oxlint({ "no-debugger": "error" }), ...files }),
      `${COMPARE} --json`,
    );
    expect([json.summary.files.compared, json.findings.map(({ path }) => path)]).toEqual([
      20_000,
      [name(19_999)],
    ]);
  });
});

describe("wrong usage is exit 2, with the cause", () => {
  const project = projectOf({
    "a.js": "",
    "out/x": "",
    "bad.toml": "version = 1\n[lint]\nbasline = 'x'\n",
    "half.json": '{"schema":"concord.record/1","fi',
  });
  test.each([
    ["compare lint --baseline biome", "No candidate is named."],
    ["compare lint --baseline eslnt --candidate biome", 'Did you mean "eslint"?'],
    ["compare lint --baseline prettier --candidate biome", '"prettier" is not a known linter.'],
    ["compare lint --baseline left-pad@1.0.0 --candidate biome", '"left-pad" is not a known linter.'],
    ["compare lint --baseline eslint@^9 --candidate biome", "not a plain version or a tag"],
    ["compare lint --baseline eslint@npm:x@1.0.0 --candidate biome", "not a plain version or a tag"],
    ["compare lint --baseline eslint@file:../x --candidate biome", "not a plain version or a tag"],
    ["compare lint --baseline gone.json --candidate biome", "gone.json does not exist."],
    ["compare lint --baseline half.json --candidate biome", "may be cut short"],
    ["compare lnt", "Allowed choices are lint, format"],
    [`${COMPARE} missing.js`, "The path missing.js does not exist."],
    [`${COMPARE} --cwd nowhere`, "does not exist"],
    [`${COMPARE} --cwd a.js/below`, "does not exist"],
    [`${COMPARE} --config bad.toml`, 'bad.toml:3: unknown key "lint.basline". Did you mean "baseline"?'],
    [`${COMPARE} --candidate-config gone.json`, "The config file gone.json does not exist."],
    [`${COMPARE} --jobs 0`, "whole number"],
    [`${COMPARE} --timeout soon`, "number of seconds"],
    [`${COMPARE} --reporter htlm`, 'Did you mean "html"?'],
    [`${COMPARE} --reporter terminal`, "Two reports would go to the same place."],
    [`${COMPARE} --output a.txt --output b.txt`, "no reporter to write it"],
    [`${COMPARE} --output out`, "out is a folder."],
    [`${COMPARE} --accepted gone.json`, "gone.json does not exist."],
    ["record lint --tool biome", "Add --output FILE."],
  ])("%s", async (line, words) => {
    const { code, json, stderr } = await concord(project, `${line} --json`);
    expect([code, json.schema, json.error.kind]).toEqual([2, "concord.error/1", "usage"]);
    expect(stderr).toContain(words);
  });
});

test("a crash is exit 3, with the tool's own words as text", async () => {
  const crashing = fakeTool(
    { packageName: "oxlint", bin: "oxlint", version: "1.75.0" },
    'console.error("no \\x07luck"); process.exit(101)',
  );
  const { code, stdout, stderr } = await concord(
    createProject({ ...crashing, "a.js": "" }),
    "compare lint --baseline oxlint --candidate oxlint",
  );
  expect([code, stdout]).toEqual([3, ""]);
  expect(stderr).toBe(
    "concord: oxlint crashed.\n  no \\x07luck\nRun oxlint by itself in the project folder to see why.\n",
  );
});

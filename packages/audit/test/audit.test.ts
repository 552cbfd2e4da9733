import { createProject, toolSets } from "@concord/testing";
import * as v from "valibot";
import { beforeAll, describe, expect, it } from "vitest";
import { audit, type AuditReport, AuditReportSchema, judgeAudit } from "../src/index.ts";
import { biomeConfig, eslintConfig, oxlintConfig, pluginProject, row, shown, verdicts } from "./support.ts";

const SOURCES = { "src/a.js": "export {};\n", "src/b.js": "export {};\n" };

describe.each(toolSets)("ESLint to Oxlint, %s", (tools) => {
  const project = createProject(
    {
      ...SOURCES,
      "src/quiet.js": [
        'const glob = "/*"; // eslint-disable-line no-debugger',
        "/* eslint no-debugger: off */",
        'const text = "/* eslint eqeqeq: off */";',
        "/* eslint no-undef: off */",
        "// eslint-disable-next-line no-new-object",
        "/* eslint no-octal-escape: off */",
      ].join("\r\n"),
      "test/a.js": "",
      "vendor/a.js": "",
      "eslint-suppressions.json": {},
      ...eslintConfig(
        {
          rules: {
            "no-debugger": "error",
            "no-undef": "error",
            "prefer-const": "error",
            "no-var": "error",
            "no-new-object": "error",
            "no-console": ["error", { allow: ["table"] }],
            "no-octal-escape": "error",
            "no-restricted-globals": ["error", "event"],
            "no-restricted-syntax": ["error", "WithStatement"],
            "max-params": ["error", 20],
          },
        },
        { ignores: ["vendor/**"] },
      ),
      ...oxlintConfig({
        rules: {
          "no-debugger": "error",
          "prefer-const": "warn",
          "no-var": "error",
          "no-object-constructor": "error",
          "no-console": "error",
          "no-restricted-globals": ["error", "event"],
          "max-params": ["error", 20],
          "no-alert": "warn",
        },
        overrides: [{ files: ["test/**"], rules: { "no-var": "off" } }],
      }),
    },
    { tools },
  );
  const before = project.snapshot();
  let report: AuditReport;
  beforeAll(async () => {
    report = await audit({ cwd: project.cwd, baseline: "eslint", candidate: "oxlint" });
  });

  it("gives each rule its status and evidence", () => {
    expect(verdicts(report)).toEqual({
      "max-params": "kept probe",
      "no-console": "changed probe options wider",
      "no-debugger": "kept probe",
      "no-new-object": "kept probe",
      "no-octal-escape": "superseded probe",
      "no-restricted-globals": "kept probe",
      "no-restricted-syntax": "missing config",
      "no-undef": "off probe",
      "no-var": "changed probe files",
      "prefer-const": "changed probe severity",
    });
    expect(report.summary).toMatchObject({
      rules: 10,
      kept: 4,
      changed: 3,
      off: 1,
      missing: 1,
      probed: 9,
      files: 4,
    });
    expect(v.parse(AuditReportSchema, report)).toEqual(report);
  });

  it("says why a rule has no probe as evidence", () => {
    const why = (rule: string) => row(report, rule).groups[0]!.unprobed;
    expect(["no-restricted-syntax", "no-undef"].map(why)).toEqual(["no-probe", null]);
  });

  it("judges each group of files", () => {
    expect(report.groups.map(({ files }) => files)).toEqual([
      ["src/a.js", "src/b.js", "src/quiet.js"],
      ["test/a.js"],
    ]);
    expect(row(report, "no-var")).toMatchObject({
      detail: "off on 1 of 4 files: eslint/no-var is not enabled",
      groups: [{ status: "kept" }, { status: "off", probe: { path: "test/a.js" } }],
      fixProven: true,
    });
  });

  it("lists additions, and what would still need the baseline", () => {
    expect(report.additions).toEqual([
      { rule: "eslint/no-alert", counterparts: ["no-alert"], severity: "warning", groups: [1, 2], files: 4 },
    ]);
    expect(report.stillNeedBaseline).toEqual(["no-restricted-syntax"]);
  });

  it("lists the suppressions that are not honoured", () => {
    expect(
      report.suppressions.map(({ path, line, reason, matters }) => [path, line, reason, matters]),
    ).toEqual([
      ["eslint-suppressions.json", null, "not-read", true],
      ["src/quiet.js", 2, "not-read", true],
      ["src/quiet.js", 4, "not-read", true],
      ["src/quiet.js", 5, "other-name", true],
      ["src/quiet.js", 6, "not-read", false],
    ]);
  });

  it("counts off and missing as lost, and changed as severity", () => {
    const { differences, doubt } = judgeAudit(report);
    expect(differences.map(({ id, kinds }) => `${id} ${kinds.join()}`)).toEqual([
      "rule:no-console severity",
      "rule:no-restricted-syntax lost",
      "rule:no-undef lost",
      "rule:no-var severity",
      "rule:prefer-const severity",
    ]);
    expect(doubt).toBeNull();
  });

  it("opens with the answer and ends with what still needs the baseline", () => {
    const text = shown(report);
    expect(text).toMatch(
      /^Of 10 rules that ESLint enables, Oxlint keeps 4 \(4 confirmed by a probe, 0 by its config only\), changes 3 and loses 2; it has no need of 1\.\n/,
    );
    expect(text).toMatch(/no-console +probe +options: allow \["table"\] → not set/);
    expect(text).toContain("src/quiet.js:2:1  /* eslint no-debugger: off */");
    expect(text).toMatch(/still need ESLint \(1 rule\)\n {2}no-restricted-syntax$/);
    expect(text).not.toContain("Kept");
    expect(shown(report, true)).toMatch(/Kept \(4\)[^]*2: 1 file, such as test\/a\.js/);
  });

  it("leaves the project as it was", () => {
    expect(project.snapshot()).toEqual(before);
  });
});

describe("other baselines", () => {
  const { cwd } = createProject(
    {
      ...SOURCES,
      "src/style.css": "a {}\n",
      ...eslintConfig({ rules: { "no-debugger": "error", "no-var": "warn" } }),
      ...oxlintConfig({
        rules: { "no-debugger": "error", "no-var": "error", eqeqeq: "error", "no-unused-vars": "error" },
      }),
      ...biomeConfig({
        suspicious: { noDebugger: "error", noDoubleEquals: "error" },
        correctness: { noUnusedVariables: "error", noUnknownProperty: "error" },
      }),
    },
    { tools: "newer" },
  );

  it("Biome to ESLint, where a style sheet is lost as a file and changes no rule", async () => {
    const report = await audit({ cwd, baseline: "biome", candidate: "eslint", paths: ["src"] });
    expect(verdicts(report)).toEqual({
      noDebugger: "kept probe",
      noDoubleEquals: "off probe",
      noUnknownProperty: "missing config",
      noUnusedVariables: "off probe",
    });
    expect(report.uncheckedFiles).toMatchObject([{ path: "src/style.css", state: "unsupported" }]);
    expect(judgeAudit(report).differences.at(-1)).toMatchObject({
      id: "file:src/style.css",
      kinds: ["files"],
    });
    expect(shown(report)).toContain("Checked by Biome only (1 file)");
  });

  it("Oxlint to Biome, where one rule is three and a default differs", async () => {
    const report = await audit({ cwd, baseline: "oxlint", candidate: "biome" });
    expect(verdicts(report)).toEqual({
      "eslint/eqeqeq": "changed probe coverage",
      "eslint/no-debugger": "kept probe",
      "eslint/no-unused-vars": "changed probe coverage",
      "eslint/no-var": "off probe",
    });
    expect(JSON.parse(row(report, "eslint/no-unused-vars").fix!).linter.rules.correctness).toMatchObject({
      noUnusedImports: expect.anything(),
      noUnusedFunctionParameters: expect.anything(),
    });
    expect(row(report, "eslint/eqeqeq").detail).toBe("does not report: if (tea == null) { pour(); }");
  });
});

it("sees through a config that names rules which do not run", async () => {
  const rules = {
    "jsx-a11y/alt-text": "error",
    "getter-return": "error",
    "jest/no-focused-tests": "error",
    "react/jsx-uses-vars": "error",
    "@typescript-eslint/no-explicit-any": "error",
  };
  const { cwd } = pluginProject(rules, {
    "src/a.jsx": "",
    "src/a.ts": "",
    "old/a.js": "",
    ...oxlintConfig({
      plugins: ["typescript", "jest"],
      rules: { ...rules, "react/jsx-uses-vars": undefined },
      overrides: [{ files: ["old/**"], rules: { "typescript/no-explicit-any": "off" } }],
    }),
  });
  const report = await audit({ cwd, baseline: "eslint", candidate: "oxlint", paths: ["src", "old"] });
  expect(report.rules.map(({ rule, status, detail }) => [rule, status, detail])).toEqual([
    // Where no file can hold a type, the rule's absence is no change.
    ["@typescript-eslint/no-explicit-any", "kept", "runs as typescript/no-explicit-any"],
    ["getter-return", "changed", "changed on 2 of 3 files: misses the probe in a .ts file"],
    ["jest/no-focused-tests", "kept", "runs as jest/no-focused-tests"],
    [
      "jsx-a11y/alt-text",
      "off",
      'jsx_a11y/alt-text is configured, but its plugin "jsx-a11y" is not in "plugins"',
    ],
    ["react/jsx-uses-vars", "superseded", "reports nothing itself; it only serves other rules"],
  ]);
  expect(report.stillNeedBaseline).toEqual(["getter-return"]);
  expect(shown(report)).toContain("changes 1 and loses 1; it has no need of 1.");
});

it("probes a component file inside its script block", async () => {
  const { cwd } = createProject(
    {
      "src/a.vue": "<script>\n</script>\n",
      ...oxlintConfig({ rules: { "no-debugger": "error" } }),
      ...biomeConfig({}),
    },
    { tools: "newer" },
  );
  const report = await audit({ cwd, baseline: "oxlint", candidate: "biome" });
  expect(row(report, "eslint/no-debugger")).toMatchObject({
    status: "off",
    fixProven: true,
    groups: [{ probe: { path: "src/a.vue", text: "<script>\ndebugger;\n</script>\n" } }],
  });
});

describe("when there is nothing to stand on", () => {
  const { cwd } = createProject(
    {
      ...SOURCES,
      "notes.txt": "",
      ...oxlintConfig({ rules: { "no-debugger": "error" } }),
      "biome.json": { files: { includes: ["lib/**"] } },
    },
    { tools: "newer" },
  );

  it("refuses files that the baseline does not check", async () => {
    await expect(
      audit({ cwd, baseline: "oxlint", candidate: "biome", paths: ["notes.txt"] }),
    ).rejects.toThrow("Oxlint checks none of these files, so there is nothing to audit.");
  });

  it("doubts a run in which the candidate checks no file", async () => {
    const report = await audit({ cwd, baseline: "oxlint", candidate: "biome" });
    expect(row(report, "eslint/no-debugger")).toMatchObject({ status: "off", evidence: "config", fix: null });
    expect(judgeAudit(report).doubt).toBe("No file is checked by both sides, so no rule was probed.");
  });
});

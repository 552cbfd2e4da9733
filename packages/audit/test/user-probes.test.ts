import { createProject } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { audit, judgeAudit } from "../src/index.ts";
import { readUserProbes } from "@concord/probes";
import { oxlintConfig, row, shown, verdicts } from "./support.ts";

const PLUGIN = `
const reporting = (selector) => ({ create: (context) => ({ [selector]: (node) => context.report({ node, message: "No." }) }) });
export default {
  meta: { name: "team" },
  rules: {
    "no-moment": reporting("Identifier[name='moment']"),
    "no-lodash": reporting("Identifier[name='lodash']"),
    "no-pause": reporting("DebuggerStatement"),
    "no-yield": reporting("YieldExpression"),
    "no-await": reporting("AwaitExpression"),
    fragile: { create: () => ({ "Identifier[name='boom']"() { throw new Error("It broke."); } }) },
  },
};`;

function project(rules: string[], files: Record<string, string | object>) {
  const settings = JSON.stringify(Object.fromEntries(rules.map((rule) => [`team/${rule}`, "error"])));
  const config = `import team from "./team.mjs";\nexport default [{ ignores: ["*.mjs"] }, { plugins: { team }, rules: ${settings} }];`;
  return createProject(
    { "src/a.js": "", "team.mjs": PLUGIN, "eslint.config.mjs": config, ...files },
    { tools: "newer" },
  );
}

describe("probes from a folder", () => {
  it("are evidence for a project's own rules", async () => {
    const { cwd } = project(["no-moment", "no-lodash", "no-pause", "no-yield", "no-await", "fragile"], {
      "concord.toml": 'version = 1\n[audit]\nprobes = "probes"\n',
      "probes/README.md": "",
      "probes/team/no-moment.js": "\uFEFFmoment();\r\n",
      "probes/team/no-lodash.first.ts": "lodash();",
      "probes/team/no-pause.js": "debugger;\n",
      "probes/team/no-yield.js": "nothing();\n",
      "probes/team/no-yield.2.js": "not javascript\n",
      "probes/team/no-yield.vue": "<template />\n",
      "probes/team/no-monent.js": "moment();\n",
      "probes/team/fragile.js": "boom();\n",
      ...oxlintConfig({
        jsPlugins: ["./team.mjs"],
        rules: { "team/no-moment": "error", "no-debugger": "error" },
      }),
    });
    const report = await audit({ cwd, baseline: "eslint", candidate: "oxlint" });
    expect(verdicts(report)).toEqual({
      "team/fragile": "unknown config",
      "team/no-await": "unknown config",
      "team/no-lodash": "missing probe",
      "team/no-moment": "kept probe",
      "team/no-pause": "unknown probe",
      "team/no-yield": "unknown config",
    });
    expect(row(report, "team/no-pause").detail).toContain("eslint(no-debugger) reports the same code");
    expect(report.groups).toMatchObject([{ files: ["src/a.js"] }]);
    expect(report.idleProbes.map(({ file, reason }) => `${file}: ${reason}`)).toEqual([
      "probes/team/fragile.js: the baseline cannot check it",
      "probes/team/no-monent.js: the baseline enables no rule named team/no-monent",
      "probes/team/no-yield.2.js: the baseline cannot check it",
      "probes/team/no-yield.js: the baseline does not report it",
      "probes/team/no-yield.vue: no file that both sides check can hold it",
    ]);
    expect(shown(report)).toContain("eslint, for 1 rule: It broke.");
    expect(judgeAudit(report).doubt).toBeNull();
  });

  it("follow a pair from concord.toml", async () => {
    const { cwd } = project(["no-pause"], {
      "concord.toml": 'version = 1\n[[pairs]]\nrules = ["eslint:team/no-pause", "oxlint:no-debugger"]\n',
      "mine/team/no-pause.js": "debugger;\n",
      ...oxlintConfig({ rules: { "no-debugger": "error" } }),
    });
    const report = await audit({ cwd, baseline: "eslint", candidate: "oxlint", probes: "mine" });
    expect(verdicts(report)).toEqual({ "team/no-pause": "kept probe" });
    expect(shown(report)).toMatch(/No rule is known to still need ESLint\.$/);
  });

  it.each([
    [{}, "There is no folder of probes at probes."],
    [{ "probes/no-foo": "" }, "The probe probes/no-foo has no extension."],
    [{ "probes/no-foo.js": Buffer.from("\uFEFFfoo();", "utf16le") }, "The probe probes/no-foo.js is UTF-16"],
  ])("are refused when they cannot be read (%#)", (files, message) => {
    expect(() => readUserProbes(createProject(files).cwd, "probes")).toThrow(message);
  });
});

it("puts no probe in the place of the candidate's own plugin", async () => {
  const { cwd } = createProject(
    {
      "a.mjs": "",
      "team.mjs": PLUGIN,
      "first.json": {
        categories: { correctness: "off" },
        rules: { "no-debugger": "error", "no-var": "error" },
      },
      ".oxlintrc.json": { jsPlugins: ["./team.mjs"], rules: { "no-debugger": "error", "no-var": "error" } },
    },
    { tools: "newer" },
  );
  const report = await audit({ cwd, baseline: "oxlint", baselineConfig: "first.json", candidate: "oxlint" });
  expect(verdicts(report)).toEqual({ "eslint/no-debugger": "kept probe", "eslint/no-var": "kept probe" });
  expect(report.failures).toEqual([]);
});

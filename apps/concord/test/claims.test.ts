import { execFileSync } from "node:child_process";
import { realpathSync, symlinkSync } from "node:fs";
import { mergeJson } from "@concord/core";
import { createProject, fakeTool, fieldCase, fixturePath, repositoryPath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { concord } from "./cli-support.ts";

const open = (name, prepare) => fieldCase(`claims/${name}`, "plugins", prepare);
const json = async (project, line) => (await concord(project, `${line} --json`)).json;
const compare = (project, candidate, more = "") =>
  json(project, `compare lint --baseline eslint --candidate ${candidate}${more}`);
const audit = (project, candidate, more = "") =>
  json(project, `audit --baseline eslint --candidate ${candidate}${more}`);
const format = (project, more = "") =>
  concord(project, `compare format --baseline prettier --candidate oxfmt${more}`);
const fates = ({ rules }) => rules.map(({ rule, status, changes }) => [rule, status, ...changes].join(" "));
const causes = ({ findings }) =>
  findings
    .filter(({ cause }) => cause)
    .map(({ status, cause }) => `${status} ${cause.reason ?? cause.kind}${cause.proven ? "" : "?"}`);
const NODE = Number.parseInt(process.versions.node);

/** Does what the report tells a user to do with a JSON config. */
function paste(project, fixes) {
  for (const { file, place, text } of fixes) {
    const [config, lines] = [JSON.parse(project.read(file)), JSON.parse(text)];
    const overrides = [...(config.overrides ?? []), lines];
    project.write({
      [file]: place.startsWith("merged") ? mergeJson(config, lines) : { ...config, overrides },
    });
  }
}

describe.concurrent("a cause", () => {
  test.each([
    ["globals-called-behaviour", "oxlint", ["gained environment"], "the globals of ESLint"],
    [
      "env-not-inherited-by-extends",
      "oxlint",
      ["gained environment", "gained environment"],
      "the globals of ESLint",
    ],
    ["biome-vue-template-not-read", "biome", ["gained environment", "gained environment"], "markup"],
    ["boolean-option-called-behaviour", "oxlint", ["gained environment"], "the TypeScript config of ESLint"],
    ["inverse-option-cause", "biome", ["gained options"], '"style" set to "inlineType"'],
    ["limit-not-carried-over", "biome", ["lost rule-off"], "the options that it has for ESLint"],
    ["extglob-kept-but-dead", "oxlint", ["lost rule-off"], "is off"],
    ["ignore-patterns-not-inherited", "oxlint", ["gained scope"], "ESLint does not check this file"],
  ])("%s, and its lines remove it", async (name, candidate, expected, detail) => {
    const project = open(name);
    const report = await compare(project, candidate);
    expect(causes(report)).toEqual(expected);
    expect(report.findings[0].cause.detail).toContain(detail);
    expect(report.outcome.result).toBe("differences");
    paste(project, report.fixes);
    expect((await compare(project, candidate)).summary).toMatchObject({ lost: 0, gained: 0 });
  });

  test("is found where a generated tsconfig is needed", async () => {
    const project = open("oxlint-generated-tsconfig");
    const compilerOptions = {
      module: "esnext",
      moduleResolution: "bundler",
      paths: { "$lib/*": ["../src/lib/*"] },
    };
    project.write({ ".svelte-kit/tsconfig.json": { compilerOptions, include: ["../src"] } });
    expect(causes(await compare(project, "oxlint", " src"))).toEqual(["lost rule-off"]);
    expect(fates(await audit(project, "oxlint", " src"))).toEqual([
      "@typescript-eslint/no-floating-promises kept",
      "no-debugger off",
    ]);
  });

  test("is not proven behaviour where the sides cannot be given the same settings", async () => {
    const config = `import imports from "eslint-plugin-import";
      export default [{ plugins: { import: imports }, settings: { "import/core-modules": ["virtual"] }, rules: { "import/no-unresolved": "error" } }];`;
    const biome = {
      linter: { rules: { recommended: false, correctness: { noUnresolvedImports: "error" } } },
    };
    const project = createProject(
      { "eslint.config.mjs": config, "biome.json": biome, "a.js": 'import a from "virtual";\n' },
      { tools: "plugins" },
    );
    const [{ cause }] = (await compare(project, "biome", " a.js")).findings;
    expect(cause).toMatchObject({
      kind: "behaviour",
      proven: false,
      detail: expect.stringContaining("could not be given the plugin settings"),
    });
  });
});

describe.concurrent("the audit", () => {
  test.each([
    ["approximate-pair-called-kept", "biome", "", ["no-labels changed coverage"]],
    ["kept-but-wider", "biome", " a.js", ["no-delete-var changed wider", "no-empty changed wider"]],
    ["extglob-kept-but-dead", "oxlint", "", ["n/no-path-concat off"]],
    ["renamed-plugins-unknown", "oxlint", "", ["ts/no-explicit-any kept"]],
    [
      "svelte-template-rules-kept",
      "oxlint",
      "",
      ["svelte/no-at-html-tags unknown", "svelte/require-each-key unknown"],
    ],
    ["eslint-processor", "eslint", " --candidate-config next.config.js", ["eqeqeq kept", "no-debugger off"]],
    [
      "biome-counterparts-unknown",
      "biome",
      "",
      ["@tanstack/query/stable-query-client kept", "react-hooks/purity kept", "react-hooks/refs kept"],
    ],
  ])("%s", async (name, candidate, more, expected) => {
    const report = await audit(open(name), candidate, more);
    expect(fates(report)).toEqual(expected);
    expect(report.rules.map(({ evidence }) => evidence)).not.toContain("config");
    expect(report.additions.filter(({ rule }) => /svelte|any/.test(rule))).toEqual([]);
  });

  test("knows Biome's assist", async () => {
    const project = open("biome-sorts-imports-as-assist");
    const { rules } = await audit(project, "biome");
    expect(rules.map(({ counterparts, status }) => [counterparts, status])).toEqual(
      Array(2).fill([["organizeImports"], "changed"]),
    );
    expect((await compare(project, "biome", " src")).summary).toMatchObject({ lost: 0, gained: 0 });
  });

  test("carries a limit over under its other name", async () => {
    const project = open("limit-not-carried-over");
    paste(project, (await audit(project, "biome")).fixes);
    expect(JSON.parse(project.read("biome.json")).linter.rules.complexity.useMaxParams.options).toEqual({
      max: 2,
    });
    expect(fates(await audit(project, "biome"))).toEqual(["max-params kept"]);
  });

  test("scopes its lines as the baseline scopes the rule", async () => {
    const project = open("paste-overreaches");
    const { fixes, riskyFixes } = await audit(project, "oxlint");
    expect([fixes.map(({ text }) => JSON.parse(text)), riskyFixes]).toEqual([
      [{ files: ["**/*.js"], rules: { "no-undef": "error" } }],
      [],
    ]);
  });

  test("sets lines that add findings apart, with their number", async () => {
    const project = createProject(
      {
        "eslint.config.mjs": 'export default [{ rules: { "no-var": "error", "no-debugger": "error" } }];\n',
        "biome.json": { linter: { rules: { recommended: false } } },
        "a.js": "// eslint-disable-next-line no-debugger\ndebugger;\n",
      },
      { tools: "newer" },
    );
    const { fixes, riskyFixes } = await audit(project, "biome");
    expect(fixes).toMatchObject([{ rules: ["no-var"], adds: 0 }]);
    expect(riskyFixes).toMatchObject([{ rules: ["no-debugger"], adds: 1 }]);
  });

  test("gives the option that keeps what an older version did", async () => {
    const newer = realpathSync(fixturePath("tools-newer/node_modules/eslint"));
    const project = open("eslint10-advice-is-noop");
    project.write({
      "concord.toml": `version = 1\n[sides.next]\ntool = "eslint"\nlocation = ${JSON.stringify(newer)}\n`,
    });
    expect((await audit(project, "next")).fixes[0].text).toContain('"reportGlobalThis":false');
  });

  test("offers the original rule as a plugin, and classes what needs no counterpart", async () => {
    const config = `import imports from "eslint-plugin-import";
      export default [{ plugins: { import: imports }, rules: { "import/order": "error", indent: "error", "no-dupe-args": "error" } }];`;
    const project = createProject(
      {
        "eslint.config.mjs": config,
        ".oxlintrc.json": { categories: { correctness: "off" } },
        "a.js": "export {};\n",
        "package.json": {},
      },
      { tools: "plugins" },
    );
    const before = await audit(project, "oxlint");
    expect(fates(before)).toEqual(["import/order missing", "indent formatting", "no-dupe-args superseded"]);
    paste(project, before.fixes);
    expect(JSON.parse(project.read(".oxlintrc.json")).jsPlugins).toEqual([
      { name: "import-js", specifier: "eslint-plugin-import" },
    ]);
    expect(fates(await audit(project, "oxlint"))[0]).toBe("import/order kept");
  });

  test("reads the plugins of a config that is a script", async () => {
    const project = open("oxlint-ts-jsplugins");
    // Node 20 cannot load TypeScript, and the text is JavaScript too.
    project.write({
      "oxlint.mjs": project.read("oxlint.config.ts"),
      "package.json": { type: "module", scripts: NODE < 22 ? { lint: "oxlint -c oxlint.mjs" } : {} },
    });
    if (NODE < 22) project.git("rm", "--quiet", "oxlint.config.ts");
    const { rules, outcome } = await audit(project, "oxlint", " src");
    expect([fates({ rules }), outcome.result]).toEqual([["local/no-foo kept"], "pass"]);
  });
});

describe.concurrent("a comparison", () => {
  test.each([
    ["renamed-plugins-unknown", "oxlint", 1],
    ["same-finding-lost-and-gained", "oxlint", 1],
    ["type-aware-flag-in-script", "oxlint", 1],
    ["biome-counterparts-unknown", "biome", 3],
  ])("%s loses and gains nothing", async (name, candidate, findings) => {
    expect((await compare(open(name), candidate)).summary).toMatchObject({ findings, lost: 0, gained: 0 });
  });

  test("shows the script that a side follows, and takes its paths", async () => {
    const project = open("type-aware-flag-in-script");
    project.write({
      "package.json": {
        type: "module",
        scripts: { lint: "tsc && npx oxlint --type-aware --deny-warnings src" },
      },
    });
    const { stdout } = await concord(project, "compare lint --baseline eslint --candidate oxlint");
    expect(stdout).toContain('as the script "lint" runs it: npx oxlint --type-aware --deny-warnings src');
    expect(stdout).toContain("in 2 files");
  });

  test("leaves out what Oxlint's own search would", async () => {
    const { files } = await compare(open("oxlint-ignored-folders"), "oxlint");
    expect(files.find(({ path }) => path === "src/legacy/b.js")).toMatchObject({
      baseline: { state: "checked" },
      candidate: { state: "ignored" },
    });
  });

  test("reports the lost check for unused directives", async () => {
    const project = open("unused-directive-check-lost");
    expect((await compare(project, "oxlint")).summary.lost).toBe(2);
    project.write({ "src/a.js": "export {};\n" });
    for (const [command, code] of [
      ["compare lint", 0],
      ["audit", 1],
    ])
      expect(await concord(project, `${command} --baseline eslint --candidate oxlint`)).toMatchObject({
        code,
        stdout: expect.stringContaining("reports unused disable directives as errors"),
      });
  });

  test.each(["compare lint", "audit"])(
    "%s leads with all that Oxlint says of a tsconfig",
    async (command) => {
      const { code, stdout, stderr } = await concord(
        open("tsconfig-help-dropped"),
        `${command} --baseline eslint --candidate oxlint`,
      );
      expect([code, stdout]).toEqual([3, ""]);
      expect(stderr).toMatch(/tsconfig\.json: Invalid tsconfig[^]*rootDir/);
    },
  );

  test("compares fixes on request, and says so otherwise", async () => {
    // The plugin of the case needs Node 22. This rule, too, reports the spread and has no fix.
    const rule = '{ create: (c) => ({ SpreadElement: (node) => c.report({ node, message: "Useless." }) }) }';
    const project = open("autofix-breaks-code");
    if (NODE < 22)
      project.write({
        "eslint.config.js": project
          .read("eslint.config.js")
          .replace(/^import .*/, `const unicorn = { rules: { "no-useless-spread": ${rule} } };`),
      });
    const before = project.snapshot();
    const line = "compare lint --baseline eslint --candidate oxlint src";
    expect(await concord(project, line)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/fixes +not compared/),
    });
    const { code, stdout } = await concord(project, `${line} --fixes`);
    expect([code, stdout]).toEqual([
      1,
      expect.stringContaining("Oxlint rewrites it, and ESLint leaves it as it is."),
    ]);
    expect((await concord(project, `${line} --fixes --fail-on lost`)).code).toBe(0);
    expect(project.snapshot()).toEqual(before);
  });

  test("in a git hook sees the files that it sees outside", () => {
    const project = open("concord-in-git-hook");
    const tree = createProject().path("tree");
    project.git("worktree", "add", "--quiet", tree);
    symlinkSync(project.path("node_modules"), `${tree}/node_modules`, "junction");
    execFileSync(process.execPath, ["-e", 'fs.mkdirSync("dist"); fs.writeFileSync("dist/o.js", "x == 1;")'], {
      cwd: `${tree}/packages/api`,
    });
    const args = [
      repositoryPath("apps/concord/bin/concord.js"),
      ..."compare lint --baseline eslint --candidate oxlint --json --fail-on none".split(" "),
    ];
    const env = { ...process.env, GIT_DIR: project.path(".git/worktrees/tree") };
    expect(
      JSON.parse(execFileSync(process.execPath, args, { cwd: `${tree}/packages/api`, env })).summary,
    ).toMatchObject({ lost: 1, files: { compared: 2 } });
  });

  test("lets another ESLint find the project's jiti", async () => {
    const project = fieldCase("claims/eslint-version-ts-config", "plugins");
    const other = createProject();
    execFileSync("cp", [
      "-RL",
      realpathSync(fixturePath("tools-newer/node_modules/eslint")),
      other.path("eslint"),
    ]);
    const siblings = realpathSync(fixturePath("tools-newer/node_modules/eslint")).replace(/eslint$/, "");
    execFileSync(
      "sh",
      ["-c", 'mkdir node_modules && ln -s "$0"* node_modules && rm -f node_modules/jiti', siblings],
      { cwd: other.cwd },
    );
    project.write({
      "concord.toml": `version = 1\n[sides.next]\ntool = "eslint"\nlocation = ${JSON.stringify(other.path("eslint"))}\n`,
    });
    expect((await compare(project, "next")).summary).toMatchObject({ findings: 1, lost: 0 });
  });

  test("refuses by name an Oxlint that cannot list its files", async () => {
    const project = fieldCase("claims/oxlint-old", undefined, (files) =>
      files.write(fakeTool({ packageName: "oxlint", bin: "oxlint", version: "1.60.0" }, "")),
    );
    const { error } = await json(project, "audit --baseline oxlint --candidate oxlint");
    expect(error.message).toBe("oxlint 1.60.0 is not supported; the supported range is >=1.67.0.");
  });
});

describe.concurrent("formatters", () => {
  test("a lost plugin is named on formatted code", async () => {
    expect((await format(open("format-plugin-loss-silent"), " a.js")).stdout).toContain(
      "Prettier runs the plugin @trivago/prettier-plugin-sort-imports, and nothing in the config of Oxfmt does its job; sortImports is its counterpart.",
    );
  });

  test("an import that is sorted across a side effect is a hazard", async () => {
    expect((await format(open("import-sorted-across-side-effect"))).stdout).toMatch(
      /Hazards\n +src\/main\.js:1 .* is sorted across `import "\.\/setup\.js";`/,
    );
  });

  test("a folder that an ignore file lets through is checked", async () => {
    const { files } = await json(
      open("oxfmt-ignored-called-unsupported"),
      "plan format --baseline prettier --candidate oxfmt src",
    );
    expect(files).toEqual([
      { path: "src/a.ts", baseline: { state: "checked" }, candidate: { state: "checked" } },
    ]);
  });

  test("Tailwind's config can import other files", async () => {
    expect((await format(open("oxfmt-tailwind-config"), " src --json")).json.files[0].diff).toContain(
      '+export const a = <p className="flex p-2 text-brand" />;',
    );
  });
});

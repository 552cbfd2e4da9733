import { readdirSync } from "node:fs";
import { createProject, fakeTool, type Files, fixturePath } from "@concord/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { everyTool, type Name, names, open, outcomes } from "./format-support.ts";

const RAW = 'say(  "hi")\n';
const ROOT_CONFIG = { prettier: ".prettierrc.json", oxfmt: ".oxfmtrc.json", biome: "biome.json" };

const quoting = (name: Name): object =>
  name === "biome" ? { javascript: { formatter: { quoteStyle: "single" } } } : { singleQuote: true };

const withoutSemicolonsInSrc = (name: Name): object => ({
  overrides: [
    name === "biome"
      ? { includes: ["src/**"], javascript: { formatter: { semicolons: "asNeeded" } } }
      : { files: ["src/**"], options: { semi: false } },
  ],
});

describe.each(everyTool)("$name, $tools", ({ name, tools }) => {
  test("runs from another location under a named config, whose globs start at the project", async () => {
    const project = createProject({
      [ROOT_CONFIG[name]]: quoting(name),
      "configs/next.json": withoutSemicolonsInSrc(name),
      "src/a.js": RAW,
      "b.js": RAW,
    });
    const formatter = await open(name, project, {
      location: fixturePath(`tools-${tools}`),
      configFile: "configs/next.json",
    });

    expect(await outcomes(formatter, ["src/a.js", "b.js"])).toEqual({
      "src/a.js": 'say("hi")\n',
      "b.js": 'say("hi");\n',
    });
    expect(await formatter.configFiles(["b.js"])).toEqual(["configs/next.json"]);
    expect(await formatter.effectiveOptions(["src/a.js"])).toMatchObject([
      { options: { semi: { value: false } } },
    ]);
  });

  test("quotes its complaint about a broken config", async () => {
    const config = name === "biome" ? { formatter: { lineWidth: "wide" } } : { printWidth: "wide" };
    const formatter = await open(name, createProject({ [ROOT_CONFIG[name]]: config }, { tools }));

    await expect(formatter.formatText("a.js", RAW)).rejects.toMatchObject({
      kind: "tool-config",
      output: expect.stringMatching(/wide|lineWidth/),
    });
  });
});

test.each(everyTool.filter(({ name }) => name !== "prettier"))(
  "$name, $tools: a broken config is no plan",
  async ({ name, tools }) => {
    const formatter = await open(name, createProject({ [ROOT_CONFIG[name]]: { overrides: 1 } }, { tools }));
    await expect(formatter.plan(["a.js"])).rejects.toMatchObject({ kind: "tool-config" });
  },
);

describe.each(names)("%s", (name) => {
  test("takes further arguments, and refuses those that it cannot honour", async () => {
    const project = createProject({ "a.js": RAW, "b.js": RAW, skip: "b.js\n" }, { tools: "newer" });
    const args = {
      prettier: ["--no-semi", "--tab-width", "4", "--ignore-path=skip"],
      biome: ["--semicolons=as-needed", "--indent-width", "4"],
      oxfmt: ["--ignore-path=skip", "-c", "lists/other.json"],
    };
    project.write({ "lists/other.json": { semi: false, tabWidth: 4 } });
    const formatter = await open(name, project, { args: args[name] });

    expect(await outcomes(formatter, ["a.js", "b.js"])).toEqual({
      "a.js": 'say("hi")\n',
      "b.js": name === "biome" ? 'say("hi")\n' : "ignored",
    });
    expect(await formatter.effectiveOptions(["a.js"])).toMatchObject([
      { options: { semi: { value: false }, tabWidth: { value: 4 } } },
    ]);
    await expect(open(name, project, { args: [project.path("a.js")] })).rejects.toThrow("cannot be honoured");
    await expect(open(name, project, { configFile: "absent.json" })).rejects.toThrow();
  });

  test("works from a subfolder, and takes nothing from the folders above the temporary one", async () => {
    const outer = createProject({
      [ROOT_CONFIG[name]]: quoting(name),
      ".editorconfig": "[*]\nquote_type = single\n",
      "tmp/keep": "",
    });
    const configured = createProject(
      { [ROOT_CONFIG[name]]: quoting(name), "sub/a.js": RAW },
      { tools: "newer" },
    );
    const bare = createProject({ "a.js": RAW }, { tools: "newer" });
    vi.stubEnv("TMPDIR", outer.path("tmp"));
    onTestFinished(() => void vi.unstubAllEnvs());

    const inSubfolder = await open(name, configured, { cwd: configured.path("sub") });
    expect(await outcomes(inSubfolder, ["a.js"])).toEqual({
      "a.js": "say('hi');\n",
    });
    const onDefaults = await open(name, bare);
    expect(await outcomes(onDefaults, ["a.js"])).toEqual({ "a.js": 'say("hi");\n' });
    expect(await onDefaults.configFiles(["a.js"])).toEqual([]);
    await Promise.all([inSubfolder.close(), onDefaults.close()]);
    expect(readdirSync(outer.path("tmp")).filter((entry) => entry.startsWith("concord"))).toEqual([]);
  });
});

describe("languages", () => {
  const files = {
    "a.md": "*  a\n",
    "a.html": "<p   >a</p>\n",
    "a.toml": "a   = 1\n",
    "a.svelte": "<script>\na( )\n</script>\n",
  };
  const SUPPORTED = {
    prettier: ["a.md", "a.html"],
    biome: ["a.svelte"],
    oxfmt: ["a.md", "a.html", "a.toml"],
  };

  test.each(everyTool)("$name, $tools: a language that it lacks is unsupported", async ({ name, tools }) => {
    const formatter = await open(name, createProject(files, { tools }));
    const supported = [...SUPPORTED[name], ...(tools === "newer" ? ["a.md"] : [])];
    const results = await formatter.formatFiles(Object.keys(files));

    expect(results.map(({ state }) => state)).toEqual(
      Object.keys(files).map((file) => (supported.includes(file) ? "checked" : "unsupported")),
    );
    expect(results.filter((result) => "partial" in result).map(({ path }) => path)).toEqual(
      name === "biome" ? ["a.svelte"] : [],
    );
  });
});

describe.each(["older", "newer", "legacy"])("biome, %s", (tools) => {
  test("a file that it passes over is never taken for formatted", async () => {
    const files = {
      "biome.json": { files: { maxSize: 200 } },
      "large.js": "a();\n".repeat(50),
      "clean.js": "a();\n",
      "raw.js": "a( )",
      "broken.js": "const = = 1",
      "package-lock.json": "{}\n",
      "a.foo": "",
    };
    expect(
      await outcomes(await open("biome", createProject(files, { tools })), Object.keys(files).slice(1)),
    ).toEqual({
      "large.js": "ignored",
      "clean.js": "a();\n",
      "raw.js": "a();\n",
      "broken.js": "unparsable",
      "package-lock.json": "ignored",
      "a.foo": "unsupported",
    });
  });
});

test("biome: a file-wide suppression is no agreement, and formatWithErrors is obeyed", async () => {
  const files = {
    "biome.json": { formatter: { formatWithErrors: true } },
    "off.js": "// biome-ignore-all format: generated\na( )\n",
    "broken.js": "a( );\nconst = = 1\n",
  };
  expect(
    await outcomes(await open("biome", createProject(files, { tools: "newer" })), ["off.js", "broken.js"]),
  ).toEqual({
    "off.js": "ignored",
    "broken.js": expect.stringMatching(/^a\(\);/),
  });
});

test("Biome 1.9 reads its own kind of overrides, and no nested config", async () => {
  const config = {
    formatter: { ignore: ["skipped.js"] },
    overrides: [{ include: ["*.ts"], javascript: { formatter: { semicolons: "asNeeded" } } }],
  };
  const files = {
    "next.json": config,
    "src/biome.json": quoting("biome"),
    "src/a.ts": RAW,
    "skipped.js": "a();\n",
  };
  const formatter = await open("biome", createProject(files, { tools: "legacy" }), {
    configFile: "next.json",
  });

  expect(formatter.version).toMatch(/^1\.9\./);
  expect(await outcomes(formatter, ["src/a.ts", "skipped.js"])).toEqual({
    "src/a.ts": 'say("hi")\n',
    "skipped.js": "ignored",
  });
  expect(await formatter.effectiveOptions(["src/a.ts"])).toMatchObject([
    { options: { semi: { value: false } } },
  ]);
  expect(
    await formatter.formatText("src/a.ts", RAW, { overrides: { semi: true, objectWrap: "collapse" } }),
  ).toMatchObject({ output: 'say("hi");\n' });
});

test("Prettier 2 has its own defaults, sees parser overrides, and does not read .gitignore", async () => {
  const files = {
    ".gitignore": "a.js\n",
    ".prettierignore": "b.js\n",
    ".prettierrc": { printWidth: 10, overrides: [{ files: "*.data", options: { parser: "json" } }] },
    "a.js": "call(first, second)",
    "b.js": RAW,
    "c.data": "[1,2]",
    "d.foo": "",
  };
  const formatter = await open("prettier", createProject(files, { tools: "prettier2" }));

  expect(await outcomes(formatter, ["a.js", "b.js", "c.data", "d.foo"])).toEqual({
    "a.js": "call(\n  first,\n  second\n);\n",
    "b.js": "ignored",
    "c.data": "[1, 2]\n",
    "d.foo": "unsupported",
  });
  expect(await formatter.effectiveOptions(["a.js"])).toMatchObject([
    { options: { trailingComma: { value: "es5" } } },
  ]);
});

test("oxfmt runs a script config where its imports are", async () => {
  const files = {
    "style.mjs": "export const semi = false;",
    "format.mjs": 'import { semi } from "./style.mjs"; console.log("loading"); export default { semi };',
    "broken.mjs": 'throw new Error("no luck");',
    "a.js": RAW,
  };
  const project = createProject(files, { tools: "newer" });

  expect(await outcomes(await open("oxfmt", project, { configFile: "format.mjs" }), ["a.js"])).toEqual({
    "a.js": 'say("hi")\n',
  });
  await expect(
    outcomes(await open("oxfmt", project, { configFile: "broken.mjs" }), ["a.js"]),
  ).rejects.toMatchObject({
    kind: "tool-config",
    output: expect.stringContaining("no luck"),
  });
});

describe("faults", () => {
  const oxfmt = (script: string): Files =>
    fakeTool({ packageName: "oxfmt", bin: "oxfmt", version: "0.83.0" }, script);

  test.each([
    ["unknown-output", 'console.log("all good")'],
    ["unknown-output", 'console.error("  x Something new"); process.exit(2)'],
    ["crash", 'console.error("thread panicked at src/lib.rs"); process.exit(101)'],
  ])("oxfmt: %s", async (kind, script) => {
    const formatter = await open("oxfmt", createProject(oxfmt(script)));
    await expect(formatter.formatText("a.js", RAW)).rejects.toMatchObject({ kind });
  });

  test("a file that crashes a batch run loses only its own result", async () => {
    const script = `const fs = require("fs");
      if (fs.existsSync("good.js")) fs.appendFileSync("good.js", "!");
      if (fs.existsSync("bad.js")) process.exit(101);
      console.log("Finished in 1ms");`;
    const formatter = await open("oxfmt", createProject({ ...oxfmt(script), "good.js": "a", "bad.js": "b" }));
    expect(await outcomes(formatter, ["good.js", "bad.js"])).toEqual({ "good.js": "a!", "bad.js": "failed" });
  });

  test("a file that ends Prettier's process loses only its own result", async () => {
    const script = `module.exports = {
      resolveConfig: async () => null,
      format: (text) => text === "b" ? process.exit(9) : text + "!",
    };`;
    const files = fakeTool({ packageName: "prettier", bin: "prettier", version: "3.0.0" }, script);
    const formatter = await open("prettier", createProject({ ...files, "good.js": "a", "bad.js": "b" }));
    expect(await outcomes(formatter, ["good.js", "bad.js"])).toEqual({ "good.js": "a!", "bad.js": "failed" });
  });
});

import { symlinkSync } from "node:fs";
import { createProject, type Files } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { everyTool, type Name, open, outcomes, rewritten } from "./format-support.ts";

const RAW = 'say(  "hi")\n';

const CONFIGS: Record<Name, Files> = {
  prettier: {
    ".prettierrc": { singleQuote: true, overrides: [{ files: "*.ts", options: { semi: false } }] },
    "nested/.prettierrc": { useTabs: true },
    ".prettierignore": "own-ignore.js\n",
  },
  oxfmt: {
    ".oxfmtrc.json": {
      singleQuote: true,
      ignorePatterns: ["own-ignore.js"],
      overrides: [{ files: ["*.ts"], options: { semi: false } }],
    },
    "nested/.oxfmtrc.json": { useTabs: true },
  },
  biome: {
    "biome.json": {
      extends: ["./shared/base.json"],
      vcs: { enabled: true, clientKind: "git", useIgnoreFile: true },
      formatter: { useEditorconfig: true, includes: ["**", "!own-ignore.js"] },
      overrides: [{ includes: ["**/*.ts"], javascript: { formatter: { semicolons: "asNeeded" } } }],
    },
    "shared/base.json": { javascript: { formatter: { quoteStyle: "single" } } },
    "nested/biome.json": { root: false, formatter: { indentStyle: "tab" } },
  },
};

const ODD_NAMES = ["[id].js", "[...s]/(g).js", "-d.js", "with space é.js", "{a,b}.js", "!not.js"];

const SOURCES: Files = {
  ...Object.fromEntries(ODD_NAMES.map((name) => [name, RAW])),
  ".editorconfig": "root = true\n[*]\nindent_style = space\nindent_size = 3\n",
  ".gitignore": "git-ignored.js\n",
  "deep/.gitignore": "hidden.js\n",
  "package.json": '{"version":"1.0.0","name":"a","type":"commonjs"}',
  "block.js": 'if (a) { say("hi") }',
  "clean.js": "say('hi');\n",
  "deep/typed.ts": RAW,
  "deep/hidden.js": RAW,
  "nested/block.js": 'if (a) { say("hi") }',
  "symbols.js": 'say(  "⚠✔ℹ✖\u200B\u202E")',
  "marked.js": `\uFEFF${RAW}`,
  "windows.js": "a()\r\nb()\r\n",
  "markup.js": "a = <b   />",
  "sloppy.js": "with (a) {b}",
  "blank.js": "  \n",
  "empty.js": "",
  "style.css": "a{top:0}",
  "own-ignore.js": RAW,
  "git-ignored.js": RAW,
  "broken.js": "ok();\nconst = = 1",
  "unknown.foo": "x",
  "image.png": new Uint8Array([0x89, 0xff, 0]),
  "latin1.js": new Uint8Array([0x2f, 0x2f, 0xe9, 0x0a]),
  "package-lock.json": "{}\n",
};

const NOT_CHECKED = {
  "own-ignore.js": "ignored",
  "git-ignored.js": "ignored",
  "broken.js": "unparsable",
  "unknown.foo": "unsupported",
  "image.png": "unsupported",
  "latin1.js": "unparsable",
};

describe.each(everyTool)("$name, $tools", ({ name, tools }) => {
  const files = { ...SOURCES, ...CONFIGS[name] };
  const paths = Object.keys(files).filter(
    (file) => !/(^|\/)\.\w*(ignore|config)$/.test(file) && !file.endsWith("rc"),
  );
  const skipped: Record<string, string> = {
    ...NOT_CHECKED,
    ...(name !== "prettier" && { "deep/hidden.js": "ignored", "package-lock.json": "ignored" }),
  };

  test("gives the bytes of its own --write, tells skipped files apart, and changes nothing", async () => {
    const project = createProject(files, { tools });
    symlinkSync("block.js", project.path("link.js"));
    const before = project.snapshot();
    const formatter = await open(name, project);
    const real = rewritten(name, files, tools);

    expect(await outcomes(formatter, [...paths, "link.js"])).toEqual({
      ...Object.fromEntries(paths.map((file) => [file, skipped[file] ?? real.read(file)])),
      "link.js": "ignored",
    });
    expect(real.read("block.js")).toBe("if (a) {\n   say('hi');\n}\n");
    expect(await formatter.plan(["clean.js", "broken.js", "own-ignore.js", "unknown.foo"])).toMatchObject(
      ["checked", "checked", "ignored", "unsupported"].map((state) => ({ state })),
    );
    expect(project.snapshot()).toEqual(before);
  });

  test("formats texts under the real config, tells its options, and lets an experiment beat them", async () => {
    const formatter = await open(name, createProject(files, { tools }));
    const texts = ["deep/new.ts", "deep/new.ts", "nested/new.js"].map((path, at) => ({
      path,
      text: `{f("${at}")}`,
    }));

    expect(await formatter.formatTexts([...texts, { path: "new.js", text: "\nconst = = 1" }])).toMatchObject([
      { output: "{\n   f('0')\n}\n" },
      { output: "{\n   f('1')\n}\n" },
      { output: '{\n\tf("2");\n}\n' },
      { state: "unparsable", line: 2 },
    ]);
    const [typed, nested] = await formatter.effectiveOptions(["deep/new.ts", "nested/new.js"]);
    expect(typed?.options).toMatchObject({
      semi: { value: false },
      singleQuote: { value: true },
      useTabs: { value: false },
      tabWidth: { value: 3 },
    });
    expect(nested?.options).toMatchObject({ singleQuote: { value: false }, useTabs: { value: true } });
    const overrides = { semi: true, singleQuote: false, useTabs: false, tabWidth: 1 };
    expect(await formatter.formatTexts(texts.slice(1), { overrides })).toMatchObject([
      { output: '{\n f("1");\n}\n' },
      { output: '{\n f("2");\n}\n' },
    ]);
    const own = Object.keys(CONFIGS[name]).filter((file) => /rc|biome/.test(file));
    expect(await formatter.configFiles(["a.js", "nested/a.js"])).toEqual([".editorconfig", ...own]);
  });
});

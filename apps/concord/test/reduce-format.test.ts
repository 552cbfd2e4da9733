import { createProject, type Files } from "@concord/testing";
import { expect, test } from "vitest";
import { concord } from "./cli-support.ts";
import { reduced } from "./reduce-support.ts";

const SIDES = "format --baseline prettier --candidate biome";

const formatProject = (files: Files, prettier: object = {}, tools = "older") =>
  createProject(
    { ".prettierrc": prettier, "biome.json": { formatter: { indentStyle: "space" } }, ...files },
    { tools },
  );

test("of two hunks of one kind, the chosen one stays, by line or by the id that compare prints", async () => {
  const project = formatProject({
    "a.ts": 'class Crate {\n  "apples" = 1;\n  plain = 2;\n  "pears" = 3;\n}\n',
  });
  const { files } = JSON.parse((await concord(project, `compare ${SIDES} a.ts --json --no-explain`)).stdout);

  expect((await reduced(project, `${SIDES} a.ts --line 2`)).source).toBe('class C{"a"}');
  expect((await reduced(project, `${SIDES} a.ts --finding ${files[0].findings[1].id}`)).source).toBe(
    'class C{"p"}',
  );
});

test("in a hunk of several lines, the change on the chosen line stays, with only its own cause", async () => {
  const project = formatProject(
    { "a.js": "one('x');\ntwo(y => y);\n" },
    { singleQuote: true, arrowParens: "avoid" },
  );
  const [quotes, parentheses] = [
    await reduced(project, `${SIDES} a.js --line 1`),
    await reduced(project, `${SIDES} a.js --line 2`),
  ];

  expect([quotes.source, quotes.cause?.reasons]).toEqual(["''", ["quoteStyle"]]);
  expect([parentheses.source, parentheses.cause?.reasons]).toEqual(["y=>y", ["arrowParentheses"]]);
});

test("the order of keys in package.json", async () => {
  const manifest = { version: "1.0.0", private: true, name: "shop", scripts: { test: "run" } };
  const project = formatProject({ "package.json": manifest, ".oxfmtrc.json": {} });
  const report = await reduced(project, "format --baseline prettier --candidate oxfmt package.json --line 2");
  expect([report.source, report.cause?.reasons]).toMatchInlineSnapshot(`
    [
      "{"v":0,"":0}",
      [
        "sortPackageJson",
      ],
    ]
  `);
});

test("line endings are a difference unless --normalize-eol is given", async () => {
  const project = formatProject({ "a.js": "one();\r\ntwo();\r\n" }, { endOfLine: "auto" });
  expect((await concord(project, `reduce ${SIDES} a.js`)).stdout).toContain(
    '(baseline)\n  0;\n  exactly: "0;\\r\\n"',
  );
  expect((await concord(project, `reduce ${SIDES} a.js --normalize-eol`)).code).toBe(2);
  project.write({ "concord.toml": "version = 1\n[format]\nnormalize_eol = true\n" });
  expect((await concord(project, `reduce ${SIDES} a.js`)).stderr).toContain("show no difference");
});

test("the command that compare prints under --normalize-eol finds the difference again", async () => {
  const project = formatProject(
    { "a.js": "one();\r\ntwo('x');\r\n" },
    { endOfLine: "auto", singleQuote: true },
  );
  const { stdout } = await concord(project, `compare ${SIDES} a.js --normalize-eol --no-explain`);
  const [, command] = /concord reduce (.*)/.exec(stdout);
  expect((await reduced(project, command)).source).toBe("''");
});

test("a hazard outweighs the hunk on its line, and its bug report is ready to file", async () => {
  const project = formatProject({ "a.js": "start();\nconst water = (kettle?.base()).switchOn?.();\n" });
  const { stdout } = await concord(
    project,
    `reduce ${SIDES} a.js --line 2 --reporter terminal --reporter markdown=bug.md`,
  );
  expect(stdout).toMatchInlineSnapshot(`
    "Reduced a.js from 2 lines, 54 bytes to 1 line, 12 bytes, in 35 attempts.

    difference Prettier 3.8.3 changes the meaning: \`(k?.b()).s\` became \`k?.b().s\`
    id         76eba47a, line 2
    also there the outputs differ in punctuation, at \`(\` (--finding 5c2177ca)

    Input
      (k?.b()).s()

    Prettier 3.8.3 (baseline)
      k?.b().s();

    Biome 2.5.5 (candidate)
      (k?.b()).s();

    Confirmed by fresh runs of both tools. For a bug report, add --reporter markdown.
    "
  `);
  expect(project.read("bug.md")).toMatchInlineSnapshot(`
    "## Prettier 3.8.3 changes the meaning: \\\`(k?.b()).s\\\` became \\\`k?.b().s\\\`

    | Side | Tool | Version | Config |
    | --- | --- | --- | --- |
    | baseline | Prettier | \`3.8.3\` | \`.prettierrc\` |
    | candidate | Biome | \`2.5.5\` | \`biome.json\` |

    ### Settings

    Options go by Prettier's names and values, where it has them.

    Prettier (baseline):

    \`\`\`json
    {
      "printWidth": 80,
      "embeddedLanguageFormatting": "auto"
    }
    \`\`\`

    Biome (candidate):

    \`\`\`json
    {
      "printWidth": 80,
      "embeddedLanguageFormatting": "off"
    }
    \`\`\`

    ### Input

    As \`a.js\`:

    \`\`\`js
    (k?.b()).s()
    \`\`\`

    ### Prettier 3.8.3 (baseline)

    \`\`\`js
    k?.b().s();
    \`\`\`

    ### Biome 2.5.5 (candidate)

    \`\`\`js
    (k?.b()).s();
    \`\`\`

    Reduced by concord from 2 lines, 54 bytes to 1 line, 12 bytes, in 35 attempts. Confirmed by fresh runs of both tools.
    "
  `);
});

test("an instability shows both passes, and text from the file stays text", async () => {
  const project = formatProject({ "`a`\u001B.js": "const next = (n) => (\n  n + 1 // step\n);\n" });
  const { stdout } = await concord(project, `reduce ${SIDES} \`a\`\u001B.js --line 1 --reporter markdown`);
  expect(stdout).toContain("As `` `a`\\x1b.js ``:");
  expect(stdout).toContain("### Prettier 3.8.3 (baseline), second pass\n\n```js\n() => n; //\n```");
});

test("a record cannot take attempts", async () => {
  const project = formatProject({ "a.js": "a" });
  await concord(project, "record format --tool biome --output saved.json a.js");
  const { code, stderr } = await concord(
    project,
    "reduce format --baseline saved.json --candidate biome a.js",
  );
  expect([code, stderr.split("\n")[0]]).toEqual([
    2,
    "concord: Reducing needs a live tool, and saved.json is a record.",
  ]);
});

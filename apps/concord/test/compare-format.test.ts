import { createProject, type Project } from "@concord/testing";
import { expect, test } from "vitest";
import { run } from "../src/run.ts";

async function compareFormat({ cwd }: Project, ...args: string[]) {
  let stdout = "";
  const io = {
    cwd,
    env: {},
    signal: new AbortController().signal,
    stdout: { write: (text: string) => (stdout += text) },
    stderr: { write: () => true },
  };
  const code = await run(
    ["compare", "format", "--baseline", "prettier", "--candidate", "biome", ...args],
    io,
  );
  return { code, stdout };
}

const FILES = {
  "quotes.js": "say('\u001B[31m');\n",
  "gap.js": "export {\n  a,\n\n  // next\n  b,\n};\n",
  "unsafe.js": "(a?.b()).c?.();\n",
  "unstable.js": "const next = (n) => (\n  n + 1 // step\n);\n",
  "notes.md": "# Notes\n",
  ".prettierrc": "singleQuote: true\n",
};

test("the report leads with the answer, and then gives hazards, settings and patterns", async () => {
  const project = createProject(FILES, { tools: "older" });
  const before = project.snapshot();
  const { code, stdout } = await compareFormat(project);

  expect(code).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "! Biome has no config here, so it ran on its defaults. To carry your settings over, run: npx @biomejs/biome init && npx @biomejs/biome migrate prettier --write

    Prettier and Biome differ on 4 of the 4 files that both format.
    ! In 1 file, Prettier loses a comment or changes what the code means.
    ! In 1 file, Prettier changes its own output when run again.
    ! In 1 file, Biome changes its own output when run again.
    ! 2 files would no longer be formatted.

    causes     3 configuration, 1 behaviour; 1 of them with behaviour too
    agreement  0% of files (0 of 4), 30% of lines (3 of 10)
    files      4 of 6 compared
    on disk    Prettier would rewrite 2 files, Biome would rewrite 3 files
    baseline   Prettier 3.8.3 (.prettierrc)
    candidate  Biome 2.5.5 (no config)

    Hazards
      unsafe.js:1  Prettier: \`(a?.b()).c\` became \`a?.b().c\`  id 48110a47

    Settings that differ
      files  option                    Prettier  Biome
          2  indentStyle (useTabs)     false     true
          1  quoteStyle (singleQuote)  true      false

      Put this in biome.json, as a new file:
        {
          "javascript": {
            "formatter": {
              "quoteStyle": "single"
            }
          },
          "formatter": {
            "indentStyle": "space"
          }
        }

      With these settings, 2 of 4 files are identical.

    What no setting removes (- Prettier, + Biome)
      blank lines: 1 place in 1 file, such as gap.js:3
           a,
        -
           // next

      parentheses: 1 place in 1 file, such as unsafe.js:1  id 4b34589f
        -a?.b().c?.();
        +(a?.b()).c?.();

    Changed again by a second pass
      unstable.js:1  Prettier: A second pass changes its output.  id 35f7cc10
        @@ -1,2 +1,1 @@
        -const next = (n) =>
        -  n + 1; // step
        +const next = (n) => n + 1; // step
      unstable.js:1  Biome: A second pass changes its output.  id 755c45d7

    Files that differ (- Prettier, + Biome)
      gap.js  configuration: indentStyle, and behaviour; line 2 id d748d697
        @@ -1,6 +1,5 @@
         export {
        -  a,
        -
        -  // next
        -  b,
        +→ a,
        +→ // next
        +→ b,
         };
      quotes.js  configuration: quoteStyle; line 1 id e37dd917
        @@ -1,1 +1,1 @@
        -say('\\x1b[31m');
        +say("\\x1b[31m");
      unsafe.js  behaviour; line 1 id 4b34589f
      unstable.js  configuration: indentStyle; line 2 id ab41d053

    Checked by Prettier only: 2 files
      unsupported for Biome: Biome does not handle this file type
        .prettierrc
        notes.md

    For every diff, add --all, --json or --reporter html=report.html.
    To shrink one to a few lines: concord reduce format --baseline prettier --candidate biome unsafe.js --finding 48110a47
    "
  `);
  expect(project.snapshot()).toEqual(before);
});

test("accepted differences stay accepted when lines move, and a new one fails", async () => {
  const project = createProject(
    { "a.js": FILES["gap.js"], "biome.json": { formatter: { indentStyle: "space" } } },
    { tools: "newer" },
  );

  expect((await compareFormat(project, "--accept", "--no-explain")).code).toBe(0);
  project.write({ "a.js": `first();\n${FILES["gap.js"]}` });
  expect(await compareFormat(project)).toEqual({
    code: 0,
    stdout: expect.not.stringContaining("blank lines"),
  });
  project.write({ "b.js": FILES["gap.js"] });
  expect(await compareFormat(project, "--all")).toEqual({
    code: 1,
    stdout: expect.stringContaining("b.js  behaviour; line 3"),
  });
});

test("--normalize-eol lets line endings pass, and nothing compared is no answer", async () => {
  const project = createProject(
    { ".prettierrc": { endOfLine: "crlf" }, "a.js": "a();\n", "b.foo": "" },
    { tools: "newer" },
  );
  const normalised = await compareFormat(project, "a.js", "--normalize-eol", "--json");
  const nothing = await compareFormat(project, "b.foo", "--json");

  expect([normalised.code, nothing.code]).toEqual([0, 3]);
  expect(JSON.parse(normalised.stdout)).toMatchObject({
    schema: "concord.format/1",
    files: [{ status: "identical" }],
  });
  expect(JSON.parse(nothing.stdout).summary.fileAgreement).toEqual({ count: 0, of: 0, percent: null });
});

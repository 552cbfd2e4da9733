import { createProject } from "@concord/testing";
import { expect, test } from "vitest";
import { concord } from "./cli-support.ts";

async function compareFormat(project, ...args) {
  const sides = ["--baseline", "prettier", "--candidate", "biome"];
  const { code, stdout } = await concord(project, ["compare", "format", ...sides, ...args]);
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
  await expect(stdout).toMatchFileSnapshot("snapshots/compare-format.txt");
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

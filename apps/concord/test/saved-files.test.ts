import { chmodSync, statSync } from "node:fs";
import { createProject, toolSets } from "@concord/testing";
import { expect, onTestFinished, test } from "vitest";
import { biome, concord, oxlint } from "./cli-support.ts";

const FILES = {
  ...biome({ suspicious: { noDebugger: "error" } }),
  ...oxlint({ "no-empty": "error" }),
  "concord.toml": 'version = 1\n[lint]\nbaseline = "biome"\ncandidate = "oxlint"\n',
  "a.js": "debugger;\nif (a) {}\n",
};

const COMPARE = "compare lint --no-explain --json";

/** The statuses and paths of the findings. */
async function findings(project) {
  const { json } = await concord(project, COMPARE);
  return json.findings.map(({ status, path }) => `${status} ${path}`);
}

const EXPECTED = ["lost a.js", "gained a.js"];

test("reads configs with a BOM, CRLF and no final newline", async () => {
  const project = createProject(FILES, { tools: "newer" });
  const windows = (file) => project.read(file).trimEnd().replaceAll("\n", "\r\n");
  project.write({
    "biome.json": `\uFEFF${windows("biome.json")}`,
    "concord.toml": `\uFEFF${windows("concord.toml")}`,
    ".oxlintrc.json": windows(".oxlintrc.json"),
  });

  expect(await findings(project)).toEqual(EXPECTED);
});

test.each([
  ["concord.toml", "newer", "utf16le", 2, "is UTF-16"],
  ["biome.json", "newer", "utf16le", 3, "is UTF-16"],
  ...toolSets.flatMap((tools) => [
    [".oxlintrc.json", tools, "utf16le", 3, "is UTF-16"],
    [".oxlintrc.json", tools, "utf8", 3, "starts with a byte order mark"],
  ]),
])("names the encoding of a %s that cannot be read (%s, %s)", async (file, tools, encoding, code, says) => {
  const project = createProject(FILES, { tools });
  project.write({ [file]: Buffer.from(`\uFEFF${project.read(file)}`, encoding) });

  expect(await concord(project, "compare lint")).toMatchObject({
    code,
    stderr: expect.stringContaining(`${file} ${says}`),
  });
});

test("works in a git worktree and in a submodule, which its parent leaves out", async () => {
  const project = createProject(FILES, { tools: "newer", git: true });
  const library = createProject(FILES, { git: true });
  const tree = createProject({}, { tools: "newer" }).path("tree");
  project.git("worktree", "add", "--quiet", tree);
  project.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.cwd, "lib");

  expect(await findings({ cwd: tree })).toEqual(EXPECTED);
  expect(await findings({ cwd: project.path("lib") })).toEqual(EXPECTED);
  expect(await findings(project)).toEqual(EXPECTED);
});

test("explains differences in a read-only project, and writes nothing there", async () => {
  const project = createProject(FILES, { tools: "newer" });
  const before = [project.snapshot(), statSync(project.cwd).mtimeMs];
  for (const file of Object.keys(FILES)) chmodSync(project.path(file), 0o444);
  chmodSync(project.cwd, 0o555);
  onTestFinished(() => chmodSync(project.cwd, 0o755));
  const { json } = await concord(project, "compare lint --json");

  expect(json.findings.map(({ cause }) => cause)).toMatchObject([{ proven: true }, { proven: true }]);
  // Root ignores permissions. The folder's time shows a file that came and went.
  expect([project.snapshot(), statSync(project.cwd).mtimeMs]).toEqual(before);
});

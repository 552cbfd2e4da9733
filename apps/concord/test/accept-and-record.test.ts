import { createProject } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { biome, concord, oxlint } from "./cli-support.ts";

const projectOf = (files) =>
  createProject(
    { ...biome({ suspicious: { noDebugger: "error", noVar: "error" } }), ...oxlint({}), ...files },
    { tools: "newer" },
  );
const COMPARE = "compare lint --baseline biome --candidate oxlint --no-explain";

describe.concurrent("accepted differences", () => {
  test("accept, shift lines, still exit 0, add a difference, exit 1", async () => {
    const project = projectOf({
      "concord.toml": 'version = 1\nexclude = ["*.json"]',
      "b.js": "debugger;\n",
      "a.js": "var a;\ndebugger;\n",
    });
    const entries = () => JSON.parse(project.read("concord-accepted.json")).differences;
    expect((await concord(project, COMPARE)).code).toBe(1);
    expect(await concord(project, `${COMPARE} --accept`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Accepted 3 differences in concord-accepted.json"),
    });
    expect(entries().map(({ path, what }) => `${path} ${what}`)).toEqual([
      "a.js lint/suspicious/noDebugger",
      "a.js lint/suspicious/noVar",
      "b.js lint/suspicious/noDebugger",
    ]);

    const noted = project
      .read("concord-accepted.json")
      .replace('"note": ""', '"note": "on purpose", "owner": "me"');
    project.write({
      "concord-accepted.json": `\uFEFF${noted.replaceAll("\n", "\r\n")}`,
      "a.js": "// new\n\nvar a;\nx();\n  debugger;\n",
    });
    expect(await concord(project, COMPARE)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No new differences; 3 accepted"),
    });

    project.write({ "b.js": "var b;\n" });
    const { code, stdout } = await concord(project, COMPARE);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /1 new difference; 2 accepted.*\n1 accepted entry no longer occurs.*\n {2}b\.js: lint\/suspicious\/noDebugger \(lost/,
    );
    expect(stdout.match(/^lost \S+/gm)).toEqual(["lost b.js:1:1"]);

    // A run on one file knows nothing of the entries of another.
    await concord(project, `${COMPARE} --accept b.js`);
    expect(entries().map(({ path, what, note }) => `${path} ${what} ${note}`)).toEqual([
      "a.js lint/suspicious/noDebugger on purpose",
      "a.js lint/suspicious/noVar ",
      "b.js lint/suspicious/noVar ",
    ]);
    expect(entries()[0].owner).toBe("me");
  });

  test("a run in a subfolder neither calls the project's entries gone nor removes them", async () => {
    const project = createProject(
      {
        ...biome({ suspicious: { noDebugger: "error" } }),
        ...oxlint({}),
        "concord.toml": "version = 1",
        "a.js": "debugger;\n",
        "web/b.js": "debugger;\n",
      },
      { tools: "newer", git: true },
    );
    await concord(project, `${COMPARE} --accept a.js`);
    const { json } = await concord(project, `${COMPARE} --cwd web --json`);
    expect(json.outcome).toMatchObject({ failing: 1, accepted: { gone: [] } });
    await concord(project, `${COMPARE} --cwd web --accept`);
    expect(JSON.parse(project.read("concord-accepted.json")).differences).toMatchObject([
      { comparison: "lint: biome -> oxlint", path: "a.js" },
      { comparison: "lint: biome -> oxlint in web", path: "b.js" },
    ]);
  });

  test.each([
    ['{"schema":"concord.accepted/1","differences":[{"id"', "may be cut short"],
    ["", "may be cut short"],
    ['{"name":"x"}', "is not a file of accepted differences"],
    ['{"schema":"concord.accepted/2"}', "Upgrade concord."],
    ['{"schema":"concord.accepted/1","differences":[{}]}', "differences.0.comparison"],
  ])("the file %j is exit 2, and is not overwritten", async (content, words) => {
    const project = projectOf({ "concord-accepted.json": content, "a.js": "debugger;\n" });
    expect(await concord(project, `${COMPARE} --accept`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(words),
    });
    expect(project.read("concord-accepted.json")).toBe(content);
  });

  test("a run that is no trustworthy answer accepts nothing", async () => {
    const project = projectOf({ "notes.txt": "" });
    expect((await concord(project, `${COMPARE} --accept notes.txt`)).code).toBe(3);
    expect(project.snapshot()).not.toHaveProperty(["concord-accepted.json"]);
  });
});

describe.concurrent("records", () => {
  test("give the same findings as the live linter, and leave out what was edited since", async () => {
    const project = projectOf({ "src/a.js": "var a;\n", "src/b.js": "debugger;\n" });
    const live = await concord(project, `${COMPARE} src --json`);
    expect(await concord(project, "record lint --tool biome --output before.json src")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(
        "Recorded Biome 2.6.11 (biome.json) in before.json: it checked 2 of 2 files.",
      ),
    });
    const recorded = await concord(
      project,
      "compare lint --baseline before.json --candidate oxlint --no-explain src --json",
    );
    expect(recorded.json.findings).toEqual(live.json.findings);
    expect(recorded.json.baseline).toMatchObject({ tool: "biome", version: "2.6.11", recorded: true });

    project.write({ "src/b.js": "debugger; \n", "src/c.js": "" });
    const { code, stdout } = await concord(
      project,
      "compare lint --baseline biome --candidate before.json src",
    );
    expect(code).toBe(0);
    expect(stdout).toContain(
      "Not compared with the record: 2 files\n  edited since it was recorded\n    src/b.js\n  not in the record\n    src/c.js",
    );
    expect(
      (await concord(project, "compare format --baseline before.json --candidate biome")).stderr,
    ).toContain('written by "concord record lint"');
    expect(
      (await concord(project, "bisect lint --baseline before.json --candidate biome src/a.js")).stderr,
    ).toContain("needs a live tool");
  });

  test("give the same diffs as the live formatter", async () => {
    const project = projectOf({ "src/a.js": "if(a){b}", "src/b.js": "x();\n", "src/c.js": "x(" });
    const run = async (baseline) =>
      (
        await concord(
          project,
          `compare format --baseline ${baseline} --candidate biome --no-explain src --json`,
        )
      ).json;
    await concord(project, "record format --tool prettier --output before.json");
    const [live, recorded] = await Promise.all([run("prettier"), run("before.json")]);
    expect(live.files.map(({ status }) => status)).toEqual(["different", "identical", "not-compared"]);
    expect(recorded.files).toEqual(live.files);
  });

  test("never replace a file that is not a whole record", async () => {
    const project = projectOf({ "a.js": "x();\n", "half.json": '{"schema":"concord.record/1","job":"li' });
    const before = project.snapshot();
    for (const file of ["a.js", "biome.json", "half.json"])
      expect((await concord(project, `record lint --tool biome --output ${file}`)).code).toBe(2);
    expect(project.snapshot()).toEqual(before);
  });
});

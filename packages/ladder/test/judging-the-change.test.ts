import { chmodSync, readFileSync } from "node:fs";
import { createProject, fixturePath } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { listTargets, renderRun, runLadder, verify } from "../src/index.ts";
import { causes, config, COVERED, HALF, lcov, longFunction, sample, SIGN, testOf } from "./support.ts";

const nested = (depth) =>
  `export function deep(a) {\n${"if (a) {\n".repeat(depth)}a();\n${"}\n".repeat(depth + 1)}`;

describe("held debt", () => {
  it.each([
    ["", 77, "PASS"],
    ["", 78, "FAIL"],
    ["debt_growth_max = 0", 71, "FAIL"],
    ['inherited = "fail"', 69, "FAIL"],
  ])("with %j, a function of 70 lines that becomes %i is %s", async (top, lines, status) => {
    const project = sample({ ".mido.toml": config({ top }), "src/a.js": longFunction("old", 70) });
    project.write({ "src/a.js": longFunction("old", lines) });
    expect((await project.gate("size")).status).toBe(status);
  });

  it("shows its growth, and lets no nesting grow", async () => {
    const project = sample({ "src/a.js": longFunction("old", 70), "src/b.js": nested(5) });
    project.write({ "src/a.js": longFunction("old", 72), "src/b.js": nested(6) });
    const report = await project.run({ gates: ["size"] });
    expect(causes(report.targets[0].gates[0].evidence)).toEqual(["too-deep src/b.js:1"]);
    expect(report.debt[0].message).toContain(
      "has 72 lines (must be below 60; the base had 70, and one change may take it to 77)",
    );
  });

  it("is judged when nothing changed, which the report says first", async () => {
    const report = await sample({ "src/a.js": longFunction("old", 70) }).run({ gates: ["size"] });
    expect(report.verdict).toBe("BLOCKED");
    expect(renderRun(report)).toMatch(/^note Nothing changed, so the workspace is judged whole/);
  });
});

it("lets length only warn in test code, and a module wrapper be long", async () => {
  const project = sample();
  const body = longFunction("inner", 50).replace("export ", "").repeat(3);
  project.write({
    "test/long.test.js": longFunction("long", 600),
    "src/umd.js": `(function (root, factory) {\n  root.lib = factory();\n})(this, function () {\n${body}});\n`,
    "src/iife.js": `!(function () {\n${body}})();\n`,
  });
  const { verdict, targets } = await project.run({ gates: ["size", "analysis"] });
  expect([verdict, targets[0].gates[0].notes[0].path]).toEqual(["SHIP-READY", "test/long.test.js"]);
});

it("measures the script blocks of a component", async () => {
  const project = sample();
  project.write({
    "src/App.vue": `<!-- <script>( -->\n<script setup lang="ts">\n${nested(4).replace("(a)", "(a: any)")}</script>\n<p>)</p>\n`,
  });
  expect(causes((await project.gate("size")).evidence)).toEqual(["too-deep src/App.vue:3"]);
});

describe("the base", () => {
  it.each(["trunk", "develop"])("is found on %s", async (name) => {
    const project = sample();
    project.git("branch", "--move", name);
    project.git("switch", "--quiet", "--create", "work");
    expect((await project.run({ gates: ["size"] })).baseRef).toBe(name);
  });

  it("is what is being merged, during a merge", async () => {
    const project = sample();
    project.write({ "src/other.js": longFunction("other", 70) });
    project.commit();
    project.git("switch", "--quiet", "--create", "work", "HEAD~");
    project.write({ "README.md": "# Edited\n" });
    project.commit();
    project.git("merge", "--quiet", "--no-commit", "--no-ff", "main");
    project.suite({ "lcov.info": lcov({ ...COVERED, "src/other.js": { 2: 1 } }) });
    expect((await project.run()).verdict).toBe("SHIP-READY");
    expect((await verify({ cwd: project.cwd })).verified).toBe(true);
  });

  it("has lost no file to a sparse checkout", async () => {
    const project = sample({ "lib/a.js": HALF });
    project.git("sparse-checkout", "set", "src", "test", ".plan");
    const { stamp, notices } = await project.run({ gates: ["size"] });
    expect([stamp.dirty, notices.at(-1)]).toEqual([
      null,
      "This sparse checkout lacks 1 file, which no gate saw.",
    ]);
  });
});

describe("a baseline", () => {
  const text = lcov(COVERED);

  it.each([
    ["trailing spaces", text.replaceAll("\n", "  \n")],
    ["a last line of spaces", `${text}   \n`],
    [
      "parts joined with a BOM each and no line break",
      text.replaceAll("SF:", "\uFEFFSF:").replaceAll("record\n", "record"),
    ],
  ])("is read with %s", async (_, saved) => {
    const project = sample({ ".plan/base.lcov": saved });
    expect((await project.gate("coverage", { baselineLcov: ".plan/base.lcov" })).figures.baseline).toBe(100);
  });

  it("may be joined from members' reports, whose paths start in each member", async () => {
    const members = {
      "a/package.json": { name: "a" },
      "a/lib/half.js": HALF,
      "b/package.json": { name: "b" },
      "b/lib/half.js": HALF,
    };
    const joined = lcov({ "lib/half.js": { 2: 1 } }) + lcov({ "lib/half.js": { 2: 0 } });
    const project = sample({
      ...members,
      "package.json": { workspaces: ["a", "b"] },
      ".plan/base.lcov": joined,
    });
    expect((await project.gate("coverage", { baselineLcov: ".plan/base.lcov" })).figures.baseline).toBe(50);
  });
});

it("does not pass coverage over zero lines, when an old waiver now hides the change", async () => {
  const hidden = `/* v8 ignore start -- the sign is only logged */\n${SIGN}`;
  const project = sample({ "src/sign.js": `${hidden}/* v8 ignore stop */\n` });
  project.write({ "src/sign.js": hidden + HALF });
  project.suite({ "lcov.info": lcov({ ...COVERED, "src/sign.js": {} }) });
  expect(causes((await project.gate("coverage")).evidence)).toContain("left-out src/sign.js");
});

describe("mutants", () => {
  const [K, S] = ["Killed", "Survived"];

  it("on the changed lines reach the floor by themselves, and old survivors around them are debt", async () => {
    const project = sample();
    project.edit("src/sign.js", "return -1", "return 0 - 1");
    project.mutants({ "src/sign.js": { 2: Array(9).fill(K), 3: [S] } });
    expect((await project.gate("mutation")).summary).toBe(
      "killed 0 of 1 mutant (0%) on the changed lines (must be 70%)",
    );
    project.mutants({ "src/sign.js": { 2: Array(9).fill(S), 3: [K] } });
    expect(await project.run({ gates: ["mutation"] })).toMatchObject({
      verdict: "SHIP-READY",
      debt: [{ gate: "mutation" }],
    });
  });

  it("of one changed function cannot all survive, whatever the total", async () => {
    const project = sample();
    project.write({ "src/new.js": SIGN + HALF });
    project.mutants({ "src/new.js": { 2: Array(30).fill(K), 8: [S, S, S] } });
    const gate = await project.gate("mutation");
    expect(causes(gate.evidence)).toEqual(["mutants-survived src/new.js:7", "mutants-survived src/new.js:8"]);
    expect(gate.hints[0]).toContain("Stryker disable next-line");
  });

  it("are not needed for a change that only adds tests", async () => {
    const project = sample();
    project.write({
      "test/more.test.js": testOf("half"),
      "test/sign.test.js": `${testOf("sign")}test("more", () => {\n  assert.ok(sign(3));\n});\n`,
    });
    expect(await project.gate("mutation")).toMatchObject({
      status: "PASS",
      commands: [],
      summary: expect.stringContaining("only adds tests"),
    });
  });
});

describe("the right blame", () => {
  it("names a full disk, and no failed test", async () => {
    const project = sample();
    project.suite({}, { script: 'console.error("Error: ENOSPC: no space left on device, write");', exit: 1 });
    const gate = await project.gate("tests");
    expect([gate.status, causes(gate.evidence)]).toEqual(["INCOMPLETE", ["disk-full"]]);
  });

  it.skipIf(process.platform === "win32")(
    "shows a control character in a name, and names a file past the limit",
    async () => {
      const project = sample();
      project.write({ "src/e\x1B[31m.js": longFunction("long", 60), "src/big.js": " ".repeat(11 * 2 ** 20) });
      const text = renderRun(await project.run({ gates: ["size"] }));
      expect(text).toContain(String.raw`src/e\x1b[31m.js:1`);
      expect(text).toContain("src/big.js  the file is larger than the limit");
    },
  );

  // How the time grows is measured in bench/long-lines. Quadratic work on these would take hours.
  it.each([
    ["200,000 numbers on one line", `export const a = [${"123,".repeat(200_000)}];\n`],
    ["2 MB of one character in a comment", `// ${"x".repeat(2_000_000)}\nexport const a = 1;\n`],
  ])("measures %s", async (_, text) => {
    const project = sample();
    project.write({ "src/long.js": text });
    expect((await project.gate("size")).status).toBe("PASS");
  });

  it.each([undefined, {}, { cwd: ".", gates: "size" }, { cwd: ".", onProgress: true }])(
    "rejects the options %j",
    async (options) => {
      for (const call of [runLadder, verify, listTargets])
        await expect(call(options)).rejects.toMatchObject({ name: "UsageError" });
    },
  );
});

it("opens the config and the saved verdict of the last release", async () => {
  const released = (file) => readFileSync(fixturePath("released", file), "utf8");
  const files = {
    ".mido.toml": released("mido.toml"),
    "package.json": '{"name":"a"}\n',
    "src/a.js": "export const a = 1;\n",
  };
  const project = createProject(files, { git: true });
  for (const file of Object.keys(files)) chmodSync(project.path(file), 0o644);
  const saved = JSON.parse(released("verdict.json"));
  const base = project.git("rev-parse", "HEAD").trim();
  project.write({
    ".git/mido/verdict.json": released("verdict.json").replaceAll(saved.report.stamp.base, base),
  });
  expect((await verify({ cwd: project.cwd })).report?.targets).toEqual(saved.report.targets);
  expect((await runLadder({ cwd: project.cwd, gates: ["size"] })).verdict).toBe("SHIP-READY");
});

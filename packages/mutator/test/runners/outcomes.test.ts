import { createProject } from "@concord/testing";
import { expect, it } from "vitest";
import { decide, projectWith } from "./support.ts";

const statuses = ({ outcomes }) => outcomes.map(({ mutant, status }) => `${mutant.replacement}: ${status}`);
const only = (mutator) => ({ includes: (mutant) => mutant.mutator === mutator });

const SOURCE =
  "exports.add = (a, b) => a + b;\nexports.loose = (a) => a * 2;\nexports.unused = (a) => a / 2;\n";
const BODY = `const { add, loose } = require("../src/a.js");
test("adds", (t) => { loose(1); require("node:assert").equal(add(2, 3), 5); t?.pass?.(); });`;

it.each([
  ["jest", BODY.replace("(t)", "()").replace("t?.pass?.();", "")],
  ["mocha", BODY.replace("test(", "it(").replace("(t)", "()").replace("t?.pass?.();", "")],
  ["ava", `const test = require("ava");\n${BODY}`],
  ["node:test", `const test = require("node:test");\n${BODY}`],
])("tells killed, survived and uncovered apart under %s, and changes no file", async (runner, test) => {
  const project = projectWith({ "src/a.js": SOURCE, "test/a.test.js": test }, "commonjs");
  const before = project.snapshot();
  const decisions = await decide(project, runner, ["src/a.js"], only("ArithmeticOperator"));
  expect(statuses(decisions)).toEqual(["a - b: killed", "a / 2: survived", "a * 2: uncovered"]);
  expect(project.snapshot()).toEqual(before);
});

const testOf = (runner, body) =>
  `import assert from "node:assert";\nimport * as fs from "node:fs";\nimport { test } from "${runner}";\nimport * as a from "../src/a.js";\ntest("it", async () => { ${body} });\n`;

it.each(["vitest", "node:test"])("stops an endless loop by its counter under %s", async (runner) => {
  const project = projectWith({
    "src/a.js": "export function count() { let n = 0; while (n < 3) n++; return n; }\n",
    "test/a.test.js": testOf(runner, "assert.equal(a.count(), 3);"),
  });
  expect(statuses(await decide(project, runner, ["src/a.js"], only("UpdateOperator")))).toEqual([
    "n--: timeout",
  ]);
});

it.each(["vitest", "node:test"])("lets a flaky test kill nothing under %s", async (runner) => {
  const log = JSON.stringify(createProject().path("runs"));
  const project = projectWith({
    "src/a.js": "export const f = (n) => n + 1;\n",
    "test/a.test.js": testOf(
      runner,
      `a.f(1); fs.appendFileSync(${log}, "x"); assert.notEqual(fs.statSync(${log}).size % 3, 0);`,
    ),
  });
  const { outcomes } = await decide(project, runner, ["src/a.js"], only("ArithmeticOperator"));
  expect(outcomes.map(({ status }) => status)).toEqual([expect.stringMatching(/survived|unknown/)]);
});

it("does not take a loop in a test's child process for an endless one", async () => {
  const project = projectWith({
    "src/a.js": "export const f = (n) => { for (let i = 0; i < 3; i++); return n + 1; };\n",
    "test/a.test.js": testOf(
      "vitest",
      `a.f(1); (await import("node:child_process")).execFileSync(process.execPath, ["-e", "import('./src/a.js').then((a) => a.f(1))"]);`,
    ),
  });
  expect(statuses(await decide(project, "vitest", ["src/a.js"], only("ArithmeticOperator")))).toEqual([
    "n - 1: survived",
  ]);
});

it("counts a mutant that ends or hangs its worker", async () => {
  const project = projectWith({
    "src/a.js": "export const f = (n) => n + 1;\n",
    "test/a.test.js": testOf("vitest", `if (a.f(1) !== 2) process.kill(process.pid, "SIGKILL");`),
  });
  expect(statuses(await decide(project, "vitest", ["src/a.js"], only("ArithmeticOperator")))).toEqual([
    "n - 1: killed",
  ]);
});

it("decides nothing when the tests fail with no mutant", async () => {
  const project = projectWith({
    "src/a.js": "export const f = () => 1;\n",
    "test/a.test.js": testOf("node:test", "assert.fail();"),
  });
  expect((await decide(project, "node:test", ["src/a.js"])).failure.tests).toEqual([
    expect.stringMatching(/^it /),
  ]);
});

it("shows a test that reads source as data the real text", async () => {
  const project = projectWith({
    "src/a.js": "export const f = (n) => n + 1;\n",
    "test/a.test.js": testOf(
      "node:test",
      `assert.equal(fs.readFileSync("src/a.js", "utf8").length, 31); assert.equal(a.f(1), 2);`,
    ),
  });
  expect(statuses(await decide(project, "node:test", ["src/a.js"], only("ArithmeticOperator")))).toEqual([
    "n - 1: killed",
  ]);
});

it("names a file that the tests run from a build", async () => {
  const source = "export const f = (n) => n + 1;\n";
  const project = projectWith({
    "src/a.js": source,
    "dist/a.js": `${source}//# sourceMappingURL=a.js.map\n`,
    "dist/a.js.map": { version: 3, sources: ["../src/a.js"], mappings: "AAAA", names: [] },
    "test/a.test.js": testOf("node:test", "assert.equal(a.f(1), 2);").replace("../src", "../dist"),
  });
  expect((await decide(project, "node:test", ["src/a.js"])).unswapped).toEqual(["src/a.js"]);
});

it("goes on without a test that fails only on the compiled text", async () => {
  const project = projectWith({
    "src/a.js": "export const f = (n) => n + 1;\nexport const g = (n) => n * 2;\n",
    "test/a.test.js": testOf("node:test", "assert.equal(a.f(1), 2);"),
    "test/b.test.js": testOf("node:test", 'a.g(1); assert.equal(String(a.g), "(n) => n * 2");'),
  });
  const decisions = await decide(project, "node:test", ["src/a.js"], only("ArithmeticOperator"));
  expect(statuses(decisions)).toEqual(["n - 1: killed", "n / 2: unknown"]);
});

it("names the jest tests that reach a mutant, in every file of a worker", async () => {
  const test = (name) => `it("${name}", () => void require("../src/a.js").add(1, 2));\n`;
  const project = projectWith(
    {
      "src/a.js": SOURCE,
      "test/a.test.js": test("one"),
      "test/b.test.js": test("two"),
      "jest.config.json": { maxWorkers: 1 },
    },
    "commonjs",
  );
  const { outcomes } = await decide(project, "jest", ["src/a.js"], {
    ...only("ArithmeticOperator"),
    mode: "reach",
  });
  expect(new Set(outcomes[0].reachedBy.map((own) => own.test))).toEqual(new Set(["one", "two"]));
});

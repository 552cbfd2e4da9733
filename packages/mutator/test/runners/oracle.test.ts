import { beforeAll, describe, expect, it } from "vitest";
import { decide, isCaught, nameOf, passesWith, projectWith } from "./support.ts";

const SOURCES = {
  // A module's cache, and a flag that lets code run once.
  "src/cache.js": `let cached;
export function answer() {
  if (!cached) cached = 6 * 7;
  return cached;
}
export const twice = () => answer() + answer();
`,
  // State in a global, which outlives a reset of the modules.
  "src/global.js": `export function setUp() {
  globalThis.limit ??= 2 + 3;
}
export const unchecked = (n) => n - 1;
`,
  // State in a dependency, and on disk.
  "src/outside.js": `import { existsSync, writeFileSync } from "node:fs";
export const listen = (name) => process.on(name, Number);
export const mark = (file) => existsSync(file) || writeFileSync(file, String(1 + 1));
`,
  "src/steps.js": `export const steps = [];
export const push = (n) => steps.push(n * 2);
`,
};

const TESTS = {
  cache: `import { answer, twice } from "../src/cache.js";
test("fills the cache", () => void answer());
test("reads the cache", () => assert.equal(twice(), 84));`,
  global: `import { setUp, unchecked } from "../src/global.js";
test("sets up", () => { setUp(); assert.equal(globalThis.limit, 5); unchecked(1); });`,
  outside: `import { mkdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { listen, mark } from "../src/outside.js";
test("listens once", () => { listen("ping"); assert.equal(process.listenerCount("ping"), 1); });
test("cannot run twice", () => {
  const folder = tmpdir() + "/once-" + process.pid;
  mkdirSync(folder);
  mark(folder + "/a");
  readFileSync(folder + "/a");
});`,
  steps: `import { push, steps } from "../src/steps.js";
test("goes first", () => void push(3));
test("depends on the first", () => assert.equal(steps.at(-1), 6));`,
};

const LOOSE = {
  "test/loose.test.js":
    'import { unchecked } from "../src/global.js";\nit("calls", () => void unchecked(1));\n',
};

describe.each([
  ["the fast path", "vitest"],
  ["mocha's fast path", "mocha"],
  ["the general path", "node:test"],
])("%s agrees with real edits", { timeout: 300_000 }, (_path, runner) => {
  const header = `import assert from "node:assert";\nimport { ${runner === "mocha" ? "it as " : ""}test } from "${runner}";\n`;
  // Under mocha, one file that cannot run twice would send all to the general path.
  const names = runner === "mocha" ? ["cache", "steps"] : Object.keys(TESTS);
  const tests = names.map((name) => [`test/${name}.test.js`, header + TESTS[name]]);
  const project = projectWith({ ...SOURCES, ...Object.fromEntries(tests), ...(runner === "mocha" && LOOSE) });
  const files = [...new Set([...names, "global"])].map((name) => `src/${name}.js`);
  const verdictsOf = (outcomes) => Object.fromEntries(outcomes.map((own) => [nameOf(own), isCaught(own)]));
  let [whole, truth] = [null, null];

  beforeAll(async () => {
    whole = await decide(project, runner, files);
    truth = Object.fromEntries(whole.outcomes.map((own) => [nameOf(own), !passesWith(project, runner, own)]));
  }, 300_000);

  it("with whole files in scope", () => {
    expect(whole.outcomes.filter(({ status }) => status === "unknown")).toEqual([]);
    expect(verdictsOf(whole.outcomes)).toEqual(truth);
    expect(new Set(Object.values(truth))).toEqual(new Set([true, false]));
  });

  it("with one line in scope", async () => {
    const includes = ({ start }, text) => text.includes("unchecked") && start > text.indexOf("unchecked");
    const { outcomes } = await decide(project, runner, files, { includes });
    expect(outcomes.map(({ status }) => status)).toEqual(["survived", "survived"]);
    expect(truth).toMatchObject(verdictsOf(outcomes));
  });
});

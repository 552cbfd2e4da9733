// Each runner's way to run a test file again. The real runners as processes are in runners/.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createProject, fixturePath } from "@concord/testing";
import { describe, expect, it, vi } from "vitest";
import { loadRuntime, time } from "./runtime-support.ts";

const [jest, vitest, mocha] = await loadRuntime("jest", "vitest", "mocha");
const load = createRequire(fixturePath("tools-ladder", "package.json"));

it.each([
  ["/x/vitest/dist/chunks/base.B6-x.js", "vitest"],
  ["C:\\x\\vitest\\dist\\worker.js", "vitest"],
  ["/x/jest-runner/build/index.js", "jest"],
  ["/x/mocha/lib/cli/run-helpers.js", "mocha"],
  ["/x/mocha/lib/cli/run-helpers.cjs", "mocha"],
  ["/x/vitest/dist/a/b/c.js", undefined],
  ["/x/jest-runner/build/index.js.map", undefined],
  ["/x/mocha/lib/cli/run-helpers.js.map", undefined],
])("takes %s for a file of %s", (file, name) => {
  expect(Object.entries({ jest, vitest, mocha }).find(([, { FILES }]) => FILES.test(file))?.[0]).toBe(name);
});

describe("jest", () => {
  const result = (fullName, status, message) => ({
    fullName,
    status,
    duration: 2,
    failureMessages: message ? [message] : [],
  });
  const rerunnableOf = (runTest, context = {}) =>
    jest.rerunnable(runTest, ["a.js", { own: 1 }, { id: "p" }, 2, 3, 4], () => context);
  const roundOf = async (...testResults) =>
    (await rerunnableOf(async () => ({ result: { testResults } })).first())[1];

  it("hands its run of a file to the loop", () => {
    expect(jest.patch("x = await runTestInternal(a, b);")).toBe(
      "x = await globalThis.__mido__.jest(runTestInternal, [a, b]);",
    );
  });

  it("tells which tests ran, up to the first failure", async () => {
    const [a, b, c] = [result("a", "passed"), result("b", "pending"), result("c", "failed")];
    const late = result("d", "failed", "Exceeded timeout of 5 ms");
    expect(await roundOf(a, b)).toEqual({ failed: [], passed: 1, ran: ["a"], ms: 2, timedOut: false });
    expect(await roundOf(a, b, c, late)).toEqual({
      failed: ["c", "d"],
      passed: 1,
      ran: ["a", "c"],
      ms: 6,
      timedOut: true,
    });
    expect((await roundOf(c)).timedOut).toBe(false);
  });

  it("is asked quietly for the named tests alone, and a file that does not load fails", async () => {
    const runTest = vi.fn().mockRejectedValue(new Error("does not load"));
    const suite = rerunnableOf(runTest);
    expect(await suite.again(new Set(["a (b)", "c"]))).toMatchObject({
      failed: ["the test file"],
      passed: 0,
    });
    await suite.again(null);
    const quiet = { own: 1, silent: true, verbose: false, noStackTrace: true };
    expect(runTest.mock.calls.map((call) => call.slice(0, -1))).toEqual([
      ["a.js", { ...quiet, testNamePattern: "^(?:a \\(b\\)|c)$" }, { id: "p" }, 2, 3],
      ["a.js", quiet, { id: "p" }, 2, 3],
    ]);
  });

  it("skips the tests after a failure", async () => {
    const state = {};
    const patterns = [];
    const runTest = async (...args) => {
      for (const status of ["passed", "failed"])
        patterns.push(
          args.at(-1)("test-case-result", ["a.js", { status }]) ?? state.testNamePattern?.test("b"),
        );
      return { result: { testResults: [] } };
    };
    await rerunnableOf(runTest, { [Symbol("other")]: {}, [Symbol("JEST_STATE_SYMBOL")]: state }).again(null);
    expect(patterns).toEqual([undefined, false]);
    expect((await rerunnableOf(runTest).again(null)).failed).toEqual([]);
    expect(rerunnableOf(runTest, { [Symbol.for("$$jest-matchers-object")]: {} }).currentTest()).toBeNull();
  });
});

describe("vitest", () => {
  /** A file with the tests a, then b and c in a suite, then d. Test b fails. */
  function worker({ errors, message = "no" } = {}) {
    const seen = [];
    const own = {
      onCollectStart: "own start",
      onAfterRunFiles: "own end",
      onAfterRunTask: ({ name }) => seen.push(name),
    };
    const runner = Object.assign(Object.create(own), { onTaskUpdate: "reports", onCollectStart: "reports" });
    const state = { filepath: "a.js", ctx: { projectName: "p" }, rpc: {} };
    const run = (task) => {
      for (const inner of task.tasks ?? [])
        if (inner.mode !== "skip") run(Object.assign(inner, { suite: task }));
      if (task.tasks) return;
      task.result = task.name === "b" ? { state: "fail", errors: [{ message }] } : { state: "pass" };
      runner.onAfterRunTask(task);
    };
    const start = async () => {
      const group = { name: "in", result: { state: "fail" }, tasks: [{ name: "b" }, { name: "c" }] };
      const file = { name: "a.js", filepath: "a.js", tasks: [{ name: "a" }, group, { name: "d" }] };
      const link = (task) => task.tasks?.forEach((inner) => link(Object.assign(inner, { suite: task })));
      link(file);
      runner.onCollected?.([file]);
      run(file);
      await state.during?.(state.rpc, { ...runner });
      return [Object.assign(file, { result: { state: "fail", duration: 7, errors } })];
    };
    return {
      suite: vitest.rerunnable({ start, runner, state, reset: () => seen.push("reset") }),
      seen,
      runner,
      state,
    };
  }

  it("is patched only beside the function that resets its modules, and keeps its lines", () => {
    expect(vitest.patch("startTests([file], runner)")).toBe("startTests([file], runner)");
    expect(vitest.patch("resetModules(); startTests([file], runner)")).toMatch(
      /^resetModules\(\); globalThis.__mido__.vitest\({ start: \(\) => startTests\(\[file\], runner\), runner: runner, .*reset\(\) { +\(typeof.*; +resetModules\(.*}\)$/,
    );
  });

  it("stops at a failure when it runs again, and gives the runner its hooks back", async () => {
    const { suite, seen, runner, state } = worker({ message: "timed out in 5 ms" });
    expect((await suite.first())[1]).toEqual({
      failed: ["in > b"],
      passed: 3,
      ran: ["a", "in > b", "in > c", "d"],
      ms: 7,
      timedOut: true,
    });
    state.during = (_rpc, hooks) =>
      seen.push(hooks.onTaskUpdate, hooks.onCollectStart, hooks.onAfterRunFiles);
    expect(await suite.again(null)).toMatchObject({ failed: ["in > b"], ran: ["a", "in > b"] });
    expect(seen.slice(4)).toEqual(["reset", "a", "b", undefined, "own start", "own end"]);
    expect([runner.onTaskUpdate, runner.onCollected]).toEqual(["reports", undefined]);
  });

  it("runs only the named tests, and does not mind the snapshots of the others", async () => {
    const obsolete = worker({ errors: [{ message: "Obsolete snapshots found" }] }).suite;
    expect(await obsolete.again(new Set(["in > c", "d"]))).toMatchObject({
      failed: [],
      ran: ["in > c", "d"],
    });
    expect(await obsolete.again(null)).toMatchObject({ failed: ["a.js", "in > b"], timedOut: false });
    expect((await obsolete.first())[1].failed).toEqual(["a.js", "in > b"]);
    expect((await worker({ errors: [{}] }).suite.again(new Set(["d"]))).failed).toEqual(["a.js"]);
  });

  it("names the test that is running, and no suite", () => {
    const { suite, state } = worker();
    const names = [undefined, { name: "s", tasks: [] }, { name: "t" }].map(
      (current) => Object.assign(state, { current }) && suite.currentTest(),
    );
    expect([suite.id, ...names]).toEqual(["p a.js", null, null, "t"]);
  });

  it("reports nothing to the main process, and asks it once for each path that exists", async () => {
    const { suite, state } = worker();
    const [asked, answers] = [[], []];
    const names = [
      "snapshotSaved",
      "onUserConsoleLog",
      "resolve",
      "resolveId",
      "resolveSnapshotPath",
      "fetch",
    ];
    const { rpc } = state;
    for (const name of names) rpc[name] = async (path) => asked.push(name) && (path || null);
    state.during = async (quiet) => {
      for (const [name, path] of [...names.map((own) => [own, own]), ["resolve", ""]])
        answers.push(await quiet[name](path));
    };
    await suite.again(null).then(() => suite.again(null));
    expect(asked).toEqual([...names.slice(2), "resolve", "fetch", "resolve"]);
    expect([answers.slice(7), state.rpc === rpc]).toEqual([
      [undefined, undefined, ...names.slice(2), null],
      true,
    ]);
  });
});

describe("mocha", () => {
  const Mocha = load("mocha");
  const FILES = {
    "count.js": "let count = 0;\nmodule.exports = () => ++count;\n",
    "node_modules/dep/index.js": 'shared.log("dep");\n',
    "preload.js": 'shared.log("preload");\n',
    "hooks.js": 'require("./preload.js"); require("dep"); before(() => shared.log("before"));\n',
    "a.js": `shared.log("a.js");
describe("in", () => {
  it("counts", () => { shared.log(require("./count.js")()); shared.act?.(); });
  describe("deep", () => { before(() => shared.log("deep")); it("rests", () => {}); });
});
after(() => shared.log("after"));\n`,
    "b.js": 'shared.load?.(); shared.log("b.js"); describe("b", () => it("rests", () => {}));\n',
  };

  async function afterFirstRun(options = {}) {
    const project = createProject({ "package.json": {}, ...FILES });
    const seen = [];
    const shared = {
      log: (what) => seen.push([what, shared.suite?.currentTest()].filter(Boolean).join(" @ ")),
    };
    vi.stubGlobal("shared", shared);
    load(project.path("preload.js"));
    const instance = Object.assign(new Mocha({ ...options, reporter: Object }), {
      files: ["hooks.js", "a.js", "b.js"].map((file) => project.path(file)),
    });
    shared.suite = new mocha.MochaSuite(instance);
    const listeners = process.listenerCount("uncaughtException");
    const first = await shared.suite.first();
    const whole = await shared.suite.again(null);
    expect(process.listenerCount("uncaughtException")).toBe(listeners);
    return { suite: shared.suite, shared, first, whole, seen };
  }

  it("hands its run to the loop", () => {
    const text = readFileSync(load.resolve("mocha/lib/cli/run-helpers.js"), "utf8");
    expect(mocha.patch(text)).toContain("  return globalThis.__mido__.mocha(mocha, createExitHandler(");
  });

  it("runs the suite again with fresh modules of the project", async () => {
    const { first, whole, seen, suite } = await afterFirstRun();
    const round = {
      failed: [],
      passed: 3,
      ran: ["in > counts", "in > deep > rests", "b > rests"],
      ms: 0,
      timedOut: false,
    };
    expect([first, whole, suite.id]).toEqual([[0, round], { ...round, leaks: false }, "mocha"]);
    const once = ["a.js", "b.js", "before", "1 @ in > counts", "deep", "after"];
    expect(seen).toEqual(["preload", "dep", ...once, ...once]);
  });

  it("loads only the files of the named tests, and those that have none", async () => {
    const { suite, seen, shared } = await afterFirstRun();
    [seen.length, shared.act] = [0, () => (time.now += 5)];
    expect(await suite.again(new Set(["in > counts"]))).toMatchObject({ ran: ["in > counts"], ms: 5 });
    expect(seen).toEqual(["a.js", "before", "1 @ in > counts", "after"]);
  });

  it.each([
    ["act", "wrong", { failed: ["in > counts"], ran: ["in > counts"], timedOut: false }],
    ["act", "Timeout of 2000ms exceeded", { timedOut: true }],
    ["load", "wrong", { failed: ["the test files"], ran: [], passed: 0, timedOut: false }],
  ])("stops at an error in %s: %s", async (where, message, expected) => {
    const { suite, shared } = await afterFirstRun();
    shared[where] = vi.fn(() => {
      throw new Error(message);
    });
    expect(await suite.again(null)).toMatchObject(expected);
  });

  it.each([
    [{}, true],
    [{ exit: true }, false],
  ])("notices what a run leaves open: %j", async (options, leaks) => {
    const open = [];
    const resources = vi.spyOn(process, "getActiveResourcesInfo").mockImplementation(() => open);
    const { suite, shared } = await afterFirstRun(options);
    shared.act = () => open.push("Timeout");
    expect((await suite.again(null).finally(() => resources.mockRestore())).leaks).toBe(leaks);
  });
});

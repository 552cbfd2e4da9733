import path from "node:path";
import { createProject } from "@concord/testing";
import { afterEach, describe, expect, it, vi } from "vitest";
import { entriesOf, kills, loadRuntime, trialOf } from "./runtime-support.ts";

const [State, readers, { start }] = await loadRuntime("state", "readers", "start");
const stateOf = (changed) => new State({ swaps: {}, scope: [0, 1], ids: 3 }, trialOf(changed));
const reached = ({ trial }) =>
  entriesOf(trial, "reached").map(({ mutant, file, test, loop }) => [mutant, file, test, loop]);
const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));

afterEach(() => vi.unstubAllEnvs());

describe("the switch", () => {
  it("is on for the active mutant alone, and counts every visit", () => {
    const state = stateOf({ mutant: 0, records: false });
    expect([0, 1, 1, -1].map(state.visit)).toEqual([true, false, false, false]);
    expect([[...state.visits], state.ticks, reached(state)]).toEqual([[1, 2, 0], 1, []]);
  });

  it("notes once that a test of a file reaches a mutant in scope", () => {
    const state = stateOf();
    for (const [file, test] of ["a1", "a1", "a2", "b1"]) {
      state.looping = { file, id: `id ${file}`, currentTest: () => test };
      times(2, (index) => state.visit(2 * index));
    }
    expect(reached(state)).toEqual([
      [0, "a", "1", "id a"],
      [0, "a", "2", "id a"],
      [0, "b", "1", "id b"],
    ]);
  });

  it("takes the file and the test from the runner where no file is looped", () => {
    const state = stateOf();
    state.visit(0);
    process[Symbol.for("mido.test")] = "adds";
    state.visit(0);
    delete process[Symbol.for("mido.test")];
    expect(reached(state)).toEqual([
      [0, import.meta.filename, null, null],
      [0, import.meta.filename, "adds", null],
    ]);
  });

  it("takes the file from a parent process, if there is one", () => {
    const files = ["parent.test.js", ""].map((file) => {
      vi.stubEnv("MIDO_TEST_FILE", file).stubGlobal("__vitest_worker__", undefined);
      try {
        return stateOf().testFile();
      } finally {
        vi.unstubAllGlobals();
      }
    });
    expect(files).toEqual(["parent.test.js", null]);
  });

  it("notes every test only where no mutant is decided", () => {
    const counts = [{}, { claims: null }].map((changed) => {
      const state = stateOf(changed);
      times(25, (test) =>
        Object.assign(state, { looping: { file: "a", id: "a", currentTest: () => test } }).visit(0),
      );
      return [reached(state).length, state.reached.get(0).size];
    });
    expect(counts).toEqual([
      [20, 25],
      [25, 25],
    ]);
  });

  it("notes how far the loops have come, and stops none without a mutant", () => {
    const ticksOf = (state) =>
      times(2100, () => state.visit(-1)) && entriesOf(state.trial, "ticks").map(({ ticks }) => ticks);
    expect([ticksOf(stateOf()), ticksOf(stateOf({ records: false }))]).toEqual([[2048, 4096], []]);
  });

  it("ends a process whose mutant loops for too long", () => {
    const state = stateOf({ mutant: 0, maxTicks: 2 });
    times(2, () => state.visit(-1));
    expect([kills, state.isEndless]).toEqual([[], false]);
    expect(() => state.visit(-1)).toThrow("endless");
    expect([kills, entriesOf(state.trial, "endless").length]).toEqual([[[process.pid, "SIGKILL"]], 1]);
  });

  it("gives a child the mutant, and no limit that was counted for another process", () => {
    const state = Object.assign(stateOf({ workers: 2 }), { active: 1, records: false });
    expect(state.trialOfChild()).toEqual({ ...state.trial, mutant: 1, records: false, workers: null });
    state.looping = {};
    expect(state.trialOfChild()).toMatchObject({ maxTicks: Number.MAX_SAFE_INTEGER, claims: null });
  });
});

describe("who reads a file", () => {
  const here = (file) => path.resolve(file);

  it.each([
    [[here("test/a.js")], true],
    [[here("tests/a.js")], true],
    [[`file://${here("a.spec.js")}`], true],
    [
      ["/x/runtime/readers.cjs", "/x/runtime/start.cjs", "/x/preload/files.cjs", here("__tests__/a.js")],
      true,
    ],
    [[here("test/runtime/start.cjs.js")], true],
    [[here("src/loader.js"), here("test/a.js")], false],
    [[here("node_modules/test/a.js")], false],
    [[here("test/.pnp.cjs")], false],
    [["node:internal/test/a"], false],
    [[], false],
  ])("%j is a test: %s", (stack, expected) => {
    expect(readers.isTestReading(stack)).toBe(expected);
  });

  it("is taken from the stack, which then works as before", () => {
    const before = [Reflect.get(Error, "prepareStackTrace"), Error.stackTraceLimit];
    expect(
      readers
        .callers()
        .slice(0, 2)
        .map((file) => path.basename(file)),
    ).toEqual(["readers.cts", "state.test.ts"]);
    expect([Reflect.get(Error, "prepareStackTrace"), Error.stackTraceLimit]).toEqual(before);
  });
});

describe("a process under mutation", () => {
  function started(changed, env = {}) {
    const home = createProject({ swap: "compiled" });
    home.write({ "plan.json": { swaps: { "/a.js": home.path("swap") }, scope: [0], ids: 1 } });
    const trial = trialOf(changed);
    const own = { ...env, MIDO_PLAN: home.path("plan.json"), MIDO_TRIAL: JSON.stringify(trial) };
    const host = {
      global: {},
      vm: { createContext: (given) => given },
      os: {},
      process: { env: own, exit: vi.fn() },
    };
    const hooks = {
      flush() {},
      onRead: (editOf) => (host.editOf = editOf),
      onSpawn: (of) => (host.variables = of),
    };
    start(hooks, host);
    return { ...host, trial, env: own, mido: Reflect.get(host.global, "__mido__") };
  }

  const RUNNERS = [
    "/vitest/dist/chunks/a.js",
    "/jest-runner/build/index.js",
    "/mocha/lib/cli/run-helpers.js",
  ];
  const CHILD = { MIDO_TEST_FILE: "a.test.js" };

  it("reads the compiled text in place of a file in scope", () => {
    const { editOf } = started();
    expect([editOf("/a.js")("real"), editOf("/b.js")]).toEqual(["compiled", undefined]);
  });

  it("patches the runners only in a run that records, and not one that a test starts", () => {
    const patched = ({ editOf }) => new Set(RUNNERS.flatMap((file) => editOf(file) ?? [])).size;
    expect([started(), started({ records: false }), started({}, CHILD)].map(patched)).toEqual([3, 0, 0]);
  });

  it("has the switch in the contexts that its runner makes", () => {
    const [runner, child] = [started({ mutant: 0 }), started({}, CHILD)];
    const switchIn = ({ vm }) => Reflect.get(vm.createContext({}), "__mido__");
    expect([runner.mido(0), switchIn(runner), switchIn(child)]).toEqual([true, runner.mido, undefined]);
  });

  it("tells its children the plan, the trial and its test file", () => {
    const { variables, env } = started({ mutant: 0 });
    expect(variables()).toEqual({ ...env, MIDO_TEST_FILE: import.meta.filename });
  });

  it("lets vitest start as many workers as it is given", () => {
    expect([started({ workers: 2 }).os.availableParallelism(), started().os]).toEqual([3, {}]);
  });

  it("loops over what vitest runs", async () => {
    const { mido, trial } = started({ claims: null });
    const files = [];
    const state = { filepath: "a.js", rpc: {} };
    expect(await mido.vitest({ state, start: async () => mido(0) || files })).toBe(files);
    expect(reached({ trial })).toEqual([[0, "a.js", null, "undefined a.js"]]);
  });

  it("finds jest's current test in the context of the file, and not in one that a test makes", async () => {
    const { mido, trial, vm } = started({ claims: null });
    const runTest = async (file) => {
      const context = vm.createContext({});
      context[Symbol.for("$$jest-matchers-object")] = { state: { currentTestName: `in ${file}` } };
      vm.createContext({});
      return mido(0) || { result: { testResults: [] } };
    };
    for (const file of ["a", "b"]) await mido.jest(runTest, [file, {}, { id: "p" }]);
    expect(reached({ trial })).toEqual([
      [0, "a", "in a", "p a"],
      [0, "b", "in b", "p b"],
    ]);
  });

  it.each([
    [{}, 1],
    [{ claims: null }, 0],
  ])("gives mocha its result, and ends after mutants: %j", async (changed, exits) => {
    const { mido, process: own } = started(changed);
    const runner = { on: () => runner, dispose() {} };
    class Mocha {
      files = [];
      options = {};
      suite = { tests: [], suites: [] };
      loadFilesAsync = () => mido(0);
      lazyLoadFiles = Number;
      run = (done) => done(0) ?? runner;
    }
    const done = vi.fn();
    await mido.mocha(new Mocha(), done);
    expect([done.mock.calls, own.exit.mock.calls.length]).toEqual([[[0]], exits]);
  });
});

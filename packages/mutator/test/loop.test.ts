import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { entriesOf, loadRuntime, time, trialOf } from "./runtime-support.ts";

const sources = [
  { path: "src/sum.js", end: 1 },
  { path: "src/other.js", end: 10 },
];
const [loop, State, Selection] = await loadRuntime("loop", "state", "selection");

/** Loops in this process over a file whose tests are functions of the switch. Each gives whether it passes. */
async function loopOver(
  tests,
  { scope = [0, 1, 2, 3], loadMs = 100, testMs = 1, file = "a", id = "a", more, ...given } = {},
) {
  const trial = trialOf(given);
  const state = new State({ scope, sources, ids: 10 }, trial);
  const runs = [];
  let current = null;
  const again = async (only) => {
    const round = { failed: [], passed: 0, ran: [], ms: 0, timedOut: false };
    runs.push(`${state.active < 0 ? "-" : state.active} ${only ? [...only].join("") : "all"}`);
    for (const [name, test] of Object.entries(tests).filter(([own]) => only?.has(own) ?? true)) {
      round.ran.push((current = name));
      round.ms += testMs;
      const passes = await Promise.resolve(state.visit)
        .then(test)
        .catch(() => false);
      if (!passes && round.failed.push(name)) break;
      round.passed++;
    }
    time.now += loadMs + round.ms;
    return { ...round, ...more?.(state.active, round) };
  };
  const suite = {
    file,
    id,
    currentTest: () => current,
    first: async () => ["result", await again(null)],
    again,
  };
  expect(await loop(state, suite, { flush: () => runs.pop() })).toBe("result");
  expect([state.looping, state.records, state.active]).toEqual([null, true, -1]);
  const decided = Object.fromEntries(
    entriesOf(trial, "decided").map(({ mutant, status }) => [mutant, status]),
  );
  return { decided, runs, trial };
}

const decisionsFor = async (test, options) => (await loopOver({ a: test }, options)).decided;
const passing = (names) => Object.fromEntries(Array.from(names, (name) => [name, () => true]));

describe("a mutant", () => {
  it("is killed by a failure, survives without one, and is stopped in an endless loop", async () => {
    const test = (isActive) => {
      isActive(1);
      do isActive(-1);
      while (isActive(2));
      return !isActive(0);
    };
    const { decided, trial } = await loopOver({ a: test });
    expect(decided).toEqual({ 0: "killed", 1: "survived", 2: "timeout" });
    expect(entriesOf(trial, "vouched")).toEqual([{ type: "vouched", file: "a", mutants: 3, ms: 101 }]);
    expect(entriesOf(trial, "started").map(({ mutant }) => mutant)).toEqual([1, 2, 0]);
    expect(entriesOf(trial, "decided").map(({ test: killer }) => killer)).toEqual([undefined, "a", "a"]);
  });

  it("gets a hundred times the file's own loop rounds", async () => {
    const test = (isActive) => {
      const rounds = isActive(0) ? 250 : isActive(1) ? 251 : 2;
      for (let round = 0; round < rounds; round++) isActive(-1);
      return true;
    };
    expect(await decisionsFor(test)).toEqual({ 0: "survived", 1: "timeout" });
  });

  it("gets a hundred times its own visits, in a loop that nothing counts", async () => {
    const test = (isActive) => {
      for (const [mutant, visits] of [150, 151].entries())
        if (isActive(mutant)) for (let visit = 1; visit < visits; visit++) isActive(mutant);
      return true;
    };
    expect(await decisionsFor(test)).toEqual({ 0: "survived", 1: "timeout" });
  });

  it("has its test's first kill repeated, and a control after each, up to the failure", async () => {
    const { runs } = await loopOver({
      a: () => true,
      b: (isActive) => !isActive(0) && !isActive(1),
      c: () => true,
    });
    expect(runs).toEqual(["- all", "0 all", "- ab", "0 ab", "- ab", "1 all", "- ab"]);
  });

  it("is always run again after the runner's own time limit", async () => {
    const { runs } = await loopOver(
      { a: (isActive) => !isActive(0) && !isActive(1) },
      { more: () => ({ timedOut: true }) },
    );
    expect(runs.filter((run) => run.startsWith("1"))).toHaveLength(2);
  });

  it("that fails outside any test has the whole file as its control", async () => {
    const more = (active) => active === 0 && { failed: ["the test file"] };
    const { runs, decided } = await loopOver({ a: (isActive) => isActive(0) || true }, { more });
    expect([decided, runs]).toEqual([{ 0: "killed" }, ["- all", "0 all", "- all", "0 all", "- all"]]);
  });

  it.each([
    ["leaves something open", () => ({ leaks: true })],
    ["runs no test", () => ({ passed: 0 })],
    ["throws outside its tests", () => process.listeners("unhandledRejection").at(-1)()],
    ["throws after its tests", () => process.listeners("uncaughtException").at(-1)()],
  ])("is left to a new process when it %s", async (_what, effect) => {
    const listeners = () => [
      process.listenerCount("unhandledRejection"),
      process.listenerCount("uncaughtException"),
    ];
    const before = listeners();
    const more = (active) => active === 0 && effect();
    const { decided, trial } = await loopOver({ a: (isActive) => [isActive(0), isActive(1)] }, { more });
    expect(decided).toEqual({ 0: "unsure", 1: "survived" });
    expect([listeners(), readdirSync(trial.claims).includes("0")]).toEqual([before, false]);
  });

  it("is left to a new process when its own run does not reach it", async () => {
    let runs = 0;
    expect(await decisionsFor((isActive) => ++runs === 3 || !isActive(0))).toEqual({ 0: "unsure" });
  });
});

describe("state that outlives a run", () => {
  it.each([
    ["takes another path", (isActive, run) => (run > 1 || !isActive(5)) && !isActive(0), {}],
    ["fails", (isActive, run) => !isActive(0) && run === 1, { passed: 1 }],
    ["has fewer tests", (isActive) => !isActive(0), { passed: 0 }],
  ])("stops a file whose second run %s", async (_what, test, second) => {
    let run = 0;
    const { runs } = await loopOver(
      { a: (isActive) => test(isActive, ++run) },
      { more: () => run > 1 && second },
    );
    expect(runs).toEqual(["- all"]);
  });

  it("counts no kill once a mutant has spoilt the test, and lets another worker try the survivors", async () => {
    let isSpoilt = false;
    const test = (isActive) => {
      isActive(0);
      isSpoilt ||= isActive(1);
      return !isActive(2) && !isSpoilt;
    };
    const { decided, trial } = await loopOver({ a: test });
    expect(decided).toEqual({ 0: "withdrawn", 1: "unsure" });
    expect(entriesOf(trial, "spoilt")).toEqual([{ type: "spoilt", file: "a", tests: ["a"] }]);
    expect(readdirSync(trial.claims)).toEqual([expect.stringMatching(/^1-[\da-f]{40}$/)]);
  });

  it("counts no kill that does not repeat, or whose second control fails", async () => {
    for (const failing of [[3], [3, 5, 6]]) {
      let run = 0;
      const { decided, trial } = await loopOver({
        a: (isActive) => [isActive(0)].length > 0 && !failing.includes(++run),
      });
      expect([decided, entriesOf(trial, "spoilt")[0].tests]).toEqual([{ 0: "unsure" }, ["a"]]);
    }
  });

  it("doubts a survivor after a later run has taken another path", async () => {
    let isChanged = false;
    const test = (isActive) => {
      isChanged = isActive(0) || isChanged;
      return isChanged ? !isActive(5) : true;
    };
    const { decided, trial } = await loopOver({ a: test });
    expect([decided, readdirSync(trial.claims).length]).toEqual([{ 0: "unsure" }, 1]);
  });
});

describe("a file whose tests take longer than its loading", () => {
  const SLOW = { loadMs: 1, testMs: 10 };

  it("runs the tests that reach a mutant first, and all of them before it survives", async () => {
    const { runs } = await loopOver({ ...passing("abcdef"), g: (isActive) => isActive(0) || true }, SLOW);
    expect(runs).toEqual(["- all", "0 g", "0 all", "- all"]);
  });

  it("falls back on the whole file for a test that needs an earlier one", async () => {
    let isReady = false;
    const last = (isActive) => [!isActive(0) && isReady, (isReady = false)][0];
    const { runs, decided } = await loopOver({ a: () => (isReady = true), ...passing("bcd"), e: last }, SLOW);
    expect([decided, runs.slice(1, 5)]).toEqual([{ 0: "killed" }, ["0 e", "- e", "- all", "0 all"]]);
  });

  const reaching = (isActive) => [isActive(0), isActive(1)];
  const many = Object.fromEntries(Array.from("abcdefghi", (name) => [name, reaching]));

  it("confirms a late failure under that test alone, and starts with it next time", async () => {
    const { runs } = await loopOver({ ...many, z: (isActive) => !reaching(isActive).includes(true) }, SLOW);
    expect(runs).toEqual(["- all", "0 all", "0 z", "- z", "0 z", "- z", "1 z", "- z"]);
  });

  it("confirms under all that ran a failure that needs the earlier tests", async () => {
    let seen = false;
    const tests = {
      first: (isActive) => [(seen = isActive(0))],
      ...many,
      z: () => [!seen, (seen = false)][0],
    };
    const { runs, decided } = await loopOver(tests, { ...SLOW, scope: [0] });
    expect([decided, runs.map((run) => run.slice(0, 3))]).toEqual([
      { 0: "killed" },
      ["- a", "0 a", "0 z", "- f", "0 f", "- f"],
    ]);
  });
});

describe("workers", () => {
  const test = { a: (isActive) => ![isActive(1), isActive(0)][1] };

  it("leave alone what another has killed, or has tried under the same file", async () => {
    const { claims } = (await loopOver(test)).trial;
    expect((await loopOver(test, { claims })).runs).toEqual([]);
    const { decided, trial } = await loopOver(test, { claims, id: "b" });
    expect([decided, entriesOf(trial, "vouched")[0].mutants]).toEqual([{ 1: "survived" }, 1]);
  });

  it("share the mutants of a file", async () => {
    const { claims } = trialOf();
    const both = await Promise.all([loopOver(test, { claims }), loopOver(test, { claims })]);
    expect(both.flatMap(({ decided }) => Object.keys(decided)).toSorted()).toEqual(["0", "1"]);
  });

  it("try nothing without claims, or under a file that fails", async () => {
    expect((await loopOver(test, { claims: null })).runs).toEqual([]);
    expect((await loopOver({ a: (isActive) => isActive(0) })).runs).toEqual([]);
  });

  it.each([
    [{ defers: true, testMs: 2501 }, [{ type: "deferred", file: "a", ms: 2501 }]],
    [{ defers: true, testMs: 2500 }, []],
    [{ defers: false, testMs: 2501 }, []],
    [{ defers: true, testMs: 2501, file: null }, []],
  ])("put off a slow file: %j", async (options, deferred) => {
    const { trial, runs } = await loopOver(test, options);
    expect([entriesOf(trial, "deferred"), runs.length === 0]).toEqual([deferred, deferred.length > 0]);
  });
});

it("lets a slow file try the mutants of the source that it is named after", async () => {
  const options = { defers: true, testMs: 3000, file: "/test/sum.test.js" };
  const { decided, trial } = await loopOver({ a: (isActive) => !isActive(1) && !isActive(0) }, options);
  expect([decided, entriesOf(trial, "deferred").length]).toEqual([{ 0: "killed" }, 1]);
});

describe("the selection", () => {
  const selectionAfter = (killers, ms = { tests: 90, all: 100 }) => {
    const selection = Object.assign(new Selection(20), { ms });
    for (const killer of killers) selection.learn(killer === "-" ? undefined : killer);
    return selection;
  };

  it.each([
    ["", "ab", ["ab"]],
    ["", "abcdefghijkl", ["abcdefghijkl"]],
    ["", "abcdefghijklm", []],
    ["----", "abcd", ["abcd"]],
    ["----", "abcde", []],
    ["aa", "a", ["a"]],
    ["aab", "abc", ["ba", "abc"]],
    ["aab", "c", ["c"]],
    ["aaaa--", "abcde", ["a", "abcde"]],
    ["aaaa---", "abcdef", ["a"]],
    ["a--------", "a", ["a"]],
    ["abcdefg", "abc", ["abc"]],
    ["abcdefghiiiiiiiiiiiiiiiii", [null], ["ihgfedcb"]],
    ["", [null], []],
  ])("after kills by %j, for a mutant that %j reach, is %j", (killers, tests, expected) => {
    expect(
      selectionAfter(killers)
        .for(new Set(tests))
        .map((own) => [...own].join("")),
    ).toEqual(expected);
  });

  it("isolates a test only where that saves time", () => {
    expect([8, 9].map((tests) => selectionAfter("").paysToIsolate(tests))).toEqual([false, true]);
    const even = selectionAfter("", { tests: 100, all: 150 });
    expect([10, 11].map((tests) => even.paysToIsolate(tests))).toEqual([false, true]);
  });
});

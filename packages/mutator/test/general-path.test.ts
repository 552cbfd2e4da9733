import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CALL, decide, generally, reached } from "./engine-support.ts";

describe("the general path", () => {
  it("runs a control before and after a kill, and repeats a test's first kill", async () => {
    const { statuses, order, runs } = await generally(
      ({ mutant }) => ({ fails: mutant > 0 ? ["t"] : [], ms: 100 }),
      [1, 2],
    );
    expect([statuses, order]).toEqual(["killed killed", "R-1-1-2-"]);
    expect(runs[2]).toMatchObject({
      files: ["f"],
      bail: true,
      timeoutMs: 10_300,
      maxTicks: 400_000,
      claims: null,
      defers: false,
    });
    expect([runs[1].bail, new Set(runs.slice(1).map(({ env }) => env.TMPDIR)).size]).toEqual([false, 1]);
  });

  it("lets a mutant survive after one run, and leaves alone one that nothing reaches", async () => {
    expect(await generally(() => {})).toMatchObject({
      statuses: "survived uncovered",
      order: "R-1",
      failure: null,
      unswapped: [],
    });
  });

  it("runs the files that reach a mutant, or all where one is not known, each set with a control", async () => {
    const journal = [
      reached(1, "g"),
      reached(1, "f"),
      reached(2, "f"),
      reached(2, null),
      { type: "ticks", ticks: 2000 },
    ];
    const { runs, outcomes } = await decide(({ records }) => records && { journal });
    expect(runs.slice(1).map(({ files }) => files)).toEqual([["f", "g"], ["f", "g"], undefined, undefined]);
    expect([runs[2].maxTicks, outcomes[0].reachedBy]).toEqual([
      500_000,
      [
        { file: "g", test: "t" },
        { file: "f", test: "t" },
      ],
    ]);
  });

  it("believes the loop counter at once, if the control then passes", async () => {
    const endless = { journal: [{ type: "endless" }], outcome: { exitCode: 137 } };
    expect(await generally(({ mutant }) => mutant > 0 && endless)).toMatchObject({
      statuses: "timeout uncovered",
      order: "R-1-",
    });
    const { order } = await generally(({ mutant, index }) =>
      mutant > 0 ? endless : index === 3 && { outcome: { status: "timeout" } },
    );
    expect(order).toBe("R-1---1");
  });

  it.each([
    [2, "timeout", "R-1--1"],
    [1, "survived", "R-1--1"],
  ])("after %i timeouts by the clock says %s", async (timeouts, status, order) => {
    const result = await generally(({ mutant, nth }) => ({
      ms: 100,
      outcome: mutant > 0 && nth <= timeouts && { status: "timeout" },
    }));
    expect([result.statuses, result.order, result.runs.at(-1).timeoutMs]).toEqual([
      `${status} uncovered`,
      order,
      21_000,
    ]);
  });

  it("takes five rounds for a kill by a test that has failed without the mutant", async () => {
    const { statuses, order, runs } = await generally(({ mutant, index }) => ({
      fails: mutant > 0 || index === 3 ? ["t"] : [],
    }));
    expect([statuses, order]).toEqual(["killed uncovered", "R-1---1---1--1---1--1"]);
    expect(new Set(runs.slice(1).map(({ env }) => env.TMPDIR)).size).toBe(6);
  });

  it.each([
    ["fails once", ({ mutant, nth }) => mutant > 0 && nth === 1, "R-1-1---1"],
    [
      "fails in four rounds of five",
      ({ mutant, nth, index }) => (mutant > 0 ? nth < 6 : index === 3),
      "R-1---1---1--1---1--1",
    ],
    [
      "fails in a second control",
      ({ mutant, index }) => mutant > 0 || index === 5 || index === 7,
      "R-1-1---1",
    ],
  ])("lets no test kill that %s", async (_what, fails, order) => {
    expect(await generally((run) => ({ fails: fails(run) ? ["t"] : [] }))).toMatchObject({
      statuses: "survived uncovered",
      order,
    });
  });

  it("keeps a kill by a steady test beside a flaky one", async () => {
    const { statuses, order } = await generally(
      ({ mutant, nth }) => mutant > 0 && { fails: nth === 1 ? ["t", "flaky"] : ["t"] },
    );
    expect([statuses, order]).toEqual(["killed uncovered", "R-1-1-"]);
  });

  it("takes back an earlier kill when its test turns out to be flaky", async () => {
    const { statuses } = await generally(
      ({ index }) => ({ fails: [2, 4, 6, 7].includes(index) ? ["t"] : [] }),
      [1, 2],
    );
    expect(statuses).toBe("survived survived");
  });

  it("forgives the failures that a mutant's leftovers cause, but not those that last", async () => {
    const failing = (last) =>
      generally(({ mutant, index }) => ({ fails: mutant < 0 && index <= last ? ["u"] : [] }));
    expect([(await failing(2)).order, (await failing(3)).order]).toEqual(["R---1", "R----1"]);
    expect((await failing(4)).outcomes[0]).toMatchObject({
      status: "unknown",
      reason: expect.stringMatching(/^The tests no longer pass[^]*\nsaid$/),
    });
  });

  it("decides nothing on an exit code that comes and goes", async () => {
    const failing = (indexes) =>
      generally(({ index }) => indexes.includes(index) && { outcome: { exitCode: 1 } });
    expect((await failing([1, 4])).outcomes[0]).toMatchObject({
      status: "unknown",
      reason: "The tests fail at times without a mutant.",
    });
    expect((await failing([1, 3])).outcomes[0].reason).toMatch(/^The tests no longer pass/);
  });

  it("starts a runner that it does not know as the script did, and judges its exit code", async () => {
    vi.stubEnv("OF_MIDO", "1");
    onTestFinished(() => vi.unstubAllEnvs());
    const suites = [{ call: CALL, runner: null }];
    const { statuses, runs } = await generally(
      ({ mutant }) => mutant > 0 && { outcome: { status: "failed", reason: "gone" } },
      [1],
      { suites },
    );
    expect([statuses, runs[1].argv, runs[1].cwd]).toEqual([
      "killed uncovered",
      ["node", "-n", "main.js", "-a"],
      "here",
    ]);
    expect(runs[1].env).toMatchObject({
      OF_MIDO: undefined,
      OF_CALL: "1",
      NODE_V8_COVERAGE: "",
      TS_NODE_TRANSPILE_ONLY: "true",
    });
    expect(
      runs.slice(0, 2).map(({ env }) => [JSON.parse(env.MIDO_ROLE), env.NODE_OPTIONS.includes("semi-space")]),
    ).toEqual([
      [{ call: "c", isTool: true, records: "loads" }, true],
      [{ call: "c", isTool: true }, false],
    ]);
    const bare = await generally(() => {}, [], {
      suites: [{ call: { ...CALL, entry: null }, runner: null }],
    });
    expect(bare.runs[0].argv).toEqual(["node", "-n", "-a"]);
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import {
  CALL,
  decide,
  EXIT_CODE,
  generally,
  looped,
  project,
  reached,
  RUNNER,
  SOURCE,
  vouched,
} from "./engine-support.ts";

describe("tests that fail without a mutant", () => {
  const error = (failure, file) => ({ type: "error", failure, file });

  it("end the run, with the end of their output", async () => {
    const outcome = { stderr: "x".repeat(3000) + "y".repeat(3000) };
    const { failure, order } = await decide(() => ({
      fails: ["t"],
      events: [error("", "g"), error("")],
      outcome,
    }));
    expect([order, failure.tests]).toEqual([
      "R-",
      ["t (f)", "g outside its tests", "the run outside its tests"],
    ]);
    expect(failure.output).toMatch(/]\ny{3000}$/);
    expect(await decide(() => ({ outcome: { exitCode: 1 } }))).toMatchObject({
      order: "R",
      failure: { tests: [EXIT_CODE] },
    });
  });

  it.each([
    [{ fails: ["t"] }, "unknown survived"],
    [{ events: [error("", "g")] }, "survived unknown"],
    [{ events: [error("")] }, "unknown unknown"],
  ])("only on the compiled text leave in doubt what their file reaches: %j", async (failure, expected) => {
    const { statuses, runs } = await decide(
      ({ index }) => index === 0 && { ...failure, journal: [reached(1), reached(2, "g")] },
    );
    expect([statuses, runs.at(-1).bail]).toEqual([expected, false]);
  });

  it("are passed over where earlier tests stand in", async () => {
    const testTexts = new Map([["/t.js", "old"]]);
    const result = await decide(
      ({ records }) => ({ fails: ["t"], journal: records ? [reached(1, "f", "f")] : [] }),
      { testTexts, jobs: 2 },
    );
    expect(result).toMatchObject({ statuses: "survived uncovered", order: "R-1" });
  });

  it("side by side get a second pass, one at a time", async () => {
    const suites = [{ call: CALL, runner: { ...RUNNER, name: "vitest" } }];
    const script = ({ workers }) =>
      workers > 1 ? { fails: ["t"], journal: looped(1, "killed") } : { journal: looped(1, "survived") };
    expect(await decide(script, { suites, jobs: 2 })).toMatchObject({
      statuses: "survived uncovered",
      order: "RR",
    });
    expect((await decide(() => ({ fails: ["t"], journal: [reached(1)] }), { jobs: 2 })).order).toBe("R-");
  });

  it.each([
    [[error("Unhandled Rejection"), error("Uncaught Exception")], undefined, undefined],
    [[error("It is Unhandled", "g")], ["g outside its tests"], undefined],
    [[error("Unhandled Rejection")], [EXIT_CODE], []],
  ])("are told from what mutants left in the same process: %j", async (events, tests, end) => {
    const { failure } = await decide(() => ({
      events,
      end,
      outcome: { exitCode: 1 },
      journal: [vouched("f", 1), ...looped(1, "killed")],
    }));
    expect(failure?.tests).toEqual(tests);
  });
});

describe("a run", () => {
  const two = ["one", "two"].map((cwd) => ({ call: { ...CALL, cwd }, runner: RUNNER }));
  const planOf = ({ env }) => JSON.parse(readFileSync(env.MIDO_PLAN, "utf8"));

  it("gives a later suite only what is still open, and ends when nothing is", async () => {
    const { runs, statuses } = await decide(
      ({ cwd }) => ({ journal: cwd === "one" ? looped(1, "killed") : looped(2, "timeout") }),
      { suites: [...two, two[0]] },
    );
    expect([statuses, runs.map((run) => planOf(run).scope)]).toEqual(["killed timeout", [[1, 2], [2]]]);
    expect(planOf(runs[0])).toMatchObject({
      ids: 3,
      sources: [{ path: "a.js", end: 3 }],
      swaps: { [project.path("a.js")]: expect.any(String) },
    });
  });

  it.each([[looped(1, "survived")], [[reached(1)]]])(
    "does not let one suite settle what another could not decide",
    async (journal) => {
      const script = ({ cwd, records }) =>
        cwd === "two" ? records && { journal } : records ? { journal: [reached(1)] } : { fails: ["t"] };
      expect((await decide(script, { suites: two })).statuses).toBe("unknown uncovered");
    },
  );

  it("leaves waived mutants, and those of other shards, out of the compiled text", async () => {
    const text = "// Stryker disable next-line all: same\nx = a + b;\ny = [c * d, e % f];\n";
    const { outcomes, runs } = await decide(() => {}, { text, shard: { index: 2, count: 2 } });
    expect(outcomes.map(({ status, reason, elsewhere }) => [status, reason, elsewhere])).toEqual([
      ["ignored", "same", true],
      ["uncovered", undefined, false],
      ["uncovered", undefined, true],
    ]);
    const { swaps, scope } = planOf(runs[0]);
    expect([scope, readFileSync(Object.values(swaps)[0], "utf8").match(/\(\w . \w\)/g)]).toEqual([
      [2],
      ["(c / d)"],
    ]);
    expect((await decide(() => {}, { text: "let = = 1" })).runs).toEqual([]);
  });

  it.each([
    ["a.js", SOURCE, false, ["a.js"]],
    ["a.js", "__mido__(1)", false, []],
    ["a.js", "a mock", true, []],
    ["b.js", SOURCE, false, []],
  ])("names a file that ran without its mutants: %s, %j", async (file, text, hasQuery, expected) => {
    const script = ({ env }) => {
      writeFileSync(path.join(env.MIDO_WATCH, "scripts", "h"), text);
      writeFileSync(
        path.join(env.MIDO_WATCH, "recordings", "1"),
        `${JSON.stringify({ scripts: [{ file: project.path(file), hash: "h", hasQuery }] })}\n`,
      );
    };
    expect((await decide(script)).unswapped).toEqual(expected);
  });

  it("ends when its time is up, the disk is full, or it is cancelled", async () => {
    const limits = [];
    const slow = generally(({ timeoutMs }) => limits.push(timeoutMs) && { ms: 1000 }, [1], {
      timeoutMs: 2000,
    });
    await expect(slow).rejects.toMatchObject({
      kind: "timeout",
      tool: "mutator",
      message: expect.stringContaining("within 2 s"),
    });
    expect(limits).toEqual([2000, 1000]);
    const full = (exitCode) =>
      decide(() => ({ outcome: { exitCode, stderr: "ENOSPC: no space left on device, write" } }));
    await expect(full(1)).rejects.toMatchObject({ kind: "disk-full" });
    expect((await full(0)).failure).toBeNull();
    const cancel = new AbortController();
    await expect(
      decide(() => cancel.abort(new Error("cancelled")), { signal: cancel.signal }),
    ).rejects.toThrow("cancelled");
  });
});

import { describe, expect, it } from "vitest";
import {
  CALL,
  decide,
  decided,
  generally,
  looped,
  now,
  reached,
  RUNNER,
  started,
  turn,
  vouched,
} from "./engine-support.ts";

describe("what the workers decided", () => {
  it.each([
    ["a kill", looped(1, "killed"), "killed", "R"],
    ["an endless loop", looped(1, "timeout"), "timeout", "R"],
    ["a survivor", looped(1, "survived"), "survived", "R"],
    ["a kill beside a file that was not looped", [...looped(1, "killed"), reached(1, "g")], "killed", "R"],
    [
      "a survivor that another file reaches",
      [...looped(1, "survived"), reached(1, "g", "g")],
      "survived",
      "R-1",
    ],
    ["a doubt", [...looped(1, "survived"), decided(1, "unsure")], "survived", "R-1"],
    ["a survivor taken back", [...looped(1, "survived"), decided(1, "withdrawn")], "survived", "R-1"],
    [
      "one taken back and tried again",
      [...looped(1, "survived"), decided(1, "withdrawn"), decided(1, "survived")],
      "survived",
      "R",
    ],
    [
      "a kill by a test that was spoilt later",
      [...looped(1, "killed"), { type: "spoilt", file: "f", tests: ["t"] }],
      "survived",
      "RR-1",
    ],
    [
      "a kill by another test",
      [...looped(1, "killed"), { type: "spoilt", file: "f", tests: ["u"] }],
      "killed",
      "RR",
    ],
  ])("%s", async (_what, journal, status, order) => {
    expect(await decide(({ index }) => index === 0 && { journal })).toMatchObject({
      statuses: `${status} uncovered`,
      order,
    });
  });

  it("is not asked for in the other modes", async () => {
    const [reach, general] = [
      await generally(() => {}, [1], { mode: "reach" }),
      await generally(() => {}, [1], { mode: "general" }),
    ];
    expect([reach.statuses, reach.order, general.order, general.runs[0].claims]).toEqual([
      "unknown uncovered",
      "R",
      "R-1",
      null,
    ]);
  });

  it("is counted for the progress", async () => {
    const seen = [];
    await decide(({ records }) => records && { journal: [...looped(1, "killed"), reached(2)] }, {
      onProgress: (...counts) => seen.push(counts.join("/")),
    });
    expect([...new Set(seen)]).toEqual(["1/2", "2/2"]);
  });
});

describe("the first pass", () => {
  const filesOf = ({ runs }) => runs.map(({ files }) => files?.join() ?? "all");

  it("starts over after a mutant has ended the runner, and at last without mutants", async () => {
    const { runs } = await decide(({ claims }) => claims && { journal: [started(1)] });
    expect(runs.map(({ claims, defers }) => [claims !== null, defers].join(" "))).toEqual([
      ...Array(5).fill("true true"),
      "false false",
    ]);
  });

  it("stops a runner that a mutant has kept silent for far longer than its file takes, and no other", async () => {
    const hung = await decide(
      ({ index }) => index === 0 && { journal: [vouched("g", 1), vouched("f", 100), started(1)], lasts: 400 },
    );
    expect([hung.order, Math.floor(now() / 1000)]).toEqual(["RR", 17]);
    expect((await decide(() => ({ journal: looped(1, "killed"), lasts: 170 }))).order).toBe("R");
  });

  it.each([
    ["f", "f"],
    [null, "all"],
  ])("gives a spoilt file %s five new runners", async (file, named) => {
    const spoilt = { type: "spoilt", file, tests: [] };
    expect(filesOf(await decide(() => ({ journal: [spoilt, spoilt] })))).toEqual([
      "all",
      ...Array(5).fill(named),
    ]);
  });

  it("takes the slow files last, the quickest first, and only while they reach an open mutant", async () => {
    const slow = (file, ms, mutant) => [reached(mutant, file, file), { type: "deferred", file, ms }];
    const journals = [
      [...slow("slowest", 9, 1), ...slow("slower", 5, 2), ...slow("slow", 1, 2)],
      [started(2, "slow")],
      looped(2, "killed", "slow"),
      looped(1, "survived", "slowest"),
    ];
    const result = await decide(({ index }) => ({ journal: journals[index] }));
    expect([filesOf(result), result.statuses, result.runs[1].defers]).toEqual([
      ["all", "slow", "slow", "slowest"],
      "survived killed",
      false,
    ]);
  });

  const busy = (file, ms, mutants = 4) => [
    vouched(file, ms),
    started(0, file),
    ...Array.from({ length: mutants }, (_, id) => reached(id + 1, file, "loop")),
  ];
  const text = "x = [a + b, c * d, e - f, g / h];\n";

  it.each([
    ["the file with most work left", { jobs: 3 }, [...busy("f", 750), ...busy("g", 900)], 15, ["all", "g"]],
    ["much work", { jobs: 2 }, busy("f", 750), 15, ["all", "f"]],
    ["a suite in one process", { jobs: 2 }, busy(null, 750), 15, ["all", "all"]],
    ["little work", { jobs: 2 }, busy("f", 749), 15, ["all"]],
    ["a core that has only just become idle", { jobs: 2 }, busy("f", 750), 8, ["all"]],
    ["busy cores", { jobs: 2 }, [...busy("f", 750), ...busy("g", 750)], 15, ["all"]],
    ["a file that its worker has left", { jobs: 2 }, [...busy("f", 750), decided(0, "unsure")], 15, ["all"]],
  ])("starts a helper, or none, for %s", async (_what, options, journal, lasts, expected) => {
    const script = async ({ index, write }) => {
      if (index > 0) throw new Error("A helper's failure is no failure of the run.");
      write(journal);
      for (let turns = 0; turns < lasts; turns++) await turn();
      return {
        journal: ["f", "g", null].flatMap((file) => [0, 1, 2, 3, 4].map((id) => decided(id, "killed", file))),
      };
    };
    expect(filesOf(await decide(script, { ...options, text }))).toEqual(expected);
  });

  it("waits for its helpers, and starts another only after one that has decided something", async () => {
    const script = async ({ index, write }) => {
      if (index > 0) return { journal: index === 1 ? looped(1, "unsure") : [] };
      write(busy("f", 5000));
      for (let turns = 0; turns < 60; turns++) await turn();
      return { journal: [0, 1, 2, 3, 4].map((id) => decided(id, "killed")) };
    };
    const suites = [{ call: CALL, runner: { ...RUNNER, name: "vitest" } }];
    expect((await decide(script, { jobs: 2, text, suites })).runs.map(({ workers }) => workers)).toEqual([
      2,
      null,
      null,
    ]);
  });
});

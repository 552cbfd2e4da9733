// Plays the runs of a test runner, so that they go wrong in ways that no real one does on demand.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { decideMutants } from "@concord/mutator";
import { createProject } from "@concord/testing";
import { vi } from "vitest";

const world = vi.hoisted(() => ({ now: 0, polls: 0, run: null }));
export const now = () => world.now;
export const turn = () => new Promise((resolve) => setImmediate(resolve));

vi.mock("@concord/host", async (original) => ({
  ...(await original()),
  runCommand: (...args) => world.run(...args),
}));
vi.mock("node:timers/promises", () => ({
  async setTimeout(ms, _value, { signal }) {
    if (++world.polls > 500) signal.dispatchEvent(null);
    await new Promise((resolve) => setImmediate(resolve));
    world.now += signal.aborted ? 0 : ms;
  },
}));
vi.spyOn(performance, "now").mockImplementation(() => world.now);

export const SOURCE = "x = [a + b, c * d];\n";
export const EXIT_CODE = "the runner's exit code";
export const RUNNER = {
  name: "any",
  command: ({ only, replay }) => ({
    argv: [JSON.stringify({ files: only, ...replay })],
    env: { OWN: "runner" },
  }),
  eventsFrom: (stdout) => JSON.parse(stdout || "[]"),
};
export const project = createProject();
export const CALL = {
  id: "c",
  execPath: "node",
  cwd: "here",
  env: { OF_CALL: "1" },
  nodeArgs: ["-n"],
  entry: "main.js",
  args: ["-a"],
};

export const reached = (mutant, file = "f", loop = null) => ({
  type: "reached",
  mutant,
  file,
  test: "t",
  loop,
});
export const started = (mutant, file = "f") => ({ type: "started", mutant, file });
export const decided = (mutant, status, file = "f", test = "t") => ({
  type: "decided",
  mutant,
  file,
  loop: file,
  status,
  test,
});
export const looped = (mutant, status, file = "f") => [
  reached(mutant, file, file),
  started(mutant, file),
  decided(mutant, status, file),
];
export const vouched = (file, ms) => ({ type: "vouched", file, mutants: 1, ms });

/**
 * Decides the mutants 1 and 2 of the source. `script` plays each start of the runner, and gives the tests that
 * fail, what its processes write down, and how it ends.
 */
export async function decide(
  script,
  { suites = [{ call: CALL, runner: RUNNER }], text = SOURCE, ...options } = {},
) {
  const runs = [];
  Object.assign(world, { now: 0, polls: 0 });
  world.run = async (argv, given) => {
    const { env, signal } = given;
    const run = {
      ...JSON.parse(env.MIDO_TRIAL),
      ...(argv.length === 2 && JSON.parse(argv[1])),
      ...given,
      argv,
      index: runs.length,
    };
    if (runs.push(run) > 100) throw new Error("Too many runs.");
    const write = (entries) =>
      appendFileSync(
        path.join(run.folder, "journal-1"),
        entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""),
      );
    const played =
      (await script({ ...run, write, nth: runs.filter(({ mutant }) => mutant === run.mutant).length })) ?? {};
    const {
      fails = [],
      journal = [],
      events = [],
      lasts = 0,
      ms = 0,
      end = [{ type: "end" }],
      outcome,
    } = played;
    write(journal);
    for (let turns = 0; turns < Math.min(lasts, 400) && !signal.aborted; turns++) await turn();
    signal.throwIfAborted();
    world.now += ms;
    const tests = fails.map((name) => ({ type: "test", name, status: "failed", file: "f" }));
    const stdout = JSON.stringify([
      { type: "test", name: "fine", status: "passed" },
      ...tests,
      ...events,
      ...end,
    ]);
    return { status: "exited", exitCode: Number(fails.length > 0), stdout, stderr: "said", ...outcome };
  };
  const files = [{ path: "a.js", text, includes: ({ mutator }) => mutator === "ArithmeticOperator" }];
  const settings = { root: project.cwd, scratch: createProject().cwd, jobs: 1, timeoutMs: 1e7, ...options };
  // A run that rejects leaves its last poll behind.
  const decisions = await decideMutants(files, suites, settings).finally(turn);
  const order = runs.map(({ mutant, records }) => (records ? "R" : mutant < 0 ? "-" : mutant)).join("");
  return { ...decisions, runs, order, statuses: decisions.outcomes.map(({ status }) => status).join(" ") };
}

/** The first pass reaches these mutants, and `script` plays the later runs. */
export const generally = (script, mutants = [1], options = {}) =>
  decide(
    (run) => (run.records ? { journal: mutants.map((mutant) => reached(mutant)) } : script(run)),
    options,
  );

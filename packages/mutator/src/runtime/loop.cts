// The fast path: runs a test file again and again in its worker, once for each mutant that it reaches.
import crypto = require("node:crypto");
import fs = require("node:fs");
import path = require("node:path");
import type { Rerunnable, Round } from "../protocol.cts";
import Reruns = require("./reruns.cjs");
import type State = require("./state.cjs");

const { existsSync, unlinkSync, writeFileSync } = fs;
// A file is slow when its tests take this long, and its mutants several times as long as a new start of the runner.
const SLOW = { tests: 100, mutants: 5000 };

/** False if another worker has made the marker first. */
function mark(folder: string, name: string): boolean {
  try {
    writeFileSync(path.join(folder, name), "", { flag: "wx" });
    return true;
  } catch {
    return false;
  }
}

const isMarked = (folder: string, name: string): boolean => existsSync(path.join(folder, name));
const isSlow = ({ ms }: Round, mutants: number): boolean => ms > SLOW.tests && ms * mutants > SLOW.mutants;

async function tryMutants(
  state: State,
  suite: Rerunnable<unknown>,
  first: Round,
  claims: string,
): Promise<void> {
  const { file, id } = suite;
  const key = crypto.createHash("sha1").update(id).digest("hex");
  const open = [...state.reached].filter(
    ([mutant]) => !isMarked(claims, `${mutant}`) && !isMarked(claims, `${mutant}-${key}`),
  );
  const defers = state.trial.defers && file !== null && isSlow(first, open.length);
  if (defers) state.write({ type: "deferred", file, ms: first.ms });
  const reached = open.filter(([mutant]) => !defers || state.isNamedAfter(file, mutant));
  if (reached.length === 0) return;
  const reruns = new Reruns(state, suite, first);
  if (!(await reruns.repeats())) return;
  state.write({ type: "vouched", file, mutants: reached.length, ms: reruns.selection.ms.all });
  process.on("unhandledRejection", reruns.noteUnhandled).on("uncaughtException", reruns.noteUnhandled);
  await decideEach(state, suite, reruns, { reached, claims, key });
  process.off("unhandledRejection", reruns.noteUnhandled).off("uncaughtException", reruns.noteUnhandled);
}

async function decideEach(
  state: State,
  { file, id }: Rerunnable<unknown>,
  reruns: Reruns,
  { reached, claims, key }: { reached: [number, Set<string | null>][]; claims: string; key: string },
): Promise<void> {
  const survivors: number[] = [];
  for (const [mutant, tests] of reached) {
    if (reruns.isSpoilt || isMarked(claims, `${mutant}`) || !mark(claims, `${mutant}-${key}`)) continue;
    state.write({ type: "started", file, mutant });
    const decided = await reruns.decide(mutant, tests);
    reruns.selection.learn(decided.test);
    state.write({ type: "decided", file, loop: id, mutant, ...decided });
    if (decided.status === "survived") survivors.push(mutant);
    else if (decided.status !== "unsure") mark(claims, `${mutant}`);
  }
  const doubtful = await reruns.doubtful(survivors);
  const status = reruns.isSpoilt ? "withdrawn" : "unsure";
  for (const mutant of doubtful) state.write({ type: "decided", file, loop: id, mutant, status });
  for (const mutant of reruns.isSpoilt ? doubtful : []) unlinkSync(path.join(claims, `${mutant}-${key}`));
}

/** Stands in for the runner's own run of one test file, and gives that run's result. */
async function loop<Result>(
  state: State,
  suite: Rerunnable<Result>,
  hooks: { flush(): void },
): Promise<Result> {
  state.visits.fill(0);
  state.reached.clear();
  [state.looping, state.ticks] = [suite, 0];
  try {
    const [result, first] = await suite.first();
    hooks.flush();
    state.records = false;
    const { claims } = state.trial;
    // If the runner's internals are not as expected, the mutants stay open, and go to the general path.
    if (claims !== null && first.failed.length === 0)
      await tryMutants(state, suite, first, claims).catch(() => {});
    return result;
  } finally {
    [state.looping, state.records, state.active] = [null, true, -1];
  }
}

export = loop;

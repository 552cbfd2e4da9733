// Loaded into every process and thread of a run under mutation. It swaps the compiled text in as each file is read.
import fs = require("node:fs");
import os = require("node:os");
import vm = require("node:vm");
import threads = require("node:worker_threads");
import type { Hooks } from "@concord/script-watcher" with { "resolution-mode": "import" };
import type { Plan, Trial } from "../protocol.cts";
import jest = require("./jest.cjs");
import loop = require("./loop.cjs");
import mocha = require("./mocha.cjs");
import readers = require("./readers.cjs");
import State = require("./state.cjs");
import vitest = require("./vitest.cjs");

const { readFileSync } = fs;

/** What it changes in its thread. */
interface Host {
  global: object;
  vm: Pick<typeof vm, "createContext">;
  os: Pick<typeof os, "availableParallelism">;
  process: Pick<NodeJS.Process, "env" | "exit">;
}

function start(hooks: Hooks, host: Host = { global: globalThis, vm, os, process }): void {
  const { env } = host.process;
  const { MIDO_PLAN: planFile = "", MIDO_TRIAL: written = "" } = env;
  const plan = JSON.parse(readFileSync(planFile, "utf8")) as Plan;
  const state = new State(plan, JSON.parse(written) as Trial);
  const { workers } = state.trial;
  // vitest leaves one core to its main process, which is idle here. A number that the project sets still holds.
  if (workers !== null && threads.isMainThread) host.os.availableParallelism = () => workers + 1;
  const define = (global: object): void =>
    void Reflect.defineProperty(global, "__mido__", { value: state.visit, configurable: true });
  let lastContext: object = host.global;
  define(host.global);
  // jest, and some of vitest's pools, run the tests in a context of their own.
  const { createContext } = host.vm;
  host.vm.createContext = (...args: Parameters<typeof createContext>) => {
    const context = createContext(...args);
    if (state.looping || !env["MIDO_TEST_FILE"]) define(context);
    if (state.looping?.currentTest() === null) lastContext = context;
    return context;
  };
  // A runner that a test starts is that test's business.
  const mayLoop = state.trial.records && !env["MIDO_TEST_FILE"];
  Object.assign(state.visit, {
    vitest: (internals: Parameters<typeof vitest.rerunnable>[0]) =>
      loop(state, vitest.rerunnable(internals), hooks),
    async mocha(
      instance: ConstructorParameters<typeof mocha.MochaSuite>[0],
      done: (failures: number) => void,
    ) {
      const suite = new mocha.MochaSuite(instance);
      done(await loop(state, suite, hooks));
      if (suite.hasRunAgain) host.process.exit();
    },
    jest(...internals: [never, never]) {
      // The last file's context still names that file's last test.
      lastContext = host.global;
      return loop(
        state,
        jest.rerunnable(...internals, () => lastContext),
        hooks,
      );
    },
  });
  hooks.onRead((file) => {
    const swap = plan.swaps[file];
    if (swap !== undefined)
      return readers.isTestReading(readers.callers()) ? undefined : () => readFileSync(swap, "utf8");
    return mayLoop ? [vitest, jest, mocha].find(({ FILES }) => FILES.test(file))?.patch : undefined;
  });
  hooks.onSpawn(() => ({
    MIDO_PLAN: planFile,
    MIDO_TRIAL: JSON.stringify(state.trialOfChild()),
    MIDO_TEST_FILE: state.testFile() ?? "",
  }));
}

export = { start };

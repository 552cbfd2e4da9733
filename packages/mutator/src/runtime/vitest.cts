import type { Rerunnable, Round } from "../protocol.cts";

interface Task {
  name: string;
  suite?: Task;
  filepath?: string;
  mode: string;
  tasks?: Task[];
  result?: { state: string; duration?: number; errors?: { message?: string }[] };
}

interface Internals {
  start(): Promise<Task[]>;
  reset(): void;
  runner: Record<string, unknown>;
  state: { filepath: string; current?: Task; ctx?: { projectName?: string }; rpc: Rpc };
}

type Rpc = Record<string, (...args: unknown[]) => Promise<unknown>>;

const FILES = /[\\/]vitest[\\/]dist[\\/](?:\w+[\\/])?[\w.-]+$/;

/** vitest 1 to 5 run each file through this one call, beside the functions that reset its modules. */
function patch(text: string): string {
  if (!text.includes("resetModules(")) return text;
  const reset = `
    (typeof moduleRunner === "undefined" ? executor : moduleRunner).mocker?.reset?.(); workerState.mockMap?.clear();
    resetModules(workerState.evaluatedModules ?? workerState.moduleCache, true); vi.resetConfig(); vi.restoreAllMocks();`;
  return text.replace(
    /\bstartTests\(\[file\], (\w+)\)/,
    (call, runner: string) =>
      `globalThis.__mido__.vitest({ start: () => ${call}, runner: ${runner}, state: workerState, reset() {${reset.replaceAll("\n", "")} } })`,
  );
}

function nameOf(task: Task): string {
  return task.suite && !task.suite.filepath && task.suite.name
    ? `${nameOf(task.suite)} > ${task.name}`
    : task.name;
}

const allOf = (task: Task): Task[] => [task, ...(task.tasks?.flatMap(allOf) ?? [])];

function roundOf(files: readonly Task[], isSelection = false): Round {
  const tasks = files.flatMap(allOf);
  // The snapshots of the tests that a selection leaves out look obsolete.
  const counts = ({ message = "" }: { message?: string }): boolean =>
    !isSelection || !message.startsWith("Obsolete snapshots");
  const failed = tasks.filter(
    ({ result, tasks: inner }) => result?.state === "fail" && (!inner || result.errors?.some(counts)),
  );
  const ran = tasks.filter(
    ({ result, tasks: inner }) => !inner && /^(?:pass|fail)$/.test(`${result?.state}`),
  );
  return {
    failed: failed.map(nameOf),
    passed: ran.filter((task) => !failed.includes(task)).length,
    ran: ran.map(nameOf),
    ms: files[0]?.result?.duration ?? 0,
    timedOut: failed.some(({ result }) => /timed out in/.test(result?.errors?.[0]?.message ?? "")),
  };
}

function prune(suite: Task, tests: ReadonlySet<string>): boolean {
  suite.tasks = suite.tasks?.filter((task) => (task.tasks ? prune(task, tests) : tests.has(nameOf(task))));
  return Boolean(suite.tasks?.length);
}

/** Hooks that tell vitest's main process nothing, select the tests, and stop at the first failure. */
function quietHooks(runner: Internals["runner"], tests: ReadonlySet<string> | null): Record<string, unknown> {
  const own = Object.getPrototypeOf(runner) as Record<
    string,
    ((this: unknown, ...args: unknown[]) => unknown) | undefined
  >;
  let collected: Task[] = [];
  return {
    onTaskUpdate: undefined,
    onCollectStart: own["onCollectStart"],
    onAfterRunFiles: own["onAfterRunFiles"],
    onCollected(files: Task[]) {
      for (const file of tests ? files : []) prune(file, tests as ReadonlySet<string>);
      collected = files;
    },
    onAfterRunTask(task: Task) {
      if (task.result?.state === "fail")
        for (const other of collected.flatMap(allOf)) if (!other.tasks && !other.result) other.mode = "skip";
      return own["onAfterRunTask"]?.call(runner, task);
    },
  };
}

/** A call to vitest's main process takes as long as a short run. So this reports nothing, and asks for each path once. */
function quietRpc(rpc: Rpc): Rpc {
  const paths = new Map<string, unknown>();
  return new Proxy(rpc, {
    get(_rpc, name: string) {
      if (name === "snapshotSaved" || name === "onUserConsoleLog") return async () => {};
      if (name !== "resolve" && name !== "resolveId" && name !== "resolveSnapshotPath") return rpc[name];
      return async (...args: unknown[]) => {
        const key = JSON.stringify([name, args]);
        return paths.set(key, paths.get(key) ?? (await rpc[name]?.(...args))).get(key);
      };
    },
  });
}

function rerunnable(internals: Internals): Rerunnable<Task[]> {
  const { runner, state } = internals;
  const [rpc, quietened] = [state.rpc, quietRpc(state.rpc)];
  // Each visit of a mutant asks for the name.
  let last: { task?: Task | undefined; name: string | null } = { name: null };
  return {
    file: state.filepath,
    id: `${state.ctx?.projectName} ${state.filepath}`,
    currentTest() {
      const task = state.current;
      if (task !== last.task) last = { task, name: task && !task.tasks ? nameOf(task) : null };
      return last.name;
    },
    async first() {
      const files = await internals.start();
      return [files, roundOf(files)];
    },
    async again(tests) {
      const quiet = quietHooks(runner, tests);
      const saved = Object.fromEntries(Object.keys(quiet).map((hook) => [hook, runner[hook]]));
      internals.reset();
      Object.assign(runner, quiet);
      state.rpc = quietened;
      const files = await internals.start().finally(() => {
        Object.assign(runner, saved);
        state.rpc = rpc;
      });
      return roundOf(files, tests !== null);
    },
  };
}

export = { FILES, patch, rerunnable };

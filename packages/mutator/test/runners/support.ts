import { spawnSync } from "node:child_process";
import { decideMutants } from "@concord/mutator";
import { RUNNERS } from "@concord/test-runners";
import { createProject, fixturePath } from "@concord/testing";

const ENTRIES = {
  vitest: ["vitest/vitest.mjs", "run"],
  jest: ["jest/bin/jest.js"],
  mocha: ["mocha/bin/mocha.js"],
  ava: ["ava/entrypoints/cli.mjs"],
};

// The project's runner must not take itself for a worker of the one that runs these tests.
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:VITEST|NODE_|MIDO_)/.test(name)),
);

function suiteOf({ cwd }, name) {
  const [entry, ...args] = ENTRIES[name] ?? [];
  const installed = (file) => fixturePath("tools-ladder", "node_modules", file);
  const call = {
    id: name,
    execPath: process.execPath,
    cwd,
    env: ENV,
    args,
    nodeArgs: entry ? [] : ["--test"],
    entry: entry ? installed(entry) : null,
    package: entry ? { name, folder: installed(name), version: "" } : null,
  };
  return { call, runner: RUNNERS.find((runner) => runner.name === name) };
}

export const projectWith = (files, type = "module") =>
  createProject({ "package.json": { type }, ...files }, { tools: "ladder" });

export function decide(project, runner, files, { includes = () => true, ...options } = {}) {
  const scope = files.map((path) => ({
    path,
    text: project.read(path),
    includes: (mutant) => includes(mutant, project.read(path)),
  }));
  const settings = { root: project.cwd, scratch: createProject().cwd, jobs: 2, timeoutMs: 280_000 };
  return decideMutants(scope, [suiteOf(project, runner)], { ...settings, ...options });
}

/** Whether the suite, in a new process, passes with the edit really made. */
export function passesWith(project, runner, { path, mutant: { start, end, replacement } }) {
  const text = project.read(path);
  const { call } = suiteOf(project, runner);
  project.write({ [path]: text.slice(0, start) + replacement + text.slice(end) });
  const argv = [...call.nodeArgs, ...(call.entry ? [call.entry] : []), ...call.args];
  const { status } = spawnSync(call.execPath, argv, {
    cwd: call.cwd,
    env: { ...ENV, TMPDIR: createProject().cwd },
  });
  project.write({ [path]: text });
  return status === 0;
}

export const nameOf = ({ path, mutant }) => `${path}:${mutant.start} ${mutant.replacement}`;
export const isCaught = ({ status }) => status === "killed" || status === "timeout";

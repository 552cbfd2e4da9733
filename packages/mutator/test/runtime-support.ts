import { createRequire } from "node:module";
import { createProject } from "@concord/testing";
import { beforeEach } from "vitest";
import { journalOf } from "../src/run/journal.ts";

/** The time that the code under test sees, in milliseconds. */
export const time = { now: 0 };
export const kills = [];

/** The runtime takes the clock and `kill` as it loads, so it keeps these stand-ins. */
export async function loadRuntime(...names) {
  const real = [Reflect.get(process.hrtime, "bigint"), Reflect.get(process, "kill")];
  process.hrtime.bigint = () => BigInt(time.now * 1e6);
  process.kill = (...args) => kills.push(args);
  const loaded = [];
  for (const name of names) loaded.push((await import(`../src/runtime/${name}.cts`)).default);
  process.hrtime.bigint = real[0];
  process.kill = real[1];
  return loaded;
}

// Each test starts with no module loaded, so that what it finds there does not depend on the others.
beforeEach(() => {
  const { cache } = createRequire(import.meta.url);
  const loaded = { ...cache };
  for (const file of Object.keys(loaded)) Reflect.deleteProperty(cache, file);
  return () => Object.assign(cache, loaded);
});

export function trialOf(changed = {}) {
  const [folder, claims] = [createProject().cwd, createProject().cwd];
  return {
    folder,
    claims,
    mutant: -1,
    maxTicks: 50,
    records: true,
    defers: false,
    workers: null,
    ...changed,
  };
}

export const entriesOf = ({ folder }, type) => journalOf(folder).filter((entry) => entry.type === type);

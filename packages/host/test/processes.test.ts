import { ToolError } from "@concord/core";
import { isRunning } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { distinctRounds } from "../src/batches.ts";
import * as host from "../src/index.ts";

const node = (script, options = {}) =>
  host.runCommand([process.execPath, "-e", script], { cwd: ".", ...options });
const spawnIdler = (detached) =>
  `const idler = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1e3)"], { detached: ${detached}, stdio: "inherit" }); console.log(String(idler.pid));`;

describe("runCommand", () => {
  test("passes words and input as they are, and any exit code is an answer", async () => {
    const script =
      'process.stdout.write(process.argv[1] + require("fs").readFileSync(0)); process.exitCode = 7';
    expect(
      await host.runCommand([process.execPath, "-e", script, "$(x) *"], { cwd: ".", input: "é\n" }),
    ).toEqual({ status: "exited", exitCode: 7, stdout: "$(x) *é\n", stderr: "" });
    expect(await host.runCommand(["no-such-command-here"], { cwd: "." })).toMatchObject({
      status: process.platform === "win32" ? "exited" : "not-started",
    });
  });

  // Windows has no process groups, so an orphan cannot be found there.
  test.skipIf(process.platform === "win32")("leaves nothing running after an exit", async () => {
    const { stdout } = await node(`${spawnIdler(false)} idler.unref();`);
    await expect.poll(() => isRunning(Number(stdout))).toBe(false);
  });

  test("an abort also ends a descendant in a group of its own", async () => {
    const controller = new AbortController();
    let pid = 0;
    const onOutput = (chunk) => {
      pid = Number(chunk);
      controller.abort(new Error("enough"));
    };
    await expect(node(spawnIdler(true), { signal: controller.signal, onOutput })).rejects.toThrow("enough");
    expect(pid).toBeGreaterThan(0);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});

describe("batches", () => {
  test("arguments are split to fit a command line", () => {
    expect(host.argumentBatches(["aaa", "é", "b", "c".repeat(99)], 30)).toEqual([
      ["aaa", "é"],
      ["b"],
      ["c".repeat(99)],
    ]);
    expect(distinctRounds(["a", "b", "a", "a"], (key) => key)).toEqual([["a", "b"], ["a"], ["a"]]);
  });

  const crash = new ToolError({ kind: "crash", tool: "t", message: "crashed", hint: "" });
  const isolate = (bad) =>
    host.isolateFailures(
      [1, 2, 3, 4, 5],
      (batch) => (batch.some(bad) ? Promise.reject(crash) : Promise.resolve([...batch])),
      (item) => -item,
    );

  test("a crash is traced to its items, unless the tool fails on anything", async () => {
    expect(await isolate((item) => item === 1 || item === 4)).toEqual([-1, 2, 3, -4, 5]);
    await expect(isolate(() => true)).rejects.toBe(crash);
  });

  test("after a failure nothing new starts", async () => {
    const started = [];
    const work = (item) => (started.push(item) === 2 ? Promise.reject(crash) : Promise.resolve(item));
    await expect(host.mapConcurrently([1, 2, 3], 1, work)).rejects.toBe(crash);
    expect(started).toEqual([1, 2]);
  });
});

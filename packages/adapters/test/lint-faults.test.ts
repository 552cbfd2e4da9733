import { existsSync } from "node:fs";
import { fakeTool, isRunning } from "@concord/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { briefs, open } from "./lint-support.ts";

afterEach(() => vi.unstubAllEnvs());

const PACKAGES = {
  eslint: { packageName: "eslint", bin: "eslint", version: "9.39.4" },
  biome: { packageName: "@biomejs/biome", bin: "biome", version: "2.5.5" },
  oxlint: { packageName: "oxlint", bin: "oxlint", version: "1.75.0" },
};

const faulty = (name, script, options = {}) =>
  open(name, null, { ...fakeTool(PACKAGES[name], script), "a.js": "", "b.js": "" }, options);

const HANG =
  'require("fs").writeFileSync("pid.tmp", String(require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1e3)"]).pid)); require("fs").renameSync("pid.tmp", "pid");';

describe.each(["biome", "oxlint"])("%s", (name) => {
  test.each([
    ["garbage", 'console.log("<html>")', "unknown-output"],
    ["silence", "", "unknown-output"],
    ["JSON of another shape", 'console.log(`{ "diagnostics": 1 }`)', "unknown-output"],
    ["a crash", 'console.error("out of luck"); process.exit(101)', "crash"],
    ["a signal", 'process.kill(process.pid, "SIGKILL")', "crash"],
  ])("%s is never a clean result", async (_, script, kind) => {
    const { linter } = await faulty(name, script);
    await expect(linter.checkFiles(["a.js"])).rejects.toMatchObject({ name: "ToolError", kind });
  });

  test("a hang times out", async () => {
    const { linter } = await faulty(name, "setInterval(() => {}, 1e3)", { timeoutMs: 300 });
    await expect(linter.checkFiles(["a.js"])).rejects.toMatchObject({ kind: "timeout" });
  });

  test("an abort ends the tool and what it started", async () => {
    const controller = new AbortController();
    const { project, linter } = await faulty(name, HANG, { signal: controller.signal });
    const checking = linter.checkFiles(["a.js"]);
    await expect.poll(() => existsSync(project.path("pid")), { timeout: 30_000 }).toBe(true);
    controller.abort(new Error("enough"));
    await expect(checking).rejects.toThrow("enough");
    await expect.poll(() => isRunning(Number(project.read("pid")))).toBe(false);
  });
});

test("a crash on one file does not lose the others", async () => {
  const script = `const files = process.argv.slice(process.argv.indexOf("--") + 1);
    if (files.includes("b.js")) process.exit(134);
    console.log('{ "diagnostics": [], "number_of_files": ' + files.length + "}");`;
  const { linter } = await faulty("oxlint", script);
  expect(await briefs(linter, ["b.js", "a.js"])).toEqual({ "a.js": "", "b.js": "failed" });
});

test.each(Object.keys(PACKAGES))("a missing %s says how to install it", async (name) => {
  vi.stubEnv("PATH", "");
  await expect(open(name, null, { "pnpm-lock.yaml": "" })).rejects.toMatchObject({
    kind: "missing-tool",
    hint: `Install it with: pnpm add -D ${PACKAGES[name].packageName}`,
  });
});

test.each([
  ["eslint", "7.32.0", ">=8.0.0"],
  ["biome", "1.8.3", ">=1.9.0"],
  ["oxlint", "1.66.0", ">=1.67.0"],
])("%s %s is refused with the supported range", async (name, version, range) => {
  await expect(open(name, null, fakeTool({ ...PACKAGES[name], version }, ""))).rejects.toMatchObject({
    kind: "unsupported-version",
    message: expect.stringContaining(range),
  });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { createProject, fakeTool, isRunning, repositoryPath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { biome, oxlint } from "./cli-support.ts";

const start = (cwd, line, env = {}) =>
  spawn(process.execPath, [repositoryPath("apps/concord/bin/concord.js"), ...line.split(" ")], {
    cwd,
    env: { ...process.env, ...env },
  });

async function finish(child) {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const [code] = await once(child, "close");
  return { code, ...output };
}

// Windows has no signals that a process can catch, and links need special rights there.
describe.skipIf(process.platform === "win32")("the built command", () => {
  test.each(["SIGINT", "SIGTERM"])(
    "on %s leaves no process, no scratch file and no change",
    async (signal) => {
      const outside = createProject({ "tmp/.keep": "" });
      const hang = `const fs = require("fs"); fs.writeFileSync(process.env.PID_FILE + "~", String(process.pid)); fs.renameSync(process.env.PID_FILE + "~", process.env.PID_FILE); setInterval(() => {}, 1e3);`;
      const project = createProject({
        ...fakeTool({ packageName: "oxlint", bin: "oxlint", version: "1.75.0" }, hang),
        "other.json": "{}",
        "a.js": "",
      });
      const before = project.snapshot();
      const line =
        "compare lint --baseline oxlint --candidate oxlint --candidate-config other.json --baseline-config other.json";
      const child = start(project.cwd, line, { TMPDIR: outside.path("tmp"), PID_FILE: outside.path("pid") });
      const finished = finish(child);
      await expect.poll(() => existsSync(outside.path("pid")), { timeout: 60_000 }).toBe(true);
      expect(readdirSync(outside.path("tmp")).length).toBeGreaterThan(1);
      child.kill(signal);
      expect(await finished).toEqual({ code: 130, stdout: "", stderr: "concord: Interrupted.\n" });
      expect(isRunning(Number(outside.read("pid")))).toBe(false);
      expect(readdirSync(outside.path("tmp"))).toEqual([".keep"]);
      expect(project.snapshot()).toEqual(before);
    },
  );

  test("gives the same report through a link and under another locale, and its verdict with stdout closed", async () => {
    const files = {
      ...biome({ suspicious: { noDebugger: "error" } }),
      ...oxlint({}),
      "Ä.js": "debugger;\n".repeat(1200),
      "z.js": "debugger;\n",
    };
    const project = createProject(files, { tools: "newer", git: true });
    const link = createProject().path("link");
    symlinkSync(project.cwd, link);
    const line = "compare lint --baseline biome --candidate oxlint --no-explain --all";
    const closed = start(project.cwd, line);
    closed.stdout.destroy();
    const [plain, linked, cut] = await Promise.all(
      [start(project.cwd, line), start(".", `${line} --cwd ${link}`, { LC_ALL: "de_DE.UTF-8" }), closed].map(
        finish,
      ),
    );
    expect(plain.stdout).toContain("1,201 lost");
    expect(linked).toEqual(plain);
    expect(cut).toEqual({ code: 1, stdout: "", stderr: "" });
  });
});

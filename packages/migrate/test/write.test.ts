import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { runCommand } from "@concord/host";
import { createProject, repositoryPath } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { writeChanges } from "../src/common/write.ts";

const FILES = { "a.js": "a\n", "package.json": "{}\n" };
const CHANGES = [
  { path: "package.json", before: "{}\n", after: "{ }\n" },
  { path: "a.js", before: "a\n", after: "b\n" },
  { path: "new.json", before: undefined, after: "[]\n" },
];

/** Writes in a process of its own, in which `fault` runs before the second call of one function of node:fs. */
function writeWithFault(project, name, fault) {
  const script = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const real = fs.${name};
    let calls = 0;
    fs.${name} = (...args) => { if (String(args[0]).includes(".concord-") && ++calls === 2) { ${fault} } return real(...args); };
    syncBuiltinESMExports();
    process.on("SIGINT", () => process.exit(130));
    const { writeChanges } = await import(${JSON.stringify(pathToFileURL(repositoryPath("packages/migrate/dist/common/write.js")))});
    await writeChanges(process.cwd(), ${JSON.stringify(CHANGES)});`;
  return runCommand([process.execPath, "--input-type=module", "-e", script], { cwd: project.cwd });
}

describe.skipIf(process.platform === "win32")("writing a plan", () => {
  it("keeps a file's mode, and writes through a link", async () => {
    const project = createProject({ "real.js": "a\n", "package.json": "{}\n" });
    symlinkSync("real.js", project.path("a.js"));
    chmodSync(project.path("real.js"), 0o750);
    await writeChanges(project.cwd, CHANGES);
    expect([project.read("real.js"), statSync(project.path("real.js")).mode & 0o777]).toEqual(["b\n", 0o750]);
    expect(lstatSync(project.path("a.js")).isSymbolicLink()).toBe(true);
  });

  it.each([
    ["has changed since the plan", { "a.js": "c\n" }],
    ["has changed since the plan", { "new.json": "" }],
    ["UTF-8", { "a.js": Buffer.from([0xe9, 0x0a]) }],
  ])("writes nothing if a file's fault is: %s", async (said, files) => {
    const project = createProject({ ...FILES, ...files });
    const before = project.snapshot();
    await expect(writeChanges(project.cwd, CHANGES)).rejects.toThrow(said);
    expect(project.snapshot()).toEqual(before);
  });

  it.each(["writeFileSync", "renameSync"])("takes all back when %s fails halfway", async (name) => {
    const project = createProject(FILES, { git: true });
    const { stderr } = await writeWithFault(project, name, 'throw new Error("no access");');
    expect([stderr, project.git("status", "--short")]).toEqual([
      expect.stringContaining("could not be written: no access"),
      "",
    ]);
  });

  it("finishes when it is interrupted halfway", async () => {
    const project = createProject(FILES, { git: true });
    await writeWithFault(project, "renameSync", 'process.kill(process.pid, "SIGINT");');
    expect(project.git("status", "--short").split("\n")).toEqual([
      "M a.js",
      " M package.json",
      "?? new.json",
    ]);
  });
});

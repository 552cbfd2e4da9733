import { spawnSync } from "node:child_process";
import { createProject, fixturePath, repositoryPath } from "@concord/testing";
import { describe, expect, test } from "vitest";

/** Runs a script with a small file system of its own on `disk`, which no other process sees. */
function withSmallDisk(disk, script, cwd = disk) {
  const mount = `mount -t tmpfs -o size=24k tmpfs "$DISK" && cd "${cwd}" && ${script}`;
  const env = { ...process.env, DISK: disk, NODE: process.execPath, APPS: repositoryPath("apps") };
  return spawnSync("unshare", ["--map-root-user", "--mount", "sh", "-c", mount], { env, encoding: "utf8" });
}

const canMount = withSmallDisk(createProject().cwd, "true").status === 0;

describe.skipIf(!canMount)("a full disk", () => {
  test("under mido's scratch folder is INCOMPLETE, and no failed test", () => {
    const project = createProject({}, { from: fixturePath("examples/change"), tools: "ladder", git: true });
    project.write({ "src/more.js": "export const more = 1;\n" });
    const script = 'TMPDIR="$DISK" "$NODE" "$APPS/mido/bin/mido.js" --gate tests --gate coverage --json';
    const { status, stdout } = withSmallDisk(createProject().cwd, script, project.cwd);
    expect([status, JSON.parse(stdout).verdict]).toEqual([2, "INCOMPLETE"]);
    expect(stdout).toContain("disk-full");
  });

  test.each(["mido", "concord"])("under the project leaves nothing of %s init", (tool) => {
    const project = createProject({ "package.json": { private: true }, "a.js": "a();\n" }, { git: true });
    const fill = `cp "${project.cwd}"/* . && ln -s "${project.path(".git")}" .git && cat /dev/zero > filler`;
    const { stdout, stderr } = withSmallDisk(
      createProject().cwd,
      `${fill}; "$NODE" "$APPS/${tool}/bin/${tool}.js" init; echo "exit $?"; ls -A`,
    );
    expect(stdout.trim().split("\n")).toEqual([
      `exit ${tool === "mido" ? 2 : 3}`,
      ".git",
      "a.js",
      "filler",
      "package.json",
    ]);
    expect(stderr).toContain("The disk is full.");
    expect(stderr).not.toContain("    at ");
  });
});

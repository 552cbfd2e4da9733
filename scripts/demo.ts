// What "npm start" shows: both tools at work on the examples under fixtures/examples, in temporary copies.
import { spawnSync } from "node:child_process";
import { createProject, fixturePath, type Project, removeProjects, repositoryPath } from "@concord/testing";

/** Each example is made for one answer, so any other exit code means that something is wrong. */
function show({ cwd }: Project, line: string, expected: number): void {
  const [app = "", ...args] = line.split(" ");
  console.log(`\n$ ${line}\n`);
  const { status } = spawnSync(process.execPath, [repositoryPath("apps", app, "bin", `${app}.js`), ...args], {
    cwd,
    stdio: "inherit",
  });
  if (status !== expected) throw new Error(`"${line}" exited with ${status}, and not with ${expected}.`);
}

try {
  const migration = createProject({}, { from: fixturePath("examples/migration"), tools: "newer", git: true });
  show(migration, "concord migrate lint --baseline eslint --candidate oxlint", 0);
  show(migration, "concord compare lint --baseline eslint --candidate oxlint", 1);
  show(migration, "concord compare format --baseline prettier --candidate biome src", 1);
  show(createProject({}, { from: fixturePath("examples/change"), tools: "ladder", git: true }), "mido", 1);
  console.log("\nTo try them on your own project: npm run concord -- --help, and npm run mido -- --help");
} finally {
  removeProjects();
}

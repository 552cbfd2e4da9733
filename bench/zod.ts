// Zod 3 under some of its own tests, as a project to mutate.
import { readdirSync, rmSync } from "node:fs";
import { copyCorpus, createProject, fixturePath, type Project } from "@concord/testing";

const TESTS = /^(?:all-errors|error|validations|parseUtil)\.test\.ts$/;

/** The files are new to the base, so that all of them is in mido's scope. */
export function zodProject(files: readonly string[]): Project {
  const project = createProject(
    {
      "package.json": { type: "module", scripts: { test: "vitest run" } },
      "vitest.config.js":
        'export default { resolve: { alias: { "zod/v3": `${import.meta.dirname}/src/index.ts` } } };\n',
      "stryker.config.json": {
        testRunner: "vitest",
        concurrency: 2,
        mutate: files,
        reporters: ["json"],
        plugins: [
          fixturePath("tools-ladder", "node_modules/@stryker-mutator/vitest-runner/dist/src/index.js"),
        ],
        // The tests import "zod/v3", so vitest would find none of them related to the source.
        vitest: { related: false },
      },
      ".gitignore": "reports\n.stryker-tmp\n",
    },
    { tools: "ladder", git: true },
  );
  copyCorpus("zod", project.path("src"));
  const unused = readdirSync(project.path("src/tests")).filter((name) => !TESTS.test(name));
  for (const name of ["../benchmarks", ...unused])
    rmSync(project.path(`src/tests/${name}`), { recursive: true });
  const texts = Object.fromEntries(files.map((file) => [file, project.read(file)]));
  for (const file of files) rmSync(project.path(file));
  project.commit();
  project.write(texts);
  return project;
}

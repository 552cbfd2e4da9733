// BENCH_PROJECT names a project with ESLint and Oxlint configured, to measure in place of the corpus.
import path from "node:path";
import { copyCorpus, createProject, repositoryPath } from "@concord/testing";
import { execute, type Figure, race, seconds } from "./measure.ts";

const CONFIG = `
import js from "@eslint/js";
import imports from "eslint-plugin-import";
import ts from "typescript-eslint";
export default [js.configs.recommended, imports.flatConfigs.recommended, ...ts.configs.recommended];`;

function corpusProject(): string {
  const oxlint = { plugins: ["typescript", "import"], categories: { correctness: "error" } };
  const project = createProject(
    { "eslint.config.mjs": CONFIG, ".oxlintrc.json": oxlint },
    { tools: "plugins" },
  );
  copyCorpus("eslint", project.path("lib"));
  copyCorpus("rxjs", project.path("src"));
  return project.cwd;
}

export default async function audit(): Promise<Figure[]> {
  const cwd = process.env["BENCH_PROJECT"] ?? corpusProject();
  const eslint = [process.execPath, path.join(cwd, "node_modules/eslint/bin/eslint.js"), "."];
  const concord = [process.execPath, repositoryPath("apps/concord/bin/concord.js"), "audit"];
  let headline = "";
  const times = await race({
    eslint: () => execute(eslint, cwd, [0, 1]),
    audit() {
      const sides = ["--baseline", "eslint", "--candidate", "oxlint"];
      [headline = ""] = execute([...concord, ...sides], cwd, [0, 1]).split("\n");
    },
  });
  return [
    {
      name: "audit of ESLint against Oxlint / eslint .",
      value: times.audit / times.eslint,
      target: { atMost: 1.5 },
      detail: `${seconds(times.audit)} / ${seconds(times.eslint)}. ${headline}`,
    },
  ];
}

import type { LintReport } from "@concord/compare";
import { copyCorpus, createProject, type Project, repositoryPath } from "@concord/testing";
import { type Benchmark, execute, type Figure, race, seconds } from "./measure.ts";

const CONCORD = [process.execPath, repositoryPath("apps/concord/bin/concord.js")];
const ESLINT = [process.execPath, "node_modules/eslint/bin/eslint.js", "--format=json", "src"];

/** A rule that is off, one whose options differ, and one that a comment turns off for one side. */
const PLANTED = "\nalert(1);\nvoid alert;\n// oxlint-disable-next-line no-debugger\ndebugger;\n";

function configure(project: Project, off: Record<"baseline" | "candidate", string[]>): void {
  const turnedOff = (rules: string[]): object => Object.fromEntries(rules.map((rule) => [rule, "off"]));
  const rules = { "no-alert": "error", "no-void": "error", ...turnedOff(off.baseline) };
  project.write({
    "eslint.config.mjs": `import js from "@eslint/js";
      import ts from "typescript-eslint";
      export default [js.configs.recommended, ...ts.configs.recommended, { rules: ${JSON.stringify(rules)} }];`,
    ".oxlintrc.json": {
      categories: { correctness: "error" },
      rules: { "no-void": ["error", { allowAsStatement: true }], ...turnedOff(off.candidate) },
    },
  });
}

function compare({ cwd }: Project, baseline: string, candidate: string, ...flags: string[]): LintReport {
  const command = [...CONCORD, "compare", "lint", "--baseline", baseline, "--candidate", candidate, "--json"];
  return JSON.parse(execute([...command, ...flags, "src"], cwd, [0, 1])) as LintReport;
}

async function againstEslint(project: Project): Promise<Figure[]> {
  execute([...CONCORD, "record", "lint", "--tool", "eslint", "--output", "before.json", "src"], project.cwd);
  const times = await race({
    eslint: () => execute(ESLINT, project.cwd, [0, 1]),
    oxlint: () => compare(project, "eslint", "oxlint", "--no-explain"),
    biome: () => compare(project, "eslint", "biome", "--no-explain"),
    record: () => compare(project, "before.json", "eslint"),
  });
  const figure = (name: string, time: number, atMost: number): Figure => ({
    name,
    value: time / times.eslint,
    target: { atMost },
    detail: `${seconds(time)} / ${seconds(times.eslint)}`,
  });
  return [
    figure("compare lint --no-explain with Oxlint / ESLint alone", times.oxlint, 1.15),
    figure("compare lint --no-explain with Biome / ESLint alone", times.biome, 1.15),
    figure("compare lint, a record against ESLint / ESLint alone", times.record, 1.3),
  ];
}

/** Turns off the rules on which the corpus differs by itself, then plants differences in every tenth file. */
async function explaining(project: Project): Promise<Figure> {
  const before = compare(project, "eslint", "oxlint", "--no-explain");
  const differing = before.rules.filter((row) => row.lost + row.gained + row.changes.severity > 0);
  configure(project, {
    baseline: differing.flatMap(({ baseline }) => baseline ?? []),
    candidate: differing.flatMap(({ candidate }) => candidate?.replace(/\((.*)\)/, "/$1") ?? []),
  });
  const files = before.files
    .filter(({ baseline, candidate }) => baseline.state === "checked" && candidate.state === "checked")
    .map(({ path }) => path);
  // A declaration file cannot hold statements.
  const tenth = files.filter((file) => !file.endsWith(".d.ts")).filter((_, index) => index % 10 === 0);
  project.write(Object.fromEntries(tenth.map((file) => [file, project.read(file) + PLANTED])));
  let explained: LintReport["findings"] = [];
  const times = await race({
    explained: () =>
      (explained = compare(project, "eslint", "oxlint").findings.filter(({ cause }) => cause?.proven)),
    plain: () => compare(project, "eslint", "oxlint", "--no-explain"),
  });
  const where = new Set(explained.map(({ path }) => path)).size;
  if (where < tenth.length)
    throw new Error(`Only ${where} of ${tenth.length} planted files have a proven cause.`);
  return {
    name: "compare lint with causes / without",
    value: times.explained / times.plain,
    target: { atMost: 2 },
    detail: `${seconds(times.explained)} / ${seconds(times.plain)}; ${explained.length} causes in ${where} of ${files.length} files`,
  };
}

const benchmark: Benchmark = async () => {
  const project = createProject({}, { tools: "plugins" });
  copyCorpus("eslint", project.path("src/eslint"));
  copyCorpus("rxjs", project.path("src/rxjs"));
  configure(project, { baseline: [], candidate: [] });
  return [...(await againstEslint(project)), await explaining(project)];
};

export default benchmark;

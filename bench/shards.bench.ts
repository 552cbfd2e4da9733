// Four shards, one after another, against the whole run; and the memory of a large merge.
import { readdirSync, rmSync } from "node:fs";
import { copyCorpus, createProject, type Project, repositoryPath } from "@concord/testing";
import { type Benchmark, execute, type Figure, peakMemory, race, seconds } from "./measure.ts";

const COPIES = 7;
const COMPARE = "concord compare lint --baseline eslint --candidate oxlint src";

function commandOf(line: string): string[] {
  const [app = "", ...args] = line.split(" ");
  return [process.execPath, repositoryPath("apps", app, "bin", `${app}.js`), ...args];
}

function lintProject(): Project {
  const rules = { eqeqeq: "error", "no-shadow": "error", "no-unused-vars": "error", "prefer-const": "error" };
  const project = createProject(
    {
      "eslint.config.mjs": `import ts from "typescript-eslint";\nexport default [...ts.configs.recommended, { rules: ${JSON.stringify(rules)} }];\n`,
      ".oxlintrc.json": { categories: { correctness: "off" }, rules },
    },
    { tools: "newer", git: true },
  );
  for (let copy = 0; copy < COPIES; copy++) {
    copyCorpus("eslint", project.path(`src/${copy}/eslint`));
    copyCorpus("rxjs", project.path(`src/${copy}/rxjs`));
  }
  return project;
}

/** Zod 3 under some of its own tests. */
function sweepProject(): Project {
  const project = createProject(
    {
      "package.json": { type: "module", scripts: { test: "vitest run" } },
      "vitest.config.js":
        'export default { resolve: { alias: { "zod/v3": `${import.meta.dirname}/src/index.ts` } } };\n',
    },
    { tools: "ladder", git: true },
  );
  copyCorpus("zod", project.path("src"));
  const unused = readdirSync(project.path("src/tests")).filter(
    (name) => !/^(?:number|array|set|map|tuple)\.test/.test(name),
  );
  for (const name of ["../benchmarks", ...unused])
    rmSync(project.path(`src/tests/${name}`), { recursive: true });
  project.commit();
  return project;
}

async function slowestShard(line: string, { cwd }: Project): Promise<Figure> {
  const folder = createProject();
  const shards = [1, 2, 3, 4].map(
    (index) => `${line} --shard ${index}/4 --output ${folder.path(`${index}.json`)}`,
  );
  const tasks = [line, ...shards].map((one) => [one, () => execute(commandOf(one), cwd, [0, 1])] as const);
  const [whole = 0, ...parts] = Object.values(await race(Object.fromEntries(tasks)));
  return {
    name: `${line}: the slowest of 4 shards / the whole run`,
    value: Math.max(...parts) / whole,
    target: { atMost: 0.4 },
    detail: `${parts.map(seconds).join(", ")} / ${seconds(whole)}`,
  };
}

function largeMerge(): Figure {
  const sources = Array.from(
    { length: 20_000 },
    (_, at) => [`src/m${at % 100}/f${at}.js`, `debugger;\nvar a${at};\n`] as const,
  );
  const project = createProject(
    {
      "eslint.config.mjs": 'export default [{ rules: { "no-debugger": "error", "no-var": "error" } }];\n',
      ".oxlintrc.json": { categories: { correctness: "off" }, rules: { "no-var": "error" } },
      ...Object.fromEntries(sources),
    },
    { tools: "newer", git: true },
  );
  const folder = createProject();
  const files = Array.from({ length: 64 }, (_, at) => folder.path(`${at + 1}.json`));
  for (const [at, file] of files.entries())
    execute(commandOf(`${COMPARE} --no-explain --shard ${at + 1}/64 --output ${file}`), project.cwd);
  const megabytes = peakMemory(commandOf(`concord merge ${files.join(" ")}`), project.cwd);
  return {
    name: "merging 64 shards of 20,000 files, peak memory in GB",
    value: megabytes / 1024,
    target: { atMost: 1 },
    detail: `${Math.round(megabytes)} MB`,
  };
}

const benchmark: Benchmark = async () => [
  await slowestShard(COMPARE, lintProject()),
  await slowestShard("mido --sweep --gate mutation", sweepProject()),
  largeMerge(),
];

export default benchmark;

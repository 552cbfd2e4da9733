// Four shards, one after another, against the whole run.
import { copyCorpus, createProject, type Project } from "@concord/testing";
import { type Benchmark, commandOf, execute, type Figure, race, seconds } from "./measure.ts";
import { zodProject } from "./zod.ts";

const COPIES = 7;
const MUTATED = ["locales/en", "ZodError", "helpers/parseUtil", "helpers/util", "helpers/errorUtil"].map(
  (name) => `src/${name}.ts`,
);
const COMPARE = "concord compare lint --baseline eslint --candidate oxlint src";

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

const benchmark: Benchmark = async () => [
  await slowestShard(COMPARE, lintProject()),
  await slowestShard("mido --gate mutation", zodProject(MUTATED)),
];

export default benchmark;

import { createProject, type Project } from "@concord/testing";
import { type Benchmark, commandOf, type Figure, peakMemory, race, seconds } from "./measure.ts";

const SIZES = { small: 2000, large: 20_000 };

/** Every tenth file has a difference for the linters, and another for the formatters. */
function source(index: number): string {
  const differing =
    index % 10 === 0
      ? '  debugger;\n  record({ "a-b": 1, c: 2 }, async function () {}, (a) => a);\n  switch (items) {\n    // none\n  }\n'
      : "";
  return `export function total${index}(items, limit) {\n${differing}  let sum = 0;\n  for (const item of items) {\n    if (item.price > limit) sum += item.price * ${index};\n  }\n  return sum;\n}\n`;
}

function projectOf(size: number): Project {
  const files = Array.from(
    { length: size },
    (_, index) => [`src/m${index % 100}/f${index}.js`, source(index)] as const,
  );
  const configs = {
    "package.json": { name: "many", type: "module", devDependencies: { oxlint: "*" } },
    "eslint.config.mjs": 'export default [{ rules: { "no-debugger": "error" } }];\n',
    ".oxlintrc.json": { categories: { correctness: "off" } },
    "biome.json": { formatter: { indentStyle: "space" } },
  };
  return createProject({ ...configs, ...Object.fromEntries(files) }, { tools: "newer", git: true });
}

const JOBS = [
  "concord compare lint --baseline eslint --candidate oxlint src",
  "concord compare format --baseline prettier --candidate biome src",
  "mido --gate syntax --gate size --gate analysis --keep-going",
];

async function measure(job: string, projects: Record<keyof typeof SIZES, Project>): Promise<Figure[]> {
  const command = commandOf(job);
  let peak = 0;
  const run =
    ({ cwd }: Project) =>
    (): void => {
      peak = Math.max(peak, peakMemory(command, cwd));
    };
  const times = await race({ small: run(projects.small), large: run(projects.large) });
  return [
    {
      name: `${job}: 20,000 files / 2,000`,
      value: times.large / times.small,
      target: { atMost: 12 },
      detail: `${seconds(times.large)} / ${seconds(times.small)}`,
    },
    {
      name: "its own process, peak memory in GB",
      value: peak / 1024,
      target: { atMost: 1 },
      detail: `${Math.round(peak)} MB`,
    },
  ];
}

const benchmark: Benchmark = async () => {
  const projects = { small: projectOf(SIZES.small), large: projectOf(SIZES.large) };
  const figures: Figure[] = [];
  for (const job of JOBS) figures.push(...(await measure(job, projects)));
  return figures;
};

export default benchmark;

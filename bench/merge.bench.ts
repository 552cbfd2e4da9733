// The memory that a merge of many shards takes, with a finding and a difference in every file.
import { createProject } from "@concord/testing";
import { type Benchmark, commandOf, execute, type Figure, peakMemory } from "./measure.ts";

const COMPARE =
  "concord compare lint --baseline oxlint --baseline-config before.json --candidate oxlint --no-explain src";

function largeMerge(): Figure {
  const sources = Array.from(
    { length: 20_000 },
    (_, at) => [`src/m${at % 100}/f${at}.js`, `debugger;\nvar a${at};\n`] as const,
  );
  const project = createProject(
    {
      "before.json": {
        categories: { correctness: "off" },
        rules: { "no-debugger": "error", "no-var": "error" },
      },
      ".oxlintrc.json": { categories: { correctness: "off" }, rules: { "no-var": "error" } },
      ...Object.fromEntries(sources),
    },
    { tools: "newer", git: true },
  );
  const folder = createProject();
  const files = Array.from({ length: 64 }, (_, at) => folder.path(`${at + 1}.json`));
  for (const [at, file] of files.entries())
    execute(commandOf(`${COMPARE} --shard ${at + 1}/64 --output ${file}`), project.cwd);
  const megabytes = peakMemory(commandOf(`concord merge ${files.join(" ")}`), project.cwd);
  return {
    name: "merging 64 shards of 20,000 files, peak memory in GB",
    value: megabytes / 1024,
    target: { atMost: 1 },
    detail: `${Math.round(megabytes)} MB`,
  };
}

const benchmark: Benchmark = () => Promise.resolve([largeMerge()]);

export default benchmark;

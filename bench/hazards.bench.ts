import { listFiles, openFormatter } from "@concord/adapters";
import { findHazards, isScriptPath } from "@concord/syntax";
import { copyCorpus, createProject, type Files, type ToolSet } from "@concord/testing";
import type { Benchmark, Figure } from "./measure.ts";

const ODD = {
  printWidth: 50,
  semi: false,
  singleQuote: true,
  jsxSingleQuote: true,
  quoteProps: "consistent",
  arrowParens: "avoid",
};

/** The older tools run on their defaults, and the newer ones on options that rewrite as much as they can. */
const CONFIGS: Record<ToolSet, Files> = {
  older: {},
  newer: {
    ".prettierrc": ODD,
    ".oxfmtrc.json": ODD,
    "biome.json": {
      formatter: { lineWidth: 50 },
      javascript: {
        formatter: {
          semicolons: "asNeeded",
          quoteStyle: "single",
          jsxQuoteStyle: "single",
          arrowParentheses: "asNeeded",
        },
      },
    },
  },
};

async function hazardsOf(name: string, tools: ToolSet): Promise<Figure> {
  const project = createProject(CONFIGS[tools], { tools });
  for (const corpus of ["eslint", "rxjs"] as const) copyCorpus(corpus, project.path(corpus));
  const files = (await listFiles(project.cwd, [])).filter(isScriptPath);
  const formatter = await openFormatter(name, { cwd: project.cwd });
  const results = await formatter.formatFiles(files).finally(() => formatter.close());
  const rewritten = results.flatMap((result) =>
    result.state === "checked" && result.output !== project.read(result.path) ? [result] : [],
  );
  const found = rewritten.flatMap(({ path, output }) => {
    const hazards = findHazards(path, project.read(path), output);
    return (
      hazards?.map(({ line, detail }) => `${path}:${line} ${detail}`) ?? [`${path} could not be checked`]
    );
  });
  return {
    name: `hazards in the output of ${name} ${formatter.version}`,
    value: found.length,
    target: { atMost: 0 },
    detail: [`${rewritten.length} of ${files.length} files rewritten`, ...found].join("\n    "),
  };
}

const benchmark: Benchmark = async () => {
  const figures: Figure[] = [];
  for (const tools of ["older", "newer"] as const) {
    for (const name of ["biome", "oxfmt", "prettier"]) figures.push(await hazardsOf(name, tools));
  }
  return figures;
};

export default benchmark;

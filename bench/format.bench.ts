import { readdirSync } from "node:fs";
import type { FormatReport } from "@concord/compare";
import { copyCorpus, createProject, type Project, repositoryPath } from "@concord/testing";
import { type Benchmark, execute, type Figure, race, seconds } from "./measure.ts";

const NODE = process.execPath;
const PRETTIER = [NODE, "node_modules/prettier/bin/prettier.cjs"];
const CANDIDATES = ["oxfmt", "biome"] as const;

const ALIGNED = {
  ".prettierrc": {},
  ".oxfmtrc.json": { printWidth: 80 },
  "biome.json": { formatter: { indentStyle: "space" } },
};

/** ESLint's and RxJS's sources, as Prettier leaves them. */
function formattedTree(): { project: Project; files: string[] } {
  const project = createProject(ALIGNED, { tools: "older" });
  copyCorpus("eslint", project.path("src/eslint"));
  copyCorpus("rxjs", project.path("src/rxjs"));
  // Twice, since a few files need a second pass.
  for (let pass = 0; pass < 2; pass++) execute([...PRETTIER, "--write", "src"], project.cwd);
  const files = readdirSync(project.path("src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[jt]s$/.test(file))
    .map((file) => `src/${file.replaceAll("\\", "/")}`);
  return { project, files: files.toSorted() };
}

function compare({ cwd }: Project, candidate: string, ...flags: string[]): FormatReport["summary"] {
  const sides = ["--baseline", "prettier", "--candidate", candidate];
  const command = [
    NODE,
    repositoryPath("apps/concord/bin/concord.js"),
    "compare",
    "format",
    ...sides,
    "--json",
  ];
  return (JSON.parse(execute([...command, ...flags, "src"], cwd, [0, 1])) as FormatReport).summary;
}

/** The command as a user runs it, so with causes and hazards. */
async function againstCheck(
  project: Project,
  tree: string,
  atMost: number,
  isMeant: (changed: number) => boolean,
): Promise<Figure[]> {
  const run = (candidate: string) => (): void => {
    const { changed } = compare(project, candidate);
    if (!isMeant(changed.baseline))
      throw new Error(`Prettier would rewrite ${changed.baseline} files of ${tree}.`);
  };
  const times = await race({
    check: () => execute([...PRETTIER, "--check", "src"], project.cwd, [0, 1]),
    oxfmt: run("oxfmt"),
    biome: run("biome"),
  });
  return CANDIDATES.map((candidate) => ({
    name: `compare format with ${candidate} / prettier --check, on ${tree}`,
    value: times[candidate] / times.check,
    target: { atMost },
    detail: `${seconds(times[candidate])} / ${seconds(times.check)}`,
  }));
}

async function explaining(project: Project, files: readonly string[]): Promise<Figure[]> {
  const tenth = files.filter((_, index) => index % 10 === 0);
  const javascript = { formatter: { semicolons: "asNeeded", quoteStyle: "single", lineWidth: 100 } };
  project.write({
    ".oxfmtrc.json": {
      printWidth: 80,
      overrides: [{ files: tenth, options: { semi: false, singleQuote: true, printWidth: 100 } }],
    },
    "biome.json": { ...ALIGNED["biome.json"], overrides: [{ includes: tenth, javascript }] },
  });
  const figures: Figure[] = [];
  for (const candidate of CANDIDATES) {
    let different = 0;
    const times = await race({
      explained: () => ({ different } = compare(project, candidate)),
      plain: () => compare(project, candidate, "--no-explain"),
    });
    figures.push({
      name: `compare format with ${candidate}, with causes / without`,
      value: times.explained / times.plain,
      target: { atMost: 2 },
      detail: `${seconds(times.explained)} / ${seconds(times.plain)}; ${different} of ${files.length} files differ, by up to three options`,
    });
  }
  project.write(ALIGNED);
  return figures;
}

const benchmark: Benchmark = async () => {
  const { project, files } = formattedTree();
  const formatted = await againstCheck(project, "a formatted tree", 1.2, (changed) => changed === 0);
  const explained = await explaining(project, files);
  // Without indentation, and with a blank line at the end for the files that have none.
  project.write(
    Object.fromEntries(files.map((file) => [file, `${project.read(file).replace(/^ +/gm, "")}\n`])),
  );
  const changing = await againstCheck(
    project,
    "a tree where every file changes",
    2.2,
    (changed) => changed >= files.length,
  );
  return [...formatted, ...changing, ...explained];
};

export default benchmark;

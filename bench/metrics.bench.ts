import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { measureFile } from "@concord/metrics";
import { copyCorpus, createProject, removeProjects, repositoryPath } from "@concord/testing";
import { execute, type Figure, race, seconds } from "./measure.ts";

const LINES = 100_000;

const ESLINT_CONFIG = `export default [{
  linterOptions: { noInlineConfig: true },
  rules: { complexity: ["warn", 15], "max-depth": ["warn", 4], "max-lines-per-function": ["warn", 60] },
}];`;

// Both sides are whole processes, so start-up counts on both.
const MEASURE = `
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const { measureFile } = await import(pathToFileURL(process.argv[2]));
for (const file of readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".js"))) {
  if ((await measureFile(file, readFileSync("src/" + file, "utf8"))).status !== "measured") process.exit(1);
}`;

async function javascript(): Promise<Figure> {
  const project = createProject(
    { "eslint.config.mjs": ESLINT_CONFIG, "measure.mjs": MEASURE },
    { tools: "older" },
  );
  copyCorpus("eslint", project.path("src"));
  const built = repositoryPath("packages/metrics/dist/index.js");
  const times = await race({
    eslint: () => execute([process.execPath, "node_modules/eslint/bin/eslint.js", "src"], project.cwd),
    metrics: () => execute([process.execPath, "measure.mjs", built], project.cwd),
  });
  return {
    name: "ESLint's three metric rules / size and analysis, on 100,000 lines of JavaScript",
    value: times.eslint / times.metrics,
    target: { atLeast: 4 },
    detail: `${seconds(times.eslint)} / ${seconds(times.metrics)}, whole processes on ESLint's own lib/`,
  };
}

/** Real Rust, as cargo fetches it for a crate that depends on these. */
function rustCorpus(): string[] {
  const dependencies = 'syn = "=2.0.104"\nregex-syntax = "=0.8.5"\nmemchr = "=2.7.4"';
  const project = createProject({
    "Cargo.toml": `[package]\nname = "corpus"\nversion = "0.0.0"\nedition = "2021"\n[dependencies]\n${dependencies}\n`,
    "src/lib.rs": "",
  });
  execute(["cargo", "vendor", "--respect-source-config"], project.cwd);
  const names = ["syn", "regex-syntax", "memchr"].flatMap((crate) =>
    readdirSync(project.path(`vendor/${crate}`), { recursive: true, encoding: "utf8" })
      // Without generated tables, and one test of syn that holds invalid Rust on purpose.
      .filter((name) => name.endsWith(".rs") && !/unicode_tables|test_item\.rs/.test(name))
      .toSorted()
      .map((name) => path.join(project.path("vendor"), crate, name)),
  );
  const texts: string[] = [];
  let lines = 0;
  for (const name of names) {
    if (lines >= LINES) return texts;
    const text = readFileSync(name, "utf8");
    texts.push(text);
    lines += text.split("\n").length;
  }
  throw new Error(`The corpus has only ${lines} lines.`);
}

async function rust(): Promise<Figure> {
  const texts = rustCorpus();
  const require = createRequire(repositoryPath("packages/metrics/package.json"));
  const { Language, Parser } = require("web-tree-sitter") as BareParser;
  await Parser.init();
  const parser = new Parser();
  parser.setLanguage(await Language.load(require.resolve("tree-sitter-rust/tree-sitter-rust.wasm")));
  const times = await race({
    parse: () => texts.forEach((text) => parser.parse(text).delete()),
    async metrics() {
      for (const text of texts) {
        if ((await measureFile("a.rs", text)).status !== "measured")
          throw new Error("A file was not measured.");
      }
    },
  });
  return {
    name: "size and analysis / the bare parse, on 100,000 lines of Rust",
    value: times.metrics / times.parse,
    target: { atMost: 2 },
    detail: `${seconds(times.metrics)} / ${seconds(times.parse)}, ${texts.length} files of syn, regex-syntax and memchr`,
  };
}

/** The part of web-tree-sitter that is used here. It is a dependency of the metrics package alone. */
interface BareParser {
  Language: { load(file: string): Promise<unknown> };
  Parser: {
    init(): Promise<void>;
    new (): { setLanguage(language: unknown): void; parse(text: string): { delete(): void } };
  };
}

export default async function metrics(): Promise<Figure[]> {
  try {
    return [await javascript(), await rust()];
  } finally {
    removeProjects();
  }
}

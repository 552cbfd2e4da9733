import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { copyCorpus, createProject, repositoryPath } from "@concord/testing";
import { beforeAll, describe, expect, it } from "vitest";
import type { FunctionMetrics } from "../src/index.ts";

// Wraps ESLint's own rules, so that each figure comes with the extent of its function.
const ESLINT = `
import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import { builtinRules } from "eslint/use-at-your-own-risk";
import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
const parser = createRequire(require.resolve("typescript-eslint"))("@typescript-eslint/parser");
const results = {};
for (const file of JSON.parse(readFileSync(0, "utf8"))) {
  const units = new Map();
  const unit = (node) => units.get(node) ?? units.set(node, { node, nesting: 0 }).get(node);
  const isUnit = (node) => /Function|StaticBlock|Program/.test(node.type);
  const spy = (name, record) => {
    const rule = builtinRules.get(name);
    return { meta: rule.meta, create: (context) => rule.create(Object.create(context, { report: { value: record } })) };
  };
  const rules = {
    complexity: spy("complexity", ({ node, data }) => {
      if (data.name !== "Class field initializer" || data.complexity > 1) unit(node).cyclomatic = data.complexity;
    }),
    depth: spy("max-depth", ({ node, data }) => {
      while (!isUnit(node)) node = node.parent;
      unit(node).nesting = Math.max(unit(node).nesting, data.depth);
    }),
  };
  const messages = new Linter().verify(readFileSync(file, "utf8"), {
    files: ["**/*.{js,ts}"],
    linterOptions: { noInlineConfig: true },
    languageOptions: file.endsWith(".ts") ? { parser } : {},
    plugins: { spy: { rules } },
    rules: { "spy/complexity": [2, 0], "spy/depth": [2, 0] },
  }, file);
  if (messages.some((message) => message.fatal)) throw new Error(file);
  results[file] = [...units.values()]
    .filter(({ node }) => node.type !== "Program")
    .sort((a, b) => a.node.range[0] - b.node.range[0])
    .map(({ node, cyclomatic, nesting }) => [node.loc.end.line, cyclomatic, nesting]);
}
console.log(JSON.stringify(results));`;

// The built package, in a process of its own: mutation testing then need not repeat the corpora for each mutant.
const MEASURE = `
import { readFileSync } from "node:fs";
import { measureFile } from ${JSON.stringify(pathToFileURL(repositoryPath("packages/metrics/dist/index.js")))};
const results = {};
for (const file of JSON.parse(readFileSync(0, "utf8"))) {
  results[file] = (await measureFile(file, readFileSync(file, "utf8"))).functions;
}
console.log(JSON.stringify(results));`;

const BIOME = {
  linter: {
    rules: {
      complexity: { noExcessiveCognitiveComplexity: { level: "warn", options: { maxAllowedComplexity: 1 } } },
    },
  },
};

describe.each([
  { corpus: "eslint", functions: 4218, cognitiveDiffers: 11 },
  { corpus: "rxjs", functions: 963, cognitiveDiffers: 0 },
] as const)("the $corpus corpus", ({ corpus, functions, cognitiveDiffers }) => {
  const project = createProject(
    { "oracle.mjs": ESLINT, "measure.mjs": MEASURE, "biome.json": BIOME },
    { tools: "newer" },
  );
  let ours: Record<string, FunctionMetrics[]>;
  const node = (args: string[], input = "") => {
    const run = spawnSync(process.execPath, args, {
      cwd: project.cwd,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    expect(run.status, run.stderr).toBe(0);
    return JSON.parse(run.stdout);
  };

  beforeAll(() => {
    copyCorpus(corpus, project.path("src"));
    const files = readdirSync(project.path("src"), { recursive: true, encoding: "utf8" })
      .map((name) => `src/${name.replaceAll(path.sep, "/")}`)
      .filter((file) => /(?<!\.d)\.[jt]s$/.test(file));
    ours = node(["measure.mjs"], JSON.stringify(files));
  });

  it("has ESLint's cyclomatic complexity and nesting for every function", () => {
    const figures = Object.entries(ours).map(([file, found]) => [
      file,
      found.map(({ endLine, cyclomatic, nesting }) => [endLine, cyclomatic, nesting]),
    ]);
    expect(Object.fromEntries(figures)).toEqual(node(["oracle.mjs"], JSON.stringify(Object.keys(ours))));
    expect(Object.values(ours).flat()).toHaveLength(functions);
  });

  it("has Biome's cognitive complexity for at least 99% of functions", () => {
    const flags = [
      "--only=complexity/noExcessiveCognitiveComplexity",
      "--reporter=json",
      "--max-diagnostics=none",
    ];
    const { diagnostics } = node(["node_modules/@biomejs/biome/bin/biome", "lint", ...flags, "src"]);
    // Biome cannot be made to report a score below 2.
    const unconfirmed = new Set(
      Object.values(ours)
        .flat()
        .filter(({ cognitive }) => cognitive > 1),
    );
    const differing = new Set<FunctionMetrics | undefined>();
    for (const { location, message } of diagnostics) {
      const score = Number(/complexity of (\d+)/.exec(message)![1]);
      const { line } = location.start;
      // Biome points at the key that names a function, which can stand a little above it.
      const around = ours[location.path.replaceAll("\\", "/")]!.filter(
        (f) => f.startLine - 2 <= line && line <= f.endLine,
      );
      const same = around.findLast((entry) => entry.cognitive === score && unconfirmed.has(entry));
      if (same) unconfirmed.delete(same);
      else differing.add(around.findLast(({ startLine }) => startLine <= line));
    }
    const count = new Set([...unconfirmed, ...differing]).size;
    expect(count).toBe(cognitiveDiffers);
    expect(count / functions).toBeLessThanOrEqual(0.01);
  });
});

import { createProject } from "@concord/testing";
import { afterEach } from "vitest";
import { openLinter } from "../src/index.ts";

export const LINTERS = ["eslint", "biome", "oxlint"];

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((linter) => linter.close())));

export const eslintConfig = (...entries) => `export default ${JSON.stringify(entries)};\n`;

/** Each linter with only its rule against `debugger`, and `ignored/` left out. */
export const DEBUGGER_CONFIGS = {
  "eslint.config.mjs": eslintConfig({ ignores: ["ignored/"] }, { rules: { "no-debugger": "error" } }),
  "biome.json": {
    files: { includes: ["**", "!ignored"] },
    linter: { rules: { recommended: false, suspicious: { noDebugger: "error" } } },
  },
  ".oxlintrc.json": {
    categories: { correctness: "off" },
    ignorePatterns: ["ignored"],
    rules: { "no-debugger": "error" },
  },
};

export const DEBUGGER_KEY = { eslint: "no-debugger", biome: "noDebugger", oxlint: "eslint/no-debugger" };
export const EQUALITY_KEY = { eslint: "eqeqeq", biome: "noDoubleEquals", oxlint: "eslint/eqeqeq" };

export async function open(name, tools, files, options = {}) {
  const project = createProject(files, tools ? { tools } : {});
  const linter = await openLinter(name, { cwd: project.cwd, ...options });
  opened.push(linter);
  return { project, linter };
}

/** A result in few words: its state, or each finding's place. */
export function brief(result) {
  if (result.state !== "checked") return result.state;
  return result.diagnostics.map(({ span }) => `${span.start.line}:${span.start.column}`).join(" ");
}

export async function briefs(linter, paths, options?) {
  const results = await linter.checkFiles(paths, options);
  return Object.fromEntries(results.map((result) => [result.path, brief(result)]));
}

export const rulesOf = (result) => result.diagnostics.map(({ rule }) => rule);

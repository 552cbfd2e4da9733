import { spawnSync } from "node:child_process";
import type { Formatter, OpenOptions } from "@concord/core";
import { createProject, type Files, type Project, toolSets } from "@concord/testing";
import { onTestFinished } from "vitest";
import { openFormatter } from "../src/index.ts";

const WRITE = {
  prettier: ["prettier/bin/prettier.cjs", "--write", "."],
  biome: ["@biomejs/biome/bin/biome", "format", "--write", "."],
  oxfmt: ["oxfmt/bin/oxfmt", "--write"],
};

export type Name = keyof typeof WRITE;

export const names = ["prettier", "biome", "oxfmt"] as const;
export const everyTool = toolSets.flatMap((tools) => names.map((name) => ({ name, tools })));

export async function open(
  name: string,
  project: Project,
  options: Partial<OpenOptions> = {},
): Promise<Formatter> {
  const formatter = await openFormatter(name, { cwd: project.cwd, ...options });
  onTestFinished(() => formatter.close());
  return formatter;
}

/** Another such project, after the tool's own command has rewritten it. */
export function rewritten(name: Name, files: Files, tools: string): Project {
  const project = createProject(files, { tools });
  const [script, ...args] = WRITE[name];
  spawnSync(process.execPath, [`node_modules/${script}`, ...args], { cwd: project.cwd });
  return project;
}

/** Each file's output, or else its state. */
export async function outcomes(formatter: Formatter, paths: string[]): Promise<Record<string, string>> {
  const results = await formatter.formatFiles(paths);
  return Object.fromEntries(
    results.map((result) => [result.path, result.state === "checked" ? result.output : result.state]),
  );
}

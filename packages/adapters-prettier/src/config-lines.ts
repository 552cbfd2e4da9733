import { readFileSync } from "node:fs";
import path from "node:path";
import {
  type ConfigEdit,
  type ConfigLines,
  isJsonObject,
  type Json,
  type OptionChange,
  prettierStyleEdit,
  spellJsonEdit,
} from "@concord/core";
import { isFile, projectPath } from "@concord/host";

const json = (value: Json | undefined): string => JSON.stringify(value);

function members(settings: Json | undefined, between: string): string[] {
  return Object.entries(isJsonObject(settings) ? settings : {}).map(
    ([key, value]) => key + between + json(value),
  );
}

function spellYaml({ file, settings, overrides }: ConfigEdit): ConfigLines[] {
  const entries = overrides.flatMap(({ files, options }) => [
    `- files: ${json(files)}`,
    "  options:",
    ...members(options, ": ").map((line) => `    ${line}`),
  ]);
  return [
    { file, place: "merged into the top level", text: members(settings, ": ").join("\n") },
    { file, place: 'at the end of "overrides"', text: entries.join("\n") },
  ];
}

function spellToml({ file, settings, overrides }: ConfigEdit): ConfigLines[] {
  const entries = overrides.flatMap(({ files, options }) => [
    "[[overrides]]",
    `files = ${json(files)}`,
    "[overrides.options]",
    ...members(options, " = "),
  ]);
  return [
    { file, place: "merged into the top level", text: members(settings, " = ").join("\n") },
    { file, place: "at the end", text: entries.join("\n") },
  ];
}

function spell(edit: ConfigEdit, content: string): ConfigLines[] {
  const name = path.basename(edit.file);
  if (name.endsWith(".toml")) return spellToml(edit);
  const isYaml = /\.ya?ml$/.test(name) || (name === ".prettierrc" && !/^\s*[{"]/.test(content));
  return isYaml ? spellYaml(edit) : spellJsonEdit(edit);
}

const asWritten = (change: OptionChange): OptionChange =>
  change.option === "plugins" ? { ...change, value: [] } : change;

interface Place {
  cwd: string;
  /** Absolute; it need not exist. */
  config: string;
  globRoot: string | undefined;
}

export function configLines(
  { cwd, config, globRoot }: Place,
  changes: readonly OptionChange[],
): ConfigLines[] {
  const exists = isFile(config);
  const content = exists ? readFileSync(config, "utf8") : "";
  // An override beats the top level. Without running the config, the words in it are the only sign of one.
  const overrides = /\boverrides\b.*/s.exec(content)?.[0] ?? "";
  const edit = prettierStyleEdit(changes.map(asWritten), {
    isOverridden: (option) => overrides.includes(option),
    relative: (file) => projectPath(globRoot ?? path.dirname(config), path.resolve(cwd, file)),
  });
  const file = projectPath(cwd, config);
  const lines = spell({ file, exists, ...edit }, content).filter(({ text }) => text !== "");
  if (!path.basename(config).startsWith("package.")) return lines;
  return lines.map((block) => ({ ...block, place: `${block.place}, within "prettier"` }));
}

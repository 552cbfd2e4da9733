import path from "node:path";
import {
  type ConfigPiece,
  editsForPieces,
  joinPieces,
  lintChangesByConfig,
  scopeGlobs,
} from "@concord/adapter-kit";
import { type ConfigEdit, configFile, type Json, type LintChange, type RuleChange } from "@concord/core";
import { projectPath } from "@concord/host";
import { Client } from "./client.ts";
import { isEslintrc } from "./config-names.ts";
import { environmentEntry } from "./environment-entry.ts";
import { describeRules, effectiveRules } from "./rules.ts";

interface Project {
  cwd: string;
  client: Client;
  configOf(file: string): Promise<string | undefined>;
}

type Change = LintChange & { files: string[] };

/** A bare severity keeps earlier options, so lines that take options away have to state the defaults. */
async function settingOf(
  client: Client,
  { rule, severity, options }: RuleChange,
  file: string,
): Promise<Json> {
  const level = severity === "error" || severity === "off" ? severity : "warn";
  if (options?.length !== 0) return options && level !== "off" ? [level, ...options] : level;
  const [effective] = await effectiveRules(client, [file]);
  if (!effective?.rules[rule]?.options.length) return level;
  const [described] = await describeRules(client, [rule], file);
  return [level, ...(described?.fillers.slice(0, 1) ?? [])];
}

async function pieceOf(
  client: Client,
  change: Change,
  eslintrc: boolean,
  preferred: readonly string[],
): Promise<ConfigPiece> {
  if (change.kind === "ignore")
    return {
      globs: [],
      section: { [eslintrc ? "ignorePatterns" : "ignores"]: scopeGlobs(change, preferred, change.by) },
    };
  // In a flat config, a plugin's rule is an error on files for which the plugin is not loaded.
  const needsPlugin =
    change.kind === "rule" && change.severity !== "off" && change.rule.includes("/") && !eslintrc;
  return {
    globs:
      change.spare.length > 0 || needsPlugin
        ? scopeGlobs(change, needsPlugin && change.spare.length === 0 ? [] : preferred)
        : null,
    section:
      change.kind === "rule"
        ? { rules: { [change.rule]: await settingOf(client, change, change.files[0] ?? "") } }
        : environmentEntry(change.environment, eslintrc),
  };
}

function editsIn(file: string, exists: boolean, pieces: readonly ConfigPiece[]): ConfigEdit[] {
  const target = configFile(file);
  if (isEslintrc(file)) {
    const within = file.endsWith("package.json") ? ["eslintConfig"] : [];
    const atTop = pieces.map((piece) => (piece.globs?.length ? piece : { ...piece, globs: null }));
    return editsForPieces({ ...target, exists, globsKey: "files" }, atTop).map((edit) =>
      edit.action === "create" ? edit : { ...edit, at: [...within, ...edit.at], bare: true },
    );
  }
  // An entry ignores files for all others only if it holds nothing else.
  const entries = joinPieces(pieces).map(({ globs, section }) => ({
    ...(globs?.length ? { files: globs } : {}),
    ...section,
  }));
  if (!exists) return [{ ...target, action: "create", value: entries }];
  return entries.length === 0 ? [] : [{ ...target, action: "append", at: [], entries }];
}

export async function editsForChanges(
  project: Project,
  changes: readonly LintChange[],
  globs: readonly string[],
): Promise<ConfigEdit[]> {
  const { cwd, client } = project;
  const configs = new Map<string, string | undefined>();
  for (const file of changes.flatMap(({ paths, spare }) => [...paths, ...spare])) {
    if (!configs.has(path.dirname(file))) configs.set(path.dirname(file), await project.configOf(file));
  }
  const configOf = (file: string): string =>
    path.resolve(cwd, configs.get(path.dirname(file)) ?? "eslint.config.mjs");
  const edits: ConfigEdit[] = [];
  for (const { config, sample, changes: own } of lintChangesByConfig(cwd, changes, configOf)) {
    const preferred = path.dirname(config) === cwd ? globs : [];
    const pieces = await Promise.all(
      own.map((change) => pieceOf(client, change, isEslintrc(config), preferred)),
    );
    edits.push(...editsIn(projectPath(cwd, config), configs.get(path.dirname(sample)) !== undefined, pieces));
  }
  return edits;
}

import path from "node:path";
import type { Edits } from "@concord/adapter-kit";
import {
  groupBy,
  type JsonObject,
  type LintOptions,
  listAt,
  mergeJson,
  type RuleOverride,
} from "@concord/core";
import { projectPath } from "@concord/host";
import { type Additions, configEdits, tsconfigEdits } from "./config-edits.ts";
import { type Config, Configs } from "./configs.ts";
import { needsImports } from "./effective-rules.ts";
import { environmentSections } from "./environment.ts";
import { ProjectRules } from "./project-rules.ts";

export const SUPPRESSIONS = "oxlint-suppressions.json";

interface Project {
  cwd: string;
  configs: Configs;
  rules: ProjectRules;
}

/** Entries for `overrides` that give these files of one config the settings. The options to keep can differ by file. */
async function overridesFor(
  { cwd, rules }: Project,
  config: Config | null,
  files: readonly string[],
  settings: readonly RuleOverride[],
): Promise<JsonObject[]> {
  if (settings.length === 0) return [];
  const byRules = new Map<unknown, Promise<JsonObject>>();
  const entries = await Promise.all(
    files.map(async (file) => {
      const effective = await rules.effective(file);
      if (!byRules.has(effective)) byRules.set(effective, rules.overrideFor(settings, file));
      return { file, entry: await byRules.get(effective) };
    }),
  );
  const alike = [...groupBy(entries, ({ entry }) => JSON.stringify(entry)).values()];
  const globOf = (file: string): string =>
    `./${projectPath(config ? path.dirname(config.file) : cwd, path.resolve(cwd, file)).replace(/[\\*?[\]{}!]/g, "\\$&")}`;
  return alike.map((group) => ({
    files: alike.length === 1 ? ["**"] : group.map(({ file }) => globOf(file)),
    ...group[0]?.entry,
  }));
}

/**
 * Without type information Oxlint skips a rule that needs it in silence. With it, a tsconfig that it rejects
 * would spoil a run about other rules.
 */
async function typesSection(
  { rules }: Project,
  file: string,
  { overrides = [], only }: LintOptions,
): Promise<JsonObject> {
  if (await rules.lackTypes(overrides, file)) return { options: { typeAware: true } };
  if (!only) return {};
  const { resolved, catalogue } = await rules.at(file);
  return resolved.typeAware && !only.some((rule) => catalogue.needsTypes(rule))
    ? { options: { typeAware: false } }
    : {};
}

async function importsSection(
  { rules }: Project,
  file: string,
  settings: readonly RuleOverride[],
): Promise<JsonObject> {
  if (!settings.some(({ rule }) => needsImports(rule))) return {};
  const { printed, followsImports } = (await rules.at(file)).resolved;
  return followsImports ? {} : { plugins: [...listAt(printed, "plugins"), "import"] };
}

/** What a mirror must hold differently from the project for a run with these options. */
export async function experimentEdits(
  project: Project,
  paths: readonly string[],
  options: LintOptions,
): Promise<Edits> {
  const { cwd, configs } = project;
  const { environment, only, except = [], bulkSuppressions } = options;
  const edits = configEdits(configs, cwd, await additionsFor(project, paths, options), { only, except });
  const [tsconfig] = environment?.tsconfigs ?? [];
  for (const [file, text] of tsconfig === undefined ? [] : tsconfigEdits(path.resolve(cwd, tsconfig)))
    edits.set(file, text);
  if (bulkSuppressions === false) edits.set(path.join(cwd, SUPPRESSIONS), null);
  return edits;
}

async function additionsFor(
  project: Project,
  paths: readonly string[],
  options: LintOptions,
): Promise<Map<Config | null, Additions>> {
  const { configs } = project;
  const { overrides = [], environment, only, except = [] } = options;
  const { scoped, own, root } = environmentSections(environment ?? {});
  const further = new Map<Config | null, Additions>();
  const isChanged = overrides.length + except.length > 0 || environment !== undefined || only !== undefined;
  for (const [config, files] of groupBy(isChanged ? paths : [], (file) => configs.governing(file))) {
    const entries = await overridesFor(project, config, files, overrides);
    const top = { ...own, ...(await importsSection(project, files[0] ?? "", overrides)) };
    further.set(config, { top, overrides: [...entries, { files: ["**"], ...scoped }] });
  }
  const atRoot = mergeJson(root, await typesSection(project, paths[0] ?? "", options));
  if (Object.keys(atRoot).length > 0) {
    const { top = {}, overrides: entries = [] } = further.get(configs.governing("any")) ?? {};
    further.set(configs.governing("any"), { top: mergeJson(top, atRoot), overrides: entries });
  }
  return further;
}

import path from "node:path";
import {
  type ConfigEdit,
  type JsonObject,
  type LintChange,
  type LintOptions,
  listAt,
  mergeJson,
  objectAt,
  type RuleChange,
  type RuleOverride,
  UsageError,
} from "@concord/core";
import {
  type ConfigPiece,
  type Edits,
  editsForPieces,
  lintChangesByConfig,
  scopeGlobs,
} from "@concord/adapter-kit";
import { projectPath } from "@concord/host";
import type { Config, Configs } from "../configs.ts";
import { allOverrides, globsKey, withLastOverride } from "../overrides.ts";
import type { RuleCatalogue } from "./rule-catalogue.ts";
import { environmentSections, sectionsFor } from "./sections.ts";

interface Project {
  cwd: string;
  configs: Configs;
  catalogue: RuleCatalogue;
}

type Setting = Omit<RuleChange, "kind">;

function linterSection(catalogue: RuleCatalogue, overrides: readonly Setting[]): JsonObject {
  const settings = overrides.map(({ rule, severity, options }): JsonObject => {
    const group = catalogue.groupOf(rule);
    if (group === undefined)
      throw new UsageError(`biome has no rule ${rule}.`, "Name a rule of this version.");
    const isAction = catalogue.isAction(rule);
    const level = isAction && severity !== "off" ? "on" : severity.replace("warning", "warn");
    // A bare level keeps earlier options; an empty object resets them.
    const reset = options?.length === 0 && catalogue.describe(rule)?.options.length === 0;
    const groups = { [group]: { [rule]: options && !reset ? { level, options: options[0] ?? {} } : level } };
    return isAction ? { assist: { actions: groups } } : { linter: { rules: groups } };
  });
  return settings.reduce(mergeJson, {});
}

/** Those of the domains that hold one of the rules. */
async function domainsHolding(
  catalogue: RuleCatalogue,
  domains: readonly string[],
  overrides: readonly Setting[],
): Promise<string[]> {
  const members = await Promise.all(domains.map((domain) => catalogue.rulesOfDomain(domain)));
  return domains.filter((_, index) => overrides.some(({ rule }) => members[index]?.has(rule)));
}

/** A domain at "none" beats a rule's own setting, so it has to give way for the rule to run. */
async function freedDomains(
  { configs, catalogue }: Project,
  config: Config | null,
  overrides: readonly Setting[],
): Promise<JsonObject> {
  const layers = config ? configs.layers(config).map(({ content }) => content) : [];
  const settings = layers
    .flatMap((content) => [content, ...listAt(content, "overrides")])
    .flatMap((section) => Object.entries(objectAt(section, "linter", "domains")));
  const off = new Set(settings.flatMap(([domain, level]) => (level === "none" ? domain : [])));
  const blocking = await domainsHolding(catalogue, [...off], overrides);
  if (blocking.length === 0) return {};
  return { linter: { domains: Object.fromEntries(blocking.map((domain) => [domain, "recommended"])) } };
}

/** Biome 2.5 scans the project only for rules at the top of the root config, and without a scan they are silent. */
async function scanningSection(
  { catalogue, configs }: Project,
  overrides: readonly RuleOverride[],
): Promise<JsonObject | null> {
  if (configs.isFirstMajor) return null;
  const members = await Promise.all(["project", "types"].map((domain) => catalogue.rulesOfDomain(domain)));
  const scanning = overrides.filter(({ rule }) => members.some((rules) => rules.has(rule)));
  return scanning.length === 0 ? null : linterSection(catalogue, scanning);
}

/** Flags lose to `overrides` and cannot set options, so each governing config gets a last override. */
export async function overrideEdits(
  project: Project,
  paths: readonly string[],
  { overrides = [], environment }: LintOptions,
): Promise<Edits> {
  const { configs, catalogue, cwd } = project;
  const edits = configs.namedEdits();
  if (overrides.length === 0 && !environment) return edits;
  const { scoped, own } = environmentSections(
    environment ?? {},
    sectionsFor(cwd, configs, paths[0] ?? "any"),
  );
  const section = mergeJson(scoped, linterSection(catalogue, overrides));
  const scanning = await scanningSection(project, overrides);
  const governing = [...new Set(paths.map((file) => configs.governing(file)))];
  const roots = governing.map((config) => config && configs.rootOf(config));
  for (const config of new Set([...governing, ...(scanning ? roots : [])])) {
    const freed = await freedDomains(project, config, overrides);
    const top = [own, freed, (roots.includes(config) && scanning) || {}].reduce(
      mergeJson,
      config?.content ?? {},
    );
    const content = { ...top, overrides: withLastOverride(configs, config, mergeJson(freed, section)) };
    edits.set(config?.file ?? path.join(cwd, "biome.json"), JSON.stringify(content));
  }
  return edits;
}

/** A list of files to check with these left out. In Biome 1 they have a list of their own. */
export function ignoreSection(
  configs: Configs,
  config: Config | null,
  part: string,
  globs: readonly string[],
): JsonObject {
  const key = configs.isFirstMajor ? "ignore" : "includes";
  const present = listAt(config?.content, part, key);
  if (configs.isFirstMajor) return { [part]: { ignore: [...present, ...globs] } };
  return {
    [part]: { includes: [...(present.length > 0 ? present : ["**"]), ...globs.map((glob) => `!${glob}`)] },
  };
}

async function piecesOf(
  project: Project,
  change: LintChange & { files: string[] },
  preferred: readonly string[],
): Promise<ConfigPiece[]> {
  const { cwd, configs, catalogue } = project;
  const [sample = ""] = change.files;
  const config = configs.governing(sample);
  const globs = change.spare.length > 0 ? scopeGlobs(change, preferred) : null;
  if (change.kind === "ignore") return [];
  if (change.kind === "environment") {
    const { scoped, own } = environmentSections(change.environment, sectionsFor(cwd, configs, sample));
    return [
      { globs: null, section: own },
      ...(Object.keys(scoped).length > 0 ? [{ globs, section: scoped }] : []),
    ];
  }
  const sets = (override: JsonObject): boolean => {
    const group = objectAt(override, "linter", "rules")[catalogue.groupOf(change.rule) ?? ""];
    return typeof group === "string" || change.rule in objectAt(group);
  };
  const isOverridden = config !== null && allOverrides(configs, config).some(sets);
  const freed = change.severity === "off" ? {} : await freedDomains(project, config, [change]);
  return [
    {
      globs: globs ?? (isOverridden ? ["**"] : null),
      section: mergeJson(freed, linterSection(catalogue, [change])),
    },
  ];
}

export async function editsForChanges(
  project: Project,
  changes: readonly LintChange[],
  globs: readonly string[],
): Promise<ConfigEdit[]> {
  const { cwd, configs } = project;
  const fileOf = (file: string): string => configs.governing(file)?.file ?? path.join(cwd, "biome.json");
  const edits: ConfigEdit[] = [];
  for (const { config: file, sample, changes: own } of lintChangesByConfig(cwd, changes, fileOf)) {
    const config = configs.governing(sample);
    const preferred = path.dirname(file) === cwd ? globs : [];
    const ignored = own.flatMap((change) =>
      change.kind === "ignore" ? scopeGlobs(change, preferred, change.by) : [],
    );
    const parts = ignored.length === 0 ? [] : ["linter", ...(config?.content["assist"] ? ["assist"] : [])];
    const pieces = [
      ...parts.map((part) => ({ globs: null, section: ignoreSection(configs, config, part, ignored) })),
      ...(await Promise.all(own.map((change) => piecesOf(project, change, preferred)))).flat(),
    ];
    const target = { file: projectPath(cwd, config?.origin ?? file), syntax: "json" } as const;
    edits.push(
      ...editsForPieces({ ...target, exists: config !== null, globsKey: globsKey(configs) }, pieces),
    );
  }
  return edits;
}

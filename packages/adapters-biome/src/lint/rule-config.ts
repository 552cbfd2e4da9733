import path from "node:path";
import {
  type ConfigLines,
  type JsonObject,
  listAt,
  mergeJson,
  objectAt,
  type RuleOverride,
  UsageError,
} from "@concord/core";
import { type Edits, projectPath } from "@concord/host";
import type { Configs } from "../configs.ts";
import { matchingOverrides } from "../overrides.ts";
import type { RuleCatalogue } from "./rule-catalogue.ts";

interface Project {
  cwd: string;
  configs: Configs;
  catalogue: RuleCatalogue;
}

function linterSection(catalogue: RuleCatalogue, overrides: readonly RuleOverride[]): JsonObject {
  const settings = overrides.map(({ rule, severity, options }): JsonObject => {
    const group = catalogue.groupOf(rule);
    if (group === undefined)
      throw new UsageError(`biome has no rule ${rule}.`, "Name a rule of this version.");
    const level = severity === "warning" ? "warn" : severity;
    // A bare level keeps earlier options; an empty object resets them.
    const reset = options?.length === 0 && catalogue.describe(rule)?.options.length === 0;
    return { [group]: { [rule]: options && !reset ? { level, options: options[0] ?? {} } : level } };
  });
  return { linter: { rules: settings.reduce(mergeJson, {}) } };
}

/** Flags lose to `overrides` and cannot set options, so each governing config gets a last override. */
export function overrideEdits(
  project: Project,
  paths: readonly string[],
  overrides: readonly RuleOverride[],
): Edits {
  const edits = project.configs.namedEdits();
  if (overrides.length === 0) return edits;
  const last = { includes: ["**"], ...linterSection(project.catalogue, overrides) };
  for (const config of new Set(paths.map((file) => project.configs.governing(file)))) {
    const content = { ...config?.content, overrides: [...listAt(config?.content, "overrides"), last] };
    edits.set(config?.file ?? path.join(project.cwd, "biome.json"), JSON.stringify(content));
  }
  return edits;
}

export function spellRules(project: Project, overrides: readonly RuleOverride[], file: string): ConfigLines {
  const { cwd, configs, catalogue } = project;
  const section = linterSection(catalogue, overrides);
  const config = configs.governing(file);
  if (!config) return { file: "biome.json", place: "as a new file", text: JSON.stringify(section, null, 2) };

  const absolute = path.resolve(cwd, file);
  const sets = (override: JsonObject): boolean =>
    overrides.some(({ rule }) => {
      const group = objectAt(override, "linter", "rules")[catalogue.groupOf(rule) ?? ""];
      return typeof group === "string" || rule in objectAt(group);
    });
  const name = projectPath(cwd, config.origin);
  const winner = matchingOverrides(configs, absolute).findLast(sets);
  if (!winner)
    return { file: name, place: "merged into the top level", text: JSON.stringify(section, null, 2) };
  const includes = winner["includes"] ?? ["**"];
  return {
    file: name,
    place: 'as the last entry of "overrides"',
    text: JSON.stringify({ includes, ...section }, null, 2),
  };
}

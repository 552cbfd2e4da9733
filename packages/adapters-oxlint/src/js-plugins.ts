import {
  type JsonObject,
  type LintOptions,
  listAt,
  objectAt,
  pluginPrefix,
  type RuleOrigin,
} from "@concord/core";
import { isBuiltIn, prefixOf, ruleKey } from "./rule-names.ts";

const sectionsOf = (config: JsonObject): JsonObject[] => [
  config,
  ...listAt(config, "overrides").map((entry) => objectAt(entry)),
];

/** The ESLint plugins that these configs load, by the prefix that they give each. */
export function loadedPlugins(configs: readonly JsonObject[]): Map<string, string> {
  const entries = configs.flatMap(sectionsOf).flatMap((section) => listAt(section, "jsPlugins"));
  return new Map(
    entries.flatMap((entry) => {
      const { name, specifier } =
        typeof entry === "string" ? { name: pluginPrefix(entry), specifier: entry } : objectAt(entry);
      return typeof name === "string" && typeof specifier === "string" ? [[name, specifier] as const] : [];
    }),
  );
}

/** For the rules of plugins that are packages. A local plugin has no name but the one that configs give it. */
export function originsIn(configs: readonly JsonObject[]): Record<string, RuleOrigin> {
  const plugins = loadedPlugins(configs);
  const rules = configs.flatMap(sectionsOf).flatMap((section) => Object.keys(objectAt(section, "rules")));
  const origins = rules.flatMap((rule) => {
    const specifier = plugins.get(prefixOf(rule));
    const usual = specifier === undefined ? null : pluginPrefix(specifier);
    if (specifier === undefined || usual === null) return [];
    const id = usual + rule.slice(prefixOf(rule).length);
    return [[ruleKey(rule), { id, specifier, layout: false, needsTypes: false }] as const];
  });
  return Object.fromEntries(origins);
}

export type RuleChoice = Pick<LintOptions, "only" | "except">;

/** The config without the plugins' rules that a run does not ask about. Loading a plugin takes seconds. */
export function withOnlyPluginRules(config: JsonObject, { only, except = [] }: RuleChoice): JsonObject {
  const needsPlugins = only?.some((rule) => !isBuiltIn(rule)) ?? true;
  const isAsked = (rule: string): boolean => only?.includes(rule) ?? !except.includes(rule);
  const trim = ({ jsPlugins, ...section }: JsonObject): JsonObject => {
    const rules = Object.entries(objectAt(section, "rules")).filter(
      ([rule]) => isBuiltIn(ruleKey(rule)) || isAsked(ruleKey(rule)),
    );
    return { ...section, ...(needsPlugins && jsPlugins && { jsPlugins }), rules: Object.fromEntries(rules) };
  };
  if (listAt(config, "extends").length > 0) return config;
  return { ...trim(config), overrides: listAt(config, "overrides").map((entry) => trim(objectAt(entry))) };
}

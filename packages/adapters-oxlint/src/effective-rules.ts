import path from "node:path";
import {
  type EffectiveRules,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  type RuleSetting,
  stableJson,
} from "@concord/core";
import { overridesFor } from "@concord/adapter-kit";
import { projectPath } from "@concord/host";
import type { Config } from "./configs.ts";
import type { RuleCatalogue } from "./rule-catalogue.ts";
import { pluginOf, ruleKey, scopeOf, spellPlugin } from "./rule-names.ts";

/** One config: as Oxlint prints it, with categories expanded, and as it was written. */
export interface ResolvedConfig {
  config: Config | null;
  printed: JsonObject;
  /** Whether Oxlint reads the files that others import. Naming the plugin in an override is not enough (1.99). */
  followsImports: boolean;
  written: JsonObject[];
  typeAware: boolean;
  /** The `options` of the root config, which hold for all. */
  options: JsonObject;
}

export const LEVELS: Readonly<Record<string, "error" | "warning">> = {
  deny: "error",
  error: "error",
  2: "error",
  warn: "warning",
  1: "warning",
};

/** The rules that report nothing unless Oxlint follows imports. */
export const needsImports = (rule: string): boolean =>
  /^import\/(?:default|export|named|namespace|no-cycle|no-self-import|no-named-as-default(?:-member)?)$/.test(
    rule,
  );

/** `--print-config` lists the overrides, but applies none. `file` is absolute. */
export function matchingOverrides({ config, printed, written }: ResolvedConfig, file: string): JsonObject[] {
  const relative = projectPath(path.dirname(config?.file ?? file), file);
  const asWritten = written.flatMap((layer) => listAt(layer, "overrides"));
  return overridesFor(asWritten.length > 0 ? asWritten : listAt(printed, "overrides"), relative);
}

export function enabledPlugins(sections: readonly JsonObject[]): Set<string> {
  const names = sections.flatMap((section) => listAt(section, "plugins"));
  return new Set(["eslint", ...names.flatMap((name) => (typeof name === "string" ? scopeOf(name) : []))]);
}

function lastSettings(sections: readonly JsonObject[], catalogue: RuleCatalogue): Map<string, Json[]> {
  const written = sections.flatMap((section) => Object.entries(objectAt(section, "rules")));
  // Unlike ESLint, Oxlint resets the options when a later setting has only a severity.
  return new Map(
    written.map(([name, setting]) => [
      catalogue.canonical(ruleKey(name)),
      Array.isArray(setting) ? setting : [setting],
    ]),
  );
}

function unmetNeed(rule: string, resolved: ResolvedConfig, catalogue: RuleCatalogue): string | null {
  if (needsImports(rule) && !resolved.followsImports)
    return 'it reads other files, which needs "import" in the top-level "plugins"';
  return catalogue.needsTypes(rule) && !resolved.typeAware
    ? "it needs type-aware linting, which is off"
    : null;
}

export function effectiveRules(
  resolved: ResolvedConfig,
  overrides: readonly JsonObject[],
  catalogue: RuleCatalogue,
): EffectiveRules {
  // An override counts only for the plugins that it or the top level names, even to turn a rule off (1.99).
  const counts = (rule: string, section: JsonObject): boolean =>
    !catalogue.isBuiltInPlugin(pluginOf(rule)) ||
    enabledPlugins([resolved.printed, section]).has(pluginOf(rule));
  const counted = overrides.flatMap((one) =>
    [...lastSettings([one], catalogue)].filter(([rule]) => counts(rule, one)),
  );
  // What was written comes after what was printed: old versions print neither inherited options nor JS plugins' rules.
  const active = new Map([...lastSettings([resolved.printed, ...resolved.written], catalogue), ...counted]);
  const settings = new Map([...lastSettings(overrides, catalogue), ...active]);
  const plugins = enabledPlugins([resolved.printed, ...overrides]);
  const rules: Record<string, RuleSetting> = {};
  const inert: Record<string, string> = {};
  for (const [rule, [level, ...options]] of settings) {
    const severity = typeof level === "string" || typeof level === "number" ? LEVELS[level] : undefined;
    if (severity === undefined) continue;
    const plugin = pluginOf(rule);
    const lacksPlugin = catalogue.isBuiltInPlugin(plugin) && !(plugins.has(plugin) && active.has(rule));
    const obstacle = lacksPlugin
      ? `its plugin "${spellPlugin(plugin)}" is not in "plugins"`
      : unmetNeed(rule, resolved, catalogue);
    if (obstacle === null) rules[rule] = { severity, options };
    else inert[rule] = obstacle;
  }
  return { id: stableJson([rules, inert]), rules, inert, reported: false };
}

/** Some versions print a rule's options wrapped in one more array. No rule takes an array as its only option. */
export function unwrapOptions(printed: JsonObject): JsonObject {
  const flatten = (setting: Json): Json =>
    Array.isArray(setting) && setting.length === 2 ? setting.flat() : setting;
  const unwrap = (section: Json): JsonObject => {
    const rules = Object.entries(objectAt(section, "rules"));
    return {
      ...objectAt(section),
      rules: Object.fromEntries(rules.map(([name, setting]) => [name, flatten(setting)])),
    };
  };
  return { ...unwrap(printed), overrides: listAt(printed, "overrides").map(unwrap) };
}

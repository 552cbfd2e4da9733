import path from "node:path";
import {
  type JsonObject,
  type LintEnvironment,
  listAt,
  mergeJson,
  objectAt,
  type RuleSetting,
} from "@concord/core";
import known from "globals";
import { Configs } from "../configs.ts";
import { matchingOverrides } from "../overrides.ts";

/** The layers of a file's config, and then the overrides that apply to it. */
export function sectionsFor(cwd: string, configs: Configs, file: string): JsonObject[] {
  const config = configs.governing(file);
  const layers = config ? configs.layers(config).map(({ content }) => content) : [];
  return [...layers, ...matchingOverrides(configs, path.resolve(cwd, file))];
}

/**
 * The assist actions that are enforced under these sections. `biome lint` runs none. Where it is not known
 * which command the project runs, a config that names an action is taken to mean `biome check`.
 */
export function enforcedActions(
  sections: readonly JsonObject[],
  subcommand: string | undefined,
): Record<string, RuleSetting> {
  const assist = sections.map((section) => objectAt(section, "assist")).reduce(mergeJson, {});
  if (subcommand === "lint" || assist["enabled"] === false) return {};
  const {
    recommended = objectAt(assist, "actions")["recommended"],
    preset,
    ...named
  } = objectAt(assist, "actions", "source");
  const settings = (actions: JsonObject): [string, RuleSetting][] =>
    Object.entries(actions).flatMap(([action, setting]) => {
      const { level = setting, options } = objectAt(setting);
      return level === "on" ? [[action, { severity: "error", options: options ? [options] : [] }]] : [];
    });
  if (subcommand === undefined && settings(named).length === 0) return {};
  const usual: JsonObject = recommended === false || preset === "none" ? {} : { organizeImports: "on" };
  return Object.fromEntries(settings({ ...usual, ...named }));
}

// Biome knows these in every file.
const BUILT_IN = { ...known.builtin, ...known.browser, ...known.node };

export function environmentOf(sections: readonly JsonObject[]): LintEnvironment {
  const merged = sections.reduce(mergeJson, {});
  const own = listAt(merged, "javascript", "globals").flatMap((name) =>
    typeof name === "string" ? [[name, false] as const] : [],
  );
  return {
    globals: { ...BUILT_IN, ...Object.fromEntries(own) },
    settings: {},
    parser: { sourceType: "module" },
    tsconfigs: null,
    markup: objectAt(merged, "html")["experimentalFullSupportEnabled"] === true,
    unusedDirectives: "warning",
  };
}

/** What goes into an override, and what into the config itself. A list of globals replaces the earlier one. */
export function environmentSections(
  { globals = {}, markup }: Partial<LintEnvironment>,
  sections: readonly JsonObject[],
): Record<"scoped" | "own", JsonObject> {
  const present = listAt(sections.reduce(mergeJson, {}), "javascript", "globals");
  const added = Object.keys(globals).filter(
    (name) => !Object.hasOwn(BUILT_IN, name) && !present.includes(name),
  );
  return {
    scoped: added.length > 0 ? { javascript: { globals: [...present, ...added] } } : {},
    own: markup ? { html: { experimentalFullSupportEnabled: true } } : {},
  };
}

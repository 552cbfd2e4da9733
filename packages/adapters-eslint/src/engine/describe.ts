import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type FileConfig, findRule, type Plugin, prefixOf } from "./api.ts";

// What the worker tells of a config, as JSON. It is checked against a schema in `answers.ts`.

/** Settings can hold plugins and other objects that refer to themselves. */
function plain(value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null) return typeof value === "function" ? null : value;
  if (depth > 6 || value instanceof RegExp) return null;
  if (Array.isArray(value)) return value.map((item) => plain(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner, depth + 1)]));
}

export function describeEnvironment(
  { languageOptions = {}, settings, linterOptions }: FileConfig,
  flag: unknown,
): object {
  const { globals = {}, sourceType, ecmaVersion, parserOptions = {} } = languageOptions;
  const { project, projectService, tsconfigRootDir, ecmaFeatures } = parserOptions;
  return {
    globals,
    settings: plain(settings ?? {}),
    parser: { sourceType, ecmaVersion, ecmaFeatures },
    projects: projectService || project === true ? [] : project ? [project].flat() : null,
    projectsFolder: tsconfigRootDir,
    unusedDirectives: flag ?? linterOptions?.reportUnusedDisableDirectives ?? 0,
  };
}

/** Null where plain Node cannot import it, as with TypeScript. ESLint has loaded it already. */
async function defaultExport(file: string): Promise<unknown> {
  try {
    return await ((await import(pathToFileURL(file).href)) as { default?: unknown }).default;
  } catch {
    return null;
  }
}

/** The plugins that a config imports from files of the project, by their rules. */
async function localPlugins(configFile: string | undefined): Promise<Map<unknown, string>> {
  const plugins = new Map<unknown, string>();
  const lines = configFile === undefined ? [] : readFileSync(configFile, "utf8").split("\n");
  for (const line of lines.filter((text) => !/^\s*(?:\/\/|\/?\*)/.test(text))) {
    const specifier = /(?:from |require\()["'](\.[^"']+\.[cm]?js)["']/.exec(line)?.[1];
    if (specifier === undefined) continue;
    const file = path.resolve(path.dirname(configFile ?? ""), specifier);
    plugins.set(((await defaultExport(file)) as Plugin | null)?.rules, file);
  }
  return plugins;
}

export async function describePlugins(
  configs: Iterable<FileConfig>,
  configFile: string | undefined,
): Promise<object> {
  const local = await localPlugins(configFile);
  const describe = (config: FileConfig, id: string): object => {
    const plugin = config.plugins?.[prefixOf(id)];
    const { type, docs } = findRule(config, id)?.meta ?? {};
    return {
      prefix: prefixOf(id),
      name: plugin?.meta?.name ?? plugin?.name,
      url: docs?.url,
      file: plugin?.rules && local.get(plugin.rules),
      layout: type === "layout",
      needsTypes: docs?.requiresTypeChecking === true,
    };
  };
  const rules: Record<string, object> = {};
  for (const config of configs) {
    for (const [id, [level] = []] of Object.entries(config.rules ?? {}))
      if (level !== 0 && level !== "off") rules[id] ??= describe(config, id);
  }
  return rules;
}

export async function globsIn(configFile: string | undefined): Promise<unknown[]> {
  const entries = [configFile === undefined ? [] : await defaultExport(configFile)].flat(Infinity);
  const lists = entries.flatMap((entry) =>
    ["files", "ignores"].map((key) => (Object(entry) as Record<string, unknown>)[key]),
  );
  return lists.flat(2).filter((glob) => typeof glob === "string");
}

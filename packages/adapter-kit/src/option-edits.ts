import { type ConfigEdit, type ConfigFile, groupBy, type JsonObject, type OptionChange } from "@concord/core";

const baseName = (file: string): string => file.slice(file.lastIndexOf("/") + 1);
export const literal = (text: string): string => text.replace(/[\\*?[\]{}()!]/g, "\\$&");

/** The globs that match a file, widest first. */
export function globsOf(file: string): string[] {
  const name = baseName(file);
  const extension = /(?<=.)\.[^.]+$/.exec(name)?.[0];
  const folders = [...file.matchAll(/\//g)].map(({ index }) => `${literal(file.slice(0, index))}/**`);
  const byName = `**/${literal(name)}`;
  if (extension === undefined) return [byName, ...folders];
  const ofType = (folder: string): string => `${folder}/*${literal(extension)}`;
  return [ofType("**"), ...folders.map(ofType), byName];
}

/** A few globs that match all of `paths` and none of `spare`. */
export function coveringGlobs(paths: readonly string[], spare: readonly string[]): string[] {
  const barred = new Set(spare.flatMap(globsOf));
  const widest = (file: string): string => globsOf(file).find((glob) => !barred.has(glob)) ?? literal(file);
  const names = new Set(paths.map((file) => `**/${literal(baseName(file))}`));
  // What only files of one name need, such as package.json, is said of that name.
  const [name] = names;
  if (name !== undefined && names.size === 1 && paths.length > 1 && !barred.has(name)) return [name];
  return [...new Set(paths.map(widest))].toSorted();
}

/** The changes that fall to each config file. */
export function changesByConfig(
  changes: readonly OptionChange[],
  configOf: (path: string) => string,
): Map<string, OptionChange[]> {
  const parts = changes.flatMap((change) =>
    [...groupBy(change.paths, configOf)].map(([config, paths]) => {
      const spare = change.spare.filter((file) => configOf(file) === config);
      return { config, change: { ...change, paths, spare } };
    }),
  );
  const grouped = groupBy(parts, ({ config }) => config);
  return new Map([...grouped].map(([config, group]) => [config, group.map(({ change }) => change)]));
}

export interface ConfigAdditions {
  /** Members of the top-level object. */
  settings: JsonObject;
  /** Entries for its `overrides` list. */
  overrides: JsonObject[];
}

/** The edits that make these additions. `at` leads to the tool's section in a shared file, such as package.json. */
export function editsAdding(
  { exists, at = [], ...config }: ConfigFile & { exists: boolean; at?: string[] },
  { settings, overrides }: ConfigAdditions,
): ConfigEdit[] {
  const hasOverrides = overrides.length > 0;
  if (!exists)
    return [{ ...config, action: "create", value: hasOverrides ? { ...settings, overrides } : settings }];
  const edits: ConfigEdit[] = [];
  if (Object.keys(settings).length > 0)
    edits.push({ ...config, action: "merge", at, value: settings, bare: true });
  if (hasOverrides)
    edits.push({ ...config, action: "append", at: [...at, "overrides"], entries: overrides, bare: true });
  return edits;
}

export interface EditedConfig {
  /** Whether one of its overrides sets the option, and so would beat the top level. */
  isOverridden(option: string): boolean;
  /** A project path as the config's globs see it. */
  relative(path: string): string;
}

/** The additions for a config of Prettier's shape: options at the top, and `overrides` of `files` and `options`. */
export function prettierStyleAdditions(
  changes: readonly OptionChange[],
  config: EditedConfig,
): ConfigAdditions {
  const settings: JsonObject = {};
  const scoped = new Map<string, { files: string[]; options: JsonObject }>();
  for (const { option, value, paths, spare } of changes) {
    if (spare.length === 0 && !config.isOverridden(option)) {
      settings[option] = value;
      continue;
    }
    const relative = (files: string[]): string[] => files.map((file) => config.relative(file));
    // These tools match a glob without a slash in every folder.
    const files = coveringGlobs(relative(paths), relative(spare)).map((glob) =>
      glob.includes("/") ? glob : `./${glob}`,
    );
    const entry = scoped.get(String(files)) ?? { files, options: {} };
    entry.options[option] = value;
    scoped.set(String(files), entry);
  }
  return { settings, overrides: [...scoped.values()] };
}

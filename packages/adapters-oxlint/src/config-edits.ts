import path from "node:path";
import type { Edits } from "@concord/adapter-kit";
import { type JsonObject, listAt, mergeJson } from "@concord/core";
import { readSource, readText, toPosix } from "@concord/host";
import { type Config, CONFIG_NAMES, type Configs, isScript } from "./configs.ts";
import { loadedPlugins, type RuleChoice, withOnlyPluginRules } from "./js-plugins.ts";

/** What one run adds to a config. */
export interface Additions {
  overrides: JsonObject[];
  /** Merged into the top level. */
  top: JsonObject;
}

const NOTHING: Additions = { overrides: [], top: {} };

/**
 * The mirror's configs: a named one moved to the project folder, and each given its additions.
 * Flags would not do, since they cannot set options and lose to nested configs.
 */
export function configEdits(
  configs: Configs,
  cwd: string,
  further: ReadonlyMap<Config | null, Additions> = new Map(),
  choice: RuleChoice = {},
): Map<string, string | null> {
  const edits = new Map<string, string | null>();
  const changed = new Map(further);
  if (configs.named) {
    for (const name of CONFIG_NAMES) edits.set(path.join(cwd, name), null);
    changed.set(configs.named, further.get(configs.named) ?? NOTHING);
  }
  for (const [config, additions] of changed) {
    if (config && isScript(config)) {
      wrapScript(config, additions, edits);
      continue;
    }
    const content = mergeJson(config ? configs.content(config) : {}, additions.top);
    const edited = { ...content, overrides: [...listAt(content, "overrides"), ...additions.overrides] };
    edits.set(
      config?.file ?? path.join(cwd, ".oxlintrc.json"),
      JSON.stringify(withOnlyPluginRules(edited, choice)),
    );
  }
  return edits;
}

/** For a question that no plugin bears on. Empty where the project's own configs do as well. */
export async function editsWithoutPlugins(
  configs: Configs,
  cwd: string,
  paths: readonly string[],
): Promise<Edits> {
  const further = new Map<Config | null, Additions>();
  for (const config of new Set(paths.map((file) => configs.governing(file))))
    if (config && !isScript(config) && loadedPlugins(await configs.layers(config)).size > 0)
      further.set(config, NOTHING);
  return configEdits(configs, cwd, further, { only: [] });
}

/** A script cannot be edited, so a copy of it is imported by one that adds to it. */
function wrapScript(
  { file, origin }: Config,
  { overrides, top }: Additions,
  edits: Map<string, string | null>,
): void {
  const copy = path.join(path.dirname(origin), `original.${path.basename(origin)}`);
  const read = readSource(origin);
  const specifier = JSON.stringify(`./${toPosix(path.relative(path.dirname(file), copy))}`);
  const members = Object.entries(top).map(
    ([key, value]) => `${key}: { ...config.${key}, ...${JSON.stringify(value)} }, `,
  );
  edits.set(copy, read.ok ? read.text : null);
  edits.set(
    file,
    `import config from ${specifier};\n` +
      `export default { ...config, ${members.join("")}` +
      `overrides: [...(config.overrides ?? []), ...${JSON.stringify(overrides)}] };\n`,
  );
}

/** Oxlint takes types from the nearest `tsconfig.json` alone, so another config has to stand in its place. */
export function tsconfigEdits(file: string): [string, string][] {
  const [usual, aside] = ["tsconfig.json", "tsconfig.original.json"].map((name) =>
    path.join(path.dirname(file), name),
  );
  const text = readText(file);
  if (text === undefined || usual === undefined || aside === undefined || file === usual) return [];
  return [
    [aside, readText(usual) ?? "{}"],
    [usual, text.replace(/"\.\/tsconfig(?:\.json)?"/g, '"./tsconfig.original.json"')],
  ];
}

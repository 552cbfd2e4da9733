import path from "node:path";
import { type JsonObject, listAt, mergeJson } from "@concord/core";
import { readSource, toPosix } from "@concord/host";
import { type Config, CONFIG_NAMES, type Configs, isScript } from "./configs.ts";

/**
 * The mirror's configs: a named one moved to the project folder, and each given further `overrides`.
 * Flags would not do, since they cannot set options and lose to nested configs.
 */
export function configEdits(
  configs: Configs,
  cwd: string,
  further: ReadonlyMap<Config | null, JsonObject[]>,
  typeAware = false,
): Map<string, string | null> {
  const edits = new Map<string, string | null>();
  const changed = new Map(further);
  if (configs.named) {
    for (const name of CONFIG_NAMES) edits.set(path.join(cwd, name), null);
    changed.set(configs.named, further.get(configs.named) ?? []);
  }
  // Only the root config can switch type information on.
  const root = configs.governing("any");
  if (typeAware) changed.set(root, changed.get(root) ?? []);
  for (const [config, overrides] of changed) {
    const options = typeAware && config === root ? { typeAware } : null;
    if (config && isScript(config)) wrapScript(config, { overrides, options }, edits);
    else
      edits.set(
        config?.file ?? path.join(cwd, ".oxlintrc.json"),
        editedJson(configs, config, { overrides, options }),
      );
  }
  return edits;
}

interface Additions {
  overrides: readonly JsonObject[];
  options: JsonObject | null;
}

function editedJson(configs: Configs, config: Config | null, { overrides, options }: Additions): string {
  const content = mergeJson(config ? configs.content(config) : {}, options ? { options } : {});
  return JSON.stringify({ ...content, overrides: [...listAt(content, "overrides"), ...overrides] });
}

/** A script cannot be edited, so a copy of it is imported by one that adds to it. */
function wrapScript(
  { file, origin }: Config,
  { overrides, options }: Additions,
  edits: Map<string, string | null>,
): void {
  const copy = path.join(path.dirname(origin), `original.${path.basename(origin)}`);
  const read = readSource(origin);
  const specifier = JSON.stringify(`./${toPosix(path.relative(path.dirname(file), copy))}`);
  edits.set(copy, read.ok ? read.text : null);
  edits.set(
    file,
    `import config from ${specifier};\n` +
      `export default { ...config, ${options ? `options: { ...config.options, ...${JSON.stringify(options)} }, ` : ""}` +
      `overrides: [...(config.overrides ?? []), ...${JSON.stringify(overrides)}] };\n`,
  );
}

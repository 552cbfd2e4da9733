import path from "node:path";
import {
  compareText,
  isJsonObject,
  type Json,
  type JsonObject,
  listAt,
  type OpenOptions,
} from "@concord/core";
import { evaluateConfig, readJsonc, type ToolRunner } from "@concord/adapter-kit";
import { ancestors, isFile, projectPath, toPosix } from "@concord/host";

export const CONFIG_NAMES = [".oxlintrc.json", ".oxlintrc.jsonc", "oxlint.config.ts", "oxlint.config.mts"];

export interface Config {
  /** Where Oxlint finds it, which for a named config is the project folder. Its globs are relative to this. */
  file: string;
  /** Where the user keeps it. */
  origin: string;
}

export const isScript = (config: Config): boolean => !/\.jsonc?$|\.oxlintrc$/.test(config.origin);

/** The project's Oxlint configs, by absolute path. The nearest one replaces those above it. */
export class Configs {
  /** A config that stands in for the root one, so that Oxlint must run in a mirror. */
  readonly named: Config | null;
  readonly #given: Config | null;
  readonly #evaluated = new Map<Config, Promise<JsonObject[]>>();
  readonly #runner: ToolRunner;
  readonly #nested: boolean;
  readonly #byFolder = new Map<string, Config | null>();

  constructor(runner: ToolRunner, { configFile, configAsFlag }: OpenOptions, nested: boolean) {
    this.#runner = runner;
    this.#nested = nested;
    const origin = configFile === undefined ? null : path.resolve(runner.cwd, configFile);
    this.#given = origin === null ? null : configAsFlag ? { file: origin, origin } : this.#adopt(origin);
    this.named = configAsFlag ? null : this.#given;
  }

  /** Null when Oxlint's defaults apply. */
  governing(file: string): Config | null {
    if (this.#given) return this.#given;
    const { cwd } = this.#runner;
    for (const folder of ancestors(this.#nested ? path.dirname(path.resolve(cwd, file)) : cwd)) {
      if (!this.#byFolder.has(folder)) {
        const found = CONFIG_NAMES.map((name) => path.join(folder, name)).find(isFile);
        this.#byFolder.set(folder, found === undefined ? null : { file: found, origin: found });
      }
      const config = this.#byFolder.get(folder);
      if (config) return config;
    }
    return null;
  }

  filesFor(paths: readonly string[]): string[] {
    const governing = new Set(paths.flatMap((file) => this.governing(file) ?? []));
    return [...governing].map(({ origin }) => projectPath(this.#runner.cwd, origin)).toSorted(compareText);
  }

  /** The config as it must read at `file`. Empty for a script, which only Oxlint can evaluate. */
  content(config: Config): JsonObject {
    if (isScript(config)) return {};
    const content = readJsonc(this.#runner, config.origin);
    if (config.origin === config.file) return content;
    const rebase = (entry: Json): Json => {
      if (isJsonObject(entry) && entry["specifier"])
        return { ...entry, specifier: rebase(entry["specifier"]) };
      const target = typeof entry === "string" ? path.resolve(path.dirname(config.origin), entry) : "";
      return isFile(target) ? `./${toPosix(path.relative(path.dirname(config.file), target))}` : entry;
    };
    for (const section of [content, ...listAt(content, "overrides").filter(isJsonObject)]) {
      for (const key of ["extends", "jsPlugins"])
        if (section[key]) section[key] = listAt(section, key).map(rebase);
    }
    return content;
  }

  /** What the config extends and then the config itself, in the order in which they take effect. */
  async layers(config: Config | null): Promise<JsonObject[]> {
    if (!config) return [];
    // A script extends objects, and not files.
    const flatten = (value: JsonObject): JsonObject[] => [
      ...listAt(value, "extends").filter(isJsonObject).flatMap(flatten),
      value,
    ];
    const layers =
      this.#evaluated.get(config) ??
      (isScript(config)
        ? evaluateConfig(this.#runner, config.origin).then(flatten)
        : Promise.resolve(this.#jsonLayers(config)));
    this.#evaluated.set(config, layers);
    return layers;
  }

  #jsonLayers(config: Config, seen = new Set<string>()): JsonObject[] {
    const content = this.content(config);
    seen.add(config.origin);
    const extended = listAt(content, "extends")
      .flatMap((name) => (typeof name === "string" ? path.resolve(path.dirname(config.file), name) : []))
      .filter((file) => isFile(file) && !seen.has(file));
    return [...extended.flatMap((file) => this.#jsonLayers({ file, origin: file }, seen)), content];
  }

  /** Oxlint takes globs as relative to the config file, and users mean them as relative to the project. */
  #adopt(origin: string): Config {
    if (!isFile(origin)) throw this.#runner.fault("tool-config", `${origin} does not exist.`);
    const script = isScript({ file: origin, origin });
    return { file: path.join(this.#runner.cwd, script ? "oxlint.config.ts" : ".oxlintrc.json"), origin };
  }
}

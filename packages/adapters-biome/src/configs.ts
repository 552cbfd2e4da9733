import { createRequire } from "node:module";
import path from "node:path";
import { compareText, isJsonObject, type Json, type JsonObject } from "@concord/core";
import { readJsonc, type ToolRunner } from "@concord/adapter-kit";
import { ancestors, isFile, projectPath, toPosix } from "@concord/host";
import { type Biome, isAtLeast } from "./installation.ts";

export const CONFIG_NAMES = ["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"];

export interface Config {
  /** Where Biome finds it, which for a named config is the project folder. Its globs are relative to this. */
  file: string;
  /** Where the user keeps it. */
  origin: string;
  content: JsonObject;
}

const listOf = (value: Json | undefined): Json[] => (value === undefined ? [] : [value].flat());

/** The project's Biome configs. Every path is absolute unless a method says otherwise. */
export class Configs {
  /** The config that the user named. It stands in for the root config, so Biome must run in a mirror. */
  readonly named: Config | null;
  /** Biome 1 has no nested configs, and other globs. */
  readonly isFirstMajor: boolean;
  readonly #runner: ToolRunner;
  readonly #layers = new Map<Config, Config[]>();
  readonly #byFolder = new Map<string, Config | null>();

  constructor({ runner, version }: Biome, configFile: string | undefined) {
    this.#runner = runner;
    this.isFirstMajor = !isAtLeast(version, "2");
    this.named = configFile === undefined ? null : this.#adopt(path.resolve(runner.cwd, configFile));
  }

  /** The nearest config above a path of the project, or null when Biome's defaults apply. */
  governing(file: string): Config | null {
    const { cwd } = this.#runner;
    return this.#nearest(this.isFirstMajor ? cwd : path.dirname(path.resolve(cwd, file)));
  }

  /** The config that a nested one belongs to; a root config is its own. */
  rootOf(config: Config): Config {
    if (config.content["root"] !== false && config.content["extends"] !== "//") return config;
    const folder = path.dirname(config.file);
    const above = folder === path.dirname(folder) ? null : this.#nearest(path.dirname(folder));
    return above ? this.rootOf(above) : config;
  }

  /** What the config extends and then the config itself, in the order in which they take effect. */
  layers(config: Config): Config[] {
    const layers = this.#layers.get(config) ?? this.#readLayers(config);
    this.#layers.set(config, layers);
    return layers;
  }

  #readLayers(config: Config): Config[] {
    const extended = listOf(config.content["extends"]).flatMap((name) => {
      if (name !== "//") return typeof name === "string" ? this.#extended(name, config) : [];
      const root = this.rootOf(config);
      return root === config ? [] : this.layers(root);
    });
    return [...extended, config];
  }

  /** For reports: relative to the project, and sorted. */
  filesFor(paths: readonly string[]): string[] {
    const governing = new Set(paths.flatMap((file) => this.governing(file) ?? []));
    const origins = [...governing].flatMap((config) => [config.origin, this.rootOf(config).origin]);
    return [...new Set(origins)].map((file) => projectPath(this.#runner.cwd, file)).toSorted(compareText);
  }

  /** What a mirror must hold differently from the project for a named config to apply; null removes a file. */
  namedEdits(): Map<string, string | null> {
    if (!this.named) return new Map();
    const displaced = CONFIG_NAMES.map((name) => path.join(this.#runner.cwd, name));
    if (CONFIG_NAMES.includes(path.basename(this.named.origin))) displaced.push(this.named.origin);
    const edits = new Map<string, string | null>(displaced.map((file) => [file, null]));
    return edits.set(this.named.file, JSON.stringify(this.named.content));
  }

  #nearest(start: string): Config | null {
    for (const folder of ancestors(start)) {
      const config = this.#inFolder(folder);
      if (config) return config;
    }
    return null;
  }

  #inFolder(folder: string): Config | null {
    if (this.named && folder === this.#runner.cwd) return this.named;
    if (!this.#byFolder.has(folder)) {
      const file = CONFIG_NAMES.map((name) => path.join(folder, name)).find(isFile);
      this.#byFolder.set(folder, file === undefined || file === this.named?.origin ? null : this.#read(file));
    }
    return this.#byFolder.get(folder) ?? null;
  }

  #read(file: string): Config {
    return { file, origin: file, content: readJsonc(this.#runner, file) };
  }

  #extended(name: string, from: Config): Config[] {
    const beside = path.resolve(path.dirname(from.file), name);
    if (isFile(beside)) return [this.#read(beside)];
    let resolved: string;
    try {
      resolved = createRequire(from.file).resolve(name);
    } catch {
      // Biome has export conditions of its own, and reports what it cannot find.
      return [];
    }
    return [this.#read(resolved)];
  }

  /** Biome takes globs as relative to the config file, and users mean them as relative to the project. */
  #adopt(origin: string): Config {
    const { cwd } = this.#runner;
    const content: JsonObject = {
      ...this.#read(origin).content,
      ...(this.isFirstMajor ? {} : { root: true }),
    };
    const rebase = (entry: Json): Json => {
      if (isJsonObject(entry) && entry["path"]) return { ...entry, path: rebase(entry["path"]) };
      const target = typeof entry === "string" ? path.resolve(path.dirname(origin), entry) : "";
      return isFile(target) ? `./${toPosix(path.relative(cwd, target))}` : entry;
    };
    for (const key of ["extends", "plugins"]) {
      if (Array.isArray(content[key])) content[key] = content[key].map(rebase);
    }
    return { file: path.join(cwd, "biome.json"), origin, content };
  }
}

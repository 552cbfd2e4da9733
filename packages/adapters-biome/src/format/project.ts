import { readFileSync } from "node:fs";
import path from "node:path";
import { type FormatSettings, isJsonObject, type JsonObject, listAt, mergeJson } from "@concord/core";
import { type Edits, projectPath } from "@concord/host";
import picomatch from "picomatch";
import type { Config, Configs } from "../configs.ts";
import { matchingOverrides } from "../overrides.ts";
import { isAtLeast, languageOf, settingsFor } from "./option-table.ts";

/** A project's configs as one version of Biome reads them. Biome 1 has no nested configs, and other globs. */
export class Project {
  readonly cwd: string;
  readonly version: string;
  readonly configs: Configs;
  readonly #isFirstMajor: boolean;

  constructor(cwd: string, version: string, configs: Configs) {
    this.cwd = cwd;
    this.version = version;
    this.configs = configs;
    this.#isFirstMajor = !isAtLeast(version, "2");
  }

  /** A path with the same config as this one. */
  standIn(file: string): string {
    return this.#isFirstMajor ? "file" : file;
  }

  /** An empty config in the project folder stands for none. */
  governing(file: string): Config {
    const absent = path.join(this.cwd, "biome.json");
    return this.configs.governing(this.standIn(file)) ?? { file: absent, origin: absent, content: {} };
  }

  /** The config with all that it extends, apart from overrides. */
  merged(file: string): JsonObject {
    return this.configs
      .layers(this.governing(file))
      .reduce((all, { content }) => mergeJson(all, content), {});
  }

  allOverrides(config: Config): JsonObject[] {
    return this.configs
      .layers(config)
      .flatMap(({ content }) => listAt(content, "overrides").filter(isJsonObject));
  }

  overridesFor(file: string): JsonObject[] {
    const absolute = path.resolve(this.cwd, file);
    if (!this.#isFirstMajor) return matchingOverrides(this.configs, absolute);
    const config = this.governing(file);
    const relative = projectPath(path.dirname(config.file), absolute);
    const lists = (entry: JsonObject, key: string): boolean =>
      listAt(entry, key).some((glob) => {
        const anywhere = typeof glob === "string" ? `**/${glob.replace(/^\.\//, "")}` : null;
        return anywhere !== null && picomatch.isMatch(relative, [anywhere, `${anywhere}/**`], { dot: true });
      });
    return this.allOverrides(config).filter((entry) => lists(entry, "include") && !lists(entry, "ignore"));
  }

  override(globs: string[], settings: JsonObject): JsonObject {
    return { [this.#isFirstMajor ? "include" : "includes"]: globs, ...settings };
  }

  /** For files that share a config. Flags lose to `overrides`, so the settings go into a last override. */
  edits(paths: readonly string[], overrides: FormatSettings): Edits {
    const config = this.governing(paths[0] ?? "file");
    const edits = new Map([...this.#extendedFiles(config), ...this.configs.namedEdits()]);
    const settings = settingsFor(this.version, paths.map(languageOf), overrides);
    if (Object.keys(settings).length === 0 && !(this.#isFirstMajor && this.configs.named)) return edits;
    // Biome 1 lets a config's overrides replace those that it extends; later versions add them.
    const earlier = this.#isFirstMajor
      ? listAt(this.merged("file"), "overrides")
      : listAt(config.content, "overrides");
    const content = mergeJson(config.content, {
      ...settings,
      overrides: [...earlier, this.override(["**"], settings)],
    });
    if (this.#isFirstMajor) delete content["root"];
    return edits.set(config.file, JSON.stringify(content));
  }

  #extendedFiles(config: Config): [string, string | null][] {
    const owners = [config, this.configs.rootOf(config), this.governing("file")];
    return owners
      .flatMap((owner) =>
        this.configs.layers(owner).filter((layer) => !owners.some(({ file }) => file === layer.file)),
      )
      .filter(({ file }) => !file.split(path.sep).includes("node_modules"))
      .map(({ file }) => [file, readFileSync(file, "utf8")]);
  }
}

import path from "node:path";
import { isJsonObject, type Json, type JsonObject, listAt } from "@concord/core";
import { projectPath } from "@concord/host";
import picomatch from "picomatch";
import type { Config, Configs } from "./configs.ts";

const matchers = new Map<string, picomatch.Matcher>();

function matches(glob: string, file: string): boolean {
  const matcher =
    matchers.get(glob) ?? picomatch(glob.replace(/^\.\//, "") || "/", { dot: true, noextglob: true });
  matchers.set(glob, matcher);
  return matcher(file);
}

/** The last glob that matches decides, and one that starts with `!` excludes. */
function isIncluded(globs: readonly Json[], file: string): boolean {
  const deciding = globs.findLast(
    (glob) => typeof glob === "string" && matches(glob.replace(/^!+/, ""), file),
  );
  return typeof deciding === "string" && !deciding.startsWith("!");
}

/** Biome 1 matches a glob in any folder, and takes a folder for all that it holds. */
function isListed(globs: readonly Json[], file: string): boolean {
  return globs.some((glob) => {
    const anywhere = typeof glob === "string" ? `**/${glob.replace(/^\.\//, "")}` : null;
    return anywhere !== null && (matches(anywhere, file) || matches(`${anywhere}/**`, file));
  });
}

/** A config's entries of `overrides` with those that it extends. In Biome 1 a later list replaces the earlier. */
export function allOverrides(configs: Configs, config: Config): JsonObject[] {
  const lists = configs
    .layers(config)
    .flatMap(({ content }) => (content["overrides"] ? [listAt(content, "overrides")] : []));
  return (configs.isFirstMajor ? lists.slice(-1) : lists).flat().filter(isJsonObject);
}

/** The entries of `overrides` that apply to a file, given by its absolute path, in the order of their effect. */
export function matchingOverrides(configs: Configs, file: string): JsonObject[] {
  const config = configs.governing(file);
  if (!config) return [];
  const relative = projectPath(path.dirname(config.file), file);
  return allOverrides(configs, config).filter((entry) =>
    configs.isFirstMajor
      ? isListed(listAt(entry, "include"), relative) && !isListed(listAt(entry, "ignore"), relative)
      : !entry["includes"] || isIncluded(listAt(entry, "includes"), relative),
  );
}

/** The member of an override that names its files. */
export function globsKey(configs: Configs): "include" | "includes" {
  return configs.isFirstMajor ? "include" : "includes";
}

/** The config's `overrides` with one more at the end, which gives every file these settings. */
export function withLastOverride(configs: Configs, config: Config | null, settings: JsonObject): Json[] {
  const earlier =
    config && configs.isFirstMajor ? allOverrides(configs, config) : listAt(config?.content, "overrides");
  return [...earlier, { [globsKey(configs)]: ["**"], ...settings }];
}

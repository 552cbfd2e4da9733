import path from "node:path";
import { isJsonObject, type Json, type JsonObject, listAt } from "@concord/core";
import { projectPath } from "@concord/host";
import picomatch from "picomatch";
import type { Configs } from "./configs.ts";

const matchers = new Map<string, picomatch.Matcher>();

function matches(glob: string, file: string): boolean {
  const matcher = matchers.get(glob) ?? picomatch(glob.replace(/^\.\//, "") || "/", { dot: true });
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

/** The entries of `overrides` that apply to a file, given by its absolute path, in the order of their effect. */
export function matchingOverrides(configs: Configs, file: string): JsonObject[] {
  const config = configs.governing(file);
  if (!config) return [];
  const relative = projectPath(path.dirname(config.file), file);
  return configs
    .layers(config)
    .flatMap(({ content }) => listAt(content, "overrides").filter(isJsonObject))
    .filter((override) => !override["includes"] || isIncluded(listAt(override, "includes"), relative));
}

import { isJsonObject, type Json, type JsonObject, listAt } from "@concord/core";
import picomatch from "picomatch";

const matchers = new Map<string, picomatch.Matcher>();

/** A glob without a slash matches in every folder. Oxc takes `?(a|b)` and the like literally. */
function matchesAny(globs: readonly Json[], file: string): boolean {
  return globs.some((glob) => {
    if (typeof glob !== "string" || glob === "") return false;
    const matcher =
      matchers.get(glob) ??
      picomatch(glob.includes("/") ? glob : `**/${glob}`, { dot: true, noextglob: true });
    matchers.set(glob, matcher);
    return matcher(file);
  });
}

/** The entries of an `overrides` list whose `files` and `excludeFiles` select a path, given from the config's folder. */
export function overridesFor(entries: readonly Json[], file: string): JsonObject[] {
  return entries
    .filter(isJsonObject)
    .filter(
      (entry) => matchesAny(listAt(entry, "files"), file) && !matchesAny(listAt(entry, "excludeFiles"), file),
    );
}

import { readFileSync } from "node:fs";
import path from "node:path";
import { listAt, type NotChecked } from "@concord/core";
import { filesAbove, isFile, isInside, projectPath } from "@concord/host";
import ignore, { type Ignore } from "ignore";
import type { Config } from "./configs.ts";

const ALWAYS_FORMATTED = /\.(?:[cm]?[jt]sx?|json[c5]?|s?css|less|mdx?|ya?ml|html|vue|graphql|toml)$/;
const LOCK_FILE = /(?:[-.]lock(?:\.\w+)?|shrinkwrap\.json)$/;

/** Gives a function that words why Oxfmt passed over a file. That it did so has been observed. */
export function skipReasons(
  cwd: string,
  ignorePaths: readonly string[],
): (file: string, config: Config) => NotChecked {
  const compiled = new Map<string, Ignore>();
  const lists = (origin: string, folder: string, file: string, read: () => string): boolean => {
    const rules = compiled.get(origin) ?? ignore({ ignorecase: false }).add(read());
    compiled.set(origin, rules);
    return isInside(folder, file) && rules.ignores(projectPath(folder, file));
  };
  return (given, config) => {
    const file = path.resolve(cwd, given);
    const candidates = [
      ...ignorePaths.filter(isFile),
      ...filesAbove([path.dirname(file)], [".gitignore", ".git/info/exclude"]),
    ];
    const list = candidates.find((origin) => {
      const folder = path.resolve(origin, path.basename(origin) === "exclude" ? "../../.." : "..");
      return lists(origin, folder, file, () => readFileSync(origin, "utf8"));
    });
    if (list) return { state: "ignored", reason: `Listed in ${projectPath(cwd, list)}.` };
    const patterns = listAt(config.content, "ignorePatterns").filter(
      (pattern) => typeof pattern === "string",
    );
    if (lists(config.origin, config.folder, file, () => patterns.join("\n"))) {
      return { state: "ignored", reason: `Listed in ignorePatterns of ${projectPath(cwd, config.origin)}.` };
    }
    if (LOCK_FILE.test(given)) return { state: "ignored", reason: "Oxfmt leaves lock files alone." };
    if (ALWAYS_FORMATTED.test(given))
      return { state: "ignored", reason: "Left out by an ignore file, such as .prettierignore." };
    const advice = given.endsWith(".svelte") ? ' without its "svelte" option' : "";
    return { state: "unsupported", reason: `Oxfmt does not format this file type${advice}.` };
  };
}

import { readFileSync } from "node:fs";
import path from "node:path";
import type { NotChecked } from "@concord/core";
import { isFile, isLink, projectPath } from "@concord/host";
import ignore from "ignore";

const VERSION_CONTROL = [".git", ".sl", ".svn", ".hg", ".jj"];

/**
 * Tells why Prettier's command would pass over a file, or null. Its API would tell too, but reads and
 * compiles the ignore files anew for every question, and does not say which one matched.
 */
export function ignoredBy(
  cwd: string,
  ignorePaths: readonly string[],
  withNodeModules: boolean,
): (file: string) => NotChecked | null {
  const skipped = withNodeModules ? VERSION_CONTROL : [...VERSION_CONTROL, "node_modules"];
  const lists = ignorePaths
    .map((name) => path.resolve(cwd, name))
    .filter(isFile)
    .map((list) => ({ list, rules: ignore({ allowRelativePaths: true }).add(readFileSync(list, "utf8")) }));
  const reasonFor = (file: string): string | null => {
    const folder = projectPath(cwd, file)
      .split("/")
      .find((part) => skipped.includes(part));
    if (folder) return `Prettier passes over ${folder}.`;
    const match = lists.find(({ list, rules }) => rules.ignores(projectPath(path.dirname(list), file)));
    if (match) return `Listed in ${projectPath(cwd, match.list)}.`;
    return isLink(file) ? "Prettier passes over symbolic links." : null;
  };
  return (file) => {
    const reason = reasonFor(file);
    return reason === null ? null : { state: "ignored", reason };
  };
}

import path from "node:path";
import type { NotChecked } from "@concord/core";
import { isFile, projectPath, type Site } from "@concord/host";
import { type Oxlint, runOxlint } from "./installation.ts";

const LINTABLE = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/;
const MINIFIED = /[.\-_]min\./;

/**
 * The files that Oxlint takes from these; it drops the others in silence. `counted` is the number that a
 * run over the same paths reported, which spares asking when it is all or none.
 */
export async function selectedFiles(
  oxlint: Oxlint,
  site: Site,
  paths: readonly string[],
  counted?: number,
): Promise<Set<string>> {
  if (counted === paths.length) return new Set(paths);
  if (counted === 0) return new Set();
  const targets = paths.map((file) => (file.startsWith("../") ? path.resolve(site.cwd, file) : file));
  const stdout = await runOxlint(oxlint, site, [
    "--debug=files",
    "--no-error-on-unmatched-pattern",
    "--",
    ...targets,
  ]);
  const listed = new Set(stdout.split(/\r?\n/).map((line) => projectPath(site.cwd, line)));
  const isListed = (file: string): boolean =>
    file.includes("\n")
      ? stdout.includes(`${file}\n`)
      : listed.has(file) || listed.has(file.replaceAll("\\", "/"));
  const selected = new Set(paths.filter(isListed));
  if (counted === undefined || counted === selected.size) return selected;
  throw oxlint.runner.fault(
    "unknown-output",
    `It linted ${counted} files, but lists ${selected.size} of those given.`,
  );
}

/** Why Oxlint dropped a file, as far as its name tells. */
export function skippedState(site: Site, file: string): NotChecked {
  if (!isFile(path.resolve(site.cwd, file))) return { state: "failed", reason: "the file does not exist" };
  if (!LINTABLE.test(file)) return { state: "unsupported", reason: "Oxlint does not handle this file type" };
  if (MINIFIED.test(path.basename(file)))
    return { state: "ignored", reason: "Oxlint skips files named as minified" };
  return { state: "ignored", reason: "left out by Oxlint's ignorePatterns or an ignore file" };
}

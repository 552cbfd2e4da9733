import { lstatSync, statSync } from "node:fs";
import path from "node:path";

export function toPosix(file: string): string {
  return path.sep === "/" ? file : file.replaceAll(path.sep, "/");
}

/** A path as reports give it: relative to the project folder, with forward slashes. */
export function projectPath(cwd: string, file: string): string {
  return toPosix(path.relative(cwd, path.resolve(cwd, file)));
}

/** True for the folder itself too. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** True for a symbolic link, which formatters pass over when they walk a folder. */
export function isLink(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch {
    return false;
  }
}

/** Follows links. False for anything that cannot be looked at. */
export function isFile(file: string): boolean {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** Follows links. False for anything that cannot be looked at. */
export function isFolder(folder: string): boolean {
  try {
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

/** The folder and each one above it, nearest first. */
export function ancestors(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}

/** The files with one of these names in any of the folders or above them, as absolute paths. */
export function filesAbove(folders: Iterable<string>, names: readonly string[]): string[] {
  const visited = new Set([...new Set(folders)].flatMap(ancestors));
  return [...visited].flatMap((folder) => names.map((name) => path.join(folder, name)).filter(isFile));
}

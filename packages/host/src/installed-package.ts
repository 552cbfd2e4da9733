import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import which from "which";
import { ancestors } from "./paths.ts";

export interface InstalledPackage {
  name: string;
  version: string;
  /** The real path, from which the package's own dependencies resolve. */
  folder: string;
  /** Absolute paths of its scripts, by command name. */
  bin: Record<string, string>;
}

const ManifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  bin: v.optional(v.union([v.string(), v.record(v.string(), v.string())]), {}),
});

export function readPackage(folder: string): InstalledPackage | null {
  try {
    const real = realpathSync.native(folder);
    const manifest: unknown = JSON.parse(readFileSync(path.join(real, "package.json"), "utf8"));
    const { name, version, bin } = v.parse(ManifestSchema, manifest);
    const scripts = Object.entries(typeof bin === "string" ? { [path.posix.basename(name)]: bin } : bin);
    const absolute = scripts.map(([command, script]) => [command, path.join(real, script)] as const);
    return { name, version, folder: real, bin: Object.fromEntries(absolute) };
  } catch {
    return null;
  }
}

/** Looks in the `node_modules` of the folder and of each one above it, as Node does. */
export function findPackage(name: string, from: string): InstalledPackage | null {
  for (const folder of ancestors(from)) {
    const found = readPackage(path.join(folder, "node_modules", name));
    if (found) return found;
  }
  return null;
}

/** The first executable of that name on PATH. */
export function findExecutable(name: string): string | null {
  return which.sync(name, { nothrow: true });
}

import { mkdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { messageOf, ToolError, UsageError } from "@concord/core";
import { findPackage, readPackage } from "@concord/host";
import envPaths from "env-paths";
import type { JobOptions } from "../config/job.ts";
import { npmFolder, published, runNpm } from "./npm.ts";

const VERSION = /^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/;
// npm would read "x" and "v9" as ranges.
const TAG = /^(?![xX]$|v\d)[A-Za-z][A-Za-z0-9-]*$/;

interface Published {
  name: string;
  packageName: string;
}

/** Turns a tag into the version that it names. Ranges, URLs and paths never reach npm. */
export async function exactVersion(tool: Published, wanted: string, options: JobOptions): Promise<string> {
  if (VERSION.test(wanted)) return wanted;
  if (!TAG.test(wanted)) {
    throw new UsageError(
      `"${wanted}" is not a plain version or a tag.`,
      `Write the whole version, as in ${tool.name}@1.2.3, or a tag, as in ${tool.name}@latest.`,
    );
  }
  const { tags } = await published(tool.packageName, options);
  const version = Object.hasOwn(tags, wanted) ? tags[wanted] : undefined;
  if (version !== undefined && VERSION.test(version)) return version;
  throw new ToolError({
    kind: "unavailable",
    tool: tool.name,
    message: `${tool.packageName} has no tag "${wanted}".`,
    hint: `Its tags are: ${Object.keys(tags).join(", ")}.`,
  });
}

function cacheFolder(): string {
  const root = process.env["CONCORD_CACHE_DIR"] || envPaths("concord", { suffix: "" }).cache;
  // Native tools differ by platform, and a home folder can be shared between machines.
  return path.resolve(root, "tools", `${process.platform}-${process.arch}`);
}

/** The package folder of that version: the project's own copy, or one installed once into the cache. */
export async function versionFolder(tool: Published, version: string, options: JobOptions): Promise<string> {
  const own = findPackage(tool.packageName, options.cwd);
  if (own?.version === version) return own.folder;
  const home = path.join(cacheFolder(), `${tool.name}@${version}`);
  const folder = path.join(home, "node_modules", tool.packageName);
  const isInstalled = (): boolean => readPackage(folder)?.version === version;
  if (isInstalled()) return folder;

  const subject = `${tool.packageName}@${version}`;
  options.onProgress?.({
    kind: "notice",
    message: `Installing ${subject} into ${home} (install scripts off).`,
  });
  // It gets its name only once it is whole, so a half-finished install is never found.
  const draft = await draftIn(path.dirname(home), options);
  try {
    const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund", "--no-package-lock"];
    // Settings under which npm would put nothing in place.
    const certain = ["--dry-run=false", "--package-lock-only=false", "--engine-strict=false", "--save-prod"];
    await runNpm(["install", subject, ...flags, ...certain], draft.folder, subject, options);
    // The project's settings can hold a token.
    rmSync(path.join(draft.folder, ".npmrc"), { force: true });
    moveIntoPlace(draft.folder, home, isInstalled);
  } finally {
    draft.remove();
  }
  return folder;
}

async function draftIn(parent: string, options: JobOptions): ReturnType<typeof npmFolder> {
  try {
    mkdirSync(parent, { recursive: true });
    return await npmFolder(options, parent);
  } catch (error) {
    options.signal?.throwIfAborted();
    throw new ToolError({
      kind: "unavailable",
      tool: "npm",
      message: "The cache folder cannot be written.",
      hint: "Set CONCORD_CACHE_DIR to a folder that can.",
      output: messageOf(error),
    });
  }
}

function moveIntoPlace(draft: string, home: string, isInstalled: () => boolean): void {
  try {
    renameSync(draft, home);
  } catch {
    // Another run got there first, or something has damaged an earlier install.
    if (isInstalled()) return;
    rmSync(home, { recursive: true, force: true });
    renameSync(draft, home);
  }
}

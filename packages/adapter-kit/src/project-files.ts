import { readdirSync } from "node:fs";
import path from "node:path";
import { gitRoot, isFile, isFolder, isLink, listFiles, runGit } from "@concord/host";

// Generated configs and types lie near the top of their folder, and caches and bundles further down.
const MAX_ENTRIES_PER_IGNORED_FOLDER = 2000;
const READABLE = /\.(?:[cm]?[jt]sx?|jsonc?|vue|svelte|astro|s?css|ya?ml|grit|graphql|gql)$/;

function nearestFiles(top: string): string[] {
  const entries = [top];
  for (const entry of entries) {
    if (entries.length >= MAX_ENTRIES_PER_IGNORED_FOLDER) break;
    const isWalked =
      isFolder(entry) && !isLink(entry) && !/^(?:node_modules|\.git)$/.test(path.basename(entry));
    if (isWalked) for (const name of readableNames(entry)) entries.push(path.join(entry, name));
  }
  return entries.filter((entry) => READABLE.test(entry) && isFile(entry));
}

/** An ignored folder may be another user's, such as the volume of a container. */
function readableNames(folder: string): string[] {
  try {
    return readdirSync(folder).slice(0, MAX_ENTRIES_PER_IGNORED_FOLDER);
  } catch {
    return [];
  }
}

/**
 * The files that a tool may read when it runs in `cwd`, as absolute paths: all that git can see, and what git
 * ignores but an import or a config can lead to, such as `.svelte-kit/tsconfig.json`.
 */
export async function projectFiles(cwd: string, signal: AbortSignal | undefined): Promise<string[]> {
  const top = gitRoot(cwd);
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const [visible, ignored] = await Promise.all([
    listFiles(top ?? cwd, [], signal),
    top === null
      ? readableNames(cwd)
      : runGit(listing, { cwd: top, signal }).then(({ stdout }) => stdout.split("\0").filter(Boolean)),
  ]);
  const absolute = (file: string): string => path.resolve(top ?? cwd, file);
  return [...new Set([...visible.map(absolute), ...ignored.map(absolute).flatMap(nearestFiles)])];
}

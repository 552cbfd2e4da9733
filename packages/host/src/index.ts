export { cleanUpAtExit } from "./cleanup.ts";
export { diskFull, scratchFull } from "./disk-full.ts";
export { acquireLock } from "./lock.ts";
export { openOutput, type Output, type OutputKind } from "./output.ts";
export { killGroup, killTree, OWN_GROUP } from "./process-tree.ts";
export { linkTarget, updateFile, writeAtomic } from "./write-file.ts";
export { type CommandOptions, type CommandOutcome, type Exited, runCommand } from "./command.ts";
export { gitRoot, gitVisibleFiles, NO_GIT_VARIABLES, runGit } from "./git.ts";
export { findExecutable, findPackage, type InstalledPackage, readPackage } from "./installed-package.ts";
export { listFiles } from "./list-files.ts";
export { ancestors, filesAbove, isFile, isFolder, isInside, isLink, projectPath, toPosix } from "./paths.ts";
export { createScratch, type Scratch } from "./scratch.ts";
export { isMisnamed, MAX_SOURCE_BYTES, readSource, readText, unreadState } from "./source-file.ts";
export { nearestSpelling } from "./spelling.ts";
export { described, parseToml, readToml } from "./toml.ts";
export { mapConcurrently, serially } from "./concurrency.ts";
export { detectPackageManager, installCommand } from "./package-manager.ts";
export {
  digestOf,
  OWN_VERSION,
  printShard,
  readShards,
  type RunIdentity,
  type ShardFile,
  shardKind,
  shardRefusal,
  shardStart,
} from "./shard-file.ts";

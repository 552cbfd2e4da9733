import { randomUUID } from "node:crypto";
import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { argumentBatches } from "@concord/adapter-kit";
import { messageOf, UsageError } from "@concord/core";
import {
  cleanUpAtExit,
  diskFull,
  gitRoot,
  linkTarget,
  mapConcurrently,
  readText,
  runGit,
} from "@concord/host";

export interface FileChange {
  path: string;
  /** As the plan found it. Undefined for a new file. */
  before: string | undefined;
  after: string;
}

/** Outside a repository there is nothing to ask. */
export async function requireCommitted(
  cwd: string,
  files: readonly string[],
  signal?: AbortSignal,
): Promise<void> {
  if (gitRoot(cwd) === null || files.length === 0) return;
  const runs = await mapConcurrently(argumentBatches(files), 1, (some) =>
    runGit(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", ...some], {
      cwd,
      signal,
    }),
  );
  const failed = runs.find(({ exitCode }) => exitCode !== 0);
  if (failed)
    throw new UsageError(
      `git cannot tell what is committed: ${failed.stderr.trim()}`,
      'Fix the repository until "git status" works.',
    );
  const dirty = runs
    .flatMap(({ stdout }) => stdout.split("\0").filter(Boolean))
    .map((entry) => entry.slice(3));
  if (dirty.length > 0)
    throw new UsageError(
      `${dirty.join(", ")} would be edited, and ${dirty.length === 1 ? "has" : "have"} uncommitted changes.`,
      "Commit or stash them, and run it again. Nothing was written.",
    );
}

/**
 * Every new text is on disk beside its file before the first takes its place, and nothing waits between those
 * renames, so no signal comes between them. The scripts go last: until then the old ones work as they did.
 */
export async function writeChanges(
  cwd: string,
  changes: readonly FileChange[],
  signal?: AbortSignal,
): Promise<void> {
  await requireCommitted(
    cwd,
    changes.map((change) => change.path),
    signal,
  );
  signal?.throwIfAborted();
  const moved = changes.find(({ path: file, before }) => readText(path.resolve(cwd, file)) !== before);
  if (moved)
    throw new UsageError(
      `${moved.path} has changed since the plan was made.`,
      "Run it again. Nothing was written.",
    );
  const isManifest = ({ path: file }: FileChange): number => Number(path.basename(file) === "package.json");
  const steps = changes
    .toSorted((a, b) => isManifest(a) - isManifest(b))
    .map((change) => {
      const target = linkTarget(path.resolve(cwd, change.path));
      const [draft = "", backup = ""] = [0, 1].map(() =>
        path.join(path.dirname(target), `.concord-${randomUUID()}.tmp`),
      );
      return { ...change, target, draft, backup };
    });
  const temporary = steps.flatMap(({ draft, backup }) => [draft, backup]);
  const releases = temporary.map((file) => cleanUpAtExit({ path: file }));
  const done: typeof steps = [];
  try {
    for (const { target, draft, backup, before, after } of steps) {
      writeLike(target, draft, after);
      if (before !== undefined) writeLike(target, backup, before);
    }
    for (const step of steps) {
      renameSync(step.draft, step.target);
      done.push(step);
    }
  } catch (error) {
    for (const { target, backup, before } of done) {
      if (before === undefined) rmSync(target);
      else renameSync(backup, target);
    }
    throw (
      diskFull(error) ??
      new UsageError(
        `The plan could not be written: ${messageOf(error)}`,
        "Check that this user may write there. Nothing was changed.",
      )
    );
  } finally {
    for (const file of temporary) rmSync(file, { force: true });
    for (const release of releases) release();
  }
}

function writeLike(model: string, file: string, text: string): void {
  writeFileSync(file, text, { flush: true });
  const mode = statSync(model, { throwIfNoEntry: false })?.mode;
  if (mode !== undefined) chmodSync(file, mode);
}

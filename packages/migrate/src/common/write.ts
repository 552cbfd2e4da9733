import { randomUUID } from "node:crypto";
import { chmodSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { argumentBatches } from "@concord/adapter-kit";
import { messageOf, stripBom, UsageError } from "@concord/core";
import {
  cleanUpAtExit,
  diskFull,
  gitRoot,
  isFile,
  linkTarget,
  mapConcurrently,
  readSource,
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

interface Step {
  target: string;
  /** Holds the new text until it takes the file's place. */
  draft: string;
  /** Holds the old text until all are in place. */
  backup: string;
  /** With the BOM, if the file has one. */
  before: string | undefined;
  after: string;
}

function stepFor(cwd: string, change: FileChange): Step {
  const target = linkTarget(path.resolve(cwd, change.path));
  const read = isFile(target) ? readSource(target) : undefined;
  if (read?.ok === false)
    throw new UsageError(
      `${change.path} ${read.reason}.`,
      "Fix that, and run it again. Nothing was written.",
    );
  const before = read?.text;
  if ((before && stripBom(before)) !== change.before)
    throw new UsageError(
      `${change.path} has changed since the plan was made.`,
      "Run it again. Nothing was written.",
    );
  const beside = (): string => path.join(path.dirname(target), `.concord-${randomUUID()}.tmp`);
  const bom = before === change.before ? "" : "\uFEFF";
  return { target, draft: beside(), backup: beside(), before, after: bom + stripBom(change.after) };
}

/** Nothing waits between the renames, so no signal handler comes between them. */
function replaceAll(steps: readonly Step[]): void {
  const done: Step[] = [];
  try {
    for (const step of steps) {
      renameSync(step.draft, step.target);
      done.push(step);
    }
  } catch (error) {
    for (const { target, backup, before } of done) {
      if (before === undefined) rmSync(target);
      else renameSync(backup, target);
    }
    throw error;
  }
}

/** Every new text is on disk before the first takes its place. The scripts go last: until then the old ones work as they did. */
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
  const isManifest = ({ path: file }: FileChange): number => Number(path.basename(file) === "package.json");
  const steps = changes
    .toSorted((a, b) => isManifest(a) - isManifest(b))
    .map((change) => stepFor(cwd, change));
  const temporary = steps.flatMap(({ draft, backup }) => [draft, backup]);
  const releases = temporary.map((file) => cleanUpAtExit({ path: file }));
  try {
    for (const { target, draft, backup, before, after } of steps) {
      writeLike(target, draft, after);
      if (before !== undefined) writeLike(target, backup, before);
    }
    replaceAll(steps);
  } catch (error) {
    const hint = "Check that this user may write there. Nothing was changed.";
    throw diskFull(error) ?? new UsageError(`The plan could not be written: ${messageOf(error)}`, hint);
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

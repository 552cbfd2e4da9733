import { realpathSync } from "node:fs";
import path from "node:path";
import { ToolError, UsageError } from "@concord/core";
import { gitRoot, isFolder, isInside, projectPath, runGit } from "@concord/host";

const ENVIRONMENT = { GIT_NO_REPLACE_OBJECTS: "1" };

export interface Repository {
  /** Absolute and real. */
  root: string;
  /** For the lock and the saved verdict. Each work tree has its own, inside git's folder. */
  stateFolder: string;
  objectFormat: string;
  shallow: boolean;
  signal: AbortSignal | undefined;
  /** Git's output. Rejects with a ToolError if git fails. */
  git(args: readonly string[], input?: string): Promise<string>;
  /** For questions that git answers with its exit code: null is no. */
  ask(args: readonly string[], input?: string): Promise<string | null>;
}

export async function openRepository(cwd: string, signal?: AbortSignal): Promise<Repository> {
  const root = rootOf(cwd);
  const run = (args: readonly string[], input?: string): ReturnType<typeof runGit> =>
    runGit(args, { cwd: root, env: ENVIRONMENT, input, signal });
  const git: Repository["git"] = async (args, input) => {
    const { exitCode, stdout, stderr } = await run(args, input);
    if (exitCode === 0) return stdout;
    throw new ToolError({
      kind: "crash",
      tool: "git",
      message: `"git ${args[0]}" failed.`,
      hint: 'Fix the repository until "git status" works.',
      output: stderr.trim(),
    });
  };
  const facts = await git(["rev-parse", "--show-object-format", "--is-shallow-repository", "--git-dir"]);
  const [objectFormat = "", shallow, gitFolder = ""] = facts.split("\n");
  return {
    root,
    stateFolder: path.resolve(root, gitFolder, "mido"),
    objectFormat,
    shallow: shallow === "true",
    signal,
    git,
    async ask(args, input) {
      const { exitCode, stdout } = await run(args, input);
      return exitCode === 0 ? stdout.trimEnd() : null;
    },
  };
}

function rootOf(cwd: string): string {
  if (!isFolder(cwd)) throw new UsageError(`${cwd} is not a folder.`, "Name the folder of a git repository.");
  const root = gitRoot(realpathSync.native(cwd));
  if (root !== null) return root;
  throw new UsageError(
    "This folder is not a git repository, nor inside one.",
    'mido judges a change, and needs git to tell what changed. Run "git init", or name a repository with --repo.',
  );
}

/** The repository's other work trees that lie inside this one, as its paths. */
export async function workTreesInside(repository: Repository): Promise<string[]> {
  const { root, stateFolder } = repository;
  const hasOthers = isFolder(path.join(stateFolder, "..", "worktrees"));
  const listed = hasOthers ? await repository.git(["worktree", "list", "--porcelain"]) : "";
  const folders = listed
    .split("\n")
    .flatMap((line) => (line.startsWith("worktree ") ? path.resolve(line.slice("worktree ".length)) : []));
  return folders
    .filter((folder) => folder !== root && isInside(root, folder))
    .map((folder) => projectPath(root, folder));
}

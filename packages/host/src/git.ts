import path from "node:path";
import { existsSync } from "node:fs";
import { ToolError } from "@concord/core";
import { type CommandOptions, type Exited, runCommand } from "./command.ts";
import { ancestors } from "./paths.ts";

/** A hook's variables would make git take the folder that it runs in for the top of that repository. */
export const NO_GIT_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Runs git in English, with paths taken literally and without touching the index. Any exit code is an answer. */
export async function runGit(args: readonly string[], options: CommandOptions): Promise<Exited> {
  const outcome = await runCommand(["git", "--no-optional-locks", "--literal-pathspecs", ...args], {
    ...options,
    env: { LC_ALL: "C", ...NO_GIT_VARIABLES, ...options.env },
  });
  if (outcome.status === "exited") return outcome;
  const missing = outcome.status === "not-started";
  throw new ToolError({
    kind: missing ? "missing-tool" : "crash",
    tool: "git",
    message: missing ? "git could not be started." : "git did not finish.",
    hint: "Check that git is installed and on PATH.",
    output: missing ? outcome.reason : outcome.stderr,
  });
}

/** The top of the work tree that holds the folder, or null outside a repository. */
export function gitRoot(folder: string): string | null {
  return ancestors(folder).find((candidate) => existsSync(path.join(candidate, ".git"))) ?? null;
}

/**
 * Tracked and untracked paths under the folder that git does not ignore, relative to it. The list can hold
 * deleted files, links, submodules, and nested repositories (with a final slash).
 */
export async function gitVisibleFiles(cwd: string, signal?: AbortSignal): Promise<string[]> {
  const listed = await runGit(["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd,
    signal,
  });
  if (listed.exitCode !== 0) {
    throw new ToolError({
      kind: "crash",
      tool: "git",
      message: "git could not list the project's files.",
      hint: 'Fix the repository until "git status" works.',
      output: listed.stderr.trim(),
    });
  }
  return [...new Set(listed.stdout.split("\0").filter(Boolean))];
}

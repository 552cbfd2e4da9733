import { copyFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ToolError } from "@concord/core";
import { createScratch, filesAbove, isFile, runCommand, type Scratch } from "@concord/host";
import * as v from "valibot";
import type { JobOptions } from "../config/job.ts";

const DEFAULT_TIMEOUT_MS = 600_000;

/** An empty package in which npm has the project's `.npmrc` as well as the user's. */
export async function npmFolder({ cwd, signal }: JobOptions, parent?: string): Promise<Scratch> {
  // In a workspace that is the top's, and never a member's own.
  const asked = await runCommand(["npm", "prefix"], { cwd, signal });
  const top = asked.status === "exited" && asked.exitCode === 0 ? asked.stdout.trim() : cwd;
  const scratch = createScratch(parent);
  writeFileSync(path.join(scratch.folder, "package.json"), '{ "private": true }\n');
  // npm does not know pnpm's workspaces.
  const [pnpmTop] = filesAbove([cwd], ["pnpm-workspace.yaml"]).map((file) => path.dirname(file));
  const settings = [pnpmTop ?? top, top].map((folder) => path.join(folder, ".npmrc")).find(isFile);
  if (settings !== undefined) copyFileSync(settings, path.join(scratch.folder, ".npmrc"));
  return scratch;
}

/** Whether npm's words say that the registry answered, and lacks what was asked for. */
export function isUnpublished(output: string): boolean {
  return /\b(ETARGET|E404)\b/.test(output);
}

function explain(output: string, subject: string): { message: string; hint: string } {
  if (isUnpublished(output)) {
    return { message: `The registry has no ${subject}.`, hint: "Check the version's spelling." };
  }
  return {
    message: `npm could not get ${subject} from the registry.`,
    hint: "Check the network and your npm settings (npm config get registry).",
  };
}

/** Runs npm and gives what it printed. `subject` is what it was asked for, as errors name it. */
export async function runNpm(
  args: readonly string[],
  folder: string,
  subject: string,
  { signal, timeoutMs = DEFAULT_TIMEOUT_MS }: JobOptions,
): Promise<string> {
  const settings = ["--prefix", folder, "--global=false", "--loglevel=error", "--no-update-notifier"];
  // npm's own retries would keep a user without a network waiting for over a minute.
  const patience = ["--fetch-retry-mintimeout=500", "--fetch-retry-maxtimeout=2000"];
  const outcome = await runCommand(["npm", ...args, ...settings, ...patience], {
    cwd: folder,
    signal,
    timeoutMs,
  });
  if (outcome.status === "exited" && outcome.exitCode === 0) return outcome.stdout;
  if (outcome.status === "not-started") {
    const message = `npm is needed to get ${subject}, and could not be started.`;
    throw new ToolError({
      kind: "missing-tool",
      tool: "npm",
      message,
      hint: "Put npm on PATH.",
      output: outcome.reason,
    });
  }
  const words = outcome.status === "timeout" ? `No answer within ${timeoutMs / 1000} s.` : outcome.stderr;
  const output = words.replace(/^.*(complete log of this run|\.log$).*$/gm, "").trim();
  throw new ToolError({ kind: "unavailable", tool: "npm", output, ...explain(output, subject) });
}

const PublishedSchema = v.object({
  // npm prints a list of one as a bare value.
  versions: v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform((only) => [only]),
    ),
  ]),
  "dist-tags": v.record(v.string(), v.string()),
});

export async function published(
  packageName: string,
  options: JobOptions,
): Promise<{ versions: string[]; tags: Record<string, string> }> {
  const scratch = await npmFolder(options);
  const args = ["view", packageName, "versions", "dist-tags", "--json"];
  const output = await runNpm(args, scratch.folder, packageName, options).finally(() => scratch.remove());
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), PublishedSchema), output);
  if (parsed.success) return { versions: parsed.output.versions, tags: parsed.output["dist-tags"] };
  throw new ToolError({
    kind: "unknown-output",
    tool: "npm",
    message: `npm did not list the versions of ${packageName}.`,
    hint: `Check that "npm view ${packageName} versions" works.`,
    output: output.slice(0, 1000),
  });
}

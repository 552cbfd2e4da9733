import { writeFileSync } from "node:fs";
import path from "node:path";
import { type LintChange, type Linter, onlyResult, printConfigEdit, ToolError } from "@concord/core";
import { createScratch } from "@concord/host";
import { readUserProbes, type UserProbe } from "@concord/probes";
import { LINT, type LintSession, type PairOptions, requireLive, startStep, withSides } from "@concord/sides";
import { auditSides } from "./audit-sides.ts";
import type { AuditReport } from "./report.ts";

export interface AuditOptions extends PairOptions {
  /** A folder of probes for the project's own rules, in place of the one that `concord.toml` names. */
  probes?: string | undefined;
}

/** Tells, for each rule that the baseline enables, what becomes of it under the candidate. */
export function audit(options: AuditOptions): Promise<AuditReport> {
  return withSides(LINT, options, async (session) => {
    requireLive({ baseline: { record: null }, candidate: session.candidate }, "The candidate of an audit");
    const userProbes = userProbesOf(session, options);
    const probeFiles = new Set(userProbes.map(({ file }) => file));
    const files = session.files.filter((file) => !probeFiles.has(file));
    const body = await withRunnableCandidate(session, options, (candidate) =>
      auditSides({
        session,
        candidate,
        files,
        userProbes,
        onStep: (label) => void startStep(options, label),
      }),
    );
    const headers = await session.headers(body.groups.flatMap((group) => group.files));
    return { schema: "concord.audit/1", ...headers, ...body };
  });
}

export function userProbesOf({ project }: LintSession, options: AuditOptions): UserProbe[] {
  const { cwd, config, configFolder } = project;
  if (options.probes !== undefined) return readUserProbes(cwd, options.probes);
  const folder = config.audit?.probes;
  return folder === undefined ? [] : readUserProbes(cwd, path.resolve(configFolder, folder));
}

async function refusesToRun({ candidate: { tool }, files }: LintSession): Promise<boolean> {
  if ((await tool.configFiles(files)).length > 0) return false;
  try {
    await tool.plan(files.slice(0, 1));
    return false;
  } catch (error) {
    if (error instanceof ToolError && error.kind === "tool-config") return true;
    throw error;
  }
}

/** A linter with no defaults to run on gets an empty config, kept outside the project, so that it can be asked. */
async function withRunnableCandidate<Result>(
  session: LintSession,
  options: AuditOptions,
  work: (candidate: Linter) => Promise<Result>,
): Promise<Result> {
  const { tool } = session.candidate;
  if (!(await refusesToRun(session))) return work(tool);
  const nothing: LintChange = {
    kind: "environment",
    environment: {},
    paths: session.files.slice(0, 1),
    spare: [],
  };
  const empty = printConfigEdit(onlyResult(await tool.configEdits([nothing])));
  const scratch = createScratch();
  try {
    const candidateConfig = path.join(scratch.folder, empty.file);
    writeFileSync(candidateConfig, empty.text);
    return await withSides(LINT, { ...options, candidateConfig }, ({ candidate }) =>
      work({ ...candidate.tool, configEdits: (changes, globs) => tool.configEdits(changes, globs) }),
    );
  } finally {
    scratch.remove();
  }
}

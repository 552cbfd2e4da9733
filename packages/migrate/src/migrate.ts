import { statSync } from "node:fs";
import path from "node:path";
import { diffLines, unifiedDiff } from "@concord/compare-format";
import { compareText, requireArgument, type Tool, type ToolDefinition, UsageError } from "@concord/core";
import { gitRoot, readText } from "@concord/host";
import { FORMAT, LINT, requireLive, type Role, type Session, withSides } from "@concord/sides";
import type { MigrateOptions } from "./common/options.ts";
import type { MigrateReport, Plan } from "./common/schema.ts";
import { type FileChange, writeChanges } from "./common/write.ts";
import { planFormat } from "./format/plan-format.ts";
import { planLint } from "./lint/plan-lint.ts";

const MOVES = {
  lint: { from: "eslint", to: ["oxlint", "biome"] },
  format: { from: "prettier", to: ["oxfmt", "biome"] },
};

async function run<Opened extends Tool, Definition extends ToolDefinition<Opened>>(
  role: Role<Opened, Definition>,
  planner: (session: Session<Opened, Definition>, options: MigrateOptions) => Promise<Plan>,
  options: MigrateOptions,
): Promise<MigrateReport> {
  return withSides(role, { ...options, paths: [] }, async (session) => {
    const { cwd } = session.project;
    const { from, to } = MOVES[role.name];
    requireLive(session, "Migrating");
    if (session.baseline.definition.name !== from || !to.includes(session.candidate.definition.name))
      throw new UsageError(
        `migrate ${role.name} goes from ${from} to ${to.join(" or ")}.`,
        `Run it with --baseline ${from} --candidate ${to[0]}.`,
      );
    const stamps = new Map(session.files.map((file) => [file, stampOf(path.resolve(cwd, file))]));
    const { files, ...plan } = await planner(session, options);
    const changes = [...files]
      .map(([file, after]) => ({ path: file, before: readText(path.resolve(cwd, file)), after }))
      .filter(({ before, after }) => before !== after)
      .toSorted((a, b) => compareText(a.path, b.path));
    const status = statusOf(plan.problems, changes, options);
    const headers = await session.headers();
    if (status === "written") {
      const edited = changes.find(
        (change) =>
          stamps.get(change.path) !== stampOf(path.resolve(cwd, change.path)) &&
          (stamps.has(change.path) || gitRoot(cwd) === null),
      );
      if (edited)
        throw new UsageError(
          `${edited.path} has changed since the plan was begun.`,
          "Run it again. Nothing was written.",
        );
      await writeChanges(cwd, changes, options.signal);
    }
    const diffs = changes.map(({ path: file, before, after }) => ({
      path: file,
      created: before === undefined,
      diff: unifiedDiff(file, diffLines(before ?? "", after)),
    }));
    return { schema: "concord.migrate/1", job: role.name, ...headers, status, ...plan, changes: diffs };
  });
}

function statusOf(
  problems: readonly string[],
  changes: readonly FileChange[],
  { write }: MigrateOptions,
): MigrateReport["status"] {
  if (problems.length > 0) return "unverified";
  if (changes.length === 0) return "nothing-to-do";
  return write ? "written" : "verified";
}

/** ctime changes on every write. */
function stampOf(file: string): bigint | undefined {
  return statSync(file, { throwIfNoEntry: false, bigint: true })?.ctimeNs;
}

/** Plans a move to another linter or formatter, and verifies it in a copy of the project. Only `write` changes the project. */
export function migrate(job: "lint" | "format", options: MigrateOptions): Promise<MigrateReport> {
  requireArgument(job === "lint" || job === "format", "job", '"lint" or "format"');
  return job === "lint" ? run(LINT, planLint, options) : run(FORMAT, planFormat, options);
}

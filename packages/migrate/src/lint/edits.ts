import path from "node:path";
import { openFormatter } from "@concord/adapters";
import type { Assessment } from "@concord/audit";
import { isToolFailure } from "@concord/core";
import { findPackage, isFile } from "@concord/host";
import { type JobOptions, type Overlay, withEdits } from "@concord/sides";
import { tidied } from "../common/start.ts";
import { plainCall, type Replacement, type ScriptCall, scriptEdits } from "../scripts/calls.ts";
import { type CommandPlan, replacementFor } from "./commands.ts";
import { remainingConfig } from "./remaining-config.ts";
import type { RepairSetup } from "./repair.ts";
import type { Settled } from "./settle.ts";

/** The project's own Prettier may check the new files too. */
async function inProjectLayout(cwd: string, overlay: Overlay, options: JobOptions): Promise<Overlay> {
  if (findPackage("prettier", cwd) === null) return overlay;
  try {
    const prettier = await openFormatter("prettier", { cwd, signal: options.signal });
    return await tidied(cwd, prettier, overlay, [...overlay.keys()]).finally(() => prettier.close());
  } catch (error) {
    if (isToolFailure(error)) return overlay;
    throw error;
  }
}

/** The candidate has to leave the new config alone, as ESLint does. */
function ignoreIn(
  { session, copy }: RepairSetup,
  overlay: Overlay,
  file: string | null | undefined,
): Promise<Overlay> {
  if (!file || file.endsWith(".json")) return Promise.resolve(overlay);
  return copy.open(session.candidate, overlay, async (candidate) =>
    withEdits(
      session.project.cwd,
      overlay,
      await candidate.configEdits([{ kind: "ignore", by: "place", paths: [file], spare: [] }], [file]),
    ),
  );
}

export interface PlannedEdits {
  /** Every file of the plan: configs, sources and manifests. */
  overlay: Overlay;
  commands: CommandPlan;
  replacements: Replacement[];
}

/** Adds the config of what stays with ESLint, and the new scripts. */
export async function plannedEdits(
  setup: RepairSetup,
  assessment: Assessment,
  { split, carried, overlay: config }: Settled,
  calls: readonly ScriptCall[],
  options: JobOptions,
): Promise<PlannedEdits> {
  const {
    project: { cwd },
    baseline,
    candidate,
  } = setup.session;
  const created = [...config.keys()].filter((file) => !isFile(path.resolve(cwd, file)));
  const isNeeded = split.staying.size + split.files.length > 0 || split.unusedDirectives === "baseline";
  const fromMembers = calls.some(({ folder }) => folder !== "");
  const remaining = isNeeded ? await remainingConfig({ assessment, split, created, fromMembers }) : null;
  const commands = {
    cwd,
    candidate: candidate.definition,
    remaining,
    checksUnusedDirectives: split.unusedDirectives === "baseline",
    hasBulkSuppressions: baseline.tool.suppressionsFile !== null,
  };
  const used = calls.length > 0 ? calls : [plainCall(cwd, baseline.definition, "eslint .")];
  const replacements = used.map((call) => replacementFor(call, commands));
  const configs = new Map([...(await ignoreIn(setup, config, remaining?.file)), ...(remaining?.edits ?? [])]);
  const overlay = withEdits(
    cwd,
    new Map([...(await inProjectLayout(cwd, configs, options)), ...carried.files]),
    calls.length > 0 ? scriptEdits(replacements) : [],
  );
  return { overlay, commands, replacements };
}

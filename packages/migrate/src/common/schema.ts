import { SideHeaderSchema } from "@concord/sides";
import * as v from "valibot";

const Names = v.array(v.string());

const RuleSchema = v.object({
  rule: v.string(),
  /** `kept` stays in the baseline. `lost` is caught by neither of the new commands. */
  fate: v.picklist(["moved", "kept", "lost"]),
  counterparts: Names,
  /** Whether the new commands' tools caught a probe of it. */
  confirmed: v.boolean(),
  /** Whether a formatter could take it over. */
  formatting: v.boolean(),
  /** Why it did not move. */
  reason: v.nullable(v.string()),
});

const CheckSchema = v.object({
  folder: v.string(),
  command: v.string(),
  /** What it was run on. */
  on: v.picklist(["project", "violation", "reformatted"]),
  shouldPass: v.boolean(),
  passed: v.boolean(),
  /** The end of what it printed, if it did not do as it should. */
  output: v.string(),
});

export const MigrateReportSchema = v.object({
  schema: v.literal("concord.migrate/1"),
  job: v.picklist(["lint", "format"]),
  baseline: SideHeaderSchema,
  candidate: SideHeaderSchema,
  /** `unverified` is a plan under which something would be lost. It is never written. */
  status: v.picklist(["verified", "unverified", "written", "nothing-to-do"]),
  start: v.nullable(v.picklist(["existing-config", "migrator", "baseline-config"])),
  lint: v.nullable(
    v.object({
      rules: v.array(RuleSchema),
      findings: v.object({ before: v.number(), after: v.number() }),
      /** The comments that were added. */
      suppressions: v.number(),
      /** The probes that the baseline caught, and how many of them are still caught. */
      probes: v.object({ of: v.number(), caught: v.number() }),
    }),
  ),
  format: v.nullable(
    v.object({
      files: v.number(),
      /** What the new formatter would rewrite, and the command that does it. */
      changedFiles: v.number(),
      changedLines: v.number(),
      command: v.string(),
      hazards: v.array(v.object({ path: v.string(), line: v.number(), detail: v.string() })),
    }),
  ),
  /** Files that only the baseline can take. */
  keptFiles: Names,
  checks: v.array(CheckSchema),
  /** Why the plan is not verified. */
  problems: Names,
  notes: Names,
  changes: v.array(v.object({ path: v.string(), created: v.boolean(), diff: v.string() })),
  /** Other places that name the baseline. */
  mentions: v.array(v.object({ path: v.string(), line: v.number(), text: v.string() })),
  /** Removes the packages that are no longer needed. */
  removeCommand: v.nullable(v.string()),
  /** With `timings`, in milliseconds: the baseline's one run, and the new commands on the same files. */
  times: v.nullable(v.object({ before: v.number(), after: v.number() })),
});

export type MigrateReport = v.InferOutput<typeof MigrateReportSchema>;
export type MovedRule = v.InferOutput<typeof RuleSchema>;
export type Check = v.InferOutput<typeof CheckSchema>;

/** What a job finds, with the new texts of the files. */
export type Plan = Omit<MigrateReport, "schema" | "job" | "baseline" | "candidate" | "status" | "changes"> & {
  files: ReadonlyMap<string, string>;
};

export const EMPTY_PLAN: Plan = {
  start: null,
  lint: null,
  format: null,
  keptFiles: [],
  checks: [],
  problems: [],
  notes: [],
  mentions: [],
  removeCommand: null,
  times: null,
  files: new Map(),
};

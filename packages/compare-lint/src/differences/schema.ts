import {
  CAUSE_KINDS,
  CauseCountsSchema,
  ConfigLinesSchema,
  DiagnosticSchema,
  FileCountsSchema,
  NotCheckedSchema,
  NoticeSchema,
  ShareSchema,
  SideHeaderSchema,
  TriedLinesSchema,
} from "@concord/sides";
import * as v from "valibot";

const CAUSE_REASONS = ["rule-off", "options", "severity", "suppression", "scope", "environment"] as const;

const CauseSchema = v.object({
  kind: v.picklist(CAUSE_KINDS),
  /** For `configuration` only. */
  reason: v.exactOptional(v.picklist(CAUSE_REASONS)),
  detail: v.string(),
  /** True only when an experiment showed it. */
  proven: v.boolean(),
  /** Its part of the report's `fixes`. */
  fix: v.exactOptional(ConfigLinesSchema),
});

const MappingSchema = v.picklist(["exact", "approximate", "none"]);

const FindingSchema = v.object({
  id: v.string(),
  path: v.string(),
  status: v.picklist(["same", "changed", "lost", "gained"]),
  changes: v.array(v.picklist(["severity", "message", "position"])),
  baseline: v.array(DiagnosticSchema),
  candidate: v.array(DiagnosticSchema),
  mapping: MappingSchema,
  basis: v.nullable(v.picklist(["span", "probable"])),
  /** Null when there is nothing to explain, or explaining was off. */
  cause: v.nullable(CauseSchema),
});

const LintStateSchema = v.variant("state", [
  v.object({
    state: v.literal("checked"),
    /** The tool's remarks about itself or its directives. Left out when there are none. */
    notices: v.exactOptional(v.array(NoticeSchema)),
    /** How many findings it had in a file that the other side did not check. */
    uncompared: v.exactOptional(v.number()),
  }),
  NotCheckedSchema,
]);

const counts = {
  findings: v.number(),
  same: v.number(),
  changed: v.number(),
  lost: v.number(),
  gained: v.number(),
  probable: v.number(),
  changes: v.object({ severity: v.number(), message: v.number(), position: v.number() }),
};

export const LostCheckSchema = v.object({
  check: v.literal("unused-directives"),
  severity: v.picklist(["error", "warning"]),
});

/** What a run collects. Shards' facts are joined before anything is counted. */
export const LintFactsSchema = v.object({
  baseline: SideHeaderSchema,
  candidate: SideHeaderSchema,
  files: v.array(v.object({ path: v.string(), baseline: LintStateSchema, candidate: LintStateSchema })),
  findings: v.array(FindingSchema),
  /** What the baseline checks besides its rules, and the candidate does not. */
  lostChecks: v.array(LostCheckSchema),
  /** The files on which the sides' fixes differ. Null when fixes were not compared. */
  autofixes: v.nullable(
    v.array(
      v.object({
        id: v.string(),
        path: v.string(),
        changed: v.object({ baseline: v.boolean(), candidate: v.boolean() }),
        diff: v.string(),
      }),
    ),
  ),
});

export const LintReportSchema = v.object({
  schema: v.literal("concord.lint/1"),
  ...LintFactsSchema.entries,
  /** Lines for the candidate's config that remove differences and add none. Null when none were looked for. */
  fixes: v.nullable(v.array(TriedLinesSchema)),
  /** Lines that add differences too. */
  riskyFixes: v.array(TriedLinesSchema),
  rules: v.array(
    v.object({
      baseline: v.nullable(v.string()),
      candidate: v.nullable(v.string()),
      mapping: MappingSchema,
      ...counts,
    }),
  ),
  summary: v.object({
    files: FileCountsSchema,
    ...counts,
    diagnostics: v.object({ baseline: v.number(), candidate: v.number() }),
    agreement: ShareSchema,
    spanAgreement: ShareSchema,
    exactAgreement: ShareSchema,
    /** Null when explaining was off. */
    causes: v.nullable(CauseCountsSchema),
  }),
});

export type LintReport = v.InferOutput<typeof LintReportSchema>;
export type LintFacts = v.InferOutput<typeof LintFactsSchema>;
export type LintFinding = v.InferOutput<typeof FindingSchema>;
export type LintCause = v.InferOutput<typeof CauseSchema>;

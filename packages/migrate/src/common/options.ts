import type { AuditOptions } from "@concord/audit";

export interface MigrateOptions extends Omit<AuditOptions, "paths" | "baselineConfig" | "candidateConfig"> {
  /** Applies the plan, if it is verified. */
  write?: boolean | undefined;
  /** Also reports how long the old and the new commands take. */
  timings?: boolean | undefined;
}

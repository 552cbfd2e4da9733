export { type Assessment, Assessor } from "./assessor.ts";
export { audit, type AuditOptions, userProbesOf } from "./audit.ts";
export { candidateOnly, gaugeFor, proposalsFor } from "./proposals.ts";
export { rowOf } from "./rows.ts";
export { found, type Trial } from "./subjects.ts";
export { type Ruling, SUPPORTING } from "./verdict.ts";
export {
  type AuditedRule,
  type AuditReport,
  AuditReportSchema,
  judgeAudit,
  type RuleStatus,
  type Suppression,
} from "./report.ts";
export type { Commented } from "./probe-sources.ts";

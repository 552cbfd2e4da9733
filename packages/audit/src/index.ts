export { audit, type AuditOptions } from "./audit.ts";
export { auditDigest } from "./digest.ts";
export { type AuditedRule, type AuditReport, AuditReportSchema, judgeAudit } from "./report.ts";
export { auditTerminal } from "./terminal.ts";

export { migrate } from "./migrate.ts";
export type { MigrateOptions } from "./options.ts";
export { type MigrateReport, MigrateReportSchema, type MovedRule } from "./schema.ts";

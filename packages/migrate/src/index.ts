export { migrate } from "./migrate.ts";
export type { MigrateOptions } from "./common/options.ts";
export { type MigrateReport, MigrateReportSchema, type MovedRule } from "./common/schema.ts";

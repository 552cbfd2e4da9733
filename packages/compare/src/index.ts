// What every job shares.
export {
  AcceptedFileSchema,
  bySide,
  type BySide,
  ConfigLinesSchema,
  ConfigSchema,
  type Difference,
  fileReader,
  type JobOptions,
  type Judgement,
  LINT,
  type LintSession,
  OutcomeSchema,
  type PairOptions,
  type Progress,
  record,
  type RecordReport,
  RecordReportSchema,
  RecordSchema,
  requireLive,
  type SideHeader,
  SideHeaderSchema,
  sideLabels,
  startStep,
  withSides,
} from "@concord/sides";
export { type JudgedJob, runJudged } from "./judged-job.ts";
export {
  type Block,
  defaultsLines,
  describeFailure,
  type Digest,
  type Entry,
  ErrorReportSchema,
  type Failure,
  fixBlock,
  formatDigest,
  formatTerminal,
  lintDigest,
  lintTerminal,
  recordTerminal,
  reduceMarkdown,
  reduceTerminal,
  type Section,
  sideLines,
  tableItems,
  uncheckedEntry,
  type View,
} from "@concord/report";

// Looking before comparing.
export { diagnose, type DoctorReport, DoctorReportSchema, doctorTerminal } from "./doctor.ts";
export { initConfig, type InitReport, InitReportSchema, initTerminal } from "./init.ts";
export { plan, type PlanReport, PlanReportSchema, planTerminal } from "./plan.ts";

// On several machines.
export { isContent } from "./shards/content.ts";
export { type Merged, mergeShards } from "./shards/merge.ts";
export { compareShard, type ShardOptions, type ShardResult } from "./shards/shard.ts";

// Upgrades.
export { bisect, type BisectOptions } from "./bisect/bisect.ts";
export { type BisectReport, BisectReportSchema } from "./bisect/schema.ts";
export { bisectTerminal } from "./bisect/terminal.ts";

// Linters.
export {
  compareLint,
  type CompareLintOptions,
  judgeLint,
  type LintReport,
  LintReportSchema,
} from "@concord/compare-lint";

// Formatters.
export {
  compareFormat,
  type CompareFormatOptions,
  type FormatReport,
  FormatReportSchema,
  judgeFormat,
} from "@concord/compare-format";

// Reducing.
export {
  reduceFile,
  type ReduceFileOptions,
  type ReduceReport,
  ReduceReportSchema,
} from "@concord/reduce-finding";

// Migrating.
export { migrate, type MigrateOptions, type MigrateReport, MigrateReportSchema } from "@concord/migrate";
export { migrateMarkdown, migrateTerminal } from "@concord/report";

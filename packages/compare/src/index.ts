// What every job shares.
export { ConfigSchema } from "./config/schema.ts";
export { type JobOptions, type Progress, startStep } from "./job.ts";
export type { Difference, Judgement } from "./outcome/difference.ts";
export { type JudgedJob, runJudged } from "./outcome/judged-job.ts";
export { OutcomeSchema } from "./outcome/outcome.ts";
export { describeFailure, ErrorReportSchema, type Failure } from "./report/error.ts";
export { defaultsLines, sideLabels, sideLines } from "./report/sides.ts";
export { fileReader, type View } from "./report/view.ts";
export { type BySide, bySide, type SideHeader, SideHeaderSchema } from "./sides/header.ts";
export { LINT } from "./sides/role.ts";
export { type LintSession, type PairOptions, requireLive, withSides } from "./sides/session.ts";

// Looking before comparing.
export { diagnose, type DoctorReport, DoctorReportSchema, doctorTerminal } from "./doctor.ts";
export { initConfig, type InitReport, InitReportSchema, initTerminal } from "./config/init.ts";
export { plan, type PlanReport, PlanReportSchema, planTerminal } from "./plan.ts";
export { record, type RecordReport, RecordReportSchema } from "./records/record.ts";
export { recordTerminal } from "./records/terminal.ts";

// Reports to share.
export type { Block, Digest, Entry, Section } from "./share/digest.ts";
export { formatDigest } from "./share/format-digest.ts";
export { lintDigest } from "./share/lint-digest.ts";
export { fixBlock, tableItems, uncheckedEntry } from "./share/parts.ts";

// Upgrades.
export { AcceptedFileSchema } from "./outcome/accepted.ts";
export { RecordSchema } from "./records/record-file.ts";
export { bisect, type BisectOptions } from "./bisect/bisect.ts";
export { type BisectReport, BisectReportSchema } from "./bisect/schema.ts";
export { bisectTerminal } from "./bisect/terminal.ts";

// Linters.
export { compareLint, type CompareLintOptions, judgeLint } from "./lint/compare-lint.ts";
export { ConfigLinesSchema, type LintReport, LintReportSchema } from "./lint/schema.ts";
export { lintTerminal } from "./lint/terminal.ts";

// Formatters.
export { compareFormat, type CompareFormatOptions, judgeFormat } from "./format/compare-format.ts";
export { type FormatReport, FormatReportSchema } from "./format/schema.ts";
export { formatTerminal } from "./format/terminal.ts";

// Reducing.
export { reduceMarkdown } from "./reduce/markdown.ts";
export { reduceFile, type ReduceFileOptions } from "./reduce/reduce-file.ts";
export { type ReduceReport, ReduceReportSchema } from "./reduce/schema.ts";
export { reduceTerminal } from "./reduce/terminal.ts";

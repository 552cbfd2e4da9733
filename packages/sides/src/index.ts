export { fileReader, filesOf, type JobOptions, type Progress, readChecked, startStep } from "./config/job.ts";
export { CONFIG_NAME, loadProject, type Project, projectFolder } from "./config/load.ts";
export { ConfigSchema } from "./config/schema.ts";
export { CAUSE_KINDS, type CauseCounts, CauseCountsSchema } from "./model/cause.ts";
export {
  ConfigLinesSchema,
  DiagnosticSchema,
  NoticeSchema,
  ShareSchema,
  type TriedLines,
  TriedLinesSchema,
} from "./model/diagnostic-schema.ts";
export { type Difference, type DifferenceKind, failingKinds, type Judgement } from "./model/difference.ts";
export {
  countFiles,
  doubtAbout,
  type FileCounts,
  FileCountsSchema,
  fileDifferences,
  type FileStates,
  FileStateSchema,
  governedPaths,
  NotCheckedSchema,
  type Standing,
  standingOf,
  stateOf,
} from "./model/file-states.ts";
export {
  type BySide,
  bySide,
  onBothSides,
  OTHER_SIDE,
  type SideHeader,
  SideHeaderSchema,
  sideLabels,
  type SideName,
  SIDES,
} from "./model/header.ts";
export { JsonSchema } from "./model/options-schema.ts";
export { isUnpublished, published } from "./open/npm.ts";
export { openSide, readSide, type Settings, settingsOf, type Side } from "./open/open-side.ts";
export { type Overlay, ProjectCopy, withEdits } from "./open/project-copy.ts";
export {
  isPlainCall,
  scriptSettings,
  settingsOfCall,
  targetMatcher,
  targetsOfCall,
} from "./scripts/script-settings.ts";
export { scriptsOf, type ToolCall, toolCalls } from "./scripts/tool-calls.ts";
export { wouldRead } from "./open/reads.ts";
export { FORMAT, LINT, type Role, roleOf } from "./open/role.ts";
export {
  type FormatSession,
  type LintSession,
  type PairOptions,
  requestOf,
  requireLive,
  type Session,
  withSides,
} from "./open/session.ts";
export { exactVersion, versionFolder } from "./open/versions.ts";
export { type AcceptedEntry, AcceptedFileSchema } from "./outcome/accepted.ts";
export { decide, type Outcome, OutcomeSchema } from "./outcome/outcome.ts";
export { loadPolicy, type PolicyOptions, type ScopedReport, scopeOf } from "./outcome/policy.ts";
export { record, type RecordReport, RecordReportSchema } from "./record.ts";
export { RecordSchema } from "./records/record-file.ts";
export { DEFAULT_ACCEPTED_FILE } from "./outcome/accepted.ts";

export { ConfigSchema } from "./config/schema.ts";
export { diagnose } from "./doctor.ts";
export { initConfig, type InitOptions } from "./init.ts";
export { openReportFile } from "./report/destination.ts";
export { describeError, renderError } from "./report/error.ts";
export { renderDiagnosis, renderInit, renderTargets, renderVerification } from "./report/listings.ts";
export {
  type Diagnosis,
  DiagnosisSchema,
  type ErrorReport,
  ErrorReportSchema,
  type GateReport,
  type InitReport,
  InitReportSchema,
  type RunReport,
  RunReportSchema,
  type TargetList,
  TargetListSchema,
  type Verification,
  VerificationSchema,
} from "./report/schema.ts";
export { type RenderOptions, renderRun } from "./report/terminal.ts";
export { type LadderOptions, type Progress, runLadder } from "./run-ladder.ts";
export { listTargets, type ProjectOptions } from "./survey.ts";
export { verify, type VerifyOptions } from "./verify.ts";

export { ConfigSchema } from "@concord/ladder-config";
export { openMutationReport, openReportFile, openShardFile } from "./report/report-file.ts";
export { diagnose } from "./setup/doctor.ts";
export { initConfig, type InitOptions } from "./setup/init.ts";
export { decideStop } from "./verdict/stop-hook.ts";
export type { Mutant } from "@concord/toolchain";
export {
  capped,
  nextStepOf,
  describeError,
  type Diagnosis,
  DiagnosisSchema,
  type ErrorReport,
  ErrorReportSchema,
  type GateReport,
  type InitReport,
  InitReportSchema,
  renderDiagnosis,
  renderError,
  renderInit,
  type RenderOptions,
  renderRun,
  renderTargets,
  renderVerification,
  type RunReport,
  RunReportSchema,
  type TargetList,
  TargetListSchema,
  type Verification,
  VerificationSchema,
} from "@concord/ladder-report";
export { type LadderOptions, type Progress, runLadder } from "./run-ladder.ts";
export { type MergeOptions, mergeShards } from "./shards/merge.ts";
export { runShard, type ShardOptions } from "./shards/shard.ts";
export { listTargets, type ProjectOptions } from "./plan/run-plan.ts";
export { verify, type VerifyOptions } from "./verdict/verify.ts";

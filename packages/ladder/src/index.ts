export { renderMarkdown } from "./report/markdown.ts";
export type { GateReport, RunReport, TargetList, Verification } from "./report/schema.ts";
export { renderRun } from "./report/terminal.ts";
export { type LadderOptions, type Progress, runLadder } from "./run-ladder.ts";
export { listTargets, type ProjectOptions } from "./survey.ts";
export { verify, type VerifyOptions } from "./verify.ts";

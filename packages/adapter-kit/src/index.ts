export { applyConfigEdit } from "./apply-edit.ts";
export { argumentBatches, isBreakdown, runBatches } from "./batches.ts";
export { guardedFormatter, guardedLinter } from "./guards.ts";
export { BatchLinter } from "./batch-linter.ts";
export { readEditorConfig } from "./editor-config.ts";
export { evaluateConfig } from "./evaluate-config.ts";
export { codeBlocks } from "./examples.ts";
export {
  type ConfigPiece,
  editsForPieces,
  joinPieces,
  lintChangesByConfig,
  scopeGlobs,
} from "./lint-edits.ts";
export { formatFromDisk } from "./format-from-disk.ts";
export { readJsonc } from "./jsonc.ts";
export { type LocatedTool, locateTool } from "./locate-tool.ts";
export { MirrorFormatter, type Verdicts } from "./mirror-formatter.ts";
export { changesByConfig, coveringGlobs, editsAdding, prettierStyleAdditions } from "./option-edits.ts";
export { overridesFor } from "./overrides.ts";
export { readOnlyArguments } from "./read-only-arguments.ts";
export { type Edits, type Site, Stage } from "./stage.ts";
export { ToolRunner } from "./tool-runner.ts";
export { WarmWorker } from "./warm-worker.ts";

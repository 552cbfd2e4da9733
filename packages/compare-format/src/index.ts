export { type ComparedFile, normaliser } from "./compare-file.ts";
export { compareFormat, type CompareFormatOptions, judgeFormat } from "./compare-format.ts";
export { compareFormatted, explainFormatted } from "./compare-text.ts";
export { align, diffLines, type Hunk, splitLines, unifiedDiff } from "./line-diff.ts";
export {
  type FormatCause,
  type FormatFile,
  type FormatFinding,
  type FormatPattern,
  type FormatReport,
  FormatReportSchema,
  type Setting,
} from "./schema.ts";
export { optionsToAlign } from "./explain.ts";
export { completePasses } from "./passes.ts";
export { lostPluginsOf } from "./plugins.ts";
export { collectFormat, type FormatFacts, formatReportOf, mergeFormat } from "./compare-format.ts";

export { requireArgument } from "./arguments.ts";
export type * from "./diagnostic.ts";
export { readDisableComment } from "./disable-comment.ts";
export { failedState, type FileState, type NotChecked, type PlannedFile } from "./file-state.ts";
export type { FormatOptions, FormatResult, Formatter, FormatterDefinition } from "./formatter.ts";
export type * from "./linter.ts";
export type * from "./tool.ts";
export { compareText, groupBy, notAmong, once, onlyResult, percentage } from "./collections.ts";
export { stripBom } from "./text.ts";
export { codeOf, isToolFailure, messageOf, ToolError, type ToolErrorKind, UsageError } from "./errors.ts";
export { isJsonObject, type Json, type JsonObject, listAt, mergeJson, objectAt, stableJson } from "./json.ts";
export { LineIndex } from "./line-index.ts";
export { PositionConverter } from "./position-converter.ts";
export { describeOptions } from "./rule-schema.ts";
export { comparePositions, type Position, type Span } from "./span.ts";
export {
  type ConfigEdit,
  type ConfigFile,
  configFile,
  type ConfigLines,
  printConfigEdit,
} from "./config-edit.ts";
export type {
  EffectiveOptions,
  FormatOption,
  FormatSettings,
  OptionChange,
  Rewrite,
} from "./format-options.ts";
export { USUAL_SETTINGS } from "./format-options.ts";
export { pluginPrefix } from "./plugin-prefix.ts";
export { isOwnTurn, parseShard, type Shard, splitByCost } from "./shard.ts";

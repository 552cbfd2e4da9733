import * as v from "valibot";

const PositionSchema = v.object({ line: v.number(), column: v.number() });
const SpanSchema = v.object({ start: PositionSchema, end: v.nullable(PositionSchema) });

export const SeveritySchema = v.picklist(["error", "warning", "info", "unknown"]);

export const DiagnosticSchema = v.object({
  rule: v.string(),
  severity: SeveritySchema,
  message: v.string(),
  path: v.string(),
  span: v.nullable(SpanSchema),
  related: v.array(SpanSchema),
});

export const NoticeSchema = v.object({
  severity: SeveritySchema,
  message: v.string(),
  span: v.nullable(SpanSchema),
});

export const ConfigLinesSchema = v.object({ file: v.string(), place: v.string(), text: v.string() });

/** Config lines that were tried on the project's files. */
export const TriedLinesSchema = v.object({
  ...ConfigLinesSchema.entries,
  /** The baseline's rules that they are for, or the candidate's where it has no counterpart. */
  rules: v.array(v.string()),
  /** How many differences in the project's files went with all the lines of their list, and how many came. */
  removes: v.number(),
  adds: v.number(),
});

export type TriedLines = v.InferOutput<typeof TriedLinesSchema>;

export const ShareSchema = v.object({ count: v.number(), of: v.number(), percent: v.nullable(v.number()) });

import type { Position } from "@concord/core";
import * as v from "valibot";

const BytesSchema = v.nullish(v.tuple([v.number(), v.number()]), null);
const FrameSchema = v.object({ span: BytesSchema, sourceCode: v.nullish(v.string(), null) });

const OldDiagnosticSchema = v.object({
  category: v.string(),
  severity: v.string(),
  description: v.string(),
  location: v.object({
    ...FrameSchema.entries,
    path: v.nullish(v.union([v.object({ file: v.string() }), v.string()])),
  }),
  advices: v.object({ advices: v.array(v.object({ frame: v.optional(FrameSchema) })) }),
});

/** The line and the column in code points, as later versions give them. */
function positionAt(source: Buffer, offset: number): Position {
  const lines = source.toString("utf8", 0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: Array.from(lines.at(-1) ?? "").length + 1 };
}

function rangeOf({ span, sourceCode }: v.InferOutput<typeof FrameSchema>): {
  start?: Position;
  end?: Position;
} {
  if (span === null || sourceCode === null) return {};
  const source = Buffer.from(sourceCode);
  return { start: positionAt(source, span[0]), end: positionAt(source, span[1]) };
}

/** A diagnostic as Biome printed it before 2.4, with byte offsets, turned into today's shape. */
export const UpgradedDiagnosticSchema = v.pipe(
  OldDiagnosticSchema,
  v.transform(({ category, severity, description, location, advices }) => ({
    category,
    severity: severity === "information" ? "info" : severity,
    message: description,
    location: {
      path: typeof location.path === "object" ? (location.path?.file ?? "") : "",
      ...rangeOf(location),
    },
    advices: advices.advices.flatMap(({ frame }) => (frame ? rangeOf(frame) : [])),
  })),
);

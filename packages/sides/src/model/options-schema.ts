import type { Json } from "@concord/core";
import * as v from "valibot";

export const JsonSchema = v.unknown() as v.GenericSchema<Json>;

export const EffectiveOptionsSchema = v.object({
  options: v.record(
    v.string(),
    v.object({ name: v.string(), value: JsonSchema, choices: v.optional(v.array(JsonSchema)) }),
  ),
  rewrites: v.array(v.picklist(["import-order", "class-order", "doc-comments"])),
  plugins: v.exactOptional(v.record(v.string(), v.nullable(v.string()))),
  reported: v.boolean(),
});

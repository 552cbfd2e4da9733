import type { Json } from "@concord/core";
import * as v from "valibot";

// It has come through JSON already.
const JsonSchema = v.custom<Json>(() => true);

const MessageSchema = v.object({
  ruleId: v.nullish(v.string(), null),
  severity: v.number(),
  message: v.string(),
  fatal: v.optional(v.boolean(), false),
  line: v.nullish(v.number()),
  column: v.nullish(v.number()),
  endLine: v.nullish(v.number()),
  endColumn: v.nullish(v.number()),
});

const SkippedSchema = v.variant("outcome", [
  v.object({ outcome: v.literal("skipped"), messages: v.array(MessageSchema) }),
  v.object({ outcome: v.literal("no-config") }),
]);

export const FileAnswerSchema = v.variant("outcome", [
  SkippedSchema,
  v.object({ outcome: v.literal("ready") }),
  v.object({
    outcome: v.literal("linted"),
    messages: v.array(MessageSchema),
    script: v.boolean(),
    text: v.string(),
  }),
  v.object({ outcome: v.literal("fixed"), text: v.string() }),
  v.object({ outcome: v.literal("threw"), message: v.string() }),
  v.object({
    outcome: v.literal("unread"),
    state: v.picklist(["failed", "unparsable", "unsupported"]),
    reason: v.string(),
  }),
]);

export const PlanSchema = v.array(v.nullable(SkippedSchema));

export const StringsSchema = v.array(v.string());

const byPath = v.array(v.nullable(v.number()));
const JsonObjectSchema = v.record(v.string(), JsonSchema);

export const RulesSchema = v.object({
  sets: v.array(
    v.object({
      rules: v.record(
        v.string(),
        v.tupleWithRest([v.picklist([0, 1, 2, "off", "warn", "error"])], JsonSchema),
      ),
      processor: v.boolean(),
    }),
  ),
  byPath,
});

export const EnvironmentsSchema = v.object({
  sets: v.array(
    v.object({
      globals: JsonObjectSchema,
      settings: JsonObjectSchema,
      parser: JsonObjectSchema,
      projects: v.nullable(v.array(v.string())),
      projectsFolder: v.optional(v.string()),
      unusedDirectives: JsonSchema,
    }),
  ),
  byPath,
});

// Plugins put what they like in these.
const Text = v.fallback(v.optional(v.string(), ""), "");

export const PluginsSchema = v.record(
  v.string(),
  v.object({
    prefix: v.string(),
    name: Text,
    url: Text,
    file: Text,
    layout: v.boolean(),
    needsTypes: v.boolean(),
  }),
);

export const SchemasSchema = v.array(
  v.nullable(v.object({ schema: JsonSchema, defaults: v.array(JsonSchema) })),
);

export type Message = v.InferOutput<typeof MessageSchema>;
export type Skipped = v.InferOutput<typeof SkippedSchema>;
export type FileAnswer = Exclude<v.InferOutput<typeof FileAnswerSchema>, { outcome: "ready" }>;

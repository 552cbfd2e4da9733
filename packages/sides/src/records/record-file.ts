import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { DiagnosticSchema, NoticeSchema, SeveritySchema } from "../model/diagnostic-schema.ts";
import { NotCheckedSchema } from "../model/file-states.ts";
import { EffectiveOptionsSchema, JsonSchema } from "../model/options-schema.ts";
import { readStored, type StoredKind } from "../model/stored-file.ts";

const common = {
  schema: v.literal("concord.record/1"),
  side: v.object({ tool: v.string(), version: v.string(), config: v.array(v.string()) }),
};

const stamp = { path: v.string(), hash: v.string() };

const LintedSchema = v.variant("state", [
  v.object({
    state: v.literal("checked"),
    diagnostics: v.array(DiagnosticSchema),
    notices: v.array(NoticeSchema),
  }),
  NotCheckedSchema,
]);

const RuleSetSchema = v.object({
  rules: v.record(v.string(), v.object({ severity: SeveritySchema, options: v.array(JsonSchema) })),
  inert: v.record(v.string(), v.string()),
  reported: v.boolean(),
});

const LintRecordSchema = v.object({
  ...common,
  job: v.literal("lint"),
  suppressionsFile: v.nullable(v.string()),
  /** Each distinct set of enabled rules once. A file names its set by index. */
  ruleSets: v.array(RuleSetSchema),
  origins: v.optional(
    v.record(
      v.string(),
      v.object({
        id: v.string(),
        specifier: v.nullable(v.string()),
        layout: v.boolean(),
        needsTypes: v.boolean(),
      }),
    ),
    {},
  ),
  files: v.array(v.object({ ...stamp, result: LintedSchema, ruleSet: v.nullable(v.number()) })),
});

/** A null output is the pass's input, unchanged. */
const PassSchema = v.variant("state", [
  v.object({ state: v.literal("checked"), output: v.nullable(v.string()), partial: v.optional(v.string()) }),
  NotCheckedSchema,
]);

const FormatRecordSchema = v.object({
  ...common,
  job: v.literal("format"),
  suppressions: v.array(v.string()),
  /** Each distinct set of options once. A file names its set by index. */
  optionSets: v.array(EffectiveOptionsSchema),
  files: v.array(
    v.object({
      ...stamp,
      result: PassSchema,
      secondPass: v.nullable(PassSchema),
      optionSet: v.nullable(v.number()),
    }),
  ),
});

export const RecordSchema = v.variant("job", [LintRecordSchema, FormatRecordSchema]);

export type SideRecord = v.InferOutput<typeof RecordSchema>;
export type LintRecord = v.InferOutput<typeof LintRecordSchema>;
export type FormatRecord = v.InferOutput<typeof FormatRecordSchema>;
export type RecordedPass = v.InferOutput<typeof PassSchema>;

function recordKind(name: string): StoredKind {
  const hint = 'Write a new one with "concord record", under another name or after deleting this one.';
  return { name, noun: "record", schema: "concord.record/1", hint };
}

export function readRecord(file: string, name: string): SideRecord {
  return readStored(file, recordKind(name), RecordSchema);
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Empty for a file that cannot be read. */
export function hashOfFile(file: string): string {
  try {
    return hashOf(readFileSync(file));
  } catch {
    return "";
  }
}

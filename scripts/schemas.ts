// The JSON Schemas under docs/schemas. "npm run schemas" writes them, and a test holds them to the code.
import { AuditReportSchema } from "@concord/audit";
import * as concord from "@concord/compare";
import * as mido from "@concord/ladder";
import { MigrateReportSchema } from "@concord/migrate";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";

const timings = v.optional(v.record(v.string(), v.number()));

const printed = ({ entries }: { entries: v.ObjectEntries }): v.GenericSchema =>
  v.object({ ...entries, timings });

const judged = ({ entries }: { entries: v.ObjectEntries }): v.GenericSchema =>
  printed({ entries: { ...entries, outcome: concord.OutcomeSchema } });

const SCHEMAS: Readonly<Record<string, v.GenericSchema>> = {
  "concord.toml": concord.ConfigSchema,
  "concord.lint": judged(concord.LintReportSchema),
  "concord.format": judged(concord.FormatReportSchema),
  "concord.audit": judged(AuditReportSchema),
  "concord.migrate": printed(MigrateReportSchema),
  "concord.reduce": printed(concord.ReduceReportSchema),
  "concord.bisect": printed(concord.BisectReportSchema),
  "concord.plan": printed(concord.PlanReportSchema),
  "concord.doctor": printed(concord.DoctorReportSchema),
  "concord.init": concord.InitReportSchema,
  "concord.recorded": printed(concord.RecordReportSchema),
  "concord.error": concord.ErrorReportSchema,
  "concord.record": concord.RecordSchema,
  "concord.accepted": concord.AcceptedFileSchema,
  "mido.toml": mido.ConfigSchema,
  "mido.run": mido.RunReportSchema,
  "mido.targets": mido.TargetListSchema,
  "mido.verify": mido.VerificationSchema,
  "mido.doctor": mido.DiagnosisSchema,
  "mido.init": mido.InitReportSchema,
  "mido.error": mido.ErrorReportSchema,
};

/** By file name. Checks that JSON Schema cannot state, such as one value against another, are left out. */
export function jsonSchemas(): Map<string, object> {
  const converted = Object.entries(SCHEMAS).map(([title, schema]) => {
    const { $schema, ...rest } = toJsonSchema(schema, { errorMode: "ignore" });
    return [`${title}.json`, { $schema, title, ...rest }] as const;
  });
  return new Map(converted);
}

import {
  CAUSE_KINDS,
  ConfigLinesSchema,
  FileCountsSchema,
  JsonSchema,
  NotCheckedSchema,
  ShareSchema,
  SideHeaderSchema,
  SIDES,
} from "@concord/sides";
import * as v from "valibot";

const SideSchema = v.picklist(SIDES);
const perSide = v.object({ baseline: v.number(), candidate: v.number() });

/** Lines of a formatter's output. With a count of 0, the place before that line. */
const OutputLinesSchema = v.object({ line: v.number(), count: v.number() });

const place = {
  /** Stays the same when unrelated lines move. */
  id: v.string(),
  /** In the file as it is on disk. */
  line: v.number(),
  endLine: v.number(),
};

const HazardKindSchema = v.picklist(["comment-lost", "meaning-changed"]);

const FindingSchema = v.variant("kind", [
  v.object({
    ...place,
    kind: v.literal("output"),
    baseline: OutputLinesSchema,
    candidate: OutputLinesSchema,
    /** The kind of change. Null for a hunk that goes or changes once the settings are aligned. */
    pattern: v.nullable(v.string()),
  }),
  v.object({ ...place, kind: v.literal("unstable"), side: SideSchema, detail: v.string() }),
  v.object({
    ...place,
    kind: v.literal("hazard"),
    side: SideSchema,
    hazard: HazardKindSchema,
    detail: v.string(),
  }),
  v.object({
    id: v.string(),
    /** Null when the tool did not say. */
    line: v.nullable(v.number()),
    endLine: v.nullable(v.number()),
    kind: v.literal("refusal"),
    side: SideSchema,
    detail: v.string(),
  }),
]);

const setting = {
  /** The name that formatters share, which is Prettier's where Prettier has the option. */
  option: v.string(),
  /** As that side's config spells it. */
  name: v.string(),
  /** The side on which it was changed: the baseline only when the candidate cannot take the value. */
  side: SideSchema,
  from: JsonSchema,
  to: JsonSchema,
};

const CauseSchema = v.object({
  kind: v.picklist(CAUSE_KINDS),
  /** For `configuration` only. */
  reason: v.exactOptional(v.picklist(["options", "suppression", "scope"])),
  /** The smallest set of options that removes the difference, or as much of it as options can. */
  options: v.array(v.string()),
  settings: v.array(v.object(setting)),
  /** The words of comments, such as "prettier-ignore", that only one side obeys and that add to the difference. */
  suppressions: v.array(v.string()),
  /** What is left after that. A file can have both configuration and behaviour. */
  remainder: v.nullable(v.picklist(["behaviour", "unexplained"])),
  /** The diff that is left, when it is a part of the whole. */
  remainingDiff: v.nullable(v.string()),
  detail: v.string(),
  /** True only when an experiment showed it. */
  proven: v.boolean(),
});

const FormatStateSchema = v.variant("state", [
  v.object({
    state: v.literal("checked"),
    /** Whether this side would rewrite the file. */
    changed: v.boolean(),
    /** Null when the side passed over its own output. */
    idempotent: v.nullable(v.boolean()),
    /** From its first output to its second. */
    secondPassDiff: v.exactOptional(v.string()),
    /** Set when it formats only a part of such a file. */
    partial: v.exactOptional(v.string()),
    /** Set for a file that this side rewrites and that could not be checked for hazards. */
    hazardsUnknown: v.exactOptional(v.literal(true)),
  }),
  NotCheckedSchema,
]);

const FileSchema = v.object({
  path: v.string(),
  status: v.picklist(["identical", "different", "not-compared"]),
  baseline: FormatStateSchema,
  candidate: FormatStateSchema,
  /** The lines that both outputs have, of those of the longer one. */
  lines: v.nullable(v.object({ count: v.number(), of: v.number() })),
  /** From the baseline's output to the candidate's. */
  diff: v.nullable(v.string()),
  /** Null when there is nothing to explain, or explaining was off. */
  cause: v.nullable(CauseSchema),
  hazards: v.array(
    v.object({ side: SideSchema, kind: HazardKindSchema, line: v.number(), detail: v.string() }),
  ),
  findings: v.array(FindingSchema),
});

const PatternSchema = v.object({
  name: v.string(),
  hunks: v.number(),
  paths: v.array(v.string()),
  example: v.object({
    path: v.string(),
    line: v.number(),
    /** Null when the hunk shows in this form only with the settings aligned. */
    id: v.nullable(v.string()),
    /** The hunk, with a line of context on each side. */
    before: v.string(),
    baseline: v.string(),
    candidate: v.string(),
    after: v.string(),
  }),
});

const LostPluginSchema = v.object({
  plugin: v.string(),
  /** The candidate's option that does its job and is off, if it has one. */
  option: v.nullable(v.string()),
});

export const FormatReportSchema = v.object({
  schema: v.literal("concord.format/1"),
  baseline: SideHeaderSchema,
  candidate: SideHeaderSchema,
  normalizeEol: v.boolean(),
  files: v.array(FileSchema),
  /** The baseline's plugins whose work nothing in the candidate's config does. */
  lostPlugins: v.array(LostPluginSchema),
  /** Each setting that is a cause, with the number of files. Most files first. */
  settings: v.array(v.object({ ...setting, files: v.number() })),
  /** Lines for the candidate's config that make those settings. */
  fixes: v.array(ConfigLinesSchema),
  /** The hunks that no setting removes, by kind of change. Most files first. */
  patterns: v.array(PatternSchema),
  summary: v.object({
    files: FileCountsSchema,
    identical: v.number(),
    different: v.number(),
    hunks: v.number(),
    fileAgreement: ShareSchema,
    lineAgreement: ShareSchema,
    /** Files, for each side. */
    changed: perSide,
    unstable: perSide,
    hazards: perSide,
    hazardsUnknown: v.number(),
    /** Files by the kind of their cause. Null when explaining was off. */
    causes: v.nullable(v.object(v.entriesFromList(CAUSE_KINDS, v.number()))),
    /** The files that are identical once the candidate has the settings. Null when explaining was off. */
    alignedAgreement: v.nullable(ShareSchema),
  }),
});

export type FormatReport = v.InferOutput<typeof FormatReportSchema>;
export type FormatFile = v.InferOutput<typeof FileSchema>;
export type FormatFinding = v.InferOutput<typeof FindingSchema>;
export type FormatCause = v.InferOutput<typeof CauseSchema>;
export type FormatPattern = v.InferOutput<typeof PatternSchema>;
export type Setting = FormatCause["settings"][number];

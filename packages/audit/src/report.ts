import { LostCheckSchema } from "@concord/compare-lint";
import {
  ConfigLinesSchema,
  type Difference,
  type Judgement,
  SideHeaderSchema,
  TriedLinesSchema,
} from "@concord/sides";
import * as v from "valibot";

const STATUSES = ["kept", "changed", "off", "missing", "unknown", "formatting", "superseded"] as const;
const CHANGES = ["severity", "options", "coverage", "wider", "approximate"] as const;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Names = v.array(v.string());
const Status = v.picklist(STATUSES);
const Evidence = v.picklist(["probe", "config"]);
const Severity = v.picklist(["error", "warning", "info", "unknown"]);

const GroupVerdictSchema = v.strictObject({
  /** The id of an entry of the report's `groups`. */
  group: Count,
  files: Count,
  status: Status,
  evidence: Evidence,
  changes: v.array(v.picklist(CHANGES)),
  severity: v.strictObject({ baseline: Severity, candidate: v.nullable(Severity) }),
  detail: v.string(),
  /** Why the evidence is the config. */
  unprobed: v.nullable(
    v.picklist(["no-probe", "no-file", "baseline-silent", "unparsable", "failed", "not-checked", "recorded"]),
  ),
  /** The probe that decided, and the path that it stood in for. */
  probe: v.nullable(v.strictObject({ path: v.string(), text: v.string() })),
});

const RuleSchema = v.strictObject({
  /** What the file of accepted differences calls it. */
  id: v.string(),
  rule: v.string(),
  counterparts: Names,
  mapping: v.picklist(["exact", "approximate", "none"]),
  status: Status,
  evidence: Evidence,
  changes: v.array(v.picklist([...CHANGES, "files"])),
  groups: v.array(GroupVerdictSchema),
  detail: v.string(),
  /** This rule's part of the report's `fixes`, and where it goes. */
  fix: v.nullable(v.string()),
  fixPlaces: v.array(ConfigLinesSchema),
  /** True when the candidate reported every missed probe once the lines were in effect. */
  fixProven: v.boolean(),
});

const SuppressionSchema = v.strictObject({
  path: v.string(),
  /** Null for a file of bulk suppressions. */
  line: v.nullable(Count),
  column: v.nullable(Count),
  text: v.string(),
  /** The baseline's rules that it names. Empty means every rule. */
  rules: Names,
  reason: v.picklist(["not-read", "other-name"]),
  /** False when the candidate runs none of those rules there, even with `fixes` pasted. */
  matters: v.boolean(),
});

export const AuditReportSchema = v.object({
  schema: v.literal("concord.audit/1"),
  baseline: SideHeaderSchema,
  candidate: SideHeaderSchema,
  groups: v.array(v.strictObject({ id: Count, files: Names, candidateChecks: v.boolean() })),
  /** Files that the baseline checks and the candidate does not. */
  uncheckedFiles: v.array(v.strictObject({ path: v.string(), state: v.string(), reason: v.string() })),
  rules: v.array(RuleSchema),
  additions: v.array(
    v.strictObject({
      rule: v.string(),
      counterparts: Names,
      severity: Severity,
      groups: v.array(Count),
      files: Count,
    }),
  ),
  suppressions: v.array(SuppressionSchema),
  /** Lines that were tried in a copy of the project, and added no difference. */
  fixes: v.array(TriedLinesSchema),
  /** Lines that bring a rule back, and add differences in the project's files too. */
  riskyFixes: v.array(TriedLinesSchema),
  lostChecks: v.array(LostCheckSchema),
  /** Rules that no config line of the candidate is known to bring back. */
  stillNeedBaseline: Names,
  /** The user's probes that the baseline did not report anywhere. */
  idleProbes: v.array(v.strictObject({ file: v.string(), reason: v.string() })),
  /** Where a linter broke on probes, by what it said. */
  failures: v.array(v.strictObject({ tool: v.string(), reason: v.string(), rules: Names })),
  summary: v.strictObject({
    files: Count,
    groups: Count,
    rules: Count,
    ...v.entriesFromList(STATUSES, Count),
    /** Rules whose evidence is a probe. */
    probed: Count,
    /** Those of them that are kept. */
    confirmed: Count,
    additions: Count,
    suppressions: Count,
    uncheckedFiles: Count,
  }),
});

export type AuditReport = v.InferOutput<typeof AuditReportSchema>;
export type AuditedRule = AuditReport["rules"][number];
export type GroupVerdict = AuditedRule["groups"][number];
export type Suppression = AuditReport["suppressions"][number];
export type RuleStatus = AuditedRule["status"];

const FAILS_AS = {
  kept: null,
  superseded: null,
  formatting: "lost",
  changed: "severity",
  off: "lost",
  missing: "lost",
  unknown: "lost",
} as const;

export function judgeAudit(report: AuditReport): Judgement {
  const { rules, uncheckedFiles } = report;
  const ofRules = rules.flatMap(({ id, rule, status }): Difference[] => {
    const kind = FAILS_AS[status];
    return kind === null ? [] : [{ id, path: null, kinds: [kind], what: `${rule} is ${status}` }];
  });
  const ofFiles = uncheckedFiles.map(({ path, state }): Difference => ({
    id: `file:${path}`,
    path,
    kinds: ["files"],
    what: `${state} for the candidate`,
  }));
  // ESLint warns of unused directives unless it is told not to, so only an error shows that a project relies on it.
  const ofChecks = report.lostChecks
    .filter(({ severity }) => severity === "error")
    .map(({ check }): Difference => ({
      id: `check:${check}`,
      path: null,
      kinds: ["lost"],
      what: `the check for ${check} is off`,
    }));
  return { differences: [...ofRules, ...ofChecks, ...ofFiles], doubt: doubtAbout(report) };
}

function doubtAbout({ groups, failures, summary }: AuditReport): string | null {
  if (!groups.some(({ candidateChecks }) => candidateChecks))
    return "No file is checked by both sides, so no rule was probed.";
  // A crash on one probe only costs its evidence. On most of them, the linter does not work here.
  const broken = new Set(failures.flatMap(({ rules }) => rules)).size;
  return broken > summary.probed ? "A linter failed on most of the probes." : null;
}

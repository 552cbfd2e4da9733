import type { LintResult } from "@concord/core";
import { type BySide, bySide, onBothSides } from "../sides/header.ts";
import type { LintSession } from "../sides/session.ts";
import { explainFindings } from "./causes/explain.ts";
import { pairDiagnostics, reportedRules, ruleMapOf } from "./pairing.ts";
import type { LintFinding } from "./schema.ts";

export interface LintedText extends BySide<LintResult> {
  /** Empty unless both sides checked it. */
  findings: LintFinding[];
}

/** Compares the linters on one text, as if it stood at the path. */
export async function lintText(
  session: LintSession,
  path: string,
  text: string,
  { explain }: { explain: boolean },
): Promise<LintedText> {
  const results = await onBothSides((side) => session[side].tool.checkText(path, text));
  if (results.baseline.state !== "checked" || results.candidate.state !== "checked")
    return { ...results, findings: [] };
  const pair = {
    path,
    text,
    ...bySide((side) => (results[side].state === "checked" ? results[side].diagnostics : [])),
  };
  const findings = pairDiagnostics(session, ruleMapOf(session, reportedRules(session, [pair])), pair);
  const causes = explain ? await explainFindings(session, [{ ...pair, findings }], [path]) : null;
  return {
    ...results,
    findings: findings.map((finding) => ({ ...finding, cause: causes?.get(finding) ?? null })),
  };
}

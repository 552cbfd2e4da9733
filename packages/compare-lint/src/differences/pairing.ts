import type { Diagnostic, FileState, LinterDefinition, LintResult, RuleOrigin } from "@concord/core";
import { type Finding, matchFile, RuleMap } from "@concord/matcher";
import { bySide, type BySide, type LintSession, onBothSides } from "@concord/sides";

/** One file's text, and what each side reported for it. */
export interface LintedPair extends BySide<readonly Diagnostic[]> {
  path: string;
  text: string;
}

export type Origins = BySide<Readonly<Record<string, RuleOrigin>>>;

/** A report of a disable comment that disables nothing is compared as a finding of this rule. */
export const UNUSED_DIRECTIVE = "unused-directive";

export function findingsOf({ unusedDirective }: LinterDefinition, result: LintResult): Diagnostic[] {
  if (result.state !== "checked") return [];
  const unused = result.notices.filter(({ message }) => unusedDirective.test(message));
  return [
    ...result.diagnostics,
    ...unused.map((notice) => ({ rule: UNUSED_DIRECTIVE, ...notice, path: result.path, related: [] })),
  ];
}

/** Whether a side leaves the file alone by choice, so that whatever the other reports in it is a difference. */
export function isLeftAlone(state: FileState): boolean {
  return (state.state === "ignored" || state.state === "unsupported") && !state.stale && !state.tooLarge;
}

export function originsOf(session: LintSession, paths: readonly string[]): Promise<Origins> {
  return onBothSides((side) => session[side].tool.ruleOrigins(paths));
}

/** `present` lists rule keys that each side is known to have. */
export function ruleMapOf(
  session: LintSession,
  origins: Origins,
  present?: BySide<Iterable<string>>,
): RuleMap {
  const tools = bySide((side) => session[side].definition.name);
  const known = bySide((side) => new Set([...Object.keys(origins[side]), ...(present?.[side] ?? [])]));
  return new RuleMap({ ...tools, pairs: session.project.pairs, origins, present: known });
}

export function reportedRules(
  session: LintSession,
  pairs: readonly BySide<readonly Diagnostic[]>[],
): BySide<string[]> {
  return bySide((side) => {
    const printed = new Set(pairs.flatMap((pair) => pair[side].map(({ rule }) => rule)));
    return [...new Set([...printed].map((rule) => session[side].definition.ruleKey(rule)))];
  });
}

export function pairDiagnostics(session: LintSession, rules: RuleMap, pair: LintedPair): Finding[] {
  const sides = bySide((side) => ({
    diagnostics: pair[side],
    ruleKey: (printed: string) => session[side].definition.ruleKey(printed),
  }));
  return matchFile({ path: pair.path, text: pair.text, ...sides }, rules);
}

/** Whether it is a difference that gets a cause. */
export function needsCause({ status, changes }: Pick<Finding, "status" | "changes">): boolean {
  return status === "lost" || status === "gained" || changes.includes("severity");
}

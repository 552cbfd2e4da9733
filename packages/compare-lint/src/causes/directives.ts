import type { Directive, LinterDefinition } from "@concord/core";
import { type BySide, bySide, SIDES } from "@concord/sides";
import { findComments, type SourceComment } from "@concord/syntax";

/** A comment that at least one side obeys, with what each makes of it. */
export type DirectiveComment = SourceComment & BySide<Directive | null>;

export function directivesIn(
  file: string,
  text: string,
  definitions: BySide<LinterDefinition>,
): DirectiveComment[] {
  // Most files have no directive, and are never parsed.
  if (!/disable|-ignore|eslint|oxlint|[/*]\s?(?:global|exported)/.test(text)) return [];
  return findComments(file, text)
    .map((comment) => ({
      ...comment,
      ...bySide((side) => definitions[side].readDirective(comment.value, comment.kind)),
    }))
    .filter(({ baseline, candidate }) => baseline ?? candidate);
}

const lastName = (rule: string): string => rule.slice(rule.lastIndexOf("/") + 1);

/** One linter may obey another's comments under a name of its own, such as an alias. */
export function bearsOn(comment: DirectiveComment, rules: readonly string[]): boolean {
  const names = new Set(rules.map(lastName));
  return SIDES.some(
    (side) =>
      comment[side]?.rules.length === 0 || comment[side]?.rules.some((rule) => names.has(lastName(rule))),
  );
}

/** The text with these comments emptied. Every position stays. */
export function blankComments(text: string, comments: readonly SourceComment[]): string {
  let blanked = "";
  for (const { valueStart, value } of comments)
    blanked += text.slice(blanked.length, valueStart) + value.replace(/[^\r\n]/g, " ");
  return blanked + text.slice(blanked.length);
}

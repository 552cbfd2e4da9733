import type { LintReport } from "@concord/compare-lint";
import { count, indent, oneLine, plainLines, plural } from "@concord/render";
import type { BySide, TriedLines } from "@concord/sides";
import { capped, section } from "./layout.ts";
import type { View } from "./view.ts";

export type Advice = { fixes: readonly TriedLines[] | null; riskyFixes: readonly TriedLines[] };

const MAX_RISKY = 5;

/** What the lines did in a copy of the project. Not yet escaped. */
export function triedSentence({ rules, removes, adds }: TriedLines): string {
  const purpose =
    rules.length > 3
      ? `For ${plural(rules.length, "rule")}. `
      : rules.length > 0
        ? `For ${rules.join(", ")}. `
        : "";
  const effect =
    removes > 0
      ? `remove ${plural(removes, "difference")} in your files, and add ${adds > 0 ? count(adds) : "none"}`
      : `add ${adds > 0 ? plural(adds, "difference") : "no difference"} in your files`;
  return `${purpose}Tried in a copy: they ${effect}.`;
}

export const RISKY_TITLE = "Lines that add findings too; paste them only on purpose";

export function adviceLines({ fixes, riskyFixes }: Advice, view: View): string[] {
  const safe = (fixes ?? []).flatMap((fix, index) =>
    section(view, `Paste into ${fix.file}, ${fix.place}`, [
      ...(index === 0 ? [view.palette.dim(oneLine(triedSentence(fix)))] : []),
      ...plainLines(fix.text),
    ]),
  );
  const risky = capped(view, riskyFixes, MAX_RISKY, "block", (fix) => [
    view.palette.yellow(oneLine(`${triedSentence(fix)} In ${fix.file}, ${fix.place}:`)),
    ...indent(plainLines(fix.text)),
  ]);
  return [...safe, ...section(view, RISKY_TITLE, risky)];
}

export function lostCheckWarnings(
  { lostChecks }: Pick<LintReport, "lostChecks">,
  labels: BySide<string>,
): string[] {
  return lostChecks.map(
    ({ severity }) =>
      `${labels.baseline} reports unused disable directives as ${severity}s, and ${labels.candidate} does not.`,
  );
}

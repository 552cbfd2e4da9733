import { compareText, type Directive, LineIndex } from "@concord/core";
import type { Commented } from "./probe-sources.ts";
import type { Suppression } from "./report.ts";
import type { Material } from "./subjects.ts";

const bareName = (rule: string): string => rule.slice(rule.lastIndexOf("/") + 1);

function judgeComment(
  ours: Directive,
  theirs: Directive | null,
  runningFor: (rule: string) => string[],
): Pick<Suppression, "rules" | "reason" | "matters"> | null {
  if (!theirs) {
    const matters = ours.rules.length === 0 || ours.rules.some((rule) => runningFor(rule).length > 0);
    return { rules: ours.rules, reason: "not-read", matters };
  }
  // A tool that reads another's comments goes by the rule's name, whatever the plugin is called.
  const named = new Set(theirs.rules.map(bareName));
  const rules = ours.rules.filter((rule) => runningFor(rule).some((other) => !named.has(bareName(other))));
  return rules.length > 0 ? { rules, reason: "other-name", matters: true } : null;
}

function inFile(
  { path, text: whole, comments }: Commented,
  runningFor: (rule: string) => string[],
): Suppression[] {
  const lines = new LineIndex(whole);
  return comments.flatMap(({ baseline, candidate, start, end }) => {
    const judged = baseline && baseline.effect !== "resume" && judgeComment(baseline, candidate, runningFor);
    if (!judged) return [];
    return [
      { path, ...lines.positionAt(start), text: whole.slice(start, end).replaceAll("\r\n", "\n"), ...judged },
    ];
  });
}

/** Comments, and a file of bulk suppressions, that the baseline obeys and the candidate will not. */
export function unhonouredSuppressions(
  { session, groups, ruleMap }: Material,
  commented: ReadonlyMap<string, Commented>,
  aboutToRun: ReadonlySet<string>,
): Suppression[] {
  const comments = groups.flatMap(({ files, candidate }) => {
    if (!candidate) return [];
    const runningFor = (key: string): string[] =>
      ruleMap
        .counterparts("baseline", key)
        .flatMap(({ rule }) => (Object.hasOwn(candidate.rules, rule) || aboutToRun.has(rule) ? rule : []));
    return files.flatMap((file) => commented.get(file) ?? []).flatMap((file) => inFile(file, runningFor));
  });
  const bulk = session.baseline.tool.suppressionsFile;
  const files: Suppression[] =
    bulk === null || bulk === session.candidate.tool.suppressionsFile
      ? []
      : [{ path: bulk, line: null, column: null, text: "", rules: [], reason: "not-read", matters: true }];
  return [...files, ...comments.toSorted((a, b) => compareText(a.path, b.path))];
}

import type { Assessment } from "@concord/audit";
import { isFormatting, RealCode, type Results } from "@concord/compare-lint";
import type { Diagnostic } from "@concord/core";
import { findPackage } from "@concord/host";
import { plural } from "@concord/render";
import type { MovedRule } from "../common/schema.ts";
import { type Replacement, unscriptedNote } from "../scripts/calls.ts";
import type { Remaining } from "./remaining-config.ts";
import type { RepairState } from "./repair.ts";
import type { Split } from "./split.ts";
import type { Verified } from "./verify.ts";

export function rulesOf(
  { rulings, origins }: Assessment,
  { staying }: Split,
  probes: Verified["probes"],
): MovedRule[] {
  return [...rulings].map(([rule, some]) => {
    const { of = 0, caught = 0 } = probes.get(rule) ?? {};
    const running = some
      .flatMap(({ subject }) => subject.targets)
      .filter(({ setting }) => setting && !staying.has(rule));
    const fate = staying.has(rule) ? "kept" : "moved";
    return {
      rule,
      fate: caught < of ? "lost" : fate,
      counterparts: [...new Set(running.map((target) => target.rule))],
      confirmed:
        of > 0 ? caught === of : fate === "moved" && some.some(({ proofs }) => proofs.refused.length > 0),
      formatting: isFormatting(origins.baseline[rule]),
      reason:
        caught < of ? `${of - caught} of its ${of} probes are no longer caught` : (staying.get(rule) ?? null),
    };
  });
}

export function findingCounts(
  { assessment: { session, ruleMap }, results }: RepairState,
  { staying, files }: Split,
  baseline: Results,
  real: RealCode,
): { before: number; after: number } {
  const all = (some: Results): Diagnostic[] =>
    [...some.values()].flatMap((result) => (result.state === "checked" ? result.diagnostics : []));
  const before = all(baseline);
  const kept = new Set(files);
  const hidden = new Set(real.unsuppressed(results, ruleMap).flatMap(({ candidate }) => candidate));
  const isMoved = ({ rule }: Diagnostic): boolean =>
    ruleMap
      .counterparts("candidate", session.candidate.definition.ruleKey(rule))
      .some((source) => baselineRules.has(source.rule) && !staying.has(source.rule));
  const baselineRules = new Set(before.map(({ rule }) => rule));
  const after =
    before.filter(({ rule, path: file }) => staying.has(rule) || kept.has(file)).length +
    all(results).filter((one) => !hidden.has(one) && isMoved(one)).length;
  return { before: before.length, after };
}

export async function notesOf(
  { session, origins, groups }: Assessment,
  split: Split,
  remaining: Remaining | null,
  unscripted: Replacement | null | undefined,
): Promise<string[]> {
  const [environment] = await session.baseline.tool.environments(groups[0]?.files.slice(0, 1) ?? []);
  const typed = [...split.staying.keys()].filter((rule) => origins.baseline[rule]?.needsTypes).length;
  const lacksTypes =
    session.candidate.definition.name === "oxlint" &&
    findPackage("oxlint-tsgolint", session.project.cwd) === null;
  return [
    remaining?.note,
    unscripted && unscriptedNote("ESLint", unscripted),
    environment?.unusedDirectives === "warning" &&
      split.unusedDirectives === null &&
      "Unused disable comments are no longer warned of: each tool would take those for the other's rules as unused.",
    typed > 0 &&
      lacksTypes &&
      `With oxlint-tsgolint installed, up to ${plural(typed, "rule")} that need types could move too.`,
  ].filter((note) => typeof note === "string");
}

import { GATES, stopsLadder, verdictOf } from "@concord/gates";
import type { Values } from "@concord/ladder-config";
import {
  type Debt,
  type GateReport,
  gateReport,
  reportedFinding,
  reportedProblems,
  type RunReport,
  type Scrubber,
  skippedGate,
  type TargetFacts,
} from "@concord/ladder-report";
import type { Problem } from "@concord/toolchain";
import type { AddedSuppression } from "../change/waivers.ts";
import type { GateFacts } from "../judge/facts.ts";
import { toolProblem } from "../judge/findings.ts";
import { judgeGate } from "../judge/judge-gate.ts";

/** What was collected for one gate of one target. */
export interface GateRecord extends Pick<GateReport, "gate" | "contract" | "commands" | "durationMs"> {
  /** Null for a gate that did not run. */
  facts: GateFacts | null;
  /** Where the config turns it off. */
  disabledIn?: string | undefined;
}

export interface TargetRecord {
  facts: TargetFacts;
  values: Values;
  suppressions: readonly AddedSuppression[];
  gates: GateRecord[];
}

/** All that a run collects. It is JSON-safe, so that shards can be joined before they are judged. */
export interface RunFacts {
  frame: Pick<RunReport, "partial" | "baseRef" | "flags" | "config" | "notices" | "waivers" | "review">;
  keepGoing: boolean;
  targets: TargetRecord[];
  unmeasured: readonly Problem[];
  /** What changed under the run, which then judged no one state of the tree. */
  edits: readonly Problem[];
}

export function judgeRecord(
  { values, suppressions }: TargetRecord,
  record: GateRecord,
  scrubber: Scrubber,
): { report: GateReport; debt: Debt[] } {
  const { gate, contract, facts, disabledIn, durationMs } = record;
  const timing = durationMs === undefined ? {} : { durationMs };
  if (facts === null) return { report: { ...skippedGate(gate, contract, disabledIn), ...timing }, debt: [] };
  const judgement = judgeGate(
    facts,
    values,
    suppressions.filter((own) => own.gate === gate),
  );
  return {
    report: { ...gateReport(judgement, record, scrubber), ...timing },
    debt: judgement.debt.map((finding) => ({ gate, ...reportedFinding(finding, scrubber) })),
  };
}

export const notReached = ({ gate, contract }: Pick<GateRecord, "gate" | "contract">): GateRecord => ({
  gate,
  contract,
  commands: [],
  facts: null,
});

/** Gate by gate. Shards run gates side by side, so what lies above a failure is dropped here. */
function judgeTargets(
  { targets, keepGoing }: RunFacts,
  scrubber: Scrubber,
): ReturnType<typeof judgeRecord>[][] {
  const results = targets.map((): ReturnType<typeof judgeRecord>[] => []);
  for (const gate of GATES) {
    const stopped = !keepGoing && stopsLadder(results.flat().map(({ report }) => report.status));
    for (const [at, target] of targets.entries()) {
      const record = target.gates.find((own) => own.gate === gate);
      if (record) results[at]?.push(judgeRecord(target, stopped ? notReached(record) : record, scrubber));
    }
  }
  return results;
}

/** A pure function of the facts. */
export function judgeRun(facts: RunFacts, stamp: RunReport["stamp"], scrubber: Scrubber): RunReport {
  const {
    frame: { partial, waivers, review, ...frame },
    edits,
    unmeasured,
  } = facts;
  const results = judgeTargets(facts, scrubber);
  const { evidence, evidenceTotal, hints } = reportedProblems(
    [...edits, ...unmeasured].map(toolProblem),
    scrubber,
  );
  const judged = verdictOf([
    ...results.flat().map(({ report }) => report.status),
    ...unmeasured.map(() => "INCOMPLETE" as const),
  ]);
  return {
    schema: "mido.run/1",
    // Not even a failure can be pinned on a tree that changed under the run.
    verdict: edits.length > 0 ? "INCOMPLETE" : judged,
    partial,
    stamp,
    ...frame,
    problems: evidence,
    problemsTotal: evidenceTotal,
    hints,
    targets: facts.targets.map((target, at) => ({
      ...target.facts,
      gates: results[at]?.map(({ report }) => report) ?? [],
    })),
    waivers,
    debt: results.flat().flatMap(({ debt }) => debt),
    review,
  };
}

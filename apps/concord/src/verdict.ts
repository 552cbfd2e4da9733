import {
  type BySide,
  decide,
  type FileStates,
  type Judgement,
  loadPolicy,
  type Outcome,
  outcomeLines,
  scopeOf,
  type SideHeader,
  type View,
} from "@concord/compare";
import type { Invocation, Renderers } from "./invocation.ts";
import { EXIT } from "./io.ts";

export interface JudgedJob<Report> {
  /** Keeps this job's accepted differences apart from those of others. */
  name: "lint" | "format" | "audit";
  work(): Promise<Report>;
  judge(report: Report): Judgement;
  terminal(report: Report, view: View): string[];
  /** The forms for sharing. */
  others?(report: Report, outcome: Outcome): Omit<Renderers, "json" | "terminal">;
}

/** Runs a job whose differences decide the exit code, and reports it. */
export async function runJudged<Report extends BySide<SideHeader> & { files?: readonly FileStates[] }>(
  { job, flags, options, deliver }: Invocation,
  judged: JudgedJob<Report>,
): Promise<number> {
  const { failOn, accept, accepted } = flags;
  const policy = await loadPolicy(job, { ...options, failOn, accept, accepted });
  const report = await judged.work();
  const outcome = await decide(judged.judge(report), scopeOf(judged.name, report, options), policy);
  await deliver(
    {
      json: { ...report, outcome },
      terminal: (view) => [...judged.terminal(report, view), ...outcomeLines(outcome, view)],
      ...judged.others?.(report, outcome),
    },
    outcome.accepted?.ids,
  );
  return EXIT[outcome.result];
}

import {
  type BySide,
  decide,
  type Digest,
  type FileStates,
  type Judgement,
  loadPolicy,
  outcomeLines,
  scopeOf,
  sharedReporters,
  type SideHeader,
  type View,
} from "@concord/compare";
import type { Invocation } from "./invocation.ts";
import { EXIT } from "./io.ts";
import { VERSION } from "./version.ts";

export interface JudgedJob<Report> {
  /** Keeps this job's accepted differences apart from those of others. */
  name: "lint" | "format" | "audit";
  work(): Promise<Report>;
  judge(report: Report): Judgement;
  terminal(report: Report, view: View): string[];
  /** For the Markdown, SARIF and HTML reporters. */
  digest: (report: Report, accepted: ReadonlySet<string>) => Digest;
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
      ...sharedReporters((ids) => judged.digest(report, ids), outcome, {
        cwd: options.cwd,
        version: VERSION,
      }),
    },
    outcome.accepted?.ids,
  );
  return EXIT[outcome.result];
}

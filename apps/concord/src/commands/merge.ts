import { mergeShards } from "@concord/compare";
import type { Invocation } from "../cli/invocation.ts";
import { deliverVerdict } from "../cli/verdict.ts";
import { FORMAT_JOB } from "./compare-format.ts";
import { LINT_JOB } from "./compare-lint.ts";

export default async function mergeCommand(invocation: Invocation): Promise<number> {
  const { report, paths } = await mergeShards(invocation.paths, invocation.options);
  const merged = { ...invocation, options: { ...invocation.options, paths } };
  return report.schema === "concord.lint/1"
    ? deliverVerdict(merged, { ...LINT_JOB, work: () => Promise.resolve(report) })
    : deliverVerdict(merged, { ...FORMAT_JOB, work: () => Promise.resolve(report) });
}

import { compareLint, judgeLint } from "@concord/compare";
import { lintDigest, lintTerminal } from "@concord/report";
import type { Invocation } from "../cli/invocation.ts";
import { deliverVerdict } from "../cli/verdict.ts";

export const LINT_JOB = {
  name: "lint",
  judge: judgeLint,
  terminal: lintTerminal,
  digest: lintDigest,
} as const;

export default function compareLintCommand(invocation: Invocation): Promise<number> {
  const {
    options,
    flags: { explain, fixes },
  } = invocation;
  return deliverVerdict(invocation, { ...LINT_JOB, work: () => compareLint({ ...options, explain, fixes }) });
}

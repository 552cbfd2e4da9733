import { compareLint, judgeLint, lintDigest, lintTerminal } from "@concord/compare";
import type { Invocation } from "../cli/invocation.ts";
import { deliverVerdict } from "../cli/verdict.ts";

export default function compareLintCommand(invocation: Invocation): Promise<number> {
  const { options, flags } = invocation;
  return deliverVerdict(invocation, {
    name: "lint",
    work: () => compareLint({ ...options, explain: flags.explain, fixes: flags.fixes }),
    judge: judgeLint,
    terminal: lintTerminal,
    digest: lintDigest,
  });
}

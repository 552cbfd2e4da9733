import { compareFormat, judgeFormat } from "@concord/compare";
import { formatDigest, formatTerminal } from "@concord/report";
import type { Invocation } from "../cli/invocation.ts";
import { deliverVerdict } from "../cli/verdict.ts";

export const FORMAT_JOB = {
  name: "format",
  judge: judgeFormat,
  terminal: formatTerminal,
  digest: formatDigest,
} as const;

export default function compareFormatCommand(invocation: Invocation): Promise<number> {
  const {
    options,
    flags: { explain, normalizeEol },
  } = invocation;
  return deliverVerdict(invocation, {
    ...FORMAT_JOB,
    work: () => compareFormat({ ...options, explain, normalizeEol }),
  });
}

import { audit, auditDigest, auditTerminal, judgeAudit } from "@concord/audit";
import type { Invocation } from "../invocation.ts";
import { runJudged } from "../verdict.ts";

export default function auditCommand(invocation: Invocation): Promise<number> {
  const { options, flags } = invocation;
  return runJudged(invocation, {
    name: "audit",
    work: () => audit({ ...options, probes: flags.probes }),
    judge: judgeAudit,
    terminal: auditTerminal,
    digest: auditDigest,
  });
}

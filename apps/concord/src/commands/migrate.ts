import { migrate, migrateMarkdown, migrateTerminal } from "@concord/compare";
import type { Invocation } from "../cli/invocation.ts";
import { EXIT } from "../cli/io.ts";

export default async function migrateCommand({
  job,
  flags: { write, timings, probes },
  options,
  deliver,
}: Invocation): Promise<number> {
  const report = await migrate(job, { ...options, write, timings, probes });
  await deliver({
    json: report,
    terminal: (view) => migrateTerminal(report, view),
    markdown: () => migrateMarkdown(report),
  });
  return report.status === "unverified" ? EXIT.differences : EXIT.pass;
}

import { describeSide, record } from "@concord/compare";
import { UsageError } from "@concord/core";
import { count, oneLine, plural, shellCommand, truncate } from "@concord/render";
import type { Invocation } from "../invocation.ts";
import { EXIT } from "../io.ts";

export default async function recordCommand({ job, flags, options, deliver }: Invocation): Promise<number> {
  const { tool = "", toolConfig } = flags;
  const output = flags.output?.at(-1);
  if (output === undefined) throw new UsageError("No file is named for the record.", "Add --output FILE.");
  const report = await record(job, { ...options, tool, toolConfig, output });
  const { file, side, files, failed } = report;
  const compare = shellCommand(["concord", "compare", job, "--baseline", file, "--candidate", side.tool]);
  await deliver({
    json: report,
    terminal: () => [
      oneLine(
        `Recorded ${describeSide(side)} in ${file}: it checked ${count(files.checked)} of ${plural(files.total, "file")}.`,
      ),
      ...failed.map(({ path, reason }) => truncate(oneLine(`  It failed on ${path}: ${reason}`), 240)),
      `After the upgrade, run: ${compare}`,
    ],
  });
  return failed.length > 0 || files.checked === 0 ? EXIT.unsure : EXIT.pass;
}

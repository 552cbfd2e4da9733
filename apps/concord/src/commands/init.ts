import { initConfig } from "@concord/compare";
import { oneLine } from "@concord/render";
import type { Invocation } from "../invocation.ts";
import { EXIT } from "../io.ts";

export default async function initCommand({ options, deliver }: Invocation): Promise<number> {
  const report = await initConfig(options);
  const next = (["lint", "format"] as const).map((job) => {
    const { baseline, candidate } = report[job];
    if (baseline === null) return `  ${job}: no tool runs here; "concord doctor" says why.`;
    const flag = candidate === null ? ` --candidate ${baseline}@latest` : "";
    return `  ${job}: ${baseline}${candidate === null ? "" : ` against ${candidate}`}. Next: concord compare ${job}${flag}`;
  });
  await deliver({ json: report, terminal: () => [`Wrote ${oneLine(report.file)}.`, ...next] });
  return EXIT.pass;
}

import { type FormatReport, formatReportOf, mergeFormat } from "@concord/compare-format";
import { type LintReport, lintReportOf, mergeLint } from "@concord/compare-lint";
import { readShards, shardRefusal } from "@concord/host";
import { loadProject, type PairOptions } from "@concord/sides";
import { contentOf } from "./content.ts";
import { OTHER_CONTENT, type ShardFacts, VERSION } from "./shard.ts";

export interface Merged {
  report: LintReport | FormatReport;
  /** Those that the shards were given. */
  paths: readonly string[];
}

/**
 * The report of one whole run, less its config lines, which only a run of the tools can try. It needs the
 * checkout that the shards saw, and no tool. Rejects with a ToolError for shards that are not those of one run.
 */
export async function mergeShards(files: readonly string[], options: PairOptions): Promise<Merged> {
  const project = await loadProject(options);
  const shards = readShards<ShardFacts>("concord", VERSION, project.cwd, files);
  const [
    {
      name,
      identity,
      facts: { job, headers, explained, paths },
    },
  ] = shards;
  const { digest } = await contentOf(project, {
    ...options,
    ownFiles: [...files, ...(options.ownFiles ?? [])],
  });
  if (digest !== identity[OTHER_CONTENT])
    throw shardRefusal(
      "concord",
      `The shard ${name} comes from other content than this folder has.`,
      'Merge in a checkout of the commit that the shards ran on, in the same folder of it. "git status" must show the same files as it did there.',
    );
  const parts = shards.map(({ facts }) => facts);
  const report =
    job === "lint"
      ? lintReportOf(
          { ...headers, ...mergeLint(parts.flatMap((part) => (part.job === "lint" ? part.collected : []))) },
          explained,
        )
      : formatReportOf(
          {
            ...headers,
            ...mergeFormat(parts.flatMap((part) => (part.job === "format" ? part.collected : []))),
          },
          explained,
        );
  return { report, paths };
}

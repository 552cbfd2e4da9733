import path from "node:path";
import { UsageError } from "@concord/core";
import * as ladder from "@concord/ladder";
import { oneLine, plainLines } from "@concord/render";
import { deliver } from "../cli/deliver.ts";
import type { Flags } from "../cli/flags.ts";
import { print, projectOptions, withProgress } from "../cli/invocation.ts";
import type { Io } from "../cli/io.ts";

// Any other control sequence is shown escaped.
const COLOUR = /\p{Cc}\[[\d;]*m/gu;

export default async function runGates(flags: Flags, io: Io): Promise<number> {
  const project = projectOptions(flags, io);
  if (flags.listTargets) {
    print(await ladder.listTargets(project), ladder.renderTargets, flags, io);
    return 0;
  }
  const { gate: gates, keepGoing, sweep, timings, force, shard, output } = flags;
  const baselineLcov =
    flags.baselineLcov === undefined ? undefined : path.resolve(io.cwd, flags.baselineLcov);
  const inputs = baselineLcov ? [baselineLcov] : [];
  const onOutput = flags.showOutput
    ? (chunk: string): unknown => io.stderr.write(plainLines(chunk.replace(COLOUR, "")).join("\n"))
    : undefined;
  const options = { ...project, gates, keepGoing, sweep, timings, baselineLcov, onOutput };
  // A live line would write over the tools' words.
  const shown = onOutput ? { ...io, env: { TERM: "dumb" } } : io;
  if (shard === undefined && output === undefined)
    return deliver(flags, io, inputs, (onMutants) =>
      withProgress(shown, (onProgress) => ladder.runLadder({ ...options, onProgress, onMutants })),
    );

  if (shard === undefined || output === undefined)
    throw new UsageError(
      "--shard and --output go together.",
      "Write both, as in --shard 1/4 --output shard-1.json. For a report, use --report.",
    );
  const stray = Object.entries({
    "--json": flags.json,
    "--report": flags.report,
    "--mutation-report": flags.mutationReport,
  }).find(([, given]) => given)?.[0];
  if (stray)
    throw new UsageError(
      `A shard writes facts and no verdict, so it takes no ${stray}.`,
      `Give ${stray} to "mido merge".`,
    );
  const write = await ladder.openShardFile(path.resolve(io.cwd, output), { ...project, force, inputs });
  await write(await withProgress(shown, (onProgress) => ladder.runShard({ ...options, shard, onProgress })));
  io.stdout.write(
    `Wrote the facts of shard ${shard} to ${oneLine(output)}. It has no verdict: "mido merge" judges all shards together.\n`,
  );
  return 0;
}

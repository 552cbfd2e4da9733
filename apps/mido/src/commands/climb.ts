import path from "node:path";
import { EXIT_CODES } from "@concord/gates";
import {
  describeError,
  listTargets,
  openReportFile,
  renderRun,
  renderTargets,
  runLadder,
} from "@concord/ladder";
import { plainLines } from "@concord/render";
import { print, projectOptions, withProgress } from "../invocation.ts";
import type { Io } from "../io.ts";
import type { Flags } from "../program.ts";

export default async function climb(flags: Flags, io: Io): Promise<number> {
  const project = projectOptions(flags, io);
  if (flags.listTargets) {
    print(await listTargets(project), renderTargets, flags, io);
    return 0;
  }
  const { gate: gates, keepGoing, sweep, timings } = flags;
  const baselineLcov = flags.baselineLcov && path.resolve(io.cwd, flags.baselineLcov);
  const save =
    flags.report === undefined ? null : await openReportFile(path.resolve(io.cwd, flags.report), project.cwd);
  const onOutput = flags.showOutput
    ? (chunk: string): unknown => io.stderr.write(plainLines(chunk).join("\n"))
    : undefined;
  // A live line would write over the tools' words.
  const report = await withProgress(onOutput ? { ...io, env: { TERM: "dumb" } } : io, (onProgress) =>
    runLadder({ ...project, gates, keepGoing, sweep, timings, baselineLcov, onProgress, onOutput }),
  ).catch((error: unknown) => {
    save?.(describeError(error, io.signal));
    throw error;
  });
  save?.(report);
  print(report, renderRun, flags, io);
  return EXIT_CODES[report.verdict];
}

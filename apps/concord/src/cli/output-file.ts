import { isContent, type PairOptions } from "@concord/compare";
import { openOutput, type OutputKind, projectPath } from "@concord/host";
import { oneLine } from "@concord/render";
import { wouldRead } from "@concord/sides";
import type { Call } from "./call.ts";
import type { Io } from "./io.ts";

/** Writes the content, and says so. `what` is as in "Wrote the JSON report". */
export type WriteFile = (what: string, content: string | Buffer) => Promise<void>;

/** Checks a file that the command is to write, before any work. */
export async function openFile(
  { job, flags, paths, options, io, runsTools }: Call & { options: PairOptions; io: Io },
  file: string,
  kind: OutputKind,
): Promise<WriteFile> {
  const { cwd, signal } = options;
  const { config, baselineConfig, candidateConfig, toolConfig, accepted, baseline, candidate, tool } = flags;
  const named = [
    config,
    baselineConfig,
    candidateConfig,
    toolConfig,
    accepted,
    baseline,
    candidate,
    ...paths,
  ];
  const sides = tool === undefined ? {} : { baseline: tool, candidate: tool };
  const output = await openOutput({
    cwd,
    file,
    kind,
    signal,
    force: flags.force,
    inputs: named.filter((input) => input !== undefined),
    reads: (real) => (runsTools ? wouldRead(job, { ...options, ...sides }, real) : isContent(options, real)),
  });
  return async (what, content) => {
    await output.write(content);
    io.stderr.write(`Wrote the ${what} to ${oneLine(projectPath(cwd, file))}\n`);
  };
}

import { type Stats, statSync } from "node:fs";
import path from "node:path";
import { reduceFile, reduceMarkdown, reduceTerminal } from "@concord/compare";
import { messageOf, UsageError } from "@concord/core";
import { projectPath, writeAtomic } from "@concord/host";
import { oneLine } from "@concord/render";
import type { Invocation } from "../invocation.ts";
import { EXIT } from "../io.ts";

function look(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

/** By identity and not by name, so that no link or other spelling leads to the input. */
function checkDestinations(cwd: string, file: string, destinations: readonly string[]): void {
  const input = look(path.resolve(cwd, file));
  for (const destination of destinations) {
    const found = look(destination);
    const name = projectPath(cwd, destination) || ".";
    if (found?.isDirectory()) throw new UsageError(`${name} is a folder.`, "Name a file for --output.");
    if (found && found.ino === input?.ino && found.dev === input.dev)
      throw new UsageError(`${name} is the file to reduce, which is never written.`, "Name another file.");
  }
  if (new Set(destinations).size < destinations.length)
    throw new UsageError("The source and a report would go to the same file.", "Give each its own.");
}

export default async function reduceCommand(invocation: Invocation): Promise<number> {
  const { job, paths, flags, options, deliver, io } = invocation;
  const { cwd, ownFiles = [] } = options;
  const { finding, line, maxTime, normalizeEol } = flags;
  const [file = ""] = paths;
  const outputs = (flags.output ?? []).map((output) => path.resolve(cwd, output));
  checkDestinations(cwd, file, [...outputs, ...ownFiles]);
  const maxTimeMs = maxTime === undefined ? undefined : Math.ceil(maxTime * 1000);
  const report = await reduceFile(job, { ...options, file, finding, line, maxTimeMs, normalizeEol });
  await deliver({
    json: report,
    terminal: (view) => reduceTerminal(report, view),
    markdown: () => reduceMarkdown(report),
  });
  // After the report, so that a file that cannot be written does not cost the result.
  for (const output of outputs) {
    const name = projectPath(cwd, output);
    await writeAtomic(output, report.source).catch((error: unknown) => {
      throw new UsageError(
        `The source cannot be written to ${name}: ${messageOf(error)}`,
        "Name a file that can be written.",
      );
    });
    io.stderr.write(`Wrote the reduced source to ${oneLine(name)}\n`);
  }
  return report.confirmed ? EXIT.pass : EXIT.interrupted;
}

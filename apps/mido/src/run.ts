import { UsageError } from "@concord/core";
import { EXIT_CODES } from "@concord/gates";
import { CommanderError } from "commander";
import type { Io } from "./cli/io.ts";
import { createProgram } from "./program.ts";

/** Runs one command line, and gives its exit code. Whatever goes wrong is 2. */
export async function run(argv: readonly string[], io: Io): Promise<number> {
  let exitCode = EXIT_CODES.INCOMPLETE;
  try {
    const program = createProgram(io, async (load, flags, files = []) => {
      exitCode = await (await load()).default(flags, io, files);
    });
    await program.parseAsync(argv, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const { describeError, renderError } = await import("@concord/ladder");
    const report = describeError(error instanceof CommanderError ? usageOf(error) : error, io.signal);
    const wantsJson = argv.includes("--json") && argv[0] !== "mcp";
    if (wantsJson) io.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
    if (!wantsJson || argv.includes("--hook")) io.stderr.write(renderError(report));
    return EXIT_CODES.INCOMPLETE;
  }
}

function usageOf({ message }: CommanderError): UsageError {
  return new UsageError(message.replace(/^error: /, ""), 'See "mido --help".');
}

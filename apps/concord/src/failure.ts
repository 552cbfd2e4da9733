import { messageOf, ToolError, UsageError } from "@concord/core";
import { indent, plainLines } from "@concord/render";
import { CommanderError } from "commander";
import { EXIT, type Io } from "./io.ts";

interface Failure {
  kind: string;
  message: string;
  hint: string;
  tool?: string;
  output?: string;
}

function classify(error: unknown, io: Io): [Failure, number] {
  if (io.signal.aborted) {
    return [{ kind: "interrupted", message: "Interrupted.", hint: "" }, EXIT.interrupted];
  }
  if (error instanceof CommanderError) {
    const message =
      error.code === "commander.help" ? "No command is named." : error.message.replace(/^error: /, "");
    return [{ kind: "usage", message, hint: 'Add --help to see what "concord" takes.' }, EXIT.usage];
  }
  if (error instanceof UsageError)
    return [{ kind: "usage", message: error.message, hint: error.hint }, EXIT.usage];
  if (error instanceof ToolError) {
    const { kind, message, hint, tool, output } = error;
    return [{ kind, message, hint, tool, output }, EXIT.unsure];
  }
  const output = error instanceof Error ? (error.stack ?? "") : "";
  const hint = "This is a fault in concord. Please report it, with the command and these lines.";
  return [{ kind: "internal", message: messageOf(error), hint, output }, EXIT.unsure];
}

/** From the raw words, since the failure may be that they could not be parsed. */
function wantsJson(argv: readonly string[]): boolean {
  const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
  const named = flags.some(
    (word, at) => word === "--reporter=json" || (word === "json" && flags[at - 1] === "--reporter"),
  );
  return flags.includes("--json") || named;
}

export function reportFailure(error: unknown, argv: readonly string[], io: Io): number {
  const [failure, exitCode] = classify(error, io);
  if (wantsJson(argv)) {
    io.stdout.write(`${JSON.stringify({ schema: "concord.error/1", error: failure, exitCode }, null, 2)}\n`);
  }
  const { message, output, hint } = failure;
  const lines = [
    ...plainLines(`concord: ${message}`),
    ...(output ? indent(plainLines(output)) : []),
    ...(hint ? plainLines(hint) : []),
  ];
  io.stderr.write(`${lines.join("\n")}\n`);
  return exitCode;
}

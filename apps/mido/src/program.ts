import { UsageError } from "@concord/core";
import { GATES } from "@concord/gates";
import { Command, Option } from "commander";
import { type Flags, OPTIONS } from "./cli/flags.ts";
import type { Io } from "./cli/io.ts";
import { VERSION } from "./cli/version.ts";

/** Commands load only when they run, which keeps `--help` quick. */
type Load = () => Promise<{ default: (flags: Flags, io: Io, files: string[]) => Promise<number> }>;

const EPILOGUE = `
The gates, in order: ${GATES.join(", ")}.

Examples:
  mido                       judge the change against the default branch
  mido -p core --gate tests  a quick, partial run
  mido verify                is there a green verdict on exactly this content?

Exit codes: 0 SHIP-READY, 1 BLOCKED, 2 INCOMPLETE (anything else, errors included).`;

interface Declaration {
  summary: string;
  options: (keyof Flags)[];
  /** What the files that it takes are. */
  files?: string;
  load: Load;
}

const COMMANDS: Record<string, Declaration> = {
  verify: {
    summary: "check that a full run found exactly this content SHIP-READY; runs no gate",
    options: ["hook", "base", "trustConfig", "json", "repo"],
    load: () => import("./commands/verify.ts"),
  },
  merge: {
    summary: "judge the shards of one run together; runs no gate",
    options: ["report", "mutationReport", "force", "json", "repo"],
    files: "what each --shard wrote",
    load: () => import("./commands/merge.ts"),
  },
  init: {
    summary: "write a commented .mido.toml for what is detected",
    options: ["agent", "hold", "force", "json", "repo"],
    load: () => import("./commands/init.ts"),
  },
  doctor: {
    summary: "say what each gate lacks, and how to install it",
    options: ["package", "lang", "json", "repo"],
    load: () => import("./commands/doctor.ts"),
  },
  mcp: {
    summary: "serve the ladder to an agent over MCP, on stdin and stdout",
    options: ["repo"],
    load: () => import("./commands/mcp.ts"),
  },
};

export function createProgram(
  io: Io,
  dispatch: (load: Load, flags: Flags, files?: string[]) => Promise<void>,
): Command {
  const program = new Command("mido")
    .description("Decides whether a change holds, through six gates.")
    .version(VERSION)
    .addHelpText("after", EPILOGUE)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      getOutHelpWidth: () => io.stdout.columns ?? 110,
      outputError: () => {},
    });
  for (const [name, { summary, options, files, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    for (const option of options) command.addOption(OPTIONS[option]());
    if (files) command.argument("[files...]", files);
    command.action(() => {
      const stray = program.options.find(
        (own) => own.attributeName() in program.opts() && !takes(command, own),
      );
      if (stray)
        throw new UsageError(`"mido ${name}" does not take ${stray.long}.`, `See "mido ${name} --help".`);
      return dispatch(load, command.optsWithGlobals<Flags>(), command.args);
    });
  }
  for (const [name, option] of Object.entries(OPTIONS))
    if (!["hook", "hold", "agent"].includes(name)) program.addOption(option());
  return program.allowExcessArguments().action((flags: Flags) => {
    const [word] = program.args;
    if (word === undefined) return dispatch(() => import("./commands/run-gates.ts"), flags);
    const known = `The commands are ${Object.keys(COMMANDS).join(", ")}`;
    throw new UsageError(
      `There is no command "${word}".`,
      `${known}; "mido" alone runs the gates, and -p narrows it.`,
    );
  });
}

function takes(command: Command, { long }: Option): boolean {
  return command.options.some((option) => option.long === long);
}

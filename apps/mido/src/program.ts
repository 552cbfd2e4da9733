import { UsageError } from "@concord/core";
import { type Gate, GATES } from "@concord/gates";
import { Command, Option } from "commander";
import type { Io } from "./io.ts";
import { VERSION } from "./version.ts";

export interface Flags {
  repo?: string;
  json?: boolean;
  package?: string[];
  /** As typed. The library checks them. */
  gate?: Gate[];
  lang?: string;
  base?: string;
  trustConfig?: boolean;
  keepGoing?: boolean;
  sweep?: boolean;
  baselineLcov?: string;
  report?: string;
  timings?: boolean;
  showOutput?: boolean;
  listTargets?: boolean;
  hook?: boolean;
  hold?: boolean;
}

/** Commands load only when they run, which keeps `--help` quick. */
type Load = () => Promise<{ default: (flags: Flags, io: Io) => Promise<number> }>;

const EPILOGUE = `
The gates, in order: ${GATES.join(", ")}.

Examples:
  mido                       judge the change against the default branch
  mido -p core --gate tests  a quick, partial run
  mido verify                is there a green verdict on exactly this content?

Exit codes: 0 SHIP-READY, 1 BLOCKED, 2 INCOMPLETE (anything else, errors included).`;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(",")];

const OPTIONS = {
  package: () => new Option("-p, --package <name>", "only this package; may be repeated").argParser(collect),
  gate: () => new Option("--gate <gate>", "only this gate; may be repeated").argParser(collect),
  lang: () => new Option("--lang <language>", "only the targets of this language"),
  keepGoing: () => new Option("--keep-going", "climb on after a gate has failed"),
  base: () => new Option("--base <ref>", "compare with this branch or commit, not the default branch"),
  trustConfig: () => new Option("--trust-config", "accept a config that is looser than the base's"),
  sweep: () => new Option("--sweep", "mutate all source, as in_diff = false does"),
  baselineLcov: () => new Option("--baseline-lcov <file>", "fail if coverage drops below this report's"),
  report: () => new Option("--report <file>", "also write the report as Markdown"),
  json: () => new Option("--json", "print one JSON document"),
  timings: () => new Option("--timings", "show how long each gate took"),
  showOutput: () => new Option("--show-output", "pass on to stderr what the test and mutation tools print"),
  listTargets: () => new Option("--list-targets", "show what would be measured, and run nothing"),
  repo: () => new Option("--repo <path>", "a folder of the repository (default: this one)"),
  hook: () =>
    new Option("--hook", "for an agent's stop hook: any refusal is exit 2, with the reason on stderr"),
  hold: () => new Option("--hold", 'write inherited = "hold", so that what is already broken is debt'),
} satisfies Record<keyof Flags, () => Option>;

interface Declaration {
  summary: string;
  options: (keyof Flags)[];
  load: Load;
}

const COMMANDS: Record<string, Declaration> = {
  verify: {
    summary: "check that a full run found exactly this content SHIP-READY; runs no gate",
    options: ["hook", "base", "trustConfig", "json", "repo"],
    load: () => import("./commands/verify.ts"),
  },
  init: {
    summary: "write a commented .mido.toml for what is detected",
    options: ["hold", "json", "repo"],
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

export function createProgram(io: Io, dispatch: (load: Load, flags: Flags) => Promise<void>): Command {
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
  for (const [name, { summary, options, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    for (const option of options) command.addOption(OPTIONS[option]());
    command.action(() => {
      const stray = program.options.find(
        (own) => own.attributeName() in program.opts() && !takes(command, own),
      );
      if (stray)
        throw new UsageError(`"mido ${name}" does not take ${stray.long}.`, `See "mido ${name} --help".`);
      return dispatch(load, command.optsWithGlobals<Flags>());
    });
  }
  for (const [name, option] of Object.entries(OPTIONS))
    if (name !== "hook" && name !== "hold") program.addOption(option());
  return program.allowExcessArguments().action((flags: Flags) => {
    const [word] = program.args;
    if (word === undefined) return dispatch(() => import("./commands/climb.ts"), flags);
    const known = `The commands are ${Object.keys(COMMANDS).join(", ")}`;
    throw new UsageError(
      `There is no command "${word}".`,
      `${known}; "mido" alone climbs the ladder, and -p narrows it.`,
    );
  });
}

function takes(command: Command, { long }: Option): boolean {
  return command.options.some((option) => option.long === long);
}

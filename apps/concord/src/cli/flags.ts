import { type Command, InvalidArgumentError } from "commander";

export const REPORTERS = ["terminal", "json", "markdown", "html", "sarif"] as const;

export type Reporter = (typeof REPORTERS)[number];

/** Every flag of every command, as parsed. */
export interface Flags {
  cwd?: string;
  config?: string;
  baseline?: string;
  candidate?: string;
  baselineConfig?: string;
  candidateConfig?: string;
  tool?: string;
  toolConfig?: string;
  /** Each `NAME` or `NAME=FILE`. */
  reporter?: string[];
  json?: boolean;
  output?: string[];
  force?: boolean;
  all?: boolean;
  failOn?: string[];
  accept?: boolean;
  accepted?: string;
  /** Seconds. */
  timeout?: number;
  jobs?: number;
  timings?: boolean;
  explain?: boolean;
  fixes?: boolean;
  /** As `I/N`. */
  shard?: string;
  write?: boolean;
  probes?: string;
  normalizeEol?: boolean;
  finding?: string;
  line?: number;
  /** Seconds. */
  maxTime?: number;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const collectWords = (value: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...value.split(",").map((word) => word.trim()),
];

export function wholeNumber(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number of 1 or more.");
}

export function secondsOf(value: string): number {
  if (/^(?:\d+|\d*\.\d+)s?$/.test(value) && Number.parseFloat(value) > 0) return Number.parseFloat(value);
  throw new InvalidArgumentError("It must be a number of seconds above 0.");
}

export function projectFlags(command: Command): Command {
  return command
    .option("--cwd <folder>", "the project folder; every other path is relative to it")
    .option("--config <file>", "in place of the nearest concord.toml")
    .option("--json", "print one JSON document, for errors too");
}

export function toolFlags(command: Command): Command {
  return command
    .option("--timeout <seconds>", "how long a tool may take to answer one request (default: 600)", secondsOf)
    .option("--jobs <count>", "how many processes a side may run at once (default: the cores)", wholeNumber)
    .option("--timings", "also show how long the run took");
}

export function sideFlags(command: Command): Command {
  return command
    .option(
      "--baseline <side>",
      "what you use now: a tool, TOOL@VERSION, a name from concord.toml, or a record",
    )
    .option("--candidate <side>", "what you would change to, named in the same way")
    .option("--baseline-config <file>", "the baseline's config, in place of the one that it would find")
    .option("--candidate-config <file>", "the same for the candidate");
}

export function reportFlags(
  command: Command,
  reporters: readonly Reporter[],
  output = "write the report to a file",
): Command {
  return command
    .option("--reporter <name[=file]>", `${reporters.join(", ")}; repeat it for several`, collect)
    .option("--output <file>", output, collect)
    .option("--force", "replace a file that is not concord's own earlier output, unless the run reads it")
    .option("--all", "show everything in the terminal, not only the first few");
}

export function verdictFlags(command: Command): Command {
  const kinds =
    "lost, gained, severity, message, position, output, unstable, hazard, files, fix, all or none";
  return command
    .option(
      "--fail-on <kinds>",
      `what gives exit 1: ${kinds} (default: all but message and position)`,
      collectWords,
    )
    .option("--accept", "save the present differences as accepted, so that only new ones fail")
    .option("--accepted <file>", "the file of accepted differences (default: concord-accepted.json)");
}

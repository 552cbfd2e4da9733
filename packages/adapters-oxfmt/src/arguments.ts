import path from "node:path";
import { parseArgs } from "node:util";
import { messageOf, type OpenOptions, UsageError } from "@concord/core";
import type { ConfigChoice } from "./configs.ts";

export interface Arguments extends ConfigChoice {
  /** Absolute. */
  ignorePaths: string[];
  /** What to pass on. It names no config, and its paths are relative, so that they lead into a mirror. */
  passed: string[];
}

const FLAGS = {
  config: { type: "string", short: "c" },
  "ignore-path": { type: "string", multiple: true },
  "disable-nested-config": { type: "boolean" },
  "with-node-modules": { type: "boolean" },
  "no-error-on-unmatched-pattern": { type: "boolean" },
  threads: { type: "string" },
} as const;

type Parsed = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

function parse(args: string[]): Parsed {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new UsageError(
      `These arguments for oxfmt cannot be honoured: ${messageOf(error).replace(/\. .*/s, ".")}`,
      "Use --config, --ignore-path, --no-ignore, --disable-nested-config, --threads or !PATTERN.",
    );
  }
}

/** Only what cannot make Oxfmt write outside the mirror, or do something other than format, is let through. */
export function readArguments(cwd: string, { args = [], configFile, configAsFlag }: OpenOptions): Arguments {
  const isPlain = (argument: string): boolean => /^(?:!|--no-ignore(?:=|$))/.test(argument);
  const values = parse(args.filter((argument) => !isPlain(argument)));
  const given = configFile ?? values.config;
  const origin = given === undefined ? null : path.resolve(cwd, given);
  const ignorePaths = (values["ignore-path"] ?? []).map((file) => path.resolve(cwd, file));
  const startsAtProject =
    (configFile !== undefined && !configAsFlag) || origin?.split(path.sep).includes("node_modules");
  const nested = !values["disable-nested-config"];
  return {
    named: origin === null ? null : { origin, folder: startsAtProject ? cwd : path.dirname(origin) },
    nested,
    ignorePaths: ignorePaths.length > 0 ? ignorePaths : [path.join(cwd, ".prettierignore")],
    passed: [
      ...ignorePaths.map((file) => `--ignore-path=${path.relative(cwd, file)}`),
      ...(nested ? [] : ["--disable-nested-config"]),
      ...(values.threads === undefined ? [] : [`--threads=${values.threads}`]),
      ...args.filter(isPlain),
    ],
  };
}

import path from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { type JsonObject, messageOf, UsageError } from "@concord/core";
import type { Invocation, SupportedOption } from "./protocol.ts";

export interface Arguments extends Omit<Invocation, "module"> {
  /** Left out, Prettier's own ignore files apply. */
  ignorePaths?: string[];
  withNodeModules: boolean;
}

type Flags = NonNullable<ParseArgsConfig["options"]>;

const OWN_FLAGS = {
  config: { type: "string" },
  "no-config": { type: "boolean" },
  "no-editorconfig": { type: "boolean" },
  "config-precedence": { type: "string" },
  "ignore-path": { type: "string", multiple: true },
  plugin: { type: "string", multiple: true },
  "with-node-modules": { type: "boolean" },
  // These change nothing about the bytes of any file.
  "ignore-unknown": { type: "boolean", short: "u" },
  cache: { type: "boolean" },
  "log-level": { type: "string" },
} satisfies Flags;

const PRECEDENCES = ["cli-override", "file-override", "prefer-file"] as const;
const NOT_FLAGS = new Set(["plugins", "pluginSearchDirs", "filepath", "cursorOffset"]);

const dashed = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function refuse(problem: string): UsageError {
  return new UsageError(
    `These arguments for prettier cannot be honoured: ${problem}`,
    "Use format options, --config, --no-config, --no-editorconfig, --config-precedence, --ignore-path, --plugin or --with-node-modules.",
  );
}

/** The plugins among the arguments, which have flags of their own. */
export function pluginArguments(args: readonly string[], cwd: string): string[] {
  const { values } = parseArgs({ args: [...args], options: OWN_FLAGS, strict: false });
  const plugins = [values.plugin ?? []].flat().map(String);
  return plugins.map((plugin) => (plugin.startsWith(".") ? path.resolve(cwd, plugin) : plugin));
}

function flagsFor({ name, type }: SupportedOption): [string, Flags[string]][] {
  if (type !== "boolean") return [[dashed(name), { type: "string" }]];
  return [dashed(name), `no-${dashed(name)}`].map((flag) => [flag, { type: "boolean" }]);
}

function optionValues(values: Record<string, unknown>, supported: readonly SupportedOption[]): JsonObject {
  const options: JsonObject = {};
  for (const { name, type } of supported) {
    const value = values[dashed(name)];
    if (typeof value === "string") options[name] = type === "int" ? Number(value) : value;
    if (value === true) options[name] = true;
    if (values[`no-${dashed(name)}`]) options[name] = false;
  }
  return options;
}

/** Prettier is driven through its API, so its command line is read here. */
export function readArguments(
  args: readonly string[],
  cwd: string,
  all: readonly SupportedOption[],
): Arguments {
  const supported = all.filter(({ name }) => !NOT_FLAGS.has(name));
  const values = parse(args, Object.fromEntries(supported.flatMap(flagsFor)));
  const precedence = PRECEDENCES.find((known) => known === (values["config-precedence"] ?? "cli-override"));
  if (!precedence) throw refuse(`--config-precedence takes ${PRECEDENCES.join(", ")}.`);
  const config = values.config === undefined ? undefined : path.resolve(cwd, values.config);
  return {
    config: values["no-config"] ? false : config,
    editorconfig: !values["no-editorconfig"] && !values["no-config"],
    plugins: pluginArguments(args, cwd),
    flags: optionValues(values, supported),
    precedence,
    ignorePaths: values["ignore-path"],
    withNodeModules: values["with-node-modules"] ?? false,
  };
}

type Values = ReturnType<typeof parseArgs<{ options: typeof OWN_FLAGS }>>["values"];

function parse(args: readonly string[], formatFlags: Flags): Values {
  try {
    return parseArgs({ args: [...args], options: { ...formatFlags, ...OWN_FLAGS } }).values;
  } catch (error) {
    throw refuse(messageOf(error).replace(/\. .*/s, "."));
  }
}

import path from "node:path";
import { type CommandLine, objectAt, stripBom } from "@concord/core";
import { readText } from "@concord/host";
import { commandsIn, type SimpleCommand, type Word } from "./shell-words.ts";

export interface Flag {
  name: string;
  value: string | null;
  /** As the script has it. */
  words: Word[];
}

/** One call of a tool in a package script. */
export interface ToolCall {
  script: string;
  /** The script's whole text. */
  text: string;
  command: SimpleCommand;
  /** The word that names the tool. Before it stand variables, and a launcher such as `npx`. */
  program: Word;
  env: Record<string, string>;
  subcommand: string | undefined;
  flags: Flag[];
  targets: Word[];
  writes: boolean;
}

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const LAUNCHER = /^(?:cross-env|env|npx|pnpx|bunx|npm|pnpm|yarn|bun|exec|x|node|--[\w=-]*|-y)$/;

function isProgram({ value }: Word, bin: string): boolean {
  return (
    value === bin ||
    value === `@biomejs/${bin}` ||
    (value.includes("node_modules/") && path.posix.parse(value).name === bin)
  );
}

function readWords(words: readonly Word[], { valued }: CommandLine): Pick<ToolCall, "flags" | "targets"> {
  const flags: Flag[] = [];
  const targets: Word[] = [];
  for (const word of words) {
    const open = flags.at(-1);
    const [, name, value = null] = /^(-[^=]+)(?:=(.*))?$/s.exec(word.value) ?? [];
    if (open?.value === null && valued.test(open.name))
      Object.assign(open, { value: word.value, words: [...open.words, word] });
    else if (name === undefined) targets.push(word);
    else if (name !== "--") flags.push({ name, value, words: [word] });
  }
  return { flags, targets };
}

function callIn(
  command: SimpleCommand,
  line: CommandLine,
  others: ReadonlySet<string>,
): Omit<ToolCall, "script" | "text"> | null {
  const at = command.words.findIndex(({ value }) => !ASSIGNMENT.test(value) && !LAUNCHER.test(value));
  const [program, ...rest] = command.words.slice(Math.max(at, 0));
  const lead = command.words.slice(0, at).map(({ value }) => value);
  if (!program || !isProgram(program, line.bin)) return null;
  // `yarn eslint` runs the script of that name if there is one.
  if (others.has(program.value) && /^(?:yarn|pnpm|bun)$/.test(lead.at(-1) ?? "")) return null;
  const subcommand = line.subcommands ? (rest.shift()?.value ?? "") : undefined;
  if (subcommand !== undefined && !line.subcommands?.includes(subcommand)) return null;
  const assigned = lead.flatMap((word) => {
    const [, name, value = ""] = ASSIGNMENT.exec(word) ?? [];
    return name === undefined ? [] : [[name, value] as const];
  });
  const { flags, targets } = readWords(rest, line);
  const writes = flags.some(({ name }) => line.writing.test(name));
  return { command, program, env: Object.fromEntries(assigned), subcommand, flags, targets, writes };
}

export function scriptsOf(folder: string): Record<string, string> {
  try {
    const scripts = objectAt(
      JSON.parse(stripBom(readText(path.join(folder, "package.json")) ?? "{}")),
      "scripts",
    );
    return Object.fromEntries(
      Object.entries(scripts).flatMap(([name, text]) => (typeof text === "string" ? [[name, text]] : [])),
    );
  } catch {
    // The tools themselves name a package.json that does not parse.
    return {};
  }
}

/** Every call of the tool in these scripts, in their order. */
export function toolCalls(scripts: Readonly<Record<string, string>>, line: CommandLine): ToolCall[] {
  const names = new Set(Object.keys(scripts));
  return Object.entries(scripts).flatMap(([script, text]) =>
    commandsIn(text).flatMap((command) => {
      const call = callIn(command, line, names);
      return call ? [{ script, text, ...call }] : [];
    }),
  );
}

import type { PlannedFile } from "./file-state.ts";

export interface OpenOptions {
  /** The project folder. The tool runs as if started there, and every path is relative to it. */
  cwd: string;
  /** The tool's package folder or executable, in place of the project's copy. */
  location?: string | undefined;
  /** A config file, in place of the one that the tool would find. */
  configFile?: string | undefined;
  /** Further arguments, as on the tool's own command line. */
  args?: readonly string[] | undefined;
  /** Set where `configFile` is to mean what the tool's own flag makes of it. */
  configAsFlag?: boolean | undefined;
  /** The word after the tool's name, for a tool that has several commands. */
  subcommand?: string | undefined;
  /** Variables for the tool's processes. */
  env?: Readonly<Record<string, string>> | undefined;
  /** Folders that the tool would be given. A file in one is skipped if the tool's own search would skip it. */
  roots?: readonly string[] | undefined;
  /** How long the tool may take to answer one request. Default: 10 minutes. */
  timeoutMs?: number | undefined;
  /** How many processes may run at once. Default: the number of cores. */
  jobs?: number | undefined;
  /** Aborting ends the tool's processes, and pending calls reject with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface ProgressOptions {
  /** Called with the number of files that were just finished. */
  onProgress?: ((finished: number) => void) | undefined;
}

/** A text, to be treated as if it stood at `path`. The path need not exist. */
export interface SourceText {
  path: string;
  text: string;
}

/**
 * What linters and formatters share. Results come one for each input, in the order of the inputs.
 * A call rejects with a ToolError when the tool gives no trustworthy answer at all.
 */
export interface Tool {
  readonly name: string;
  readonly version: string;
  /** The config files that govern these paths, sorted. Empty when the tool runs on its defaults. */
  configFiles(paths: readonly string[]): Promise<string[]>;
  /** Which of these files the tool would check, without checking them. */
  plan(paths: readonly string[]): Promise<PlannedFile[]>;
  /** Ends the tool's processes and removes its scratch files. */
  close(): Promise<void>;
}

/** How to read a call of the tool in a package script. Each pattern matches a whole flag, without its value. */
export interface CommandLine {
  bin: string;
  /** The commands that do this job, for a tool that has several. */
  subcommands?: readonly string[];
  /** Flags whose value can be the next word. */
  valued: RegExp;
  config: RegExp;
  /** Flags that decide which files are checked, and how. */
  effective: RegExp;
  /** Flags that make it edit files. */
  writing: RegExp;
}

/** What is known about a tool without running it. */
export interface ToolDefinition<Opened extends Tool> {
  readonly name: string;
  /** As its makers write it, such as "ESLint". */
  readonly title: string;
  readonly packageName: string;
  /** Base names of the files in which a project configures this tool, apart from package.json. */
  readonly configNames: readonly string[];
  /** The command that writes this tool's config from another tool's, by that tool's name. */
  readonly migrations: Readonly<Record<string, string>>;
  readonly commandLine: CommandLine;
  open(options: OpenOptions): Promise<Opened>;
}

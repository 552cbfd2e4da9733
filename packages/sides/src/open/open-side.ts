import path from "node:path";
import { type OpenOptions, type Tool, type ToolDefinition, UsageError } from "@concord/core";
import { isFile, nearestSpelling, projectPath } from "@concord/host";
import type { JobOptions } from "../config/job.ts";
import type { Project } from "../config/load.ts";
import type { SideHeader } from "../model/header.ts";
import { readRecord } from "../records/record-file.ts";
import { rootsOf, scriptSettings, type ScriptSettings, targetMatcher } from "../scripts/script-settings.ts";
import { limitTo } from "./limit.ts";
import type { Role } from "./role.ts";
import { exactVersion, versionFolder } from "./versions.ts";

export interface Side<Opened extends Tool, Definition extends ToolDefinition<Opened>> {
  definition: Definition;
  /** For a record, a stand-in that answers what was saved and rejects all else with an "unavailable" ToolError. */
  tool: Opened;
  /** What names it again on a command line. */
  name: string;
  givenConfig: string | null;
  /** The record's path in the project, or null for a live tool. */
  record: string | null;
  /** The package script whose call it follows. */
  script: Pick<ScriptSettings, "name" | "command"> | null;
  /** Whether a file is among the paths that its script names. */
  takes(file: string): boolean;
  /** A second, cold copy of the same side, in the project or in a copy of it. Its caller closes it. */
  reopen(
    cwd?: string,
    changed?: Partial<ScriptSettings["settings"]> & { targets?: string[] },
  ): Promise<Opened>;
}

export interface SideRequest {
  side: string;
  /** In place of the config file that the side would use. */
  config?: string | undefined;
  /** The script whose paths it takes if it has none of its own: that of the tool which it would replace. */
  inherits?: ScriptSettings | null | undefined;
}

export type Settings = Pick<OpenOptions, "location" | "configFile" | "args">;

async function pinnedVersion(
  definition: ToolDefinition<Tool>,
  wanted: string | undefined,
  options: JobOptions & { cwd: string },
): Promise<{ version: string; location: Settings["location"] } | null> {
  if (wanted === undefined) return null;
  const version = await exactVersion(definition, wanted, options);
  return { version, location: await versionFolder(definition, version, options) };
}

/** Opens a SIDE: a name from `concord.toml`, a tool's name, `TOOL@VERSION`, or a record. */
export async function openSide<Opened extends Tool, Definition extends ToolDefinition<Opened>>(
  role: Role<Opened, Definition>,
  project: Project,
  { side, config, inherits }: SideRequest,
  options: JobOptions,
): Promise<Side<Opened, Definition>> {
  const { cwd } = project;
  const named = readSide(role, project, side);
  if (!named) return openRecord(role, cwd, { side, config });
  const { definition, wanted, declared } = named;
  const own = scriptSettings(cwd, role.name, definition);
  // A script's flags belong to its config.
  const { args, configFile: declaredFile } = declared ?? {};
  const script = [config, args, declaredFile].every((given) => given === undefined) ? own : null;
  const settings: Settings = { ...script?.settings, ...definedIn(settingsOf(named, cwd, config)) };
  const { paths = [], timeoutMs, jobs, signal } = options;
  const scope = paths.length > 0 || args ? null : (own ?? inherits);
  const pinned = await pinnedVersion(definition, wanted, { ...options, cwd });
  if (pinned) settings.location = pinned.location;
  const reopen: Side<Opened, Definition>["reopen"] = async (
    folder = cwd,
    { targets = scope?.targets, ...changed } = {},
  ) => {
    const { configFile: given, ...rest } = { ...settings, ...changed };
    const configFile = given && path.resolve(folder, path.relative(cwd, given));
    const roots = rootsOf(cwd, targets ?? paths);
    const tool = await definition.open({ ...rest, cwd: folder, timeoutMs, jobs, signal, roots, configFile });
    if (targets?.length)
      limitTo(tool, targetMatcher(targets), `not among the paths of the script "${scope?.name}"`);
    return tool;
  };
  return {
    definition,
    tool: await reopen(),
    name: declared || !pinned ? side : `${definition.name}@${pinned.version}`,
    givenConfig: config === undefined ? null : projectPath(cwd, config),
    record: null,
    script: script && { name: script.name, command: script.command },
    takes: matcherOf(scope),
    reopen,
  };
}

function matcherOf(script: ScriptSettings | null | undefined): (file: string) => boolean {
  return script?.targets.length ? targetMatcher(script.targets) : () => true;
}

function definedIn(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export interface NamedTool<Definition> {
  definition: Definition;
  /** The version or tag after the `@`. */
  wanted: string | undefined;
  /** For a name from `concord.toml`. */
  declared: Settings | undefined;
}

/** A config file given beside the side beats the one that `concord.toml` declares for it. */
export function settingsOf(
  { declared }: NamedTool<unknown>,
  cwd: string,
  config: string | undefined,
): Settings {
  return { ...declared, ...(config === undefined ? {} : { configFile: existingConfig(cwd, config) }) };
}

/** What a SIDE names, without opening it. Null for the path of a record. */
export function readSide<Opened extends Tool, Definition extends ToolDefinition<Opened>>(
  role: Role<Opened, Definition>,
  project: Project,
  side: string,
): NamedTool<Definition> | null {
  const declared = declaredSide(project, side);
  const [, name = "", wanted] = /^(.[^@]*)(?:@(.*))?$/s.exec(declared?.tool ?? side) ?? [];
  const known = role.definitions.find((tool) => tool.name === name || tool.packageName === name);
  if (declared) return { definition: role.find(name), wanted, declared: declared.settings };
  if (isRecordPath(project.cwd, side, known !== undefined)) return null;
  return { definition: known ?? unknownSide(role, project, name), wanted, declared: undefined };
}

/** A file may be called `eslint@9.json`, but a file called `eslint` does not hide the tool. */
function isRecordPath(cwd: string, side: string, namesTool: boolean): boolean {
  const exists = isFile(path.resolve(cwd, side));
  return namesTool
    ? exists && side.endsWith(".json")
    : exists || (/\.json$|[\\/]/.test(side) && !side.includes("@"));
}

function declaredSide(
  { config, configFolder }: Project,
  name: string,
): { tool: string; settings: Settings } | null {
  const declared = config.sides && Object.hasOwn(config.sides, name) ? config.sides[name] : undefined;
  if (!declared) return null;
  if (declared.tool.includes("@") && declared.location !== undefined) {
    throw new UsageError(`The side "${name}" has both a version and a location.`, "Keep one of them.");
  }
  const settings = {
    location: declared.location === undefined ? undefined : path.resolve(configFolder, declared.location),
    configFile: declared.config === undefined ? undefined : existingConfig(configFolder, declared.config),
    args: declared.args,
  };
  return { tool: declared.tool, settings };
}

function existingConfig(from: string, file: string): string {
  const absolute = path.resolve(from, file);
  if (isFile(absolute)) return absolute;
  throw new UsageError(`The config file ${file} does not exist.`, "Check its spelling.");
}

function unknownSide(
  role: { noun: string; definitions: readonly { name: string }[] },
  project: Project,
  name: string,
): never {
  const names = [...role.definitions.map((tool) => tool.name), ...Object.keys(project.config.sides ?? {})];
  const nearest = nearestSpelling(name, names);
  throw new UsageError(
    `"${name}" is not a known ${role.noun}.`,
    `${nearest ? `Did you mean "${nearest}"? ` : ""}A side is one of ${names.join(", ")}; TOOL@VERSION; or a file written by "concord record".`,
  );
}

function openRecord<Opened extends Tool, Definition extends ToolDefinition<Opened>>(
  role: Role<Opened, Definition>,
  cwd: string,
  { side, config }: SideRequest,
): Side<Opened, Definition> {
  const name = projectPath(cwd, side);
  if (config !== undefined) {
    throw new UsageError(
      `${name} is a record, and cannot run under another config.`,
      "Name a live tool as that side.",
    );
  }
  const record = readRecord(path.resolve(cwd, side), name);
  const tool = role.replay({ cwd, name, record });
  const reopen = (): Promise<Opened> => Promise.resolve(tool);
  return {
    definition: role.find(record.side.tool),
    tool,
    name,
    givenConfig: null,
    record: name,
    script: null,
    takes: () => true,
    reopen,
  };
}

export async function headerOf(
  { definition, tool, name, givenConfig, record, script }: Side<Tool, ToolDefinition<Tool>>,
  files: readonly string[],
  otherTool: string,
): Promise<SideHeader> {
  const config = await tool.configFiles(files);
  return {
    tool: definition.name,
    version: tool.version,
    config,
    title: definition.title,
    side: name,
    givenConfig,
    recorded: record !== null,
    script,
    migration: config.length === 0 ? (definition.migrations[otherTool] ?? null) : null,
  };
}

import path from "node:path";
import {
  type Formatter,
  type FormatterDefinition,
  type Linter,
  type LinterDefinition,
  type Tool,
  type ToolDefinition,
  UsageError,
} from "@concord/core";
import { filesOf, type JobOptions } from "../config/job.ts";
import { loadProject, type Project } from "../config/load.ts";
import {
  type BySide,
  bySide,
  onBothSides,
  OTHER_SIDE,
  type SideHeader,
  type SideName,
} from "../model/header.ts";
import { DEFAULT_ACCEPTED_FILE } from "../outcome/accepted.ts";
import { scriptSettings } from "../scripts/script-settings.ts";
import { headerOf, openSide, readSide, type Side, type SideRequest } from "./open-side.ts";
import { ProjectCopy } from "./project-copy.ts";
import type { Role } from "./role.ts";

/** What every job on two sides takes. */
export interface PairOptions extends JobOptions {
  /** A tool's name, `TOOL@VERSION`, a name from `concord.toml`, or a record. The config can give a default. */
  baseline?: string | undefined;
  candidate?: string | undefined;
  baselineConfig?: string | undefined;
  candidateConfig?: string | undefined;
  /** Files that this run writes. They are not compared, so that a second run sees what the first saw. */
  ownFiles?: readonly string[] | undefined;
}

export interface Session<Opened extends Tool, Definition extends ToolDefinition<Opened>> extends BySide<
  Side<Opened, Definition>
> {
  project: Project;
  /** Sorted, and relative to `project.cwd`. */
  files: string[];
  /** It is made on first use. */
  copy: ProjectCopy;
  /** By default for the configs that govern `files`. */
  headers(files?: readonly string[]): Promise<BySide<SideHeader>>;
}

export type LintSession = Session<Linter, LinterDefinition>;
export type FormatSession = Session<Formatter, FormatterDefinition>;

export function requestOf(
  role: { name: "lint" | "format"; definitions: readonly { name: string }[] },
  project: Project,
  options: PairOptions,
  name: SideName,
): SideRequest {
  const side = options[name] ?? project.config[role.name]?.[name];
  if (side !== undefined) return { side, config: options[`${name}Config`] };
  const tools = role.definitions.map((tool) => tool.name).join(", ");
  throw new UsageError(
    `No ${name} is named.`,
    `Add --${name} with one of ${tools}, or set ${name} under [${role.name}] in concord.toml.`,
  );
}

/** Lists the files, opens both sides, does the work, and closes them however it ends. */
export async function withSides<Opened extends Tool, Definition extends ToolDefinition<Opened>, Result>(
  role: Role<Opened, Definition>,
  options: PairOptions,
  work: (session: Session<Opened, Definition>) => Promise<Result>,
): Promise<Result> {
  const project = await loadProject(options);
  const requests = bySide((name) => requestOf(role, project, options, name));
  const accepted = path.resolve(project.configFolder, project.config.accepted ?? DEFAULT_ACCEPTED_FILE);
  const listed = await filesOf(project, options, [accepted, ...(options.ownFiles ?? [])]);
  const opened: Opened[] = [];
  const copy = new ProjectCopy(project.cwd, options.signal);
  const open = async (name: SideName): Promise<Side<Opened, Definition>> => {
    const other = readSide(role, project, requests[OTHER_SIDE[name]].side);
    const inherits = other && scriptSettings(project.cwd, role.name, other.definition);
    const side = await openSide(role, project, { ...requests[name], inherits }, options);
    opened.push(side.tool);
    return side;
  };
  try {
    // In turn, so that the same fault is named on every run and one version is not installed twice.
    const sides = { baseline: await open("baseline"), candidate: await open("candidate") };
    const files = listed.filter((file) => file !== sides.baseline.record && file !== sides.candidate.record);
    const headers = (paths: readonly string[] = files): Promise<BySide<SideHeader>> =>
      onBothSides((name) => headerOf(sides[name], paths, sides[OTHER_SIDE[name]].definition.name));
    return await work({ project, files, headers, copy, ...sides });
  } finally {
    await Promise.all([...opened.map((tool) => tool.close()), copy.dispose()]);
  }
}

/** For work that a record cannot do. `job` starts a sentence, such as "Reducing". */
export function requireLive(sides: BySide<{ record: string | null }>, job: string): void {
  const record = sides.baseline.record ?? sides.candidate.record;
  if (record === null) return;
  throw new UsageError(
    `${job} needs a live tool, and ${record} is a record.`,
    "Name the tool itself, or TOOL@VERSION for the version that was recorded.",
  );
}

import { createRequire } from "node:module";
import path from "node:path";
import { collectFormat, type CompareFormatOptions, type FormatFacts } from "@concord/compare-format";
import { type Collected, collectLint, type CompareLintOptions } from "@concord/compare-lint";
import {
  parseShard,
  type PlannedFile,
  requireArgument,
  splitByCost,
  type Tool,
  type ToolDefinition,
} from "@concord/core";
import { digestOf, OWN_VERSION, printShard, readText, type RunIdentity } from "@concord/host";
import {
  type BySide,
  bySide,
  CONFIG_NAME,
  type FileStates,
  FORMAT,
  governedPaths,
  LINT,
  onBothSides,
  requireLive,
  type Role,
  type Session,
  type SideHeader,
  SIDES,
  standingOf,
  startStep,
  withSides,
} from "@concord/sides";
import { contentOf } from "./content.ts";

export interface ShardOptions extends CompareLintOptions, CompareFormatOptions {
  /** As `I/N`. */
  shard: string;
}

export type ShardFacts = { headers: BySide<SideHeader>; explained: boolean; paths: readonly string[] } & (
  | { job: "lint"; collected: Collected["facts"] }
  | { job: "format"; collected: FormatFacts }
);

export interface ShardResult {
  /** The text of the file that `mergeShards` reads. */
  text: string;
  /** How many files this shard took, and how many all take. */
  files: number;
  of: number;
}

export const OTHER_CONTENT = "other content";
export const VERSION = (createRequire(import.meta.url)("../../package.json") as { version: string }).version;

// What a file costs a tool beside its length, in bytes of source.
const COST_OF_FILE = 1000;

type AnySession = Session<Tool, ToolDefinition<Tool>>;

function identityOf(
  { project }: AnySession,
  headers: BySide<SideHeader>,
  job: string,
  options: ShardOptions,
): RunIdentity {
  const { paths = [], explain = true, fixes, normalizeEol } = options;
  const both = SIDES.map((side) => headers[side]);
  const flags = [!explain && "--no-explain", fixes && "--fixes", normalizeEol && "--normalize-eol"].filter(
    Boolean,
  );
  // A config can lie above the project folder.
  const configs = both.flatMap(({ config }) =>
    config.map((file) => `${file} ${digestOf(readText(path.resolve(project.cwd, file)) ?? null)}`),
  );
  return {
    [OWN_VERSION]: VERSION,
    "another comparison": [job, both.map(({ side }) => side).join(" to "), ...flags, ...paths].join(", "),
    "another tool version": both.map(({ title, version }) => `${title} ${version}`).join(", "),
    "another config": [
      ...configs,
      `${CONFIG_NAME} ${digestOf(project.config)}`,
      ...both.flatMap(({ script }) => script?.command ?? []),
    ].join(", "),
  };
}

async function run<Opened extends Tool, Definition extends ToolDefinition<Opened>>(
  role: Role<Opened, Definition>,
  options: ShardOptions,
  collect: (
    session: Session<Opened, Definition>,
    own: string[],
    whole: string[],
  ) => Promise<ShardFacts["collected"]>,
): Promise<ShardResult> {
  const shard = parseShard(options.shard);
  return withSides(role, options, async (session) => {
    startStep(options, "Splitting the files");
    const [plans, { sizes, digest }] = await Promise.all([
      onBothSides((side) => session[side].tool.plan(session.files)),
      contentOf(session.project, options),
    ]);
    const states = session.files
      .map((file, at) => ({ path: file, ...bySide((side) => plans[side][at] as PlannedFile) }))
      .filter((file) => sizes.has(file.path));
    const costOf = (file: FileStates): number =>
      SIDES.some((side) => file[side].state === "checked") ? COST_OF_FILE + (sizes.get(file.path) ?? 0) : 1;
    const own = splitByCost(states, costOf, shard).map((file) => file.path);
    const whole = states.filter((file) => standingOf(file) === "compared").map((file) => file.path);
    const collected = await collect(session, own, whole);
    const headers = await session.headers(governedPaths(states));
    const identity = {
      ...identityOf(session, headers, role.name, options),
      [OTHER_CONTENT]: digest,
      "another split of the files": digestOf(states.map((file) => [file.path, costOf(file)])),
    };
    const facts = {
      job: role.name,
      headers,
      explained: options.explain ?? true,
      paths: options.paths ?? [],
      collected,
    };
    return {
      text: printShard("concord", { ...shard, identity, facts }),
      files: own.length,
      of: states.length,
    };
  });
}

/** Compares one part of the files, and gives the facts without judging them. */
export function compareShard(job: "lint" | "format", options: ShardOptions): Promise<ShardResult> {
  requireArgument(job === "lint" || job === "format", "job", '"lint" or "format"');
  if (job === "format")
    return run(
      FORMAT,
      options,
      async (session, own, whole) => (await collectFormat(session, own, options, whole)).facts,
    );
  return run(LINT, options, async (session, own, whole) => {
    if (options.fixes) requireLive(session, "Comparing fixes");
    return (await collectLint(session, own, options, whole)).facts;
  });
}

import path from "node:path";
import {
  configFile,
  type Formatter,
  isToolFailure,
  type JsonObject,
  type Tool,
  type ToolDefinition,
  ToolError,
} from "@concord/core";
import { findPackage, isFile, readText, runCommand } from "@concord/host";
import { clip } from "@concord/render";
import { type JobOptions, type Overlay, type Session, withEdits } from "@concord/sides";
import type { Plan } from "./schema.ts";

export interface Beginning {
  from: NonNullable<Plan["start"]>;
  overlay: Overlay;
}

interface Recipe {
  file: string;
  /** A config under which the tool does nothing that it was not told to. */
  blank: JsonObject;
  /** The runs of the tool's own migrator to try, those that keep most first. It gets the blank config if `seeded`. */
  migrator: { packageName: string; runs: string[][]; seeded?: true };
  /** The part of a shared config that belongs to this job. */
  part?: string;
}

function recipeFor(cwd: string, job: "lint" | "format", tool: string): Recipe {
  if (tool === "oxlint") {
    const runs = [["--with-nursery", "--type-aware"], ["--with-nursery"]].slice(
      findPackage("oxlint-tsgolint", cwd) ? 0 : 1,
    );
    return {
      file: ".oxlintrc.json",
      blank: { plugins: [], categories: { correctness: "off" } },
      migrator: { packageName: "@oxlint/migrate", runs },
    };
  }
  if (tool === "oxfmt")
    return {
      file: ".oxfmtrc.json",
      blank: {},
      migrator: { packageName: "oxfmt", runs: [["--migrate=prettier"]] },
    };
  // Biome reads .gitignore only when it is told to, and then fails without one.
  const vcs: JsonObject = isFile(path.join(cwd, ".gitignore"))
    ? { vcs: { enabled: true, clientKind: "git", useIgnoreFile: true } }
    : {};
  const run = job === "lint" ? ["eslint", "--include-inspired", "--include-nursery"] : ["prettier"];
  return {
    file: "biome.json",
    blank: {
      ...vcs,
      ...(job === "lint"
        ? { linter: { enabled: true, rules: { recommended: false } } }
        : { formatter: { enabled: true } }),
    },
    migrator: { packageName: "@biomejs/biome", runs: [["migrate", ...run, "--write"]], seeded: true },
    part: job === "lint" ? "linter" : "formatter",
  };
}

/** The configs that the tool's own migrator writes, if it is installed. It runs only when the next one is asked for. */
async function* migrated(
  session: Session<Tool, ToolDefinition<Tool>>,
  { file, migrator }: Recipe,
  seed: Overlay,
  { signal, timeoutMs = 120_000 }: JobOptions,
): AsyncGenerator<Beginning> {
  const [script] = Object.values(findPackage(migrator.packageName, session.project.cwd)?.bin ?? {});
  if (script === undefined) return;
  for (const args of migrator.runs) {
    const written = await session.copy.with(migrator.seeded ? seed : new Map([[file, null]]), async (cwd) => {
      const outcome = await runCommand([process.execPath, script, ...args], { cwd, signal, timeoutMs });
      return outcome.status === "exited" && outcome.exitCode === 0
        ? readText(path.join(cwd, file))
        : undefined;
    });
    if (written !== undefined && written !== seed.get(file))
      yield { from: "migrator", overlay: new Map([[file, written]]) };
  }
}

/** The configs to start from, best first. */
export async function* beginnings(
  session: Session<Tool, ToolDefinition<Tool>>,
  job: "lint" | "format",
  options: JobOptions,
): AsyncGenerator<Beginning> {
  const { cwd } = session.project;
  const { definition, tool } = session.candidate;
  const recipe = recipeFor(cwd, job, definition.name);
  const { file: usual, blank, part } = recipe;
  const [existing] = (await tool.configFiles(["any.js"])).filter((name) => !name.endsWith(".editorconfig"));
  const file = existing ?? usual;
  const text = readText(path.resolve(cwd, file));
  const isSet =
    part === undefined ||
    new RegExp(`"extends"|"${part}"\\s*:\\s*\\{(?!\\s*"enabled"\\s*:\\s*false)`).test(text ?? "");
  if (existing !== undefined && isSet) {
    yield { from: "existing-config", overlay: new Map() };
    return;
  }
  const seed = withEdits(cwd, new Map(), [
    text === undefined
      ? { ...configFile(file), action: "create", value: blank }
      : { ...configFile(file), action: "merge", at: [], value: blank },
  ]);
  // A migrator writes the whole file anew, without its comments.
  if (text === undefined) yield* migrated(session, recipe, seed, options);
  yield { from: "baseline-config", overlay: seed };
}

function migratorNote({ output }: ToolError): string {
  const said = output
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, 3)
    .join(" ");
  return `The config that the tool's own migrator wrote does not run, and was not used: ${clip(said, 200)}`;
}

/** The first beginning that the candidate runs under, with what `use` made of it. */
export async function firstThatRuns<Result>(
  all: AsyncIterable<Beginning>,
  use: (overlay: Overlay) => Promise<Result>,
): Promise<Beginning & { result: Result; notes: string[] }> {
  let failure: ToolError | undefined;
  for await (const beginning of all) {
    try {
      const notes = failure && beginning.from === "baseline-config" ? [migratorNote(failure)] : [];
      return { ...beginning, result: await use(beginning.overlay), notes };
    } catch (error) {
      if (!isToolFailure(error)) throw error;
      failure = error;
    }
  }
  throw failure;
}

/** Gives a new or edited config the layout of the project's formatter, unless the file did not have that before. */
export async function tidied(
  cwd: string,
  formatter: Formatter,
  overlay: Overlay,
  paths: readonly string[],
): Promise<Overlay> {
  const files = new Map(overlay);
  for (const file of paths) {
    const [before, after = ""] = [readText(path.resolve(cwd, file)), files.get(file)];
    const [result, old] = await formatter.formatTexts(
      [after, before ?? after].map((text) => ({ path: file, text })),
    );
    if (
      result?.state === "checked" &&
      (before === undefined || (old?.state === "checked" && old.output === before))
    )
      files.set(file, result.output);
  }
  return files;
}

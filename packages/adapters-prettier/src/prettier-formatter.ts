import path from "node:path";
import { pathToFileURL } from "node:url";
import { createRequire } from "node:module";
import {
  compareText,
  type ConfigEdit,
  type EffectiveOptions,
  type FormatOptions,
  type FormatResult,
  type Formatter,
  type NotChecked,
  onlyResult,
  type OpenOptions,
  type OptionChange,
  type PlannedFile,
  type SourceText,
  ToolError,
  UsageError,
} from "@concord/core";
import { changesByConfig, formatFromDisk, locateTool, ToolRunner } from "@concord/adapter-kit";
import { isFile, projectPath } from "@concord/host";
import * as v from "valibot";
import { type Arguments, pluginArguments, readArguments } from "./arguments.ts";
import { editorConfigs, standIns } from "./config-files.ts";
import { optionEdits } from "./option-edits.ts";
import { DescriptionsSchema, effectiveOptionsOf } from "./effective-options.ts";
import { ignoredBy } from "./ignore-files.ts";
import type { Description } from "./protocol.ts";
import { WorkerPool } from "./worker-pool.ts";

const PACKAGE = { packageName: "prettier", bin: "prettier", supported: ">=2.0.0 <4" };
const OptionListSchema = v.array(v.object({ name: v.string(), type: v.string() }));
const NO_PARSER: NotChecked = { state: "unsupported", reason: "Prettier has no parser for this file." };
const NO_ANSWER: NotChecked = { state: "failed", reason: "Prettier gave no answer for this file." };

function moduleIn(folder: string | null): string {
  if (folder === null) {
    throw new ToolError({
      kind: "unavailable",
      tool: "prettier",
      message: "The prettier that was found belongs to no npm package, so its API cannot be loaded.",
      hint: "Install prettier in the project, or name its package folder.",
    });
  }
  const modern = path.join(folder, "index.mjs");
  return pathToFileURL(isFile(modern) ? modern : createRequire(import.meta.url).resolve(folder)).href;
}

async function settingsFrom(runner: ToolRunner, module: string, options: OpenOptions): Promise<Arguments> {
  const args = [...(options.args ?? [])];
  const plain = { ...readArguments([], runner.cwd, []), plugins: pluginArguments(args, runner.cwd) };
  const pool = new WorkerPool(runner, { module, ...plain });
  const listing =
    args.length === 0 ? Promise.resolve([]) : pool.ask({ kind: "list-options" }, OptionListSchema);
  const supported = await listing.finally(() => pool.close());
  if (options.configFile !== undefined) args.push(`--config=${options.configFile}`);
  const settings = readArguments(args, runner.cwd, supported);
  if (options.configFile !== undefined && !options.configAsFlag) settings.globRoot = runner.cwd;
  if (!settings.config || isFile(settings.config)) return settings;
  throw new UsageError(
    `The config file ${projectPath(runner.cwd, settings.config)} does not exist.`,
    "Paths are relative to the project folder.",
  );
}

export class PrettierFormatter implements Formatter {
  readonly name = "prettier";
  readonly version: string;
  readonly suppressions = ["prettier-ignore"];
  readonly #runner: ToolRunner;
  readonly #settings: Arguments;
  readonly #pool: WorkerPool;
  readonly #ignored: (file: string) => NotChecked | null;

  static async open(options: OpenOptions): Promise<Formatter> {
    const runner = new ToolRunner("prettier", options);
    const { version, folder } = await locateTool(runner, PACKAGE, options.location);
    const module = moduleIn(folder);
    return new PrettierFormatter(runner, version, module, await settingsFrom(runner, module, options));
  }

  private constructor(runner: ToolRunner, version: string, module: string, settings: Arguments) {
    this.version = version;
    this.#runner = runner;
    this.#settings = settings;
    this.#pool = new WorkerPool(runner, { module, ...settings });
    const usual = version.startsWith("2.") ? [".prettierignore"] : [".gitignore", ".prettierignore"];
    this.#ignored = ignoredBy(runner.cwd, settings.ignorePaths ?? usual, settings.withNodeModules);
  }

  async configFiles(paths: readonly string[]): Promise<string[]> {
    const files = paths.map((file) => this.#absolute(file)).filter((file) => !this.#ignored(file));
    const own = (await this.#configsOf(files)).filter((config) => config !== null);
    const all = new Set([...own, ...(this.#settings.editorconfig ? editorConfigs(files) : [])]);
    return [...all].map((config) => projectPath(this.#runner.cwd, config)).toSorted(compareText);
  }

  async plan(paths: readonly string[]): Promise<PlannedFile[]> {
    const described = await this.#describe(paths);
    return paths.map((file) => {
      const state = described.get(file)?.parser ? { state: "checked" as const } : NO_PARSER;
      return { path: file, ...(this.#ignored(this.#absolute(file)) ?? state) };
    });
  }

  formatFiles(paths: readonly string[], options?: FormatOptions): Promise<FormatResult[]> {
    return formatFromDisk(this, this.#runner.cwd, paths, options);
  }

  async formatText(file: string, text: string, options?: FormatOptions): Promise<FormatResult> {
    return onlyResult(await this.formatTexts([{ path: file, text }], options));
  }

  async formatTexts(sources: readonly SourceText[], options: FormatOptions = {}): Promise<FormatResult[]> {
    const jobs = sources.map((source) => {
      const file = this.#absolute(source.path);
      return { path: source.path, job: { file, text: source.text }, skipped: this.#ignored(file) };
    });
    const wanted = jobs.filter(({ skipped }) => !skipped).map(({ job }) => job);
    options.onProgress?.(jobs.length - wanted.length);
    const outcomes = await this.#pool.format(wanted, options);
    let next = 0;
    return jobs.map((job) => ({ path: job.path, ...(job.skipped ?? outcomes[next++] ?? NO_ANSWER) }));
  }

  async effectiveOptions(paths: readonly string[]): Promise<(EffectiveOptions | null)[]> {
    const described = await this.#describe(paths);
    return paths.map((file) => {
      const description = described.get(file);
      return description?.parser ? effectiveOptionsOf(file, description) : null;
    });
  }

  async optionEdits(changes: readonly OptionChange[]): Promise<ConfigEdit[]> {
    const { cwd } = this.#runner;
    const paths = [...new Set(changes.flatMap((change) => [...change.paths, ...change.spare]))];
    const configs = await this.#configsOf(paths.map((file) => this.#absolute(file)));
    const configOf = new Map(paths.map((file, index) => [file, configs[index]]));
    const grouped = changesByConfig(
      changes,
      (file) => configOf.get(file) ?? path.join(cwd, ".prettierrc.json"),
    );
    return [...grouped].flatMap(([config, own]) =>
      optionEdits({ cwd, config, globRoot: this.#settings.globRoot }, own),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.#runner.close(), this.#pool.close()]);
  }

  #absolute(file: string): string {
    return path.resolve(this.#runner.cwd, file);
  }

  /** Leaves out ignored files, whose configs Prettier never loads. */
  async #describe(paths: readonly string[]): Promise<Map<string, Description | undefined>> {
    const wanted = paths.filter((file) => !this.#ignored(this.#absolute(file)));
    const files = wanted.map((file) => this.#absolute(file));
    const descriptions = await this.#pool.ask({ kind: "describe", files }, DescriptionsSchema);
    return new Map(wanted.map((file, index) => [file, descriptions[index]]));
  }

  async #configsOf(files: readonly string[]): Promise<(string | null)[]> {
    const { config } = this.#settings;
    if (config !== undefined) return files.map(() => config || null);
    const places = standIns(files);
    const distinct = [...new Set(places)];
    const found = await this.#pool.ask(
      { kind: "find-configs", files: distinct },
      v.array(v.nullable(v.string())),
    );
    const configAt = new Map(distinct.map((place, index) => [place, found[index]]));
    return places.map((place) => configAt.get(place) ?? null);
  }
}

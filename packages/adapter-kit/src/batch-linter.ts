import { readFileSync } from "node:fs";
import path from "node:path";
import {
  type Linter,
  type LintOptions,
  type LintResult,
  type NotChecked,
  onlyResult,
  type PlannedFile,
  type SourceText,
} from "@concord/core";
import { distinctRounds } from "./batches.ts";
import { projectPath, readSource, unreadState } from "@concord/host";
import type { Edits, Site, Stage } from "./stage.ts";
import type { ToolRunner } from "./tool-runner.ts";

/** A linter that only takes files on disk, many in one run. */
export interface BatchTool {
  /** Results in any order, one for each path. */
  lint(site: Site, paths: readonly string[], options: LintOptions & { fix?: true }): Promise<LintResult[]>;
  /** The config changes that these options need. With none, files are checked where they are. */
  configEdits(paths: readonly string[], options: LintOptions): Promise<Edits>;
  ruleKey(printed: string): string;
  /** For a tool whose silence can mislead: texts for a second run, and how its results correct the first. */
  secondLook?: {
    suspects(site: Site, results: readonly LintResult[]): SourceText[];
    merge(first: readonly LintResult[], second: readonly LintResult[]): LintResult[];
  };
}

interface Run {
  results: LintResult[];
  suspects: SourceText[];
}

/** Gives such a linter the checks of the adapter contract, by staging texts and overrides in a mirror. */
export class BatchLinter {
  readonly #runner: ToolRunner;
  readonly #stage: Stage;
  readonly #tool: BatchTool;

  constructor(runner: ToolRunner, stage: Stage, tool: BatchTool) {
    this.#runner = runner;
    this.#stage = stage;
    this.#tool = tool;
  }

  methods(): Pick<Linter, "checkFiles" | "checkText" | "checkTexts" | "fixTexts"> {
    return {
      fixTexts: (sources) => this.#fixTexts(sources),
      checkFiles: (paths, options) => this.#checkFiles(paths, options),
      checkTexts: (sources, options) => this.#checkTexts(sources, options),
      checkText: async (file, text, options) =>
        onlyResult(await this.#checkTexts([{ path: file, text }], options)),
    };
  }

  /** For a tool that cannot list its selection: a run whose findings are thrown away. */
  async plan(paths: readonly string[]): Promise<PlannedFile[]> {
    return (await this.#checkFiles(paths)).map((result) =>
      result.state === "checked" || result.state === "unparsable"
        ? { path: result.path, state: "checked" }
        : result,
    );
  }

  async #checkFiles(given: readonly string[], options: LintOptions = {}): Promise<LintResult[]> {
    const { cwd } = this.#runner;
    const paths = given.map((file) => projectPath(cwd, file));
    const distinct = [...new Set(paths)];
    const edits = await this.#tool.configEdits(distinct, options);
    const results =
      edits.size === 0
        ? await this.#verified(
            await this.#lintAt({ cwd, unmirror: (text) => text }, distinct, options),
            edits,
          )
        : await this.#lintCopies(distinct, edits, options);
    options.onProgress?.(paths.length);
    return this.#inOrder(paths, results, options);
  }

  async #checkTexts(sources: readonly SourceText[], options: LintOptions = {}): Promise<LintResult[]> {
    const numbered = sources.map(({ path: file, text }, index) => {
      return { path: projectPath(this.#runner.cwd, file), text, index };
    });
    const results: LintResult[] = [];
    for (const round of distinctRounds(numbered, (source) => source.path)) {
      const paths = round.map((source) => source.path);
      const linted = await this.#lintStaged(round, await this.#tool.configEdits(paths, options), options);
      this.#inOrder(paths, linted, options).forEach(
        (result, at) => (results[round[at]?.index ?? 0] = result),
      );
      options.onProgress?.(round.length);
    }
    return results;
  }

  /** The paths are distinct. */
  async #fixTexts(sources: readonly SourceText[]): Promise<(string | NotChecked)[]> {
    const paths = sources.map((source) => source.path);
    const texts = sources.map(
      ({ path: file, text }) => [path.resolve(this.#runner.cwd, file), text] as const,
    );
    const config = await this.#tool.configEdits(paths, {});
    return this.#stage.with(new Map([...texts, ...config]), async (site) =>
      this.#inOrder(paths, await this.#tool.lint(site, paths, { fix: true }), {}).map((result) =>
        // What a fix has left unparsable is still what it writes.
        result.state === "failed" ? result : readFileSync(path.resolve(site.cwd, result.path), "utf8"),
      ),
    );
  }

  async #lintCopies(paths: readonly string[], edits: Edits, options: LintOptions): Promise<LintResult[]> {
    const reads = paths.map((file) => ({ file, read: readSource(path.resolve(this.#runner.cwd, file)) }));
    // An empty stand-in shows whether the tool would take the file at all.
    const sources = reads.map(({ file, read }) => ({ path: file, text: read.ok ? read.text : "" }));
    const results = this.#inOrder(paths, await this.#lintStaged(sources, edits, options), {});
    return results.map((result, index) => {
      const read = reads[index]?.read;
      const skipped = result.state === "ignored" || result.state === "unsupported";
      return read?.ok === false && !skipped ? { path: result.path, ...unreadState(read) } : result;
    });
  }

  async #lintStaged(
    sources: readonly SourceText[],
    config: Edits,
    options: LintOptions = {},
  ): Promise<LintResult[]> {
    const held = sources.filter((source) => this.#stage.canHold(source.path));
    const refused = sources.filter((source) => !this.#stage.canHold(source.path));
    const texts = held.map(({ path: file, text }) => [path.resolve(this.#runner.cwd, file), text] as const);
    const displaced = held.filter((source) => config.has(path.resolve(this.#runner.cwd, source.path)));
    const paths = held.filter((source) => !displaced.includes(source)).map((source) => source.path);
    const ignored = (list: readonly SourceText[], reason: string): LintResult[] =>
      list.map((source) => ({ path: source.path, state: "ignored", reason }));
    const run = await this.#stage.with(new Map([...texts, ...config]), (site) =>
      this.#lintAt(site, paths, options),
    );
    return [
      ...ignored(refused, "under node_modules"),
      ...ignored(displaced, "it is the config that this run replaces"),
      ...(await this.#verified(run, config)),
    ];
  }

  async #lintAt(site: Site, paths: readonly string[], options: LintOptions): Promise<Run> {
    const results = await this.#tool.lint(site, paths, options);
    return { results, suspects: this.#tool.secondLook?.suspects(site, results) ?? [] };
  }

  async #verified({ results, suspects }: Run, config: Edits): Promise<LintResult[]> {
    if (suspects.length === 0 || !this.#tool.secondLook) return results;
    return this.#tool.secondLook.merge(results, await this.#lintStaged(suspects, config));
  }

  #inOrder(paths: readonly string[], results: readonly LintResult[], { only }: LintOptions): LintResult[] {
    const byPath = new Map(results.map((result) => [result.path, result]));
    const wanted = only && new Set(only);
    return paths.map((file) => {
      const result = byPath.get(file);
      if (!result) throw this.#runner.fault("unknown-output", `It said nothing about ${file}.`);
      if (!wanted || result.state !== "checked") return result;
      return {
        ...result,
        diagnostics: result.diagnostics.filter(({ rule }) => wanted.has(this.#tool.ruleKey(rule))),
      };
    });
  }
}

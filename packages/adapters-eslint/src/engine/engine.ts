import { readFileSync } from "node:fs";
import path from "node:path";
import { environmentEntry } from "../environment-entry.ts";
import type { LintRequest } from "../protocol.ts";
import { type Api, type FileConfig, findRule, type Instance, type RuleFilter } from "./api.ts";

const LEVELS = { error: 2, warning: 1 } as const;
const MAX_EXPERIMENTS = 16;

// These report nothing, but other rules' findings depend on them.
const SUPPORTING = /\/([^/]*uses-(vars|react)|comment-directive|system)$/;

type Variation = Pick<LintRequest, "overrides" | "environment" | "fix">;

/** A warm ESLint. It only ever calls `lintText`, since `lintFiles` deletes the project's `.eslintcache`. */
export class Engine {
  readonly plain: Instance;
  readonly #api: Api;
  readonly #cwd: string;
  readonly #experiments = new Map<string, Instance>();
  /** Files for which a type-aware parser still holds a text that is not the one on disk. */
  readonly #altered = new Set<string>();
  #only: ReadonlySet<string> | undefined;

  constructor(api: Api, cwd: string) {
    this.#api = api;
    this.#cwd = cwd;
    this.plain = this.#create({ overrides: [] });
  }

  /** Undefined for a file that ESLint would skip. Throws for a broken config. */
  configFor(file: string): Promise<FileConfig | undefined> {
    return this.plain.calculateConfigForFile(path.resolve(this.#cwd, file));
  }

  /** ESLint's own warning about a file that it skips. */
  async skipWarning(file: string): Promise<unknown[]> {
    return this.#messages(this.plain, file, "");
  }

  /** Gives the parser back the real text of earlier stand-ins, whose types would leak into these files. */
  async restoreOthers(paths: readonly string[]): Promise<void> {
    const coming = new Set(paths);
    this.#only = new Set();
    for (const file of this.#altered) {
      if (coming.has(file)) continue;
      this.#altered.delete(file);
      await this.#messages(this.plain, file, readOrEmpty(path.resolve(this.#cwd, file)));
    }
  }

  /** The level that the command line sets for unused directives, which beats every config. */
  get unusedDirectivesFlag(): unknown {
    return this.#api.options["reportUnusedDisableDirectives"];
  }

  /** An instance whose config has these overrides, as far as the file's plugins know the rules. */
  async instanceFor(
    file: string,
    config: FileConfig,
    { overrides, environment, fix }: Variation,
  ): Promise<Instance> {
    const known = overrides.filter(({ rule }) => findRule(config, rule));
    if (known.length === 0 && !environment && !fix) return this.plain;
    const variation = { overrides: known, environment, fix };
    const id = JSON.stringify(variation);
    if (this.#experiments.size > MAX_EXPERIMENTS) this.#experiments.clear();
    const instance = this.#experiments.get(id) ?? this.#create(variation);
    this.#experiments.set(id, instance);

    // No config can take options away again, so this edits the instance's cached result.
    const { rules = {} } = (await instance.calculateConfigForFile(path.resolve(this.#cwd, file))) ?? {};
    for (const { rule } of known.filter(({ options }) => options?.length === 0))
      rules[rule] = [rules[rule]?.[0], ...(findRule(config, rule)?.meta?.defaultOptions ?? [])];
    return instance;
  }

  async lint(
    instance: Instance,
    source: { path: string; text: string },
    only: LintRequest["only"],
  ): Promise<{ messages: unknown[]; output?: string }> {
    this.#only = only && new Set(only);
    const filePath = path.resolve(this.#cwd, source.path);
    return (await instance.lintText(source.text, { filePath, warnIgnored: true }))[0] ?? { messages: [] };
  }

  noteText(file: string, config: FileConfig, standIn: string | undefined): void {
    const { project, projectService, programs } = config.languageOptions?.parserOptions ?? {};
    const typed = standIn !== undefined && (project || projectService || programs);
    if (typed && standIn !== readOrEmpty(path.resolve(this.#cwd, file))) this.#altered.add(file);
    else this.#altered.delete(file);
  }

  async #messages(instance: Instance, file: string, text: string): Promise<unknown[]> {
    const results = await instance.lintText(text, {
      filePath: path.resolve(this.#cwd, file),
      warnIgnored: true,
    });
    return results.flatMap(({ messages }) => messages);
  }

  #create({ overrides, environment = {}, fix = false }: Variation): Instance {
    const { options, eslintrc } = this.#api;
    const settings = overrides.map(({ rule, severity, options: given = [] }): [string, unknown[]] => {
      if (severity === "info") throw new Error("ESLint has no info level.");
      return [rule, [LEVELS[severity], ...given]];
    });
    const ruleFilter: RuleFilter = (rule) =>
      (options.ruleFilter?.(rule) ?? true) &&
      (!this.#only || this.#only.has(rule.ruleId) || SUPPORTING.test(rule.ruleId));
    const entry = { ...environmentEntry(environment, eslintrc), rules: Object.fromEntries(settings) };
    return this.#api.create({
      ...options,
      overrideConfig: [...(options.overrideConfig ?? []), entry],
      ruleFilter,
      fix,
    });
  }
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

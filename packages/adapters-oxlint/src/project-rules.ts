import path from "node:path";
import type { Site, Stage } from "@concord/adapter-kit";
import {
  type EffectiveRules,
  type Json,
  type JsonObject,
  type LintEnvironment,
  mergeJson,
  objectAt,
  type RuleChange,
  type RuleDescription,
  type RuleOverride,
  stableJson,
  UsageError,
} from "@concord/core";
import * as v from "valibot";
import { editsWithoutPlugins } from "./config-edits.ts";
import type { Config, Configs } from "./configs.ts";
import {
  effectiveRules,
  enabledPlugins,
  matchingOverrides,
  type ResolvedConfig,
  unwrapOptions,
} from "./effective-rules.ts";
import { environmentOf } from "./environment.ts";
import { jsonIn, type Oxlint, runOxlint } from "./installation.ts";
import { loadCatalogue, type RuleCatalogue } from "./rule-catalogue.ts";
import { pluginOf, ruleKey, spellPlugin, spellRule } from "./rule-names.ts";

const PrintedSchema = v.looseObject({
  plugins: v.nullable(v.array(v.string())),
  rules: v.record(v.string(), v.unknown()),
});

/** The config of one file. */
export interface FileConfig {
  resolved: ResolvedConfig;
  catalogue: RuleCatalogue;
  /** Those that apply to the file. */
  overrides: JsonObject[];
}

/** Reads and spells the rule settings of one project. */
export class ProjectRules {
  readonly #oxlint: Oxlint;
  readonly #configs: Configs;
  readonly #stage: Stage;
  readonly #resolved = new Map<Config | null, Promise<ResolvedConfig>>();
  readonly #effective = new Map<string, EffectiveRules>();
  readonly #environments = new Map<string, LintEnvironment>();
  #catalogue: Promise<RuleCatalogue> | undefined;

  constructor(oxlint: Oxlint, configs: Configs, stage: Stage) {
    this.#oxlint = oxlint;
    this.#configs = configs;
    this.#stage = stage;
  }

  async effective(file: string): Promise<EffectiveRules> {
    const { resolved, catalogue, overrides } = await this.at(file);
    const id = stableJson([resolved.config?.file, overrides.map(({ files, rules }) => [files, rules])]);
    const rules = this.#effective.get(id) ?? effectiveRules(resolved, overrides, catalogue);
    this.#effective.set(id, rules);
    return rules;
  }

  async environment(file: string): Promise<LintEnvironment> {
    const written = await this.#asWritten(this.#configs.governing(file));
    const overrides = matchingOverrides(written, path.resolve(this.#oxlint.runner.cwd, file));
    const id = JSON.stringify([written.config?.file, overrides.map(({ files }) => files)]);
    const environment = this.#environments.get(id) ?? environmentOf(written, overrides, this.#oxlint.args);
    this.#environments.set(id, environment);
    return environment;
  }

  /** A JS plugin lists its rules nowhere, so only those that the config names are known. */
  async describe(rule: string, file: string): Promise<RuleDescription | null> {
    const { resolved, catalogue, overrides } = await this.at(file);
    if (catalogue.isBuiltInPlugin(pluginOf(rule))) return catalogue.describe(rule);
    const named = [...resolved.written, ...overrides].flatMap((section) =>
      Object.keys(objectAt(section, "rules")),
    );
    return named.map(ruleKey).includes(rule) ? { rule, options: [], fillers: [] } : null;
  }

  /** A rule's name and setting, as a config spells them. A bare level would reset the options that the file has. */
  async spell({ rule, severity, options }: Omit<RuleChange, "kind">, file: string): Promise<[string, Json]> {
    if (severity === "info") throw new UsageError("oxlint has no info level.", "Use warning or error.");
    const { catalogue } = await this.at(file);
    const level = severity === "warning" ? "warn" : severity;
    const kept = options ?? (await this.effective(file)).rules[catalogue.canonical(rule)]?.options ?? [];
    return [spellRule(rule), kept.length === 0 || level === "off" ? level : [level, ...kept]];
  }

  /** An entry for `overrides` that gives the file these settings. */
  async overrideFor(settings: readonly RuleOverride[], file: string): Promise<JsonObject> {
    const { resolved, catalogue, overrides } = await this.at(file);
    const rules = await Promise.all(settings.map((setting) => this.spell(setting, file)));
    const enabled = enabledPlugins([resolved.printed, ...overrides]);
    const needed = new Set(settings.map(({ rule }) => pluginOf(catalogue.canonical(rule))));
    const missing = [...needed].filter((plugin) => catalogue.isBuiltInPlugin(plugin) && !enabled.has(plugin));
    // Naming plugins replaces the default ones, and an override's rules count only for the plugins it names.
    const plugins = [...enabled, ...missing].filter((plugin) => plugin !== "eslint").map(spellPlugin);
    const named = missing.length > 0 || overrides.some((entry) => entry["plugins"]);
    return { ...(named ? { plugins } : {}), rules: Object.fromEntries(rules) };
  }

  /** Whether one of these rules needs type information, which the config does not ask for. */
  async lackTypes(settings: readonly { rule: string }[], file: string): Promise<boolean> {
    if (settings.length === 0) return false;
    const { resolved, catalogue } = await this.at(file);
    return !resolved.typeAware && settings.some(({ rule }) => catalogue.needsTypes(rule));
  }

  async at(file: string): Promise<FileConfig> {
    const config = this.#configs.governing(file);
    const resolving = this.#resolved.get(config) ?? this.#resolve(config);
    this.#resolved.set(config, resolving);
    const [resolved, catalogue] = await Promise.all([
      resolving,
      (this.#catalogue ??= loadCatalogue(this.#oxlint)),
    ]);
    return {
      resolved,
      catalogue,
      overrides: matchingOverrides(resolved, path.resolve(this.#oxlint.runner.cwd, file)),
    };
  }

  async #resolve(config: Config | null): Promise<ResolvedConfig> {
    const { runner } = this.#oxlint;
    const configs = this.#configs;
    const root = configs.governing("any");
    // It prints the config of the folder that it runs in, whatever file it is given.
    const folder = config && config !== root ? path.relative(runner.cwd, path.dirname(config.file)) : "";
    const print = (site: Site): Promise<string> =>
      runOxlint(this.#oxlint, { ...site, cwd: path.join(site.cwd, folder) }, ["--print-config"]);
    const edits = await editsWithoutPlugins(configs, runner.cwd, [path.join(folder, "any")]);
    const stdout = await (edits.size > 0
      ? this.#stage.with(edits, print)
      : print({ cwd: runner.cwd, unmirror: (text) => text }));
    const printed = unwrapOptions(objectAt(runner.parseJson(PrintedSchema, jsonIn(stdout, /^\{/m))));
    const followsImports =
      enabledPlugins([printed]).has("import") ||
      (config !== root && (await this.at("any")).resolved.followsImports);
    return { ...(await this.#asWritten(config)), printed, followsImports };
  }

  /** All that is known without a run of Oxlint. */
  async #asWritten(config: Config | null): Promise<ResolvedConfig> {
    const root = await this.#configs.layers(this.#configs.governing("any"));
    const options = root.map((layer) => objectAt(layer, "options")).reduce(mergeJson, {});
    const typeAware = this.#oxlint.args.includes("--type-aware") || options["typeAware"] === true;
    return {
      config,
      printed: {},
      followsImports: false,
      written: await this.#configs.layers(config),
      typeAware,
      options,
    };
  }
}

import path from "node:path";
import { type JsonObject, mergeJson } from "@concord/core";
import { isEslintrc } from "../config-names.ts";
import type { FileConfig, Instance, InstanceOptions, Rule } from "./api.ts";

interface Extracted {
  rules: Record<string, unknown[]>;
  parserOptions: Record<string, unknown>;
  env: Record<string, boolean>;
  globals: Record<string, unknown>;
  settings: Record<string, unknown>;
  processor: unknown;
  reportUnusedDisableDirectives?: boolean;
}

type Environments = ReadonlyMap<string, { globals?: Record<string, unknown> }>;

interface ConfigArray extends Array<{ name: string; filePath: string }> {
  pluginRules: ReadonlyMap<string, Rule>;
  pluginEnvironments: Environments;
  extractConfig(file: string): Extracted;
  isAdditionalTargetPath(file: string): boolean;
}

interface Factory {
  getConfigArrayForFile(file: string, options?: { ignoreNotFoundError: boolean }): ConfigArray;
}

interface Legacy extends Pick<Instance, "lintText"> {
  isPathIgnored(file: string): Promise<boolean>;
}

interface LegacyModule {
  ESLint?: new (options: object) => Legacy;
  LegacyESLint: new (options: object) => Legacy;
  getESLintPrivateMembers(instance: Legacy): { cliEngine: object };
}

/**
 * ESLint under `.eslintrc`, made to answer as it does under a flat config. Its public API tells neither which
 * files a run would take nor which configs apply, so this reads the internals, which no longer change.
 */
export class EslintrcInstance implements Instance {
  readonly #eslint: Legacy;
  readonly #factory: Factory;
  readonly #builtIn: ReadonlyMap<string, Rule>;
  readonly #environments: Environments;
  readonly #extensions: readonly string[] | undefined;
  readonly #cwd: string;
  readonly #configs = new WeakMap<Extracted, FileConfig>();

  constructor(
    require: NodeJS.Require,
    major: number,
    { ruleFilter: _unknownToIt, overrideConfig = [], ...options }: InstanceOptions,
  ) {
    const api = require(
      major === 8 ? "./lib/eslint/eslint.js" : "./lib/eslint/legacy-eslint.js",
    ) as LegacyModule;
    const engines = require("./lib/cli-engine/cli-engine.js") as {
      getCLIEngineInternalSlots(engine: object): { configArrayFactory: Factory };
    };
    const entries = JSON.parse(JSON.stringify(overrideConfig)) as JsonObject[];
    this.#eslint = new (api.ESLint ?? api.LegacyESLint)({
      ...options,
      overrideConfig: entries.reduce(mergeJson, {}),
    });
    this.#environments = (
      require("@eslint/eslintrc") as { Legacy: { environments: Environments } }
    ).Legacy.environments;
    this.#factory = engines.getCLIEngineInternalSlots(
      api.getESLintPrivateMembers(this.#eslint).cliEngine,
    ).configArrayFactory;
    this.#builtIn = require("./lib/rules/index.js") as ReadonlyMap<string, Rule>;
    this.#extensions = options["extensions"] as string[] | undefined;
    this.#cwd = String(options["cwd"]);
  }

  async lintText(
    text: string,
    options: { filePath: string; warnIgnored: boolean },
  ): Promise<{ messages: unknown[] }[]> {
    if (this.#isTarget(options.filePath)) return this.#eslint.lintText(text, options);
    return [
      {
        messages: [{ severity: 1, message: "File ignored because no matching configuration was supplied." }],
      },
    ];
  }

  async calculateConfigForFile(file: string): Promise<FileConfig | undefined> {
    const array = this.#factory.getConfigArrayForFile(file);
    if (!this.#isTarget(file) || (await this.#eslint.isPathIgnored(file))) return undefined;
    const extracted = array.extractConfig(file);
    const config = this.#configs.get(extracted) ?? {
      rules: extracted.rules,
      settings: extracted.settings,
      processor: extracted.processor,
      linterOptions: { reportUnusedDisableDirectives: extracted.reportUnusedDisableDirectives },
      languageOptions: {
        parserOptions: extracted.parserOptions,
        sourceType: extracted.parserOptions["sourceType"] ?? "script",
        globals: this.#globalsOf(extracted, array),
      },
      lookUpRule: (id: string) => array.pluginRules.get(id) ?? this.#builtIn.get(id),
    };
    this.#configs.set(extracted, config);
    return config;
  }

  /** The nearest one. What a config extends has " » " in its name. */
  async findConfigFile(file: string = path.join(this.#cwd, "any.js")): Promise<string | undefined> {
    const array = this.#factory.getConfigArrayForFile(file, { ignoreNotFoundError: true });
    return array.findLast(({ name, filePath }) => !name.includes(" » ") && isEslintrc(filePath))?.filePath;
  }

  #globalsOf({ env, globals }: Extracted, array: ConfigArray): Record<string, unknown> {
    const named = Object.keys(env)
      .filter((name) => env[name])
      .flatMap((name) =>
        Object.entries((array.pluginEnvironments.get(name) ?? this.#environments.get(name))?.globals ?? {}),
      );
    return { ...Object.fromEntries(named), ...globals };
  }

  /** What `eslint .` takes: `--ext`, or else `.js` files and those that an override names. */
  #isTarget(file: string): boolean {
    if (this.#extensions)
      return this.#extensions.some((extension) => file.endsWith(extension.replace(/^\.?/, ".")));
    const array = this.#factory.getConfigArrayForFile(file, { ignoreNotFoundError: true });
    return file.endsWith(".js") || array.isAdditionalTargetPath(file);
  }
}

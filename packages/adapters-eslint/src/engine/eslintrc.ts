import path from "node:path";
import { isEslintrc } from "../config-names.ts";
import type { FileConfig, Instance, InstanceOptions, Rule } from "./api.ts";

interface Extracted {
  rules: Record<string, unknown[]>;
  parserOptions: Record<string, unknown>;
}

interface ConfigArray extends Array<{ name: string; filePath: string }> {
  pluginRules: ReadonlyMap<string, Rule>;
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
    // A named config stands in place of those that ESLint would find, and not on top of them.
    const alone = options["overrideConfigFile"] === undefined ? {} : { useEslintrc: false };
    this.#eslint = new (api.ESLint ?? api.LegacyESLint)({
      ...options,
      ...alone,
      overrideConfig: overrideConfig.at(-1),
    });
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
      languageOptions: { parserOptions: extracted.parserOptions },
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

  /** What `eslint .` takes: `--ext`, or else `.js` files and those that an override names. */
  #isTarget(file: string): boolean {
    if (this.#extensions)
      return this.#extensions.some((extension) => file.endsWith(extension.replace(/^\.?/, ".")));
    const array = this.#factory.getConfigArrayForFile(file, { ignoreNotFoundError: true });
    return file.endsWith(".js") || array.isAdditionalTargetPath(file);
  }
}

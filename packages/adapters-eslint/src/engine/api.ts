// The part of ESLint's Node API that the worker uses. The project's copy is loaded at run time.
import { createRequire } from "node:module";
import path from "node:path";
import type { Setup } from "../protocol.ts";

export interface Rule {
  meta?: { schema?: unknown; defaultOptions?: unknown[] };
}

export interface FileConfig {
  rules?: Record<string, unknown[]>;
  plugins?: Record<string, { rules?: Record<string, Rule> }>;
  language?: { visitorKeys?: Record<string, unknown> };
  languageOptions?: { parserOptions?: Record<string, unknown> };
}

export interface Instance {
  lintText(
    text: string,
    options: { filePath: string; warnIgnored: boolean },
  ): Promise<{ messages: unknown[] }[]>;
  calculateConfigForFile(file: string): Promise<FileConfig | undefined>;
  findConfigFile(file?: string): Promise<string | undefined>;
}

export type RuleFilter = (rule: { ruleId: string; severity: number }) => boolean;

export interface InstanceOptions {
  overrideConfig?: object[];
  ruleFilter?: RuleFilter;
  [option: string]: unknown;
}

export interface Api {
  ESLint: new (options: InstanceOptions) => Instance;
  /** What ESLint's own command would construct it with. */
  options: InstanceOptions;
}

interface Parser {
  parse(args: readonly string[]): object;
}

export async function loadApi({ folder, cwd, configFile, args }: Setup): Promise<Api> {
  const require = createRequire(path.join(folder, "package.json"));
  const { ESLint } = require(folder + path.sep + mainOf(require("./package.json"))) as Pick<Api, "ESLint">;
  const translated = args.length === 0 ? {} : await translate(require, args);
  const config = configFile === undefined ? {} : { overrideConfigFile: path.resolve(cwd, configFile) };
  return { ESLint, options: { ...translated, ...config, cwd } };
}

function mainOf(manifest: unknown): string {
  return (manifest as { main: string }).main;
}

/** ESLint has no public way to read its flags, so this borrows the two modules that its command uses. */
async function translate(require: NodeJS.Require, args: readonly string[]): Promise<InstanceOptions> {
  let modules: [(flat: boolean) => Parser, (flags: object, kind: string) => Promise<InstanceOptions>];
  try {
    modules = [
      require("./lib/options.js"),
      require("./lib/shared/translate-cli-options.js"),
    ] as typeof modules;
  } catch {
    throw new Error("Further arguments cannot be passed to this version of ESLint. Put them in its config.");
  }
  const [createParser, translateOptions] = modules;
  const options = await translateOptions(createParser(true).parse(["node", "eslint", ...args]), "flat");
  return { ...options, cache: false, concurrency: "off" };
}

export function findRule(config: FileConfig, id: string): Rule | undefined {
  const cut = id.startsWith("@") ? id.lastIndexOf("/") : id.indexOf("/");
  const rules = config.plugins?.[cut === -1 ? "@" : id.slice(0, cut)]?.rules;
  const name = id.slice(cut + 1);
  // The core rules are behind a proxy that only answers `in` and reads.
  return rules && name in rules ? rules[name] : undefined;
}

import { existsSync } from "node:fs";
import { createRequire, register } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { FLAT_NAMES, isEslintrc } from "../config-names.ts";
import type { Setup } from "../protocol.ts";
import type { Api, Instance, InstanceOptions } from "./api.ts";
import { translateArguments } from "./arguments.ts";
import { EslintrcInstance } from "./eslintrc.ts";

type Constructor = new (options: object) => Instance;

function foundAbove(folder: string, names: readonly string[]): boolean {
  const parent = path.dirname(folder);
  return (
    names.some((name) => existsSync(path.join(folder, name))) ||
    (parent !== folder && foundAbove(parent, names))
  );
}

/** The choice that ESLint's own command makes, except that a named config is read as what it is. */
function usesEslintrc({ cwd, configFile }: Setup, major: number): boolean {
  if (major > 9) return false;
  if (configFile !== undefined) return isEslintrc(configFile);
  const setting = process.env["ESLINT_USE_FLAT_CONFIG"];
  if (setting === "true" || setting === "false") return setting === "false";
  return major === 8 && !foundAbove(cwd, FLAT_NAMES.slice(0, 3));
}

export async function loadApi(setup: Setup): Promise<Api> {
  const { folder, cwd, configFile, args } = setup;
  const major = Number.parseInt(setup.version);
  const require = createRequire(path.join(folder, "package.json"));
  if (setup.foreign) bridgeImports(setup);
  const eslintrc = usesEslintrc(setup, major);
  const config = configFile === undefined ? {} : { overrideConfigFile: path.resolve(cwd, configFile) };
  // A named config stands in place of the `.eslintrc` files, where ESLint's own flag puts it on top of them.
  const alone = eslintrc && configFile !== undefined && !setup.configAsFlag ? { useEslintrc: false } : {};
  const options = { ...(await translateArguments(require, args, eslintrc)), ...config, ...alone, cwd };
  if (eslintrc) return { options, eslintrc, create: (given) => new EslintrcInstance(require, major, given) };
  if (major > 8) {
    const { ESLint } = require("./lib/api.js") as { ESLint: Constructor };
    return { options, eslintrc, create: (given) => new ESLint(given) };
  }
  const { FlatESLint } = require("./lib/unsupported-api.js") as { FlatESLint: Constructor };
  return {
    options,
    eslintrc,
    create: ({ ruleFilter: _unknownToIt, ...given }: InstanceOptions) => new FlatESLint(given),
  };
}

/**
 * A copy of ESLint from elsewhere and the project import from each other: it needs the project's `jiti` for a
 * TypeScript config, and the config needs its `eslint/config`. Each is tried only where an import fails.
 */
function bridgeImports({ folder, cwd }: Setup): void {
  const homes = [cwd, folder].map((home) => pathToFileURL(path.join(home, "package.json")).href);
  const hooks = `export async function resolve(name, context, next) {
    try { return await next(name, context); } catch (error) {
      if (!/^(eslint|jiti)(\\/|$)/.test(name)) throw error;
      for (const parentURL of ${JSON.stringify(homes)}) {
        try { return await next(name, { ...context, parentURL }); } catch {}
      }
      throw error;
    }
  }`;
  register(`data:text/javascript,${encodeURIComponent(hooks)}`);
}

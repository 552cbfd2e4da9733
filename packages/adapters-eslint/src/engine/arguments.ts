import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import type { InstanceOptions } from "./api.ts";

type Flags = Record<string, unknown>;
type CreateParser = (flat: boolean) => { parse(args: readonly string[]): Flags };
type Translate = (flags: Flags, kind: string) => Promise<InstanceOptions> | InstanceOptions;

/** Later versions keep the translation in a module of its own. Earlier ones keep it private in their command. */
function translationIn(require: NodeJS.Require): Translate {
  const cli = require.resolve("./lib/cli.js");
  const source = readFileSync(cli, "utf8");
  if (!source.includes("function translateOptions"))
    return require("./lib/shared/translate-cli-options.js") as Translate;
  const load = compileFunction(`${source}\nreturn translateOptions;`, ["require", "module", "__dirname"]);
  return (load as (...parameters: unknown[]) => Translate)(createRequire(cli), {}, path.dirname(cli));
}

/** ESLint has no public way to read its flags, so this borrows the code that its command uses. */
export async function translateArguments(
  require: NodeJS.Require,
  args: readonly string[],
  eslintrc: boolean,
): Promise<InstanceOptions> {
  if (args.length === 0) return {};
  const parser = require("./lib/options.js") as CreateParser | ReturnType<CreateParser>;
  const flags = (typeof parser === "function" ? parser(!eslintrc) : parser).parse([
    "node",
    "eslint",
    ...args,
  ]);
  const { concurrency: _threads, ...options } = await translationIn(require)(
    flags,
    eslintrc ? "eslintrc" : "flat",
  );

  return { ...options, cache: false, overrideConfig: [options.overrideConfig ?? []].flat() };
}

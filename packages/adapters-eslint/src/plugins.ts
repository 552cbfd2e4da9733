import path from "node:path";
import { codeBlocks } from "@concord/adapter-kit";
import { pluginPrefix, type RuleExample, type RuleOrigin } from "@concord/core";
import { findPackage, projectPath, readText } from "@concord/host";
import * as v from "valibot";
import { PluginsSchema } from "./answers.ts";
import { Client } from "./client.ts";

type Described = v.InferOutput<typeof PluginsSchema>[string];

const HOMES: Readonly<Record<string, string>> = {
  "typescript-eslint.io": "@typescript-eslint/eslint-plugin",
  "eslint.style": "@stylistic/eslint-plugin",
};

/** The packages that a rule may come from, the best evidence first: what its plugin and its docs say, then its prefix. */
function packagesOf({ prefix, name, url }: Described): string[] {
  const conventional = (short: string): string[] =>
    short.startsWith("@")
      ? [short.includes("/") ? short.replace("/", "/eslint-plugin-") : `${short}/eslint-plugin`]
      : [`eslint-plugin-${short}`, `@${short}/eslint-plugin`];
  const fromDocs =
    HOMES[URL.canParse(url) ? new URL(url).host : ""] ?? /\/(eslint-plugin-[\w-]+)\//.exec(url)?.[1];
  const named = [name, fromDocs ?? ""].filter((one) => pluginPrefix(one) !== null);
  return [
    ...named,
    ...named.flatMap((one) => conventional(pluginPrefix(one) ?? "")),
    ...conventional(prefix),
  ];
}

function originOf(cwd: string, rule: string, described: Described): RuleOrigin {
  const { prefix, file, layout, needsTypes } = described;
  const installed = (name: string): boolean => findPackage(name, cwd) !== null;
  // Oxlint's makers publish ESLint's own rules as a plugin.
  if (prefix === "")
    return { id: rule, specifier: ["oxlint-plugin-eslint"].find(installed) ?? null, layout, needsTypes };
  if (file !== "") return { id: rule, specifier: `./${projectPath(cwd, file)}`, layout, needsTypes };
  const packages = packagesOf(described);
  const usual = pluginPrefix(packages[0] ?? "") ?? prefix;
  const specifier = packages.find((name) => name.includes("eslint-plugin") && installed(name)) ?? null;
  return { id: usual + rule.slice(prefix.length), specifier, layout, needsTypes };
}

export async function ruleOrigins(
  client: Client,
  cwd: string,
  paths: readonly string[],
): Promise<Record<string, RuleOrigin>> {
  const rules = await client.ask({ kind: "plugins", paths }, PluginsSchema);
  return Object.fromEntries(
    Object.entries(rules).map(([rule, described]) => [rule, originOf(cwd, rule, described)]),
  );
}

/** From the page of a rule, where its plugin ships its documentation. A block that sets options is left out. */
export function examplesOf(cwd: string, origin: RuleOrigin | undefined): RuleExample[] {
  const folder = origin?.specifier ? findPackage(origin.specifier, cwd)?.folder : undefined;
  const page =
    folder && readText(path.join(folder, "docs", "rules", `${path.posix.basename(origin?.id ?? "")}.md`));
  const plain = (page ?? "").replace(/^\/\* ?eslint [\w@/-]+: ?["']?\w+["']? ?\*\/$/gm, "");
  return codeBlocks(plain).filter(({ text }) => !/\/[*/] ?eslint/.test(text));
}

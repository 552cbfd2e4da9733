// npm run catalogue: asks the tools under fixtures/ which of their rules stand for which ESLint rules.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { groupBy } from "@concord/core";
import { createScratch, mapConcurrently } from "@concord/host";
import { fixturePath, repositoryPath, type ToolSet, toolSets } from "@concord/testing";
import * as v from "valibot";

const PLUGINS = {
  "@typescript-eslint": "typescript-eslint",
  "@next/next": "@next/eslint-plugin-next",
  ...Object.fromEntries(
    ["import", "jest", "jsx-a11y", "n", "promise", "react", "react-hooks", "unicorn", "vue"].map((name) => [
      name,
      `eslint-plugin-${name}`,
    ]),
  ),
};

/** The ESLint prefixes of each Oxlint scope whose name differs, or that several plugins share. */
const OXLINT_SCOPES: Record<string, string[]> = {
  eslint: [""],
  jsx_a11y: ["jsx-a11y/"],
  nextjs: ["@next/next/"],
  node: ["n/"],
  oxc: [],
  react: ["react/", "react-hooks/"],
  react_perf: ["react-perf/"],
  typescript: ["@typescript-eslint/"],
};

const Rules = v.object({ rules: v.record(v.string(), v.unknown()) });
const Plugin = v.union([Rules, v.object({ plugin: Rules }), v.object({ default: Rules })]);
const Core = v.object({ builtinRules: v.object({ keys: v.function() }) });
const OxlintRules = v.array(v.object({ scope: v.string(), value: v.string() }));
const BiomeConfig = v.object({ linter: v.optional(Rules) });

const run = promisify(execFile);
const requireIn = (tools: string): NodeJS.Require =>
  createRequire(fixturePath(`tools-${tools}`, "package.json"));
const installed = (set: ToolSet, name: string): string =>
  realpathSync(fixturePath(`tools-${set}`, "node_modules", name));

function coreRules(set: ToolSet): string[] {
  const loaded: unknown = requireIn(set)("eslint/use-at-your-own-risk");
  v.assert(Core, loaded);
  return [...(loaded.builtinRules.keys() as Iterable<string>)];
}

async function pluginRules(prefix: string, name: string): Promise<string[]> {
  const loaded = v.parse(Plugin, await import(pathToFileURL(requireIn("plugins").resolve(name)).href));
  const { rules } = "rules" in loaded ? loaded : "plugin" in loaded ? loaded.plugin : loaded.default;
  return Object.keys(rules).map((rule) => `${prefix}/${rule}`);
}

/** Oxlint names its rules after their sources, and has no mark for a loose port. */
async function oxlintPairs(set: ToolSet, known: ReadonlySet<string>): Promise<[string, string][]> {
  const bin = path.join(installed(set, "oxlint"), "bin", "oxlint");
  const { stdout } = await run(process.execPath, [bin, "--rules", "-f", "json"], { cwd: fixturePath() });
  const rules = v.parse(OxlintRules, JSON.parse(stdout));
  const keys = new Set(rules.map(({ scope, value }) => `${scope}/${value}`));
  return rules.flatMap(({ scope, value }) => {
    const spellings = (OXLINT_SCOPES[scope] ?? [`${scope}/`]).map((prefix) => prefix + value);
    const ids = spellings.length > 1 ? spellings.filter((id) => known.has(id)) : spellings;
    // A typescript-eslint extension of a core rule is folded into that rule.
    const extension = `@typescript-eslint/${value}`;
    if (scope === "eslint" && known.has(extension) && !keys.has(`typescript/${value}`)) ids.push(extension);
    return ids.map((id): [string, string] => [id, `${scope}/${value}`]);
  });
}

/** The Biome rules that `biome migrate eslint` writes for one id. A run on many ids names no pairs. */
async function migrate(binary: string, cwd: string, id: string, flags: string[]): Promise<string[]> {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(path.join(cwd, "biome.json"), "{}");
  writeFileSync(path.join(cwd, ".eslintrc.json"), JSON.stringify({ rules: { [id]: "error" } }));
  await run(binary, ["migrate", "eslint", "--write", "--include-nursery", ...flags], { cwd });
  const { linter } = v.parse(BiomeConfig, JSON.parse(readFileSync(path.join(cwd, "biome.json"), "utf8")));
  return Object.values(linter?.rules ?? {}).flatMap((group) =>
    typeof group === "object" && group !== null ? Object.keys(group) : [],
  );
}

async function biomePairs(set: ToolSet, ids: readonly string[]): Promise<[string, string][]> {
  const binary = createRequire(path.join(installed(set, "@biomejs/biome"), "package.json")).resolve(
    `@biomejs/cli-${process.platform}-${process.arch}/biome${process.platform === "win32" ? ".exe" : ""}`,
  );
  const scratch = createScratch();
  const pairs = await mapConcurrently(ids, availableParallelism(), async (id) => {
    const cwd = path.join(scratch.folder, encodeURIComponent(id));
    const all = await migrate(binary, cwd, id, ["--include-inspired"]);
    const exact = all.length === 0 ? [] : await migrate(binary, cwd, id, []);
    return all.map((rule): [string, string] => [id, exact.includes(rule) ? rule : `${rule} ~`]);
  });
  scratch.remove();
  return pairs.flat();
}

/** Where the versions disagree on how close a pair is, the later one decides. */
function lines(pairs: readonly [string, string][]): string[] {
  const unique = new Map(pairs.map(([id, rule]) => [`${id} ${rule.replace(" ~", "")}`, `${id} ${rule}`]));
  return [...unique.values()].toSorted();
}

/** One line for each plugin, which keeps the file short. Review it with `git diff --word-diff`. */
function layOut(table: readonly string[]): string {
  const byPlugin = groupBy(table, (pair) => /^\S+?\//.exec(pair)?.[0]);
  return [...byPlugin.values()].map((pairs) => pairs.join("  ")).join("\n");
}

const plugins = await Promise.all(Object.entries(PLUGINS).map(([prefix, name]) => pluginRules(prefix, name)));
const known = new Set([...toolSets.flatMap(coreRules), ...plugins.flat()]);
const oxlint: [string, string][] = [];
const biome: [string, string][] = [];
for (const set of toolSets) oxlint.push(...(await oxlintPairs(set, known)));
// Oxlint's catalogue also names the rules of plugins that are not installed here: jsdoc, vitest, react-perf.
const ids = [...new Set([...known, ...oxlint.map(([id]) => id)])];
for (const set of toolSets) biome.push(...(await biomePairs(set, ids)));

const tables = Object.entries({ biome: lines(biome), oxlint: lines(oxlint) });
writeFileSync(
  repositoryPath("packages/matcher/src/catalogue/pairs.generated.ts"),
  [
    "// Written by scripts/generate-catalogue.ts. Corrections go in hand-kept.ts.",
    "export const GENERATED_PAIRS: Readonly<Record<string, string>> = {",
    ...tables.map(([tool, table]) => `  ${tool}: \`\n${layOut(table)}\n\`,`),
    "};\n",
  ].join("\n"),
);
for (const [tool, table] of tables)
  console.log(`${tool}: ${table.length} pairs, from ${ids.length} ESLint rules`);

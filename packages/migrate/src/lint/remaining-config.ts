import path from "node:path";
import { scopeGlobs } from "@concord/adapter-kit";
import { type Assessment, SUPPORTING } from "@concord/audit";
import { compareText, type ConfigEdit, configFile, type JsonObject } from "@concord/core";
import { projectPath } from "@concord/host";
import { type Overlay, scriptSettings, withEdits } from "@concord/sides";
import gte from "semver/functions/gte.js";
import type { Split } from "./split.ts";

export const REMAINING_NAME = /(?:^|\/)(?:eslint\.remaining\.config\.m[jt]s|\.eslintrc\.remaining\.json)$/;
/** The name of the entry that a config gets where it is extended in place. */
export const MOVED_ENTRY = "rules that moved to another linter";

export interface Remaining {
  edits: Overlay;
  /** The config that ESLint is to be given. Null where its own configs were extended. */
  file: string | null;
  note?: string;
}

export interface Remainder {
  assessment: Assessment;
  split: Split;
  /** New files, which the old rules were never meant for. */
  created: string[];
  /** Whether a member's script runs ESLint from its own folder. */
  fromMembers: boolean;
}

const list = (items: readonly string[]): string =>
  `[${items.map((item) => JSON.stringify(item)).join(", ")}]`;

/** The globs of the files that only ESLint checks, with the blocks of code in them. */
function keptGlobs({ assessment, split }: Remainder): string[] {
  const kept = new Set(split.files);
  const spare = assessment.groups.flatMap(({ candidate, files }) =>
    candidate ? files.filter((file) => !kept.has(file)) : [],
  );
  return scopeGlobs({ paths: split.files, spare }, []).flatMap((glob) =>
    glob.endsWith(".md") ? [glob, `${glob}/**`] : glob,
  );
}

function flatText(original: string, file: string, remainder: Remainder): string {
  const { assessment, split, created, fromMembers } = remainder;
  const { title } = assessment.session.candidate.definition;
  const supporting = [...assessment.rulings.keys()].filter((rule) => SUPPORTING.test(rule));
  const globs = keptGlobs(remainder);
  return [
    `// What ESLint still checks. ${title} checks the other rules of ${original}.`,
    `import original from ${JSON.stringify(original.startsWith(".") && original.includes("/") ? original : `./${original}`)};`,
    "",
    "const remaining = new Set([",
    ...[...split.staying.keys(), ...supporting]
      .toSorted(compareText)
      .map((rule) => `  ${JSON.stringify(rule)},`),
    "]);",
    "",
    "// The plugins stay loaded, so that comments which name their rules still work.",
    "const entries = [await original].flat(Infinity);",
    "const moved = entries.flatMap((entry) => Object.keys(entry.rules ?? {})).filter((rule) => !remaining.has(rule));",
    "",
    "export default [",
    "  ...entries,",
    `  { ignores: ${list([file, ...created])} },`,
    ...(globs.length > 0 ? [`  // ${title} does not check these files, so they keep every rule.`] : []),
    `  { ${globs.length > 0 ? `ignores: ${list(globs)}, ` : ""}rules: Object.fromEntries(moved.map((rule) => [rule, "off"])) },`,
    ...(split.unusedDirectives === "baseline"
      ? []
      : ["  { linterOptions: { reportUnusedDisableDirectives: false } },"]),
    fromMembers ? "].map((entry) => ({ basePath: import.meta.dirname, ...entry }));" : "];",
    "",
  ].join("\n");
}

function movedRules({ assessment, split }: Remainder): JsonObject {
  const moved = [...assessment.rulings.keys()].filter(
    (rule) => !split.staying.has(rule) && !SUPPORTING.test(rule),
  );
  return Object.fromEntries(moved.map((rule) => [rule, "off"]));
}

/** ESLint puts a named `.eslintrc` on top of those that it finds. */
function eslintrcText(remainder: Remainder, base: string | undefined): string {
  const [rules, excludedFiles] = [movedRules(remainder), keptGlobs(remainder)];
  const config = {
    ...(base !== undefined && { extends: [`./${base}`] }),
    ...(remainder.split.unusedDirectives !== "baseline" && { reportUnusedDisableDirectives: false }),
    ...(excludedFiles.length > 0 ? { overrides: [{ files: ["*"], excludedFiles, rules }] } : { rules }),
  };
  return `${JSON.stringify(config, null, 2)}\n`;
}

export async function remainingConfig(remainder: Remainder): Promise<Remaining> {
  const { session, groups } = remainder.assessment;
  const { cwd } = session.project;
  const { tool, definition } = session.baseline;
  const configs = await tool.configFiles(groups.flatMap(({ files }) => files));
  const [first = ""] = configs;
  if (/eslintrc|\.(?:json|ya?ml)$/.test(path.basename(first))) {
    const named = scriptSettings(cwd, "lint", definition)?.settings.configFile;
    const file = ".eslintrc.remaining.json";
    return { file, edits: new Map([[file, eslintrcText(remainder, named && projectPath(cwd, named))]]) };
  }
  // Globs of a named config start at the folder that ESLint runs in, unless its entries can say otherwise.
  if (
    configs.length === 1 &&
    !first.includes("/") &&
    (!remainder.fromMembers || gte(tool.version, "9.30.0"))
  ) {
    const file = `eslint.remaining.config.${/\.[cm]?ts$/.test(first) ? "mts" : "mjs"}`;
    return { file, edits: new Map([[file, flatText(first, file, remainder)]]) };
  }
  const ignores = keptGlobs(remainder);
  const entry = {
    name: MOVED_ENTRY,
    ...(ignores.length > 0 && { ignores }),
    rules: movedRules(remainder),
    ...(remainder.split.unusedDirectives !== "baseline" && {
      linterOptions: { reportUnusedDisableDirectives: false },
    }),
  };
  const edits = configs.map((file): ConfigEdit => ({
    ...configFile(file),
    action: "append",
    at: [],
    entries: [entry],
  }));
  const note = `One named config cannot stand for ${configs.join(", ")}, so ${configs.length === 1 ? "it is" : "each is"} extended with an entry that turns the moved rules off.`;
  return { file: null, edits: withEdits(cwd, new Map(), edits), note };
}

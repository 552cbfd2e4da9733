import {
  compareText,
  type Linter,
  type LinterDefinition,
  type LintOptions,
  type LintResult,
  type OpenOptions,
  onlyResult,
  ToolError,
} from "@concord/core";
import { locateTool, readOnlyArguments, ToolRunner } from "@concord/adapter-kit";
import { findPackage, projectPath } from "@concord/host";
import { PlanSchema, StringsSchema } from "./answers.ts";
import { type BulkSuppressions, readBulkSuppressions } from "./bulk-suppressions.ts";
import { editsForChanges } from "./changes.ts";
import { Client } from "./client.ts";
import { ESLINTRC_NAMES, FLAT_NAMES } from "./config-names.ts";
import { readDirective } from "./directives.ts";
import { examplesOf, ruleOrigins } from "./plugins.ts";
import type { LintRequest } from "./protocol.ts";
import { skippedState } from "./results.ts";
import { describeRules, effectiveRules, environments } from "./rules.ts";

export const eslint: LinterDefinition = {
  name: "eslint",
  title: "ESLint",
  packageName: "eslint",
  configNames: [...FLAT_NAMES, ...ESLINTRC_NAMES],
  migrations: {},
  commandLine: {
    bin: "eslint",
    valued:
      /^(?:-[cfo]|--(?:config|env|ext|global|parser|parser-options|resolve-plugins-relative-to|rulesdir|plugin|rule|fix-type|ignore-path|ignore-pattern|stdin-filename|max-warnings|output-file|format|report-unused-disable-directives-severity|report-unused-inline-configs|cache-(?:file|location|strategy)|suppress-rule|suppressions-location|flag|concurrency|print-config))$/,
    config: /^(?:-c|--config)$/,
    effective:
      /^--(?:env$|ext$|global|parser|resolve-plugins|rule|plugin|ignore-|report-unused-|suppressions-location|flag|no-(?:eslintrc|config-lookup|ignore|inline-config))/,
    writing: /^--(?:fix|init|suppress-all|suppress-rule|prune-suppressions)$/,
  },
  unusedDirective: /^Unused eslint-(?:dis|en)able/,
  adjustable: ["globals", "settings", "parser", "unusedDirectives"],
  ruleKey: (printed) => printed,
  readDirective,
  open,
};

const WRITING = /^(--(fix|init|suppress-|prune-|output-file)|-o$)/;

async function locate(
  runner: ToolRunner,
  location: string | undefined,
): Promise<{ folder: string; version: string }> {
  const { folder, version } = await locateTool(
    runner,
    { packageName: "eslint", bin: "eslint", supported: ">=8.0.0" },
    location,
  );
  if (folder !== null) return { folder, version };
  const message =
    "The eslint executable that was found belongs to no npm package, so its API cannot be loaded.";
  throw new ToolError({
    kind: "missing-tool",
    tool: runner.name,
    message,
    hint: "Install eslint in the project.",
  });
}

async function lint(
  client: Client,
  bulk: BulkSuppressions | null,
  sources: LintRequest["sources"],
  options: LintOptions,
): Promise<LintResult[]> {
  const { only, bulkSuppressions = true } = options;
  return (await client.lint(sources, options)).map((result) => {
    if (result.state !== "checked") return result;
    const kept = {
      ...result,
      diagnostics: result.diagnostics.filter(({ rule }) => only?.includes(rule) ?? true),
    };
    return bulk && bulkSuppressions ? bulk.apply(kept) : kept;
  });
}

type Questions =
  | "effectiveRules"
  | "describeRules"
  | "environments"
  | "ruleOrigins"
  | "examples"
  | "globs"
  | "fixTexts";

function questions(client: Client, cwd: string): Pick<Linter, Questions> {
  return {
    effectiveRules: (paths) => effectiveRules(client, paths),
    describeRules: (rules, file) => describeRules(client, rules, file),
    environments: (paths) => environments(client, cwd, paths),
    ruleOrigins: (paths) => ruleOrigins(client, cwd, paths),
    async examples(rules, file) {
      const origins = await ruleOrigins(client, cwd, [file]);
      return rules.map((rule) => examplesOf(cwd, origins[rule]));
    },
    // ESLint takes "dist/" for all that the folder holds.
    globs: async () =>
      (await client.ask({ kind: "globs", paths: [] }, StringsSchema)).map((glob) =>
        glob.replace(/\/$/, "/**"),
      ),
    fixTexts: async (sources) =>
      (await client.lint(sources, { fix: true })).map((result) =>
        result.state === "checked" ? (result.fixed ?? "") : result,
      ),
  };
}

async function open(options: OpenOptions): Promise<Linter> {
  const runner = new ToolRunner("eslint", options);
  const args = readOnlyArguments(runner, options.args, WRITING);
  const { folder, version } = await locate(runner, options.location);
  const foreign = findPackage("eslint", runner.cwd)?.folder !== folder;
  const client = new Client(runner, {
    folder,
    version,
    foreign,
    cwd: runner.cwd,
    configFile: options.configFile,
    configAsFlag: options.configAsFlag === true,
    args,
  });
  const bulk = readBulkSuppressions(runner, folder, args);
  const inProject = (file: string): string => projectPath(runner.cwd, file);

  const check = (sources: LintRequest["sources"], lintOptions: LintOptions = {}): Promise<LintResult[]> =>
    lint(
      client,
      bulk,
      sources.map((source) => ({ ...source, path: inProject(source.path) })),
      lintOptions,
    );
  const configFiles = async (paths: readonly string[]): Promise<string[]> =>
    (await client.ask({ kind: "config-files", paths }, StringsSchema)).map(inProject).toSorted(compareText);
  return {
    name: runner.name,
    version,
    suppressionsFile: bulk?.file ?? null,
    configFiles,
    checkFiles: (paths, lintOptions) =>
      check(
        paths.map((file) => ({ path: file })),
        lintOptions,
      ),
    checkTexts: check,
    checkText: async (file, text, lintOptions) =>
      onlyResult(await check([{ path: file, text }], lintOptions)),
    async plan(paths) {
      const skips = await client.ask({ kind: "plan", paths }, PlanSchema);
      const states = skips.map((skipped) =>
        skipped ? skippedState(skipped) : { state: "checked" as const },
      );
      client.requireConfig(states);
      return states.map((state, index) => ({ path: inProject(paths[index] ?? ""), ...state }));
    },
    configEdits: (changes, globs = []) =>
      editsForChanges(
        { cwd: runner.cwd, client, configOf: async (file) => (await configFiles([file]))[0] },
        changes,
        globs,
      ),
    ...questions(client, runner.cwd),
    async close() {
      await runner.close();
      await client.stop();
    },
  };
}

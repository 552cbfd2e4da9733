import path from "node:path";
import { argumentBatches, BatchLinter, runBatches, type Site, Stage } from "@concord/adapter-kit";
import {
  failedState,
  type Linter,
  type LinterDefinition,
  type LintResult,
  listAt,
  type OpenOptions,
  type PlannedFile,
} from "@concord/core";
import { isFile, mapConcurrently, projectPath } from "@concord/host";
import { editsForChanges } from "./changes.ts";
import { editsWithoutPlugins } from "./config-edits.ts";
import { CONFIG_NAMES, Configs } from "./configs.ts";
import { experimentEdits, SUPPRESSIONS } from "./experiment.ts";
import { flowSuspects, withFlowVerdicts } from "./flow.ts";
import { locateOxlint, type Oxlint } from "./installation.ts";
import { originsIn } from "./js-plugins.ts";
import { ProjectRules } from "./project-rules.ts";
import { lintBatch } from "./report.ts";
import { pluginKey, readDirective, ruleKey } from "./rule-names.ts";
import { Search } from "./search.ts";
import { selectedFiles, skippedState } from "./selection.ts";

export const oxlint: LinterDefinition = {
  name: "oxlint",
  title: "Oxlint",
  packageName: "oxlint",
  configNames: CONFIG_NAMES,
  migrations: { eslint: "npx @oxlint/migrate" },
  commandLine: {
    bin: "oxlint",
    valued:
      /^(?:-[cfAWD]|--(?:config|tsconfig|allow|warn|deny|ignore-path|ignore-pattern|max-warnings|format|threads|report-unused-disable-directives-severity))$/,
    config: /^(?:-c|--config)$/,
    effective:
      /^(?:-[AWD]$|--(?:tsconfig|allow|warn|deny$|ignore-|no-ignore|report-unused-|type-aware|disable-|[\w-]+-plugin$))/,
    writing: /^--(?:fix|fix-suggestions|fix-dangerously|init|suppress-all|prune-suppressions)$/,
  },
  ruleKey,
  readDirective,
  pluginKey,
  unusedDirective: /^Unused \w+-(?:dis|en)able/,
  adjustable: ["globals", "settings", "tsconfigs", "unusedDirectives"],
  open,
};

interface Session {
  tool: Oxlint;
  configs: Configs;
  stage: Stage;
  search: Search;
}

async function open(options: OpenOptions): Promise<Linter> {
  const tool = await locateOxlint(options);
  const { runner } = tool;
  const { cwd } = runner;
  const configs = new Configs(runner, options, !tool.args.includes("--disable-nested-config"));
  const stage = new Stage(runner, [...CONFIG_NAMES, ".gitignore", ".eslintignore"]);
  const rules = new ProjectRules(tool, configs, stage);
  const project = { cwd, configs, rules };
  const session = { tool, configs, stage, search: new Search(tool, options.roots ?? []) };
  const checks = new BatchLinter(runner, stage, {
    ruleKey,
    lint: (site, paths, { fix }) => lint(session, site, paths, fix ? ["--fix"] : []),
    configEdits: (paths, lintOptions) => experimentEdits(project, paths, lintOptions),
    secondLook: { suspects: flowSuspects, merge: withFlowVerdicts },
  });
  return {
    name: runner.name,
    version: tool.version,
    suppressionsFile: isFile(path.join(cwd, SUPPRESSIONS)) ? SUPPRESSIONS : null,
    ...checks.methods(),
    plan: (paths) =>
      plan(
        session,
        paths.map((file) => projectPath(cwd, file)),
      ),
    configFiles: async (paths) => configs.filesFor(paths),
    effectiveRules: (paths) => mapConcurrently(paths, runner.jobs, (file) => rules.effective(file)),
    environments: (paths) => mapConcurrently(paths, runner.jobs, (file) => rules.environment(file)),
    describeRules: (keys, file) => Promise.all(keys.map((key) => rules.describe(key, file))),
    async ruleOrigins(paths) {
      const governing = new Set(paths.map((file) => configs.governing(file)));
      return originsIn((await Promise.all([...governing].map((config) => configs.layers(config)))).flat());
    },
    examples: async (keys) => keys.map(() => []),
    async globs() {
      const overrides = (await configs.layers(configs.governing("any"))).flatMap((layer) =>
        listAt(layer, "overrides"),
      );
      return overrides.flatMap((entry) => listAt(entry, "files")).filter((glob) => typeof glob === "string");
    },
    configEdits: (changes, globs = []) => editsForChanges(project, changes, globs),
    async close() {
      await runner.close();
      await stage.dispose();
    },
  };
}

async function lint(
  { tool, search }: Session,
  site: Site,
  paths: readonly string[],
  flags: readonly string[],
): Promise<LintResult[]> {
  const skips = await search.skips();
  // One at a time, since each run uses every core.
  const results = await runBatches<string, LintResult>(
    argumentBatches(paths.filter((file) => !skips(file))),
    1,
    (files) => lintBatch(tool, site, files, flags),
    (file, error) => ({ path: file, ...failedState(error) }),
  );
  return [...results, ...paths.filter(skips).map((file) => ({ path: file, ...skippedState(site, file) }))];
}

async function plan(
  { tool, configs, stage, search }: Session,
  paths: readonly string[],
): Promise<PlannedFile[]> {
  const { cwd } = tool.runner;
  const project = { cwd, unmirror: (text: string) => text };
  const select = async (site: Site): Promise<Set<string>> => {
    const [skips, batches] = await Promise.all([
      search.skips(),
      mapConcurrently(argumentBatches(paths), 1, (batch) => selectedFiles(tool, site, batch)),
    ]);
    return new Set(batches.flatMap((batch) => [...batch]).filter((file) => !skips(file)));
  };
  const edits = await editsWithoutPlugins(configs, cwd, paths);
  const selected = await (edits.size > 0 ? stage.with(edits, select) : select(project));
  return paths.map((file) => ({
    path: file,
    ...(selected.has(file) ? { state: "checked" } : skippedState(project, file)),
  }));
}

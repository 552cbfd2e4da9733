import {
  failedState,
  groupBy,
  type JsonObject,
  type LintEnvironment,
  type Linter,
  type LinterDefinition,
  type LintOptions,
  type OpenOptions,
} from "@concord/core";
import { argumentBatches, BatchLinter, runBatches, type Site, Stage } from "@concord/adapter-kit";
import { mapConcurrently } from "@concord/host";
import { CONFIG_NAMES, Configs } from "../configs.ts";
import { type Biome, commandLine, locateBiome, PACKAGE_NAME } from "../installation.ts";
import { type FileReport, runBiome } from "../report.ts";
import { RuleResolver } from "./effective-rules.ts";
import { lintResult } from "./results.ts";
import { RuleCatalogue } from "./rule-catalogue.ts";
import { editsForChanges, overrideEdits } from "./rule-config.ts";
import { readDirective, ruleKey } from "./rule-names.ts";
import { enforcedActions, environmentOf, sectionsFor } from "./sections.ts";

export const biomeLinter: LinterDefinition = {
  name: "biome",
  title: "Biome",
  packageName: PACKAGE_NAME,
  configNames: CONFIG_NAMES,
  migrations: { eslint: "npx @biomejs/biome init && npx @biomejs/biome migrate eslint --write" },
  commandLine: commandLine("lint", /^--(?:only$|skip$|vcs-|files-)/),
  unusedDirective: /^Suppression comment (?:has no effect|is not being used)/,
  adjustable: ["globals", "markup"],
  ruleKey,
  readDirective,
  open,
};

async function open(options: OpenOptions): Promise<Linter> {
  const biome = await locateBiome(options);
  const { runner } = biome;
  const configs = new Configs(biome, options.configFile);
  const catalogue = new RuleCatalogue(biome);
  // Biome 1 has no assists.
  const subcommand = configs.isFirstMajor ? "lint" : options.subcommand;
  const resolver = new RuleResolver(runner, configs, catalogue, subcommand);
  const project = { cwd: runner.cwd, configs, catalogue };
  const stage = new Stage(runner, [...CONFIG_NAMES, ".gitignore", ".ignore"]);
  const sections = (file: string): JsonObject[] => sectionsFor(runner.cwd, configs, file);
  const commandFor = (file: string, { overrides = [], fix }: LintOptions & { fix?: true }): string[] => {
    const hasActions =
      Object.keys(enforcedActions(sections(file), subcommand)).length > 0 ||
      overrides.some(({ rule }) => catalogue.isAction(rule));
    return [...(hasActions ? ["check", "--formatter-enabled=false"] : ["lint"]), ...(fix ? ["--write"] : [])];
  };
  const running = (words: typeof commandFor): BatchLinter =>
    new BatchLinter(runner, stage, {
      ruleKey,
      configEdits: (paths, lintOptions) => overrideEdits(project, paths, lintOptions),
      lint: async (site, paths, lintOptions) =>
        (await lintPerConfig({ biome, configs, words: (file) => words(file, lintOptions) }, site, paths)).map(
          (report) => lintResult(site, report),
        ),
    });
  const checks = running(commandFor);
  return {
    name: runner.name,
    version: biome.version,
    suppressionsFile: null,
    ...checks.methods(),
    // Biome cannot list its selection, so the nearest thing is a run of one cheap rule.
    plan: (paths) => running(() => ["lint", "--only=suspicious/noDebugger"]).plan(paths),
    configFiles: async (paths) => configs.filesFor(paths),
    effectiveRules: (paths) => mapConcurrently(paths, runner.jobs, (file) => resolver.resolve(file)),
    describeRules: async (rules) => rules.map((rule) => catalogue.describe(rule)),
    environments: async (paths) => distinctEnvironments(paths.map(sections)),
    ruleOrigins: async () => ({}),
    examples: (rules) => mapConcurrently(rules, runner.jobs, (rule) => catalogue.examples(rule)),
    globs: async () => [],
    configEdits: (changes, globs = []) => editsForChanges(project, changes, globs),
    async close() {
      await runner.close();
      await stage.dispose();
    },
  };
}

function distinctEnvironments(all: readonly JsonObject[][]): LintEnvironment[] {
  const known = new Map<string, LintEnvironment>();
  return all.map((sections) => {
    const id = JSON.stringify(sections.map(({ javascript, html }) => [javascript, html]));
    const environment = known.get(id) ?? environmentOf(sections);
    known.set(id, environment);
    return environment;
  });
}

function lintPerConfig(
  { biome, configs, words }: { biome: Biome; configs: Configs; words: (file: string) => string[] },
  site: Site,
  paths: readonly string[],
): Promise<FileReport[]> {
  const runOf = (file: string): string => `${configs.governing(file)?.file} ${words(file).join()}`;
  const batches = [...groupBy(paths, runOf).values()].flatMap((group) => argumentBatches(group));
  return runBatches<string, FileReport>(
    batches,
    biome.runner.jobs,
    (files) => runBiome(biome, site, words(files[0] ?? ""), files),
    (file, error) => ({ path: file, diagnostics: [], state: failedState(error) }),
  );
}

import {
  compareText,
  type FormatResult,
  type Formatter,
  type FormatterDefinition,
  objectAt,
  type OpenOptions,
  UsageError,
} from "@concord/core";
import { MirrorFormatter } from "@concord/adapter-kit";
import { projectPath } from "@concord/host";
import { CONFIG_NAMES, Configs } from "../configs.ts";
import { commandLine, locateBiome, PACKAGE_NAME } from "../installation.ts";
import { optionEdits } from "./option-edits.ts";
import { editorConfigOf, effectiveOptions } from "./effective-options.ts";
import { languageOf, rowsFor } from "./option-table.ts";
import { Project } from "./project.ts";
import { writeFiles } from "./verdicts.ts";

export const biomeFormatter: FormatterDefinition = {
  name: "biome",
  title: "Biome",
  packageName: PACKAGE_NAME,
  configNames: CONFIG_NAMES,
  migrations: { prettier: "npx @biomejs/biome init && npx @biomejs/biome migrate prettier --write" },
  commandLine: commandLine("format", /^--(?:vcs-|files-|indent-|line-|quote-|semicolons|trailing-commas)/),
  open,
};

const LEFT_OUT = "left out by Biome's config";

async function open(options: OpenOptions): Promise<Formatter> {
  refuseArguments(options.args ?? []);
  const biome = await locateBiome(options);
  const { runner, version } = biome;
  const configs = new Configs(biome, options.configFile);
  const project = new Project(runner.cwd, version, configs);
  const formatter = new MirrorFormatter(runner, {
    configNames: CONFIG_NAMES,
    supportNames: ["package.json", ".editorconfig", ".gitignore", ".ignore", ".git/info/exclude"],
    runKey: (file) => project.governing(file).file,
    configEdits: async (paths, overrides) => project.edits(paths, overrides),
    write: (site, paths) => writeFiles(biome, site, paths),
    whySkipped: async () => ({ state: "ignored", reason: LEFT_OUT }),
    review: (result, text) => review(project, result, text),
  });
  return {
    name: runner.name,
    version,
    suppressions: ["biome-ignore"],
    ...formatter.methods(),
    async configFiles(paths) {
      const onePerConfig = new Map(paths.map((file) => [project.governing(file).file, file]));
      const files = [...onePerConfig.values()];
      const lists = new Set(files.flatMap((file) => editorConfigOf(project, file) ?? []));
      return [
        ...configs.filesFor(files),
        ...[...lists].map((file) => projectPath(runner.cwd, file)),
      ].toSorted(compareText);
    },
    effectiveOptions: async (paths) => effectiveOptions(project, biome.args, paths),
    optionEdits: async (changes) => optionEdits(project, changes),
  };
}

/** Biome runs with `--write`, so no argument may lead it out of the mirror. */
function refuseArguments(args: readonly string[]): void {
  const isValue = (index: number): boolean =>
    /^--[^=]+$/.test(args[index - 1] ?? "") && /^[\w-]+$/.test(args[index] ?? "");
  const refused = args.find((argument, index) =>
    argument.startsWith("--") ? /^--(?:$|config-path|staged|changed|stdin)/.test(argument) : !isValue(index),
  );
  if (refused === undefined) return;
  throw new UsageError(
    `The argument ${refused} for biome cannot be honoured.`,
    "Give format options as --name=value, and a config as the side's own config file.",
  );
}

/** Cases in which Biome's report reads like more, or other, than what happened. */
function review(project: Project, result: FormatResult, text: string): FormatResult {
  const { path } = result;
  const language = languageOf(path) ?? "";
  if (result.state === "ignored" && result.reason === LEFT_OUT && /^(?:html|markdown|yaml)$/.test(language)) {
    const isAskedFor = objectAt(project.merged(path), language, "formatter")["enabled"] === true;
    const isOn = isAskedFor || (language !== "html" && rowsFor(project.version, languageOf(path)).length > 0);
    return isOn
      ? result
      : { path, state: "unsupported", reason: `Biome's ${language} formatter is not enabled` };
  }
  if (result.state !== "checked") return result;
  if (
    result.output === text &&
    /^(?:#!.*\n)?(?:\s*\/\/.*\n)*\s*\/[/*]\s*biome-ignore-all\s+format\b/.test(text)
  ) {
    return { path, state: "ignored", reason: "left out by a biome-ignore-all comment" };
  }
  if (!/\.(?:vue|svelte|astro)$/.test(path)) return result;
  const html = objectAt(project.merged(path), "html");
  const isWhole =
    html["experimentalFullSupportEnabled"] === true && objectAt(html, "formatter")["enabled"] === true;
  return isWhole
    ? result
    : { ...result, partial: "Biome formats only the script of this file, and not its markup" };
}

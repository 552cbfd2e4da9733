import { readFileSync } from "node:fs";
import path from "node:path";
import {
  compareText,
  type ConfigEdit,
  configFile,
  type Formatter,
  type FormatterDefinition,
  listAt,
  objectAt,
  onlyResult,
  type OpenOptions,
  type OptionChange,
} from "@concord/core";
import {
  changesByConfig,
  editsAdding,
  locateTool,
  MirrorFormatter,
  prettierStyleAdditions,
  readEditorConfig,
  readJsonc,
  type Site,
  ToolRunner,
} from "@concord/adapter-kit";
import { filesAbove, isFile, projectPath } from "@concord/host";
import { type Arguments, readArguments } from "./arguments.ts";
import { CONFIG_NAMES, Configs } from "./configs.ts";
import { effectiveOptionsOf } from "./options.ts";
import { readListed, readRefusals, type Run } from "./report.ts";
import { skipReasons } from "./skipped.ts";
import { WarmPath } from "./warm-path.ts";

const PACKAGE = { packageName: "oxfmt", bin: "oxfmt", supported: ">=0.60.0" };

export const oxfmt: FormatterDefinition = {
  name: "oxfmt",
  title: "Oxfmt",
  packageName: PACKAGE.packageName,
  configNames: CONFIG_NAMES,
  migrations: { prettier: "npx oxfmt --migrate=prettier", biome: "npx oxfmt --migrate=biome" },
  commandLine: {
    bin: "oxfmt",
    valued: /^(?:-c|--config|--ignore-path|--threads|--stdin-filepath|--migrate)$/,
    config: /^(?:-c|--config)$/,
    effective: /^--(?:ignore-path|no-ignore|disable-nested-config)$/,
    writing: /^--write$/,
  },
  open,
};

async function open(options: OpenOptions): Promise<Formatter> {
  const runner = new ToolRunner("oxfmt", options);
  const { cwd } = runner;
  const args = { ...readArguments(cwd, options), roots: options.roots ?? ["."] };
  const { version, command, folder } = await locateTool(runner, PACKAGE, options.location);
  const configs = new Configs(runner, args);
  // Oxfmt reads the nearest one above where it starts, and no other.
  const [editorConfig] = filesAbove([cwd], [".editorconfig"]);
  const formatter: Formatter = {
    name: runner.name,
    version,
    suppressions: ["oxfmt-ignore", "prettier-ignore"],
    ...onMirrors(runner, command, configs, args).methods(),
    async configFiles(paths) {
      const files = new Set([...paths.map((file) => configs.originFor(file)), editorConfig]);
      return [...files]
        .flatMap((file) => (file === undefined ? [] : projectPath(cwd, file)))
        .toSorted(compareText);
    },
    async effectiveOptions(paths) {
      const keysOf = editorConfig === undefined ? null : readEditorConfig(editorConfig);
      const has = optionsIn(runner, folder);
      return Promise.all(
        paths.map(async (given) => {
          const file = path.resolve(cwd, given);
          return effectiveOptionsOf(file, {
            version,
            config: await configs.governing(given),
            editorConfig: keysOf?.(file) ?? {},
            has,
          });
        }),
      );
    },
    optionEdits: (changes) => optionEdits(cwd, configs, changes),
  };
  return folder === null ? formatter : warmed(formatter, new WarmPath(runner, folder, formatter));
}

function warmed(formatter: Formatter, warm: WarmPath): Formatter {
  return {
    ...formatter,
    formatTexts: (sources, options) => warm.formatTexts(sources, options),
    formatText: async (file, text, options) =>
      onlyResult(await warm.formatTexts([{ path: file, text }], options)),
    async close() {
      await Promise.all([formatter.close(), warm.close()]);
    },
  };
}

function onMirrors(
  runner: ToolRunner,
  command: readonly string[],
  configs: Configs,
  args: Arguments & { roots: readonly string[] },
): MirrorFormatter {
  const whySkipped = skipReasons(runner.cwd, args.ignorePaths);
  const flags = ["--no-error-on-unmatched-pattern", ...configs.arguments(), ...args.passed];
  // It walks the mirror: files named as arguments would escape .gitignore, and be read as globs.
  const run = async (mode: string, site: Site, paths: readonly string[]): Promise<Run> => {
    const outside = paths.filter((file) => file.startsWith("../"));
    const isUnderRoots = paths.every((file) => args.roots.some((root) => file.startsWith(`${root}/`)));
    const roots = isUnderRoots ? args.roots.map((root) => `./${root}`) : ["."];
    return {
      ...(await runner.run([...command, mode, ...flags, ...roots, ...outside], { cwd: site.cwd })),
      paths,
    };
  };
  return new MirrorFormatter(runner, {
    configNames: CONFIG_NAMES,
    supportNames: [".editorconfig", ".gitignore", ".git/info/exclude"],
    runKey: () => null,
    async configEdits(paths, overrides) {
      const lists = args.ignorePaths
        .filter(isFile)
        .map((file) => [file, readFileSync(file, "utf8")] as const);
      return new Map([...lists, ...(await configs.edits(paths, overrides))]);
    },
    write: async (site, paths) => readRefusals(runner, site, await run("--write", site, paths)),
    list: async (site, paths) => readListed(runner, site, await run("--list-different", site, paths)),
    whySkipped: async (file) => whySkipped(file, await configs.governing(file)),
  });
}

function optionsIn(runner: ToolRunner, folder: string | null): (option: string) => boolean {
  const schema = path.join(folder ?? runner.cwd, "configuration_schema.json");
  if (folder === null || !isFile(schema)) return () => true;
  const known = objectAt(readJsonc(runner, schema), "properties");
  return (option) => option in known;
}

async function optionEdits(
  cwd: string,
  configs: Configs,
  changes: readonly OptionChange[],
): Promise<ConfigEdit[]> {
  const edits: ConfigEdit[] = [];
  for (const own of changesByConfig(changes, (file) => configs.originFor(file) ?? "").values()) {
    const { origin, folder, content } = await configs.governing(own[0]?.paths[0] ?? "");
    const additions = prettierStyleAdditions(own, {
      isOverridden: (option) =>
        listAt(content, "overrides").some((entry) => option in objectAt(entry, "options")),
      relative: (file) => projectPath(folder, path.resolve(cwd, file)),
    });
    edits.push(
      ...editsAdding({ ...configFile(projectPath(cwd, origin)), exists: isFile(origin) }, additions),
    );
  }
  return edits;
}

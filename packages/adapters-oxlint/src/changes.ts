import path from "node:path";
import { type ConfigPiece, editsForPieces, lintChangesByConfig, scopeGlobs } from "@concord/adapter-kit";
import {
  type ConfigEdit,
  configFile,
  type FileScope,
  type Json,
  type JsonObject,
  type LintChange,
  listAt,
  mergeJson,
  objectAt,
  pluginPrefix,
  type RuleChange,
} from "@concord/core";
import { projectPath } from "@concord/host";
import { Configs } from "./configs.ts";
import { enabledPlugins, LEVELS } from "./effective-rules.ts";
import { environmentSections } from "./environment.ts";
import { loadedPlugins } from "./js-plugins.ts";
import { type FileConfig, ProjectRules } from "./project-rules.ts";
import { pluginOf, prefixOf, ruleKey, spellPlugin, spellRule } from "./rule-names.ts";

interface Project {
  cwd: string;
  configs: Configs;
  rules: ProjectRules;
}

type Change = LintChange & { files: string[] };

const top = (section: JsonObject): ConfigPiece => ({ globs: null, section });
const namedRules = (section: Json): string[] => Object.keys(objectAt(section, "rules")).map(ruleKey);

/** The pieces of one config that make some changes. */
class Pieces {
  readonly #project: Project;
  readonly #config: FileConfig;
  readonly #preferred: readonly string[];
  readonly #own: JsonObject;

  constructor(project: Project, config: FileConfig, preferred: readonly string[]) {
    this.#project = project;
    this.#config = config;
    this.#preferred = preferred;
    this.#own = config.resolved.written.at(-1) ?? {};
  }

  async of(change: Change): Promise<ConfigPiece[]> {
    if (change.kind === "rule") return this.#rule(change);
    if (change.kind === "ignore") {
      // These are patterns as in .gitignore, where a name without a slash matches in every folder.
      const patterns = scopeGlobs(change, this.#preferred, change.by).map((glob) =>
        glob.includes("/") ? glob : `/${glob}`,
      );
      return [top({ ignorePatterns: [...listAt(this.#own, "ignorePatterns"), ...patterns] })];
    }
    const { scoped, own } = environmentSections(change.environment);
    const globs = change.spare.length > 0 ? this.#globs(change) : null;
    return [top(own), ...(Object.keys(scoped).length > 0 ? [{ globs, section: scoped }] : [])];
  }

  /** Plugins and type information bring in each rule of an enabled category. Those that nobody asked for go off. */
  sideEffects(wanted: readonly string[], addsTypes: boolean): ConfigPiece[] {
    const { resolved, catalogue } = this.#config;
    const enabled = enabledPlugins([resolved.printed]);
    const added = [...new Set(wanted.map(pluginOf))].filter(
      (plugin) => catalogue.isBuiltInPlugin(plugin) && !enabled.has(plugin),
    );
    const levels = { correctness: "warn", ...objectAt(resolved.printed, "categories") };
    const categories = Object.entries(levels).flatMap(([name, level]) =>
      Object.hasOwn(LEVELS, String(level)) ? name : [],
    );
    const named = new Set(resolved.written.flatMap(namedRules));
    const isBroughtIn = (rule: string): boolean =>
      added.includes(pluginOf(rule))
        ? !catalogue.needsTypes(rule) || addsTypes || resolved.typeAware
        : addsTypes && catalogue.needsTypes(rule) && enabled.has(pluginOf(rule));
    const unasked = catalogue
      .inCategories(categories)
      .filter((rule) => isBroughtIn(rule) && !named.has(rule));
    const plugins = [...enabled, ...added].filter((plugin) => plugin !== "eslint").map(spellPlugin);
    return [
      ...(added.length > 0 ? [top({ plugins })] : []),
      ...unasked.map((rule) => top({ rules: { [spellRule(rule)]: "off" } })),
    ];
  }

  #globs(scope: FileScope): string[] {
    if (scope.spare.length === 0) return ["**/*"];
    // A glob without a slash would match in every folder.
    return scopeGlobs(scope, this.#preferred).map((glob) => (glob.includes("/") ? glob : `./${glob}`));
  }

  /** An override counts only for the plugins that it or the top level names. A rule that goes on brings its plugin to the top. */
  #pluginFor({ rule, severity }: RuleChange): JsonObject {
    const { resolved, catalogue } = this.#config;
    const plugin = pluginOf(catalogue.canonical(rule));
    const isMissing = catalogue.isBuiltInPlugin(plugin) && !enabledPlugins([resolved.printed]).has(plugin);
    return severity === "off" && isMissing ? { plugins: [spellPlugin(plugin)] } : {};
  }

  async #rule(change: Change & RuleChange): Promise<ConfigPiece[]> {
    const { resolved, catalogue } = this.#config;
    const { rule, specifier, files } = change;
    const [name, setting] = await this.#project.rules.spell(change, files[0] ?? "");
    const isSame = (other: string): boolean => catalogue.canonical(other) === catalogue.canonical(rule);
    const overrides = resolved.written.flatMap((layer) => listAt(layer, "overrides"));
    // At the top level, two spellings of one rule would both count, in no set order.
    const isOverridden =
      overrides.flatMap(namedRules).some(isSame) ||
      Object.keys(objectAt(this.#own, "rules")).some((other) => other !== name && isSame(ruleKey(other)));
    const prefix = prefixOf(rule);
    const loads = specifier !== undefined && !loadedPlugins([{ ...this.#own, overrides: [] }]).has(prefix);
    const entry =
      specifier && pluginPrefix(specifier) === prefix && specifier.startsWith("eslint-")
        ? specifier
        : { name: prefix, specifier: specifier ?? "" };
    return [
      ...(loads ? [top({ jsPlugins: [...listAt(this.#own, "jsPlugins"), entry] })] : []),
      {
        globs: change.spare.length > 0 || isOverridden ? this.#globs(change) : null,
        section: { ...(isOverridden && this.#pluginFor(change)), rules: { [name]: setting } },
      },
    ];
  }
}

export async function editsForChanges(
  project: Project,
  changes: readonly LintChange[],
  globs: readonly string[],
): Promise<ConfigEdit[]> {
  const { cwd, configs, rules } = project;
  const fileOf = (file: string): string => configs.governing(file)?.file ?? path.join(cwd, ".oxlintrc.json");
  const running = changes.flatMap((change) =>
    change.kind === "rule" && change.severity !== "off" ? change : [],
  );
  const addsTypes = await rules.lackTypes(running, "any");
  const atRoot = [
    ...changes.map(
      (change) => environmentSections(change.kind === "environment" ? change.environment : {}).root,
    ),
    addsTypes ? { options: { typeAware: true } } : {},
  ].reduce(mergeJson);
  const groups = lintChangesByConfig(cwd, changes, fileOf);
  if (Object.keys(atRoot).length > 0 && !groups.some(({ config }) => config === fileOf("any")))
    groups.push({ config: fileOf("any"), sample: "any", changes: [] });
  const edits: ConfigEdit[] = [];
  for (const { config, sample, changes: own } of groups) {
    const at = await rules.at(sample);
    const pieces = new Pieces(project, at, path.dirname(config) === cwd ? globs : []);
    const wanted = own.flatMap((change) =>
      change.kind === "rule" && change.severity !== "off" ? at.catalogue.canonical(change.rule) : [],
    );
    const made = await Promise.all(own.map((change) => pieces.of(change)));
    const origin = at.resolved.config?.origin;
    const target = {
      ...configFile(projectPath(cwd, origin ?? config)),
      exists: origin !== undefined,
      globsKey: "files",
    };
    edits.push(
      ...editsForPieces({ ...target, ...(addsTypes && { requires: "oxlint-tsgolint" }) }, [
        top(config === fileOf("any") ? atRoot : {}),
        ...pieces.sideEffects(wanted, addsTypes),
        ...made.flat(),
      ]),
    );
  }
  return edits;
}

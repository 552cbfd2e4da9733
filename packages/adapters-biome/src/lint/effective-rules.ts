import path from "node:path";
import {
  type EffectiveRules,
  isJsonObject,
  type Json,
  type JsonObject,
  mergeJson,
  objectAt,
  type RuleSetting,
  type Severity,
  stableJson,
} from "@concord/core";
import { readJsonc, type ToolRunner } from "@concord/adapter-kit";
import { filesAbove } from "@concord/host";
import type { Configs } from "../configs.ts";
import type { RuleCatalogue } from "./rule-catalogue.ts";
import { enforcedActions, sectionsFor } from "./sections.ts";

const SEVERITIES: Readonly<Record<string, Severity>> = { error: "error", warn: "warning", info: "info" };

/** A bare level becomes an object, so that merging keeps earlier options as Biome does. */
function withLevels(linter: JsonObject): JsonObject {
  const expand = (group: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries(group).map(([rule, setting]) => [
        rule,
        typeof setting === "string" && rule !== "preset" ? { level: setting } : setting,
      ]),
    );
  const groups = Object.entries(objectAt(linter, "rules"));
  const rules = groups.map(([name, group]): [string, Json] => [
    name,
    isJsonObject(group) ? expand(group) : group,
  ]);
  return { rules: Object.fromEntries(rules), domains: objectAt(linter, "domains") };
}

/** Works out a file's rules from the configs, since Biome has no command that tells them. */
export class RuleResolver {
  readonly #runner: ToolRunner;
  readonly #configs: Configs;
  readonly #catalogue: RuleCatalogue;
  readonly #subcommand: string | undefined;
  readonly #bySection = new Map<string, Promise<EffectiveRules>>();
  readonly #dependenciesByFolder = new Map<string, string[]>();

  constructor(
    runner: ToolRunner,
    configs: Configs,
    catalogue: RuleCatalogue,
    subcommand: string | undefined,
  ) {
    this.#subcommand = subcommand;
    this.#runner = runner;
    this.#configs = configs;
    this.#catalogue = catalogue;
  }

  async resolve(file: string): Promise<EffectiveRules> {
    const config = this.#configs.governing(file);
    const layers = config ? this.#configs.layers(config).map(({ content }) => content) : [];
    const sections = sectionsFor(this.#runner.cwd, this.#configs, file);
    const merged = sections.map((section) => withLevels(objectAt(section, "linter"))).reduce(mergeJson, {});
    const linter = {
      ...merged,
      domains: {
        ...(await this.#impliedDomains(file, objectAt(layers.reduce(mergeJson, {}), "linter"))),
        ...objectAt(merged, "domains"),
      },
    };
    const actions = enforcedActions(sections, this.#subcommand);
    const id = stableJson([linter, actions]);
    const known = this.#bySection.get(id) ?? this.#expand(id, linter, actions);
    this.#bySection.set(id, known);
    return known;
  }

  async #expand(id: string, linter: JsonObject, actions: EffectiveRules["rules"]): Promise<EffectiveRules> {
    const [listed, implied] = await Promise.all([
      this.#catalogue.enabledBy(linter),
      this.#recommendedByDomains(linter),
    ]);
    const enabled = [...new Set([...listed, ...implied])];
    const rules = enabled.map((rule) => [rule, this.#setting(objectAt(linter, "rules"), rule)] as const);
    return {
      id,
      rules: { ...Object.fromEntries(rules), ...actions },
      inert: await this.#blocked(linter, enabled),
      reported: false,
    };
  }

  async #recommendedByDomains(linter: JsonObject): Promise<string[]> {
    const catalogue = this.#catalogue;
    const domainsAt = (wanted: string): string[] =>
      Object.entries(objectAt(linter, "domains")).flatMap(([domain, level]) =>
        level === wanted ? domain : [],
      );
    const recommended = await Promise.all(
      domainsAt("recommended").map((domain) => catalogue.recommendedIn(domain)),
    );
    const barred = await Promise.all(domainsAt("none").map((domain) => catalogue.rulesOfDomain(domain)));
    const isOff = (rule: string): boolean =>
      this.#level(objectAt(linter, "rules"), rule) === "off" || barred.some((rules) => rules.has(rule));
    return recommended.flat().filter((rule) => !isOff(rule));
  }

  /** The rule's own level, or else its group's. */
  #level(rules: JsonObject, rule: string): Json | undefined {
    const group = this.#catalogue.groupOf(rule) ?? "";
    return objectAt(rules, group, rule)["level"] ?? rules[group];
  }

  /** The rules that the config names, but that a domain at "none" keeps from running. */
  async #blocked(linter: JsonObject, enabled: readonly string[]): Promise<Record<string, string>> {
    const inert: Record<string, string> = {};
    for (const [domain, level] of Object.entries(objectAt(linter, "domains"))) {
      for (const rule of level === "none" ? await this.#catalogue.rulesOfDomain(domain) : []) {
        const named = objectAt(linter, "rules", this.#catalogue.groupOf(rule) ?? "", rule)["level"] ?? "off";
        if (named !== "off" && !enabled.includes(rule)) inert[rule] = `its domain "${domain}" is "none"`;
      }
    }
    return inert;
  }

  /** A rule that is simply on has a default severity, which no config states. */
  #setting(rules: JsonObject, rule: string): RuleSetting {
    const { options } = objectAt(rules, this.#catalogue.groupOf(rule) ?? "", rule);
    const level = this.#level(rules, rule);
    const severity = (typeof level === "string" ? SEVERITIES[level] : undefined) ?? "unknown";
    return { severity, options: Object.keys(objectAt(options)).length > 0 ? [objectAt(options)] : [] };
  }

  async #impliedDomains(file: string, linter: JsonObject): Promise<JsonObject> {
    // With a `rules` section that does not ask for the recommended ones outright, dependencies switch nothing on.
    const { recommended, preset = "none" } = objectAt(linter, "rules");
    if (linter["rules"] && recommended !== true && preset === "none") return {};
    const dependencies = this.#dependencies(path.dirname(path.resolve(this.#runner.cwd, file)));
    if (dependencies.length === 0) return {};
    const triggers = [...(await this.#catalogue.domainTriggers())];
    const implied = triggers.filter(([, packages]) => packages.some((name) => dependencies.includes(name)));
    return Object.fromEntries(implied.map(([domain]) => [domain, "recommended"]));
  }

  #dependencies(folder: string): string[] {
    const known = this.#dependenciesByFolder.get(folder);
    if (known) return known;
    const [nearest] = filesAbove([folder], ["package.json"]);
    const manifest = nearest === undefined ? {} : readJsonc(this.#runner, nearest);
    const fields = ["dependencies", "devDependencies", "peerDependencies"];
    const names = fields.flatMap((field) => Object.keys(objectAt(manifest, field)));
    this.#dependenciesByFolder.set(folder, names);
    return names;
  }
}

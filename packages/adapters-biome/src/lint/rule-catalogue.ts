import path from "node:path";
import { writeFileSync } from "node:fs";
import {
  describeOptions,
  isToolFailure,
  type JsonObject,
  listAt,
  mergeJson,
  objectAt,
  type RuleDescription,
  type RuleExample,
  ToolError,
} from "@concord/core";
import { codeBlocks, readJsonc } from "@concord/adapter-kit";
import { createScratch, isFile, mapConcurrently } from "@concord/host";
import type { Biome } from "../installation.ts";
import { ruleKey } from "./rule-names.ts";

const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** Biome 1 does not know the key `domains`. */
const withoutEmpty = (linter: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(linter).filter(([, section]) => Object.keys(objectAt(section)).length > 0),
  );

const definitionsOf = (schema: JsonObject): JsonObject => objectAt(schema["$defs"] ?? schema["definitions"]);

/** What this version of Biome says about its own rules. */
export class RuleCatalogue {
  readonly #biome: Biome;
  #loaded: { schema: JsonObject; groups: Map<string, string> } | undefined;
  readonly #byDomain = new Map<string, Promise<Set<string>>>();
  readonly #recommended = new Map<string, Promise<string[]>>();
  #everyRule: Promise<string[]> | undefined;
  #triggers: Promise<Map<string, string[]>> | undefined;

  constructor(biome: Biome) {
    this.#biome = biome;
  }

  groupOf(rule: string): string | undefined {
    return this.#load().groups.get(rule);
  }

  /** An assist action, which `biome check` enforces as it does a rule. */
  isAction(rule: string): boolean {
    return this.groupOf(rule) === "source";
  }

  /** The examples that it calls invalid, less those that need options or further files. */
  async examples(rule: string): Promise<RuleExample[]> {
    const { stdout } = await this.#biome.runner.run([...this.#biome.command, "explain", rule]);
    return codeBlocks(stdout.replace(/^ /gm, ""), (info) => /^\w+, ?expect_diagnostic$/.test(info));
  }

  describe(rule: string): RuleDescription | null {
    if (this.groupOf(rule) === undefined) return null;
    const { schema } = this.#load();
    const options = objectAt(
      definitionsOf(schema),
      `Rule${this.isAction(rule) ? "Assist" : ""}With${capitalised(rule)}Options`,
      "properties",
      "options",
    );
    return { rule, ...describeOptions({ items: [options] }, schema) };
  }

  /** Lets Biome expand the presets, groups and domains of a `linter` section into rule keys. */
  async enabledBy(linter: JsonObject): Promise<string[]> {
    const { runner, command } = this.#biome;
    const scratch = createScratch();
    try {
      writeFileSync(
        path.join(scratch.folder, "biome.json"),
        JSON.stringify({ linter: withoutEmpty(linter) }),
      );
      const options = { cwd: scratch.folder, env: { BIOME_CONFIG_PATH: undefined } };
      const { stdout, stderr } = await runner.run([...command, "rage", "--linter"], options);
      const list = /^ +Enabled rules:.*\n((?: +\w+\/\w+\n)*)/m.exec(stdout.replaceAll("\r", ""))?.[1];
      if (list === undefined) throw runner.fault("tool-config", /^ +Error:.*/m.exec(stdout)?.[0] ?? stderr);
      return (list.match(/\S+/g) ?? []).map(ruleKey);
    } finally {
      scratch.remove();
    }
  }

  /** The rules that `"domain": "none"` switches off. It does so even where a config names them. */
  rulesOfDomain(domain: string): Promise<Set<string>> {
    const find = async (): Promise<Set<string>> => {
      // By name, since a group's level leaves out the rules of domains.
      const rules = [...this.#load().groups]
        .filter(([rule]) => !this.isAction(rule))
        .map(([rule, group]): JsonObject => ({ [group]: { [rule]: "error" } }))
        .reduce(mergeJson, {});
      this.#everyRule ??= this.enabledBy({ rules });
      const [all, rest] = await Promise.all([
        this.#everyRule,
        this.#enabledIfTold({ rules, domains: { [domain]: "none" } }),
      ]);
      return new Set(rest.length === 0 ? [] : all.filter((rule) => !rest.includes(rule)));
    };
    const known = this.#byDomain.get(domain) ?? find();
    this.#byDomain.set(domain, known);
    return known;
  }

  /** The rules that `"domain": "recommended"` switches on. `rage` leaves them out. */
  recommendedIn(domain: string): Promise<string[]> {
    const find = async (): Promise<string[]> => {
      const members = await this.#stableRulesOf(domain);
      const sections = await mapConcurrently(members, this.#biome.runner.jobs, (rule) =>
        this.#explain(rule, domain),
      );
      return members.filter((_, index) => sections[index]?.includes("is recommended for this domain"));
    };
    const known = this.#recommended.get(domain) ?? find();
    this.#recommended.set(domain, known);
    return known;
  }

  #stableRulesOf(domain: string): Promise<string[]> {
    return this.#enabledIfTold({ rules: { recommended: false }, domains: { [domain]: "all" } });
  }

  /** What Biome says about a rule's part in a domain. */
  async #explain(rule: string, domain: string): Promise<string> {
    const { stdout } = await this.#biome.runner.run([...this.#biome.command, "explain", rule]);
    return stdout.replaceAll("\r", "").split(`- Name: ${domain}\n`)[1]?.split("\n\n")[0] ?? "";
  }

  /** Biome 2.5.5 panics when asked about the tailwind domain, and a version may not know a domain at all. */
  #enabledIfTold(linter: JsonObject): Promise<string[]> {
    return this.enabledBy(linter).catch((error: unknown) => {
      if (isToolFailure(error) && error.kind !== "timeout") return [];
      throw error;
    });
  }

  /** For each domain, the dependencies that switch it on. `rage` leaves such rules out. */
  domainTriggers(): Promise<Map<string, string[]>> {
    const definitions = definitionsOf(this.#load().schema);
    // The schema lists them in one of two ways, by version.
    const domains = [
      ...listAt(definitions, "RuleDomain", "oneOf").map((entry) => objectAt(entry)["const"]),
      ...listAt(definitions, "RuleDomain", "enum"),
      ...Object.keys(objectAt(definitions, "RuleDomains", "properties")),
    ].filter((name) => typeof name === "string");
    const triggersOf = async (domain: string): Promise<[string, string[]]> => [
      domain,
      await this.#triggersOf(domain),
    ];
    return (this.#triggers ??= mapConcurrently(domains, this.#biome.runner.jobs, triggersOf).then(
      (all) => new Map(all),
    ));
  }

  async #triggersOf(domain: string): Promise<string[]> {
    const [rule] = await this.#stableRulesOf(domain);
    const section = rule === undefined ? "" : await this.#explain(rule, domain);
    return [...section.matchAll(/^ {2}- (\S+)@/gm)].map((match) => match[1] ?? "");
  }

  #load(): { schema: JsonObject; groups: Map<string, string> } {
    if (this.#loaded) return this.#loaded;
    const { folder, runner } = this.#biome;
    const file = path.join(folder ?? "", "configuration_schema.json");
    if (folder === null || !isFile(file)) {
      const message = "This copy of biome does not list its rules.";
      throw new ToolError({ kind: "unavailable", tool: runner.name, message, hint: "Install it from npm." });
    }
    const schema = readJsonc(runner, file);
    const names = Object.keys(objectAt(definitionsOf(schema), "Rules", "properties"));
    const groups = [...names, "source"].flatMap((group) =>
      Object.keys(objectAt(definitionsOf(schema), capitalised(group), "properties"))
        .filter((rule) => !["recommended", "preset", "all"].includes(rule))
        .map((rule) => [rule, group] as const),
    );
    return (this.#loaded = { schema, groups: new Map(groups) });
  }
}

import path from "node:path";
import { describeOptions, type JsonObject, objectAt, type RuleDescription } from "@concord/core";
import { readJsonc } from "@concord/adapter-kit";
import { createScratch, isFile } from "@concord/host";
import * as v from "valibot";
import { jsonIn, type Oxlint } from "./installation.ts";
import { pluginOf, ruleKey } from "./rule-names.ts";

const RulesSchema = v.array(
  v.object({ scope: v.string(), value: v.string(), category: v.string(), type_aware: v.boolean() }),
);

/** The rules built into this version of Oxlint. */
export interface RuleCatalogue {
  isBuiltInPlugin(scope: string): boolean;
  needsTypes(key: string): boolean;
  inCategories(categories: readonly string[]): string[];
  /** The key under which a rule runs: typescript-eslint's extension rules exist only under `eslint`. */
  canonical(key: string): string;
  describe(key: string): RuleDescription | null;
}

export async function loadCatalogue({ runner, command, folder }: Oxlint): Promise<RuleCatalogue> {
  // Away from the project, whose config is of no interest here and may be slow to load.
  const scratch = createScratch();
  const listing = runner.run([...command, "--rules", "--format=json"], { cwd: scratch.folder });
  const { stdout } = await listing.finally(() => scratch.remove());
  const listed = runner.parseJson(RulesSchema, jsonIn(stdout, /^\[/m));
  const typeAware = new Map(listed.map(({ scope, value, type_aware }) => [`${scope}/${value}`, type_aware]));
  const scopes = new Set(listed.map(({ scope }) => scope));

  const schemaFile = path.join(folder ?? "", "configuration_schema.json");
  const schema: JsonObject = folder !== null && isFile(schemaFile) ? readJsonc(runner, schemaFile) : {};
  const settings = Object.entries(objectAt(schema, "definitions", "DummyRuleMap", "properties"));
  const settingByKey = new Map(settings.map(([name, setting]) => [ruleKey(name), setting]));

  const canonical = (key: string): string => {
    const base = key.replace(/^typescript\//, "eslint/");
    return !typeAware.has(key) && typeAware.has(base) && pluginOf(key) === "typescript" ? base : key;
  };
  return {
    canonical,
    inCategories: (categories) =>
      listed.flatMap(({ scope, value, category }) =>
        categories.includes(category) ? `${scope}/${value}` : [],
      ),
    isBuiltInPlugin: (scope) => scopes.has(scope),
    needsTypes: (key) => typeAware.get(key) ?? false,
    describe(key) {
      const rule = canonical(key);
      // The first item of a setting is its severity.
      return typeAware.has(rule) ? { rule, ...describeOptions(settingByKey.get(rule), schema, 1) } : null;
    },
  };
}

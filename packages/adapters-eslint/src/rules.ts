import path from "node:path";
import {
  describeOptions,
  type EffectiveRules,
  type LintEnvironment,
  type RuleDescription,
  type RuleSetting,
  stableJson,
} from "@concord/core";
import { projectPath } from "@concord/host";
import { EnvironmentsSchema, RulesSchema, SchemasSchema } from "./answers.ts";
import type { Client } from "./client.ts";

export async function effectiveRules(
  client: Client,
  paths: readonly string[],
): Promise<(EffectiveRules | null)[]> {
  const { sets, byPath } = await client.ask({ kind: "rules", paths }, RulesSchema);
  const effective = sets.map(({ rules: set, processor }): EffectiveRules => {
    const enabled = Object.entries(set).flatMap(([rule, [level, ...options]]): [string, RuleSetting][] =>
      level === 0 || level === "off"
        ? []
        : [[rule, { severity: level === 2 || level === "error" ? "error" : "warning", options }]],
    );
    const rules = Object.fromEntries(enabled);
    return { id: stableJson(rules), rules, inert: {}, reported: true, ...(processor && { processor }) };
  });
  return byPath.map((index) => effective[index ?? -1] ?? null);
}

export async function describeRules(
  client: Client,
  rules: readonly string[],
  file: string,
): Promise<(RuleDescription | null)[]> {
  const found = await client.ask({ kind: "schemas", rules, path: file }, SchemasSchema);
  return rules.map((rule, index) => {
    const meta = found[index];
    if (!meta) return null;
    // An array is short for a schema with those items.
    const schema = Array.isArray(meta.schema) ? { items: meta.schema } : meta.schema;
    const described = describeOptions(schema, schema);
    return {
      rule,
      ...described,
      fillers: described.fillers.map((filler, at) => meta.defaults[at] ?? filler),
    };
  });
}

const LEVELS: Readonly<Record<string, LintEnvironment["unusedDirectives"]>> = {
  1: "warning",
  warn: "warning",
  true: "warning",
  2: "error",
  error: "error",
};
const COMMONJS = { exports: true, global: false, module: false, require: false };

export async function environments(
  client: Client,
  cwd: string,
  paths: readonly string[],
): Promise<(LintEnvironment | null)[]> {
  const { sets, byPath } = await client.ask({ kind: "environments", paths }, EnvironmentsSchema);
  const distinct = new Map<string, LintEnvironment>();
  const all = sets.map(({ globals, settings, parser, projects, projectsFolder = cwd, unusedDirectives }) => {
    const uses = Object.entries(globals).flatMap(([name, use]) =>
      use === "off" ? [] : [[name, use === true || use === "writable" || use === "writeable"] as const],
    );
    const environment: LintEnvironment = {
      globals: { ...(parser["sourceType"] === "commonjs" && COMMONJS), ...Object.fromEntries(uses) },
      settings,
      parser,
      tsconfigs: projects && projects.map((file) => projectPath(cwd, path.resolve(projectsFolder, file))),
      markup: true,
      unusedDirectives: LEVELS[JSON.stringify(unusedDirectives).replaceAll('"', "")] ?? "off",
    };
    const id = stableJson(environment);
    return distinct.get(id) ?? distinct.set(id, environment).get(id);
  });
  return byPath.map((index) => all[index ?? -1] ?? null);
}

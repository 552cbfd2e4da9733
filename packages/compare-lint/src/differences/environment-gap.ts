import path from "node:path";
import {
  type Json,
  type JsonObject,
  type LintEnvironment,
  objectAt,
  type RuleOrigin,
  stableJson,
} from "@concord/core";
import { isComponentPath } from "@concord/syntax";

export type Aspect = keyof LintEnvironment;

export const ASPECT_NAMES: Readonly<Record<Aspect, string>> = {
  globals: "globals",
  settings: "plugin settings",
  parser: "parser options",
  tsconfigs: "TypeScript config",
  markup: "markup support",
  unusedDirectives: "check for unused directives",
};

export const aspectsOf = (environment: Partial<LintEnvironment>): Aspect[] =>
  Object.keys(environment) as Aspect[];

export function pickAspects(
  environment: Partial<LintEnvironment>,
  aspects: readonly Aspect[],
): Partial<LintEnvironment> {
  return Object.fromEntries(
    Object.entries(environment).filter(([aspect]) => aspects.some((one) => one === aspect)),
  );
}

/** A plugin reads the settings that start with its name, such as `import/resolver`. Core rules read none. */
function settingsFor(id: string, from: JsonObject, to: JsonObject): JsonObject {
  const plugin = id.includes("/") ? /^@?([a-z\d]+)/.exec(id)?.[1] : undefined;
  const isOwn = (key: string): boolean => plugin !== undefined && key.startsWith(plugin);
  // "detect" asks for what a tool does without a setting.
  const differs = (key: string, value: Json): boolean =>
    stableJson(value) !== stableJson(to[key] ?? { version: "detect" }) &&
    !(key in to && objectAt(value)["version"] === "detect");
  return Object.fromEntries(Object.entries(from).filter(([key, value]) => isOwn(key) && differs(key, value)));
}

const unusual = (tsconfigs: readonly string[] | null): string[] | undefined =>
  tsconfigs?.filter((file) => path.posix.basename(file) !== "tsconfig.json");

/** What `from` tells a rule on this file, and `to` does not. */
export function environmentGap(
  from: LintEnvironment,
  to: LintEnvironment,
  rule: Pick<RuleOrigin, "id" | "needsTypes">,
  file: string,
): Partial<LintEnvironment> {
  const globals = Object.entries(from.globals).filter(([name]) => !Object.hasOwn(to.globals, name));
  const settings = settingsFor(rule.id, from.settings, to.settings);
  const tsconfigs = unusual(from.tsconfigs);
  return {
    ...(globals.length > 0 && { globals: Object.fromEntries(globals) }),
    ...(Object.keys(settings).length > 0 && { settings }),
    ...(rule.needsTypes && tsconfigs && String(tsconfigs) !== String(unusual(to.tsconfigs)) && { tsconfigs }),
    ...(isComponentPath(file) && from.markup && !to.markup && { markup: true }),
  };
}

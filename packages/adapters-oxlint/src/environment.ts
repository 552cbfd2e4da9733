import { type JsonObject, type LintEnvironment, objectAt } from "@concord/core";
import known from "globals";
import { LEVELS, type ResolvedConfig } from "./effective-rules.ts";

const ENVIRONMENTS: Readonly<Record<string, Readonly<Record<string, boolean>>>> = known;
// Widest first, so that one which another holds is not named too.
const USUAL = [
  "browser",
  "node",
  "worker",
  "serviceworker",
  "vitest",
  "jest",
  "mocha",
  "shared-node-browser",
  "commonjs",
];
// Projects take their lists from other versions of the same package.
const SHARE_THAT_NAMES_AN_ENVIRONMENT = 0.8;

function unusedDirectivesOf(
  { options }: ResolvedConfig,
  args: readonly string[],
): LintEnvironment["unusedDirectives"] {
  const flag = /--report-unused-disable-directives(?:-severity[= ](\w+))?/.exec(args.join(" "));
  const level = flag ? (flag[1] ?? "warn") : options["reportUnusedDisableDirectives"];
  return (typeof level === "string" || typeof level === "number" ? LEVELS[level] : undefined) ?? "off";
}

/** Oxlint takes `env`, `globals` and `settings` from a config itself, and not from those that it extends. */
export function environmentOf(
  resolved: ResolvedConfig,
  overrides: readonly JsonObject[],
  args: readonly string[],
): LintEnvironment {
  const own = resolved.written.at(-1) ?? {};
  const all = (key: string): JsonObject =>
    Object.fromEntries([own, ...overrides].flatMap((one) => Object.entries(objectAt(one, key))));
  const named = Object.entries(all("env")).flatMap(([name, on]) =>
    on ? Object.entries(ENVIRONMENTS[name] ?? {}) : [],
  );
  const globals = new Map([...Object.entries(known.builtin), ...named]);
  for (const [name, use] of Object.entries(all("globals"))) {
    if (use === "off") globals.delete(name);
    else globals.set(name, use === true || use === "writable" || use === "writeable");
  }
  return {
    globals: Object.fromEntries(globals),
    settings: objectAt(own, "settings"),
    parser: { sourceType: "unambiguous" },
    tsconfigs: resolved.typeAware ? [] : null,
    markup: false,
    unusedDirectives: unusedDirectivesOf(resolved, args),
  };
}

/** `env` for each environment that the globals nearly hold, and `globals` for the rest. */
function globalsSection(wanted: LintEnvironment["globals"]): JsonObject {
  const left = new Map(Object.entries(wanted).filter(([name]) => !Object.hasOwn(known.builtin, name)));
  const env: JsonObject = {};
  for (const name of USUAL) {
    const members = Object.keys(ENVIRONMENTS[name] ?? {});
    const share = members.filter((member) => Object.hasOwn(wanted, member)).length / members.length;
    if (!(share >= SHARE_THAT_NAMES_AN_ENVIRONMENT) || !members.some((member) => left.has(member))) continue;
    env[name] = true;
    for (const member of members) left.delete(member);
  }
  const globals = Object.fromEntries(
    [...left].map(([name, writable]) => [name, writable ? "writable" : "readonly"]),
  );
  return { ...(Object.keys(env).length > 0 && { env }), ...(left.size > 0 && { globals }) };
}

/** Oxlint refuses a `version` that is no number, such as ESLint's "detect". */
function takenSettings(settings: JsonObject): JsonObject {
  const { version, ...react } = objectAt(settings, "react");
  return typeof version === "string" && !/^\d/.test(version) ? { ...settings, react } : settings;
}

/** What goes into an override, into the config itself, and into the root config. */
export function environmentSections(
  environment: Partial<LintEnvironment>,
): Record<"scoped" | "own" | "root", JsonObject> {
  const { globals, settings, tsconfigs, unusedDirectives } = environment;
  const options = {
    ...(tsconfigs && { typeAware: true }),
    ...(unusedDirectives && { reportUnusedDisableDirectives: unusedDirectives.replace("warning", "warn") }),
  };
  return {
    scoped: globals ? globalsSection(globals) : {},
    own: settings ? { settings: takenSettings(settings) } : {},
    root: Object.keys(options).length > 0 ? { options } : {},
  };
}

import type { JsonObject, LintEnvironment } from "@concord/core";

/** An environment as an entry of a flat config, or as members of an `.eslintrc`. */
export function environmentEntry(environment: Partial<LintEnvironment>, eslintrc: boolean): JsonObject {
  const { settings, unusedDirectives, parser: { ecmaFeatures, ...language } = {} } = environment;
  const uses = Object.entries(environment.globals ?? {}).map(
    ([name, writable]) => [name, writable ? "writable" : "readonly"] as const,
  );
  const globals = uses.length > 0 ? { globals: Object.fromEntries(uses) } : {};
  const features = ecmaFeatures ? { ecmaFeatures } : {};
  const members = eslintrc
    ? {
        ...globals,
        parserOptions: { ...language, ...features },
        ...(unusedDirectives && { reportUnusedDisableDirectives: unusedDirectives !== "off" }),
      }
    : {
        languageOptions: {
          ...globals,
          ...language,
          ...(environment.parser && { parserOptions: { ...language, ...features } }),
        },
        ...(unusedDirectives && {
          linterOptions: { reportUnusedDisableDirectives: unusedDirectives.replace("warning", "warn") },
        }),
      };
  return Object.fromEntries(
    Object.entries({ ...members, settings: settings ?? {} }).filter(
      ([, value]) => JSON.stringify(value) !== "{}",
    ),
  );
}

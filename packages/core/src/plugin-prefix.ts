/** Plugins whose own manuals use another prefix than the one that follows from their name. */
const IRREGULAR: Readonly<Record<string, string>> = {
  "@vitest": "vitest",
  "typescript-eslint": "@typescript-eslint",
  "@stylistic/js": "@stylistic",
  "@stylistic/ts": "@stylistic",
  "@stylistic/jsx": "@stylistic",
};

/** The usual prefix of the rules in an ESLint plugin's package. Null for what is not named like one. */
export function pluginPrefix(packageName: string): string | null {
  const [whole, scope, name] = /^(?:(@[^/]+)\/)?eslint-plugin(?:-([^/]+))?$/.exec(packageName) ?? [];
  const prefix = whole === undefined ? packageName : [scope, name].filter(Boolean).join("/");
  if (Object.hasOwn(IRREGULAR, prefix)) return IRREGULAR[prefix] ?? null;
  return whole === undefined || prefix === "" ? null : prefix;
}

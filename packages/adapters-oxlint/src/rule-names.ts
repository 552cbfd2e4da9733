import { type Directive, readDisableComment } from "@concord/core";

/** How plugins are spelt in configs and in output, against the scope in Oxlint's own list of rules. */
const SCOPES: Readonly<Record<string, string>> = {
  "@typescript-eslint": "typescript",
  "typescript-eslint": "typescript",
  "react-hooks": "react",
  react_hooks: "react",
  "jsx-a11y": "jsx_a11y",
  "jsx-a11y-x": "jsx_a11y",
  "react-perf": "react_perf",
  "import-x": "import",
  "@next/next": "nextjs",
  "@next": "nextjs",
  next: "nextjs",
  deepscan: "oxc",
};

export function scopeOf(plugin: string): string {
  const name = plugin.replace(/^eslint-plugin-/, "");
  return Object.hasOwn(SCOPES, name) ? (SCOPES[name] ?? name) : name;
}

/** `scope/name`, from a printed `plugin(name)` or from any spelling that a config allows. */
export function ruleKey(spelt: string): string {
  const [, plugin = "eslint", name = spelt] =
    /^([^(]+)\((.+)\)$/.exec(spelt) ?? /^(@[^/]+\/[^/]+|[^/]+)\/(.+)$/.exec(spelt) ?? [];
  return `${scopeOf(plugin)}/${name}`;
}

export function pluginOf(key: string): string {
  return key.slice(0, key.lastIndexOf("/"));
}

/** As people write the plugin in a config. */
export function spellPlugin(scope: string): string {
  return scope === "jsx_a11y" || scope === "react_perf" ? scope.replace("_", "-") : scope;
}

export function spellRule(key: string): string {
  const name = key.slice(key.lastIndexOf("/") + 1);
  return pluginOf(key) === "eslint" ? name : `${spellPlugin(pluginOf(key))}/${name}`;
}

// Oxlint keeps these names for its built-in plugins.
const RESERVED =
  /^(?:eslint|import|jest|jsdoc|jsx_a11y|n|nextjs|node|oxc|promise|react|react_perf|typescript|unicorn|vitest|vue)$/;

export const isBuiltIn = (key: string): boolean => RESERVED.test(key.slice(0, key.indexOf("/")));

/** The prefix of an ESLint rule, as ESLint splits it. */
export function prefixOf(rule: string): string {
  return rule.slice(0, Math.max(0, rule.startsWith("@") ? rule.lastIndexOf("/") : rule.indexOf("/")));
}

/** A plugin keeps the prefix that disable comments know it by, unless that is reserved. */
export function pluginKey(rule: string): string {
  const prefix = prefixOf(rule);
  if (prefix === "") return `eslint-js/${rule}`;
  return RESERVED.test(scopeOf(prefix)) ? `${prefix}-js${rule.slice(prefix.length)}` : rule;
}

export function readDirective(comment: string): Directive | null {
  const directive = readDisableComment(comment, ["oxlint", "eslint"]);
  return directive && { ...directive, rules: directive.rules.map(ruleKey) };
}

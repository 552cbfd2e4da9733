import path from "node:path";
import type { EffectiveOptions, FormatOption, Json, Rewrite } from "@concord/core";
import * as v from "valibot";
import type { Description } from "./protocol.ts";

export const DescriptionsSchema = v.array(
  v.object({
    parser: v.nullable(v.string()),
    options: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    plugins: v.array(v.string()),
    keys: v.array(v.string()),
  }),
);

// These choose what is formatted, not how.
const NOT_STYLE =
  /^(?:cursorOffset|jsxBracketSameLine|filepath|parser|rangeStart|rangeEnd|requirePragma|checkIgnorePragma)$/;

const CHOICES: Readonly<Record<string, Json[]>> = { objectWrap: ["preserve", "collapse"] };

/** What a parser does whatever the config says. */
const FIXED: Readonly<Record<string, Record<string, Json>>> = {
  json: { trailingComma: "none" },
  "json-stringify": { trailingComma: "none", objectWrap: "expand" },
};

const REWRITES: readonly (readonly [Rewrite, RegExp])[] = [
  ["import-order", /(?:sort|organi[sz]e|order)-imports?|imports?-(?:sort|order)/],
  ["class-order", /tailwind|classnames/],
  ["doc-comments", /jsdoc/],
];

// A plugin that the config imports has no name, but its options give it away.
const TELLTALES: Readonly<Record<string, Rewrite>> = {
  importOrder: "import-order",
  organizeImports: "import-order",
  tailwind: "class-order",
  jsdoc: "doc-comments",
};

/** The options with which other formatters do what takes a plugin here. */
const COUNTERPARTS: Readonly<Record<Rewrite, string>> = {
  "import-order": "sortImports",
  "class-order": "sortTailwindcss",
  "doc-comments": "jsdoc",
};

const SORTS_MANIFEST = /package-?json|plugin-(?:pkg|package)$/;

/** A plugin given by path is named without the folders of this machine. */
function shortName(plugin: string): string {
  if (!path.isAbsolute(plugin) && !plugin.startsWith("file:")) return plugin;
  const inPackage = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(plugin.replaceAll("\\", "/"));
  return inPackage?.[1] ?? path.basename(plugin);
}

function jobOf(plugin: string, byOption: readonly Rewrite[]): string | null {
  if (SORTS_MANIFEST.test(plugin)) return "sortPackageJson";
  const kind =
    REWRITES.find(([, pattern]) => pattern.test(plugin))?.[0] ??
    (plugin.startsWith("(") ? byOption[0] : undefined);
  return kind === undefined ? null : COUNTERPARTS[kind];
}

export function effectiveOptionsOf(
  file: string,
  { parser, options, plugins, keys }: Description,
): EffectiveOptions {
  const effective: Record<string, FormatOption> = {};
  for (const [name, value] of Object.entries(options)) {
    if (!NOT_STYLE.test(name))
      effective[name] = { name, value, ...(CHOICES[name] && { choices: CHOICES[name] }) };
  }
  for (const [name, value] of Object.entries(FIXED[parser ?? ""] ?? {})) {
    effective[name] = { name, value, choices: [value] };
  }
  const names = plugins.map(shortName);
  // Plugins can be turned off for an experiment, but not borrowed from another side.
  if (names.length > 0) effective["plugins"] = { name: "plugins", value: names, choices: [false] };
  const byName = REWRITES.filter(([, pattern]) => names.some((name) => pattern.test(name))).map(
    ([kind]) => kind,
  );
  const byOption = Object.entries(TELLTALES)
    .filter(([prefix]) => names.length > 0 && keys.some((key) => key.startsWith(prefix)))
    .map(([, kind]) => kind);
  const rewrites = [...new Set([...byName, ...byOption])];
  const sortsManifest =
    path.basename(file) === "package.json" && names.some((name) => SORTS_MANIFEST.test(name));
  // No choices, since only turning the plugins off changes these.
  for (const name of [
    ...rewrites.map((kind) => COUNTERPARTS[kind]),
    ...(sortsManifest ? ["sortPackageJson"] : []),
  ])
    effective[name] = { name, value: true, choices: [] };
  const jobs = names.map((name) => [name, jobOf(name, byOption)] as const);
  return {
    options: effective,
    rewrites,
    ...(names.length > 0 && { plugins: Object.fromEntries(jobs) }),
    reported: true,
  };
}

import path from "node:path";
import { type FormatSettings, type Json, type JsonObject, mergeJson } from "@concord/core";
import { isAtLeast } from "../installation.ts";

export type Language = "javascript" | "json" | "css" | "graphql" | "html" | "markdown" | "yaml";

const LANGUAGES: readonly (readonly [Language, RegExp])[] = [
  ["javascript", /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/],
  ["css", /\.s?css$/],
  ["graphql", /\.(?:graphqls?|gql)$/],
  ["html", /\.(?:html|svg)$/],
  ["markdown", /\.(?:md|markdown)$/],
  ["yaml", /\.ya?ml$/],
  ["json", /\.(?:jsonc?|webmanifest)$|^\.\w+rc$/],
];

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(([, pattern]) => pattern.test(path.basename(file)))?.[0];
}

export interface Row {
  /** The shared name. */
  option: string;
  key: string;
  languages: readonly Language[];
  /** Biome's default, as Biome spells it. */
  fallback: Json;
  /** Pairs of the shared value and Biome's. Left out, they are the same. */
  values?: readonly (readonly [Json, Json])[];
  /** Whether the top-level `formatter` takes the key too. */
  general?: true;
  /** Whether the key stands directly under the language, and not under its `formatter`. */
  bare?: true;
  since?: string;
}

const ALL = LANGUAGES.map(([language]) => language);
const JS = ["javascript"] as const;
const same = (...values: Json[]): [Json, Json][] => values.map((value) => [value, value]);
const flag = (off: string, on: string): [Json, Json][] => [
  [false, off],
  [true, on],
];
const QUOTES = { fallback: "double", values: flag("double", "single") };
const WRAPS: [Json, Json][] = [
  ["preserve", "auto"],
  ["collapse", "never"],
  ["expand", "always"],
];

// prettier-ignore
const ROWS: readonly Row[] = [
  { option: "printWidth", key: "lineWidth", languages: ALL, fallback: 80, general: true },
  { option: "tabWidth", key: "indentWidth", languages: ALL, fallback: 2, general: true },
  { option: "useTabs", key: "indentStyle", languages: ALL.filter((language) => language !== "yaml"), fallback: "tab", values: flag("space", "tab"), general: true },
  { option: "endOfLine", key: "lineEnding", languages: ALL, fallback: "lf", values: same("lf", "crlf", "cr"), general: true },
  { option: "insertFinalNewline", key: "trailingNewline", languages: ALL, fallback: true, general: true, since: "2.4" },
  { option: "singleQuote", key: "quoteStyle", languages: ["javascript", "css", "yaml"], ...QUOTES },
  { option: "jsxSingleQuote", key: "jsxQuoteStyle", languages: JS, ...QUOTES },
  { option: "semi", key: "semicolons", languages: JS, fallback: "always", values: flag("asNeeded", "always") },
  { option: "trailingComma", key: "trailingCommas", languages: JS, fallback: "all" },
  { option: "trailingComma", key: "trailingCommas", languages: ["json"], fallback: "none", values: [...same("none", "all"), ["es5", "all"]] },
  { option: "arrowParens", key: "arrowParentheses", languages: JS, fallback: "always", values: [...same("always"), ["avoid", "asNeeded"]] },
  { option: "quoteProps", key: "quoteProperties", languages: JS, fallback: "asNeeded", values: [...same("preserve"), ["as-needed", "asNeeded"]] },
  { option: "bracketSpacing", key: "bracketSpacing", languages: ["javascript", "graphql", "yaml"], fallback: true, general: true },
  { option: "bracketSpacing", key: "bracketSpacing", languages: ["json"], fallback: true, general: true, since: "2.0" },
  { option: "bracketSameLine", key: "bracketSameLine", languages: ["javascript", "html"], fallback: false, general: true },
  { option: "singleAttributePerLine", key: "attributePosition", languages: ["javascript", "html"], fallback: "auto", values: flag("auto", "multiline"), general: true },
  { option: "objectWrap", key: "expand", languages: ["javascript", "json"], fallback: "auto", values: WRAPS, general: true, since: "2.0" },
  { option: "experimentalOperatorPosition", key: "operatorLinebreak", languages: JS, fallback: "after", values: [["end", "after"], ["start", "before"]], since: "2.2" },
  { option: "embeddedLanguageFormatting", key: "experimentalEmbeddedSnippetsEnabled", languages: JS, fallback: false, values: [["off", false], ["auto", true]], bare: true, since: "2.4" },
  { option: "delimiterSpacing", key: "delimiterSpacing", languages: ["javascript", "json", "css"], fallback: false, general: true, since: "2.5" },
  { option: "proseWrap", key: "proseWrap", languages: ["markdown"], fallback: "preserve" },
  { option: "embeddedLanguageFormatting", key: "formatEmbeds", languages: ["markdown"], fallback: true, values: [["off", false], ["auto", true]] },
  { option: "htmlWhitespaceSensitivity", key: "whitespaceSensitivity", languages: ["html"], fallback: "css" },
  { option: "vueIndentScriptAndStyle", key: "indentScriptAndStyle", languages: ["html"], fallback: false },
];

const LANGUAGE_SINCE: Partial<Record<Language, string>> = { html: "2.3", markdown: "2.6", yaml: "2.6" };

/** The options that this version has for a language. Biome refuses a config with any other key. */
export function rowsFor(version: string, language: Language | undefined): Row[] {
  if (!language || !isAtLeast(version, LANGUAGE_SINCE[language])) return [];
  return ROWS.filter((row) => row.languages.includes(language) && isAtLeast(version, row.since));
}

/** Biome formats embedded code by the settings of that code's language, where the others use the file's. */
const GUESTS: Partial<Record<Language, Language[]>> = {
  javascript: ["css", "graphql", "html"],
  html: ["javascript", "css", "json"],
  markdown: ["javascript", "css", "json", "graphql", "yaml"],
};

export interface Slot {
  row: Row;
  language: Language;
}

/** Every key that bears on a file of this language: its own first, then those of what it can embed. */
export function slotsFor(version: string, own: Language | undefined): Slot[] {
  if (!own || rowsFor(version, own).length === 0) return [];
  return [own, ...(GUESTS[own] ?? [])].flatMap((language) =>
    rowsFor(version, language)
      // No formatter gives embedded JSON the trailing commas that scripts get.
      .filter(({ option }) => language === own || !(language === "json" && option === "trailingComma"))
      .map((row) => ({ row, language })),
  );
}

export function biomeValue({ values }: Row, shared: Json): Json | undefined {
  return values ? values.find(([known]) => known === shared)?.[1] : shared;
}

/** The part of a config that gives one language this value. */
export function languageSetting(row: Row, language: Language, value: Json): JsonObject {
  return { [language]: row.bare ? { [row.key]: value } : { formatter: { [row.key]: value } } };
}

/** The part of a config that gives these languages the settings, as far as Biome has them. */
export function settingsFor(
  version: string,
  languages: Iterable<Language | undefined>,
  settings: FormatSettings,
): JsonObject {
  const parts = [...new Set(languages)]
    .flatMap((language) => slotsFor(version, language))
    .flatMap(({ row, language }) => {
      const shared = settings[row.option];
      const value = shared === undefined ? undefined : biomeValue(row, shared);
      return value === undefined ? [] : [languageSetting(row, language, value)];
    });
  return parts.reduce(mergeJson, {});
}

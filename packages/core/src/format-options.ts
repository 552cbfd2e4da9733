import type { Json, JsonObject } from "./json.ts";

/**
 * Values by shared name. Formatters share Prettier's names and values, with `objectWrap: "expand"` added.
 * An option that only one tool has goes by that tool's name for it.
 */
export type FormatSettings = Readonly<JsonObject>;

export interface FormatOption {
  /** As the tool's own config spells it. */
  name: string;
  value: Json;
  /** The values that it can take for this file. Left out, any will do. */
  choices?: Json[];
}

/** What a formatter was asked to change beyond layout. */
export type Rewrite = "import-order" | "class-order" | "doc-comments";

export interface EffectiveOptions {
  /** By shared name, defaults included. An option that the tool lacks for this file is left out. */
  options: Record<string, FormatOption>;
  rewrites: Rewrite[];
  /** Its plugins, each with the shared name of the option with which other formatters do its job. */
  plugins?: Record<string, string | null>;
  /** True when the tool itself said so; false when it was worked out from the config files. */
  reported: boolean;
}

export interface OptionChange {
  /** The shared name. */
  option: string;
  value: Json;
  /** The files that need it. */
  paths: string[];
  /** The files that must not get it. */
  spare: string[];
}

/** How a formatter behaves where it lacks the option. Any other option that it lacks is off. */
export const USUAL_SETTINGS: FormatSettings = {
  arrowParens: "always",
  bracketSpacing: true,
  embeddedLanguageFormatting: "auto",
  endOfLine: "lf",
  experimentalOperatorPosition: "end",
  htmlWhitespaceSensitivity: "css",
  insertFinalNewline: true,
  objectWrap: "preserve",
  printWidth: 80,
  proseWrap: "preserve",
  quoteProps: "as-needed",
  semi: true,
  tabWidth: 2,
  trailingComma: "all",
};

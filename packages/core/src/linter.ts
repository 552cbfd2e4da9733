import type { ConfigEdit } from "./config-edit.ts";
import type { Diagnostic, Notice, Severity } from "./diagnostic.ts";
import type { Checked, NotChecked } from "./file-state.ts";
import type { Json, JsonObject } from "./json.ts";
import type { ProgressOptions, SourceText, Tool, ToolDefinition } from "./tool.ts";

export interface LintedFile extends Checked {
  path: string;
  diagnostics: Diagnostic[];
  notices: Notice[];
}

export type LintResult = LintedFile | ({ path: string } & NotChecked);

/** A change to one rule that beats every config file. Rules are named by key throughout. */
export interface RuleOverride {
  rule: string;
  severity: Exclude<Severity, "unknown">;
  /** `[]` puts the options back to their defaults. Left out, the configured ones stay. */
  options?: Json[] | undefined;
}

export interface LintOptions extends ProgressOptions {
  overrides?: readonly RuleOverride[] | undefined;
  /** Reports these rules only, which is faster where the tool can skip the others. Turns nothing on. */
  only?: readonly string[] | undefined;
  /** Rules whose findings are of no interest. The tool skips them where that saves time. */
  except?: readonly string[] | undefined;
  /** Adds to what the config says. Only the parts that the definition lists as `adjustable` apply. */
  environment?: Partial<LintEnvironment> | undefined;
  /** False leaves the tool's file of bulk suppressions out of effect. */
  bulkSuppressions?: boolean | undefined;
}

export interface RuleSetting {
  severity: Severity;
  /** As configured; `[]` means the defaults. */
  options: Json[];
}

/** The rules that are on for a file, by key. */
export interface EffectiveRules {
  /** Equal for files that have equal rules. */
  id: string;
  rules: Readonly<Record<string, RuleSetting>>;
  /** Rules that the config names but that cannot run, with the reason. */
  inert: Readonly<Record<string, string>>;
  /** True when the tool itself said so; false when it was worked out from the config files. */
  reported: boolean;
  /** Set where blocks of code in the file are checked as files of their own, such as `README.md/0.js`. */
  processor?: true;
}

/** What a linter is told about a file, apart from its rules. */
export interface LintEnvironment {
  /** By name, whether code may assign to it. */
  globals: Record<string, boolean>;
  /** What plugins read, under ESLint's names. */
  settings: JsonObject;
  /** `sourceType`, `ecmaVersion` and `ecmaFeatures`. An "unambiguous" file is a module if it imports or exports. */
  parser: JsonObject;
  /** The TypeScript configs that give it types. Empty for the nearest `tsconfig.json`, null for none. */
  tsconfigs: string[] | null;
  /** Whether it reads the markup of a Vue, Svelte or Astro file. */
  markup: boolean;
  /** The level at which it reports a disable comment that disables nothing. */
  unusedDirectives: "error" | "warning" | "off";
}

/** What is known of a rule besides its name, which a config is free to choose. */
export interface RuleOrigin {
  /** Its ESLint id under the usual prefix of its plugin. */
  id: string;
  /** What imports its plugin from the project folder: a package or a relative path. */
  specifier: string | null;
  /** Whether it only concerns what a formatter decides. */
  layout: boolean;
  needsTypes: boolean;
}

export interface FileScope {
  /** The files that need a change. */
  paths: string[];
  /** The files that must not get it. With none, it holds for the whole project. */
  spare: string[];
}

export interface RuleChange {
  kind: "rule";
  rule: string;
  severity: RuleOverride["severity"] | "off";
  /** As for an override. */
  options?: Json[] | undefined;
  /** The ESLint plugin to load for it. */
  specifier?: string | undefined;
}

export type LintSetting =
  | RuleChange
  | { kind: "environment"; environment: Partial<LintEnvironment> }
  /** `by` tells what the files have in common. */
  | { kind: "ignore"; by: "type" | "place" };

/** One change to a linter's config. */
export type LintChange = LintSetting & FileScope;

/** Code from a rule's documentation. It may or may not violate the rule. */
export interface RuleExample {
  /** With its dot. */
  extension: string;
  text: string;
}

export interface NamedOption {
  name: string;
  index: number;
  boolean: boolean;
  /** The JSON Schema types that it takes. */
  types: string[];
  /** What the rule's schema declares, if it does. */
  default?: Json;
  /** The words that it takes, if it takes only certain ones. */
  choices?: string[];
}

export interface RuleDescription {
  /** The key under which the tool reports it, which differs from the one asked for an alias. */
  rule: string;
  /** Its named options, each with the index of the options object that holds it. */
  options: NamedOption[];
  /** Values that can fill the places before an options object, such as "always" for `eqeqeq`. */
  fillers: Json[];
  /** For each place, the words that it takes, if any. */
  choices?: string[][];
}

/** A comment that changes what a linter reports. */
export interface Directive {
  /** `configure` sets rules or globals for the file, and can add findings as well as remove them. */
  effect: "line" | "next-line" | "from-here" | "file" | "resume" | "configure";
  /** Keys. Empty means every rule. */
  rules: string[];
}

export interface Linter extends Tool {
  /** The file of bulk suppressions that is in effect, if any. */
  readonly suppressionsFile: string | null;
  /** What the tool's own command reports for these files. */
  checkFiles(paths: readonly string[], options?: LintOptions): Promise<LintResult[]>;
  /** Checks a text as if it stood at the path, under the real config. Nothing in the project changes. */
  checkText(path: string, text: string, options?: LintOptions): Promise<LintResult>;
  /** The same for many texts. Different paths share a run; a path that repeats costs one more. */
  checkTexts(sources: readonly SourceText[], options?: LintOptions): Promise<LintResult[]>;
  /** Null for a path that the tool is known to have no config for. The paths need not exist. */
  effectiveRules(paths: readonly string[]): Promise<(EffectiveRules | null)[]>;
  /** Null for a rule that this version, with the plugins it has at `path`, does not know. */
  describeRules(rules: readonly string[], path: string): Promise<(RuleDescription | null)[]>;
  /** Equal environments are one object. Null as for `effectiveRules`. */
  environments(paths: readonly string[]): Promise<(LintEnvironment | null)[]>;
  /** By key, for the rules of ESLint and its plugins that are on for any of these paths. */
  ruleOrigins(paths: readonly string[]): Promise<Record<string, RuleOrigin>>;
  /** For each rule, what the installed tool or plugin shows of it. */
  examples(rules: readonly string[], path: string): Promise<RuleExample[][]>;
  /** What the tool's `--fix` would make of each text. Nothing in the project changes. */
  fixTexts(sources: readonly SourceText[]): Promise<(string | NotChecked)[]>;
  /** The globs by which its config picks or ignores files, as far as they can be read. */
  globs(): Promise<string[]>;
  /**
   * The edits that make these changes, less what the tool cannot take. They create a config file where it has
   * none. `globs` are used for a scope wherever they fit it.
   */
  configEdits(changes: readonly LintChange[], globs?: readonly string[]): Promise<ConfigEdit[]>;
}

export interface LinterDefinition extends ToolDefinition<Linter> {
  /** The name of a printed rule that stays the same across versions; the rule catalogue uses it. */
  ruleKey(printed: string): string;
  /** Reads a comment, given without its delimiters. Null when this linter does not obey it. */
  readDirective(comment: string, kind: "line" | "block"): Directive | null;
  /** Matches the message of its notice about a disable comment that disables nothing. */
  readonly unusedDirective: RegExp;
  readonly adjustable: readonly (keyof LintEnvironment)[];
  /** For a tool that runs ESLint's plugins: its key for a rule, given as ESLint's config names it. */
  pluginKey?(rule: string): string;
}

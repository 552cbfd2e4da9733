// The part of ESLint's Node API that the worker uses. The project's copy is loaded at run time.

export interface Rule {
  meta?: {
    type?: string;
    schema?: unknown;
    defaultOptions?: unknown[];
    docs?: { url?: string; requiresTypeChecking?: boolean };
  };
}

export interface Plugin {
  meta?: { name?: string };
  name?: string;
  rules?: Record<string, Rule>;
}

export interface FileConfig {
  rules?: Record<string, unknown[]>;
  plugins?: Record<string, Plugin>;
  settings?: Record<string, unknown>;
  processor?: unknown;
  linterOptions?: { reportUnusedDisableDirectives?: unknown };
  language?: { visitorKeys?: Record<string, unknown> };
  /** Under eslintrc, which has no `plugins` to look in. */
  lookUpRule?: (id: string) => Rule | undefined;
  languageOptions?: {
    globals?: Record<string, unknown>;
    sourceType?: unknown;
    ecmaVersion?: unknown;
    parserOptions?: Record<string, unknown>;
  };
}

export interface Instance {
  lintText(
    text: string,
    options: { filePath: string; warnIgnored: boolean },
  ): Promise<{ messages: unknown[]; output?: string }[]>;
  calculateConfigForFile(file: string): Promise<FileConfig | undefined>;
  findConfigFile(file?: string): Promise<string | undefined>;
}

export type RuleFilter = (rule: { ruleId: string; severity: number }) => boolean;

export interface InstanceOptions {
  overrideConfig?: object[];
  ruleFilter?: RuleFilter;
  [option: string]: unknown;
}

export interface Api {
  create(options: InstanceOptions): Instance;
  /** What ESLint's own command would construct it with. */
  options: InstanceOptions;
  eslintrc: boolean;
}

/** As ESLint splits a rule's id. Empty for a core rule. */
export function prefixOf(id: string): string {
  return id.slice(0, Math.max(0, id.startsWith("@") ? id.lastIndexOf("/") : id.indexOf("/")));
}

export function findRule(config: FileConfig, id: string): Rule | undefined {
  if (config.lookUpRule) return config.lookUpRule(id);
  const prefix = prefixOf(id);
  const rules = config.plugins?.[prefix || "@"]?.rules;
  const name = prefix === "" ? id : id.slice(prefix.length + 1);
  // The core rules are behind a proxy that only answers `in` and reads.
  return rules && name in rules ? rules[name] : undefined;
}

// The part of ESLint's Node API that the worker uses. The project's copy is loaded at run time.

export interface Rule {
  meta?: { schema?: unknown; defaultOptions?: unknown[] };
}

export interface FileConfig {
  rules?: Record<string, unknown[]>;
  plugins?: Record<string, { rules?: Record<string, Rule> }>;
  language?: { visitorKeys?: Record<string, unknown> };
  /** Under eslintrc, which has no `plugins` to look in. */
  lookUpRule?: (id: string) => Rule | undefined;
  languageOptions?: { parserOptions?: Record<string, unknown> };
}

export interface Instance {
  lintText(
    text: string,
    options: { filePath: string; warnIgnored: boolean },
  ): Promise<{ messages: unknown[] }[]>;
  calculateConfigForFile(file: string): Promise<FileConfig | undefined>;
  findConfigFile(file?: string): Promise<string | undefined>;
}

export type RuleFilter = (rule: { ruleId: string; severity: number }) => boolean;

export interface InstanceOptions {
  overrideConfig?: { rules?: object }[];
  ruleFilter?: RuleFilter;
  [option: string]: unknown;
}

export interface Api {
  create(options: InstanceOptions): Instance;
  /** What ESLint's own command would construct it with. */
  options: InstanceOptions;
}

export function findRule(config: FileConfig, id: string): Rule | undefined {
  if (config.lookUpRule) return config.lookUpRule(id);
  const cut = id.startsWith("@") ? id.lastIndexOf("/") : id.indexOf("/");
  const rules = config.plugins?.[cut === -1 ? "@" : id.slice(0, cut)]?.rules;
  const name = id.slice(cut + 1);
  // The core rules are behind a proxy that only answers `in` and reads.
  return rules && name in rules ? rules[name] : undefined;
}

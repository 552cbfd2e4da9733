/** Snippets by rule name. Several show different parts of a rule, or the opposite styles it can be set to. */
export type ProbeTable = Readonly<Record<string, string | readonly string[]>>;

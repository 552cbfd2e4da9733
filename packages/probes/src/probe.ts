import type { RuleExample } from "@concord/core";
import { parse, walk } from "@concord/syntax";

/** A snippet that violates one rule. */
export interface Probe {
  text: string;
  /** The extensions of the files that it can stand in for, best first. */
  extensions: readonly string[];
  /** How it can share a text with others: inside a block, at the top level of a module, or not at all. */
  sharing: "block" | "module" | "alone";
  /** An `example` comes from a tool's documentation, and a `project` probe is a violation that a comment suppresses. */
  source: "built-in" | "user" | "example" | "project";
  /** The file that holds it: the user's probe, or the project's own file, where alone it can stand. */
  file: string | null;
  /** Set for the text of a whole component, which is no script. */
  whole?: true;
  /** Set where its rule applies only in a test file. */
  inTest?: true;
  /** Set where its rule applies only at such a path. */
  at?: RegExp;
}

const HOSTS = [".vue", ".svelte", ".astro"];
const EXTENSIONS = {
  js: [".js", ".ts", ".jsx", ".tsx", ".mjs", ".mts", ".cjs", ".cts", ...HOSTS],
  jsx: [".jsx", ".tsx", ".js"],
  ts: [".ts", ".tsx", ".mts", ".cts"],
  tsx: [".tsx"],
};

/** Whether a file can hold JavaScript, by its extension. */
export function holdsScript(extension: string): boolean {
  return EXTENSIONS.js.includes(extension);
}

/** A script as it stands in a file with this extension, and the number of lines that come before it there. */
export function embed(script: string, extension: string): { text: string; skipped: number } {
  if (!HOSTS.includes(extension)) return { text: script, skipped: 0 };
  const [open, close] = extension === ".astro" ? ["---", "---"] : ["<script>", "</script>"];
  return { text: `${open}\n${script}${close}\n`, skipped: 1 };
}

export function isValidModule(text: string, extension: string): boolean {
  return parse(`probe${extension}`, text, { sourceType: "module", semanticErrors: true }).status === "parsed";
}

/** The extensions that the syntax of a script allows. Null if it is none. */
export function extensionsFor(text: string): readonly string[] | null {
  for (const language of ["js", "ts", "tsx"] as const) {
    const parsed = parse(`probe.${language}`, text);
    if (parsed.status !== "parsed") continue;
    let markup = false;
    walk(parsed.program, { enter: ({ type }) => void (markup ||= type.startsWith("JSX")) });
    return EXTENSIONS[language === "js" && markup ? "jsx" : language];
  }
  return null;
}

/** The text of a whole file of this type. */
export function componentProbe(text: string, extension: string): Probe {
  return {
    text: `${text}\n`,
    extensions: [extension],
    sharing: "alone",
    source: "built-in",
    file: null,
    whole: true,
  };
}

/** Null for an example that is no code which a probe can be. */
export function exampleProbe({ extension, text }: RuleExample): Probe | null {
  if (HOSTS.includes(extension)) return { ...componentProbe(text.trimEnd(), extension), source: "example" };
  if (!holdsScript(extension) || extensionsFor(text) === null) return null;
  return { ...builtInProbe(text.trimEnd(), false), source: "example" };
}

export function builtInProbe(snippet: string, needsOwnFile: boolean): Probe {
  const text = `${snippet}\n`;
  const extensions = extensionsFor(text) ?? [];
  const topLevel = /^(?:import|export|namespace|module) /m.test(text);
  const alone = needsOwnFile || !isValidModule(text, extensions[0] ?? "");
  const shared = topLevel ? "module" : "block";
  return { text, extensions, sharing: alone ? "alone" : shared, source: "built-in", file: null };
}

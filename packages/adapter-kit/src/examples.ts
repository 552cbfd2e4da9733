import type { RuleExample } from "@concord/core";

const EXTENSIONS: Readonly<Record<string, string>> = { javascript: "js", typescript: "ts" };

/** The fenced code blocks of a rule's documentation whose info string `wanted` accepts. */
export function codeBlocks(markdown: string, wanted: (info: string) => boolean = () => true): RuleExample[] {
  const examples: RuleExample[] = [];
  let open: { info: string; lines: string[] } | null = null;
  for (const line of markdown.split(/\r?\n/)) {
    const info = line.trimStart().startsWith("```") ? line.trim().replace(/^`+/, "") : null;
    if (info === null) open?.lines.push(line);
    else if (open === null) open = { info, lines: [] };
    else {
      const language = /^\w*/.exec(open.info)?.[0] ?? "";
      const extension = `.${Object.hasOwn(EXTENSIONS, language) ? EXTENSIONS[language] : language}`;
      if (wanted(open.info)) examples.push({ extension, text: `${open.lines.join("\n")}\n` });
      open = null;
    }
  }
  return examples;
}

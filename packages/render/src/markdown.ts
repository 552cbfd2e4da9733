import { oneLine, plainLines } from "./text.ts";

/** One line of text that Markdown, tables included, shows as it is. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|~&#$!@]/g, "\\$&")
    .replace(/^(\s*\d*)([-+=.)])/, "$1\\$2");
}

function backticksBeyond(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

/** Inline code. In a table cell, pipes need escaping even there. */
export function markdownCode(text: string, place: "text" | "cell" = "text"): string {
  const safe = place === "cell" ? oneLine(text).replaceAll("|", "\\|") : oneLine(text);
  const ticks = backticksBeyond(safe, 1);
  const padding = /^$|^[` ]|[` ]$/.test(safe) ? " " : "";
  return `${ticks}${padding}${safe}${padding}${ticks}`;
}

/** A code block that its content cannot close. */
export function markdownFence(text: string, language = ""): string[] {
  const fence = backticksBeyond(text, 3);
  return [fence + language.replace(/[^\w+-]/g, ""), ...plainLines(text.replace(/\r?\n$/, "")), fence];
}

import type { Directive } from "@concord/core";

/** The bare name, because rules move between groups from one version to the next. */
export function ruleKey(printed: string): string {
  return printed.slice(printed.lastIndexOf("/") + 1);
}

const EFFECTS: Readonly<Record<string, Directive["effect"]>> = {
  "": "next-line",
  "-all": "file",
  "-start": "from-here",
  "-end": "resume",
};

export function readDirective(comment: string): Directive | null {
  const [, suffix = "", list = ""] =
    /^[ \t*]*biome-ignore(-all|-start|-end)?\s+([^:\n]*)/m.exec(comment) ?? [];
  const categories = list
    .replace(/\([^()]*\)/g, "")
    .split(/\s+/)
    .filter((name) => /^(?:lint|assist)(\/|$)/.test(name));
  if (categories.length === 0) return null;
  const broad = categories.some((name) => name.split("/").length < 3);
  return { effect: EFFECTS[suffix] ?? "next-line", rules: broad ? [] : categories.map(ruleKey) };
}

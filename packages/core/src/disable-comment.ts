import type { Directive } from "./linter.ts";

const EFFECTS: Readonly<Record<string, Directive["effect"]>> = {
  disable: "from-here",
  "disable-line": "line",
  "disable-next-line": "next-line",
  enable: "resume",
};

/** Reads `PREFIX-disable…` and `PREFIX-enable`, a form that several linters share. Rules come as written. */
export function readDisableComment(comment: string, prefixes: readonly string[]): Directive | null {
  const [directive = ""] = comment.trim().split(/\s-{2,}(?:\s|$)/);
  const [, prefix = "", verb = "", list = ""] = /^(\w+)-([a-z-]+)(\s.*)?$/s.exec(directive) ?? [];
  const effect = Object.hasOwn(EFFECTS, verb) ? EFFECTS[verb] : undefined;
  if (effect === undefined || !prefixes.includes(prefix)) return null;
  return { effect, rules: list.match(/[^\s,"']+/g) ?? [] };
}

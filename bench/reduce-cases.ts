import { openFormatter, openLinter } from "@concord/adapters";
import type { Tool } from "@concord/core";
import { findHazards } from "@concord/syntax";
import { CASES_TO_PLACE, type CaseToPlace, fixturePath, placeCase, type ToolSet } from "@concord/testing";
import type { Holds } from "./c-vise.ts";

/** The real tools, opened on first use, answering for texts at one path. Null where a tool gives no result. */
class Tools {
  readonly file: string;
  readonly #cwd: string;
  readonly #opened = new Map<string, Promise<Tool>>();

  constructor(cwd: string, file: string) {
    this.#cwd = cwd;
    this.file = file;
  }

  async lint(name: string, set: ToolSet, text: string): Promise<string | null> {
    const result = await (await this.#open(openLinter, name, set)).checkText(this.file, text);
    return result.state === "checked"
      ? result.diagnostics.map(({ rule, message }) => `${rule} ${message}`).join("\n")
      : null;
  }

  async format(name: string, set: ToolSet, text: string): Promise<string | null> {
    const result = await (await this.#open(openFormatter, name, set)).formatText(this.file, text);
    return result.state === "checked" ? result.output : null;
  }

  async close(): Promise<void> {
    for (const tool of this.#opened.values()) await (await tool).close();
  }

  #open<Opened extends Tool>(
    open: (name: string, options: { cwd: string; location: string }) => Promise<Opened>,
    name: string,
    set: ToolSet,
  ): Promise<Opened> {
    const location = fixturePath(`tools-${set}`, "node_modules", name === "biome" ? "@biomejs/biome" : name);
    const tool = this.#opened.get(location) ?? open(name, { cwd: this.#cwd, location });
    this.#opened.set(location, tool);
    return tool as Promise<Opened>;
  }
}

const says = (answer: string | null, words: string): boolean => answer?.includes(words) === true;
const omits = (answer: string | null, words: string): boolean => answer?.includes(words) === false;
const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && a !== b;

/** C-Vise cannot track code through its edits, so each predicate knows its difference by the text alone. */
export const PREDICATES: Record<string, (tools: Tools, text: string) => Promise<boolean>> = {
  "jsx-reference-tracking": async (tools, text) =>
    says(await tools.lint("eslint", "older", text), "'Badge'") &&
    omits(await tools.lint("eslint", "newer", text), "'Badge'"),
  "foreach-callback-return": async (tools, text) =>
    omits(await tools.lint("eslint", "newer", text), "array-callback-return") &&
    text.includes("forEach") &&
    says(await tools.lint("biome", "newer", text), "forEach() iterable method should not return"),
  "redeclare-in-module": async (tools, text) =>
    says(await tools.lint("eslint", "older", text), "'mood' is already defined"),
  "prefer-const-anchor": async (tools, text) =>
    says(await tools.lint("eslint", "newer", text), "'banner' is never reassigned"),
  "optional-chain-parens-dropped": async (tools, text) => {
    const output = text.includes("?.") ? await tools.format("prettier", "older", text) : null;
    return (
      findHazards(tools.file, text, output ?? text)?.some(({ detail }) => detail.includes("?.")) === true
    );
  },
  "empty-switch-comment": async (tools, text) =>
    text.includes("switch") &&
    differ(await tools.format("prettier", "older", text), await tools.format("prettier", "newer", text)),
  "arrow-trailing-comment.js": async (tools, text) => {
    const output = text.includes("=>") ? await tools.format("prettier", "newer", text) : null;
    return output !== null && differ(output, await tools.format("prettier", "newer", output));
  },
  "quoted-class-field.ts": async (tools, text) =>
    says(await tools.format("prettier", "newer", text), '"weight"') &&
    omits(await tools.format("biome", "newer", text), '"weight"'),
};

export interface BenchCase {
  file: string;
  /** The case in the middle of a long real file. */
  text: string;
  /** The case alone. */
  own: string;
  holds: Holds;
}

export async function withCase<Result>(
  name: string,
  work: (benchCase: BenchCase) => Promise<Result>,
): Promise<Result> {
  const { project, file, own } = placeCase(
    CASES_TO_PLACE.find((known) => known.name === name) as CaseToPlace,
  );
  const tools = new Tools(project.cwd, file);
  const predicate = PREDICATES[name] as (typeof PREDICATES)[string];
  try {
    return await work({ file, text: project.read(file), own, holds: (text) => predicate(tools, text) });
  } finally {
    await tools.close();
  }
}

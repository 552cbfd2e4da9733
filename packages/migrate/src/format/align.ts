import { scopeGlobs } from "@concord/adapter-kit";
import { diffLines, optionsToAlign } from "@concord/compare-format";
import {
  configFile,
  type FormatResult,
  type Formatter,
  groupBy,
  isToolFailure,
  type JsonObject,
  listAt,
  type OptionChange,
  stripBom,
  UsageError,
} from "@concord/core";
import { readText } from "@concord/host";
import { type FormatSession, type Overlay, withEdits } from "@concord/sides";
import { findComments, findHazards } from "@concord/syntax";
import { parse } from "jsonc-parser";
import path from "node:path";

export type Outputs = ReadonlyMap<string, FormatResult>;

export interface Alignment {
  overlay: Overlay;
  outputs: Outputs;
}

export const outputsOf = async (formatter: Formatter, files: readonly string[]): Promise<Outputs> =>
  new Map((await formatter.formatFiles(files)).map((result) => [result.path, result]));

export const isWhole = (result: FormatResult | undefined): result is FormatResult & { state: "checked" } =>
  result?.state === "checked" && !result.partial;

export function changedLines(before: string, after: string): number {
  const hunks = before === after ? [] : diffLines(before, after).hunks;
  return hunks.reduce(
    (sum, hunk) => sum + Math.max(hunk.before.end - hunk.before.start, hunk.after.end - hunk.after.start),
    0,
  );
}

/** Brings the candidate's output as near to the baseline's as its config can. */
export class Aligner {
  readonly #session: FormatSession;
  readonly #baseline: Outputs;

  constructor(session: FormatSession, baseline: Outputs) {
    this.#session = session;
    this.#baseline = baseline;
  }

  open<Result>(overlay: Overlay, work: (candidate: Formatter) => Promise<Result>): Promise<Result> {
    return this.#session.copy.open(this.#session.candidate, overlay, work);
  }

  async measure(overlay: Overlay): Promise<Alignment> {
    return {
      overlay,
      outputs: await this.open(overlay, (candidate) => outputsOf(candidate, this.#session.files)),
    };
  }

  shared({ outputs }: Alignment): string[] {
    return this.#session.files.filter(
      (file) => isWhole(outputs.get(file)) && this.#baseline.get(file)?.state === "checked",
    );
  }

  /** Takes over all of the baseline's options, or else each that changes no more lines than its absence does. */
  async alignOptions(start: Alignment): Promise<Alignment> {
    const { baseline, project } = this.#session;
    const wanted = (from: Alignment): Promise<OptionChange[]> =>
      this.open(from.overlay, (candidate) =>
        optionsToAlign({ baseline: baseline.tool, candidate }, this.shared(from)),
      );
    const attempt = async (from: Alignment, changes: readonly OptionChange[]): Promise<Alignment> => {
      const edits = await this.open(from.overlay, (candidate) => candidate.optionEdits(changes));
      return this.#ifNoWorse(from, () => withEdits(project.cwd, from.overlay, edits));
    };
    const changes = await wanted(start);
    let best = changes.length === 0 ? start : await attempt(start, changes);
    if (best !== start && this.#distance(best) === 0) return best;
    // One harmful option can hide among helpful ones.
    let single = start;
    for (const change of changes.length > 1 ? changes : []) single = await attempt(single, [change]);
    if (this.#distance(single) < this.#distance(best) || best === start) best = single;
    return best;
  }

  /** Rewords `prettier-ignore` for a candidate that has a comment of its own for that. */
  carryComments(start: Alignment): Promise<Alignment> {
    const { candidate, project } = this.#session;
    const files = candidate.tool.suppressions.includes("prettier-ignore") ? [] : this.shared(start);
    const edited = files.flatMap((file) => {
      const text = readText(path.resolve(project.cwd, file)) ?? "";
      const comments = text.includes("prettier-ignore")
        ? findComments(file, text).filter(({ value }) => value.trim() === "prettier-ignore")
        : [];
      const reworded = comments.reduceRight(
        (whole, { valueStart, value }) =>
          whole.slice(0, valueStart) +
          value.replace("prettier-ignore", "biome-ignore format: keeps its layout") +
          whole.slice(valueStart + value.length),
        text,
      );
      const changesCode =
        findHazards(file, text, reworded)?.some(({ kind }) => kind === "meaning-changed") ??
        !/\.(?:s?css|jsonc?)$/.test(file);
      return reworded === text || changesCode ? [] : [[file, reworded] as const];
    });
    return edited.length === 0
      ? Promise.resolve(start)
      : this.measure(new Map([...start.overlay, ...edited]));
  }

  /** Keeps the candidate off the files that the baseline leaves alone, and off those that stay with the baseline. */
  async carryIgnores(start: Alignment): Promise<Alignment> {
    const { candidate, project, files } = this.#session;
    const shared = new Set(this.shared(start));
    const isTaken = (file: string): boolean =>
      !/^(?:ignored|unsupported)$/.test(start.outputs.get(file)?.state ?? "ignored");
    const unwanted = groupBy(
      files.filter((file) => isTaken(file) && !shared.has(file)),
      (file) => (this.#baseline.get(file)?.state === "ignored" ? "place" : "type") as "place" | "type",
    );
    const listed = (readText(path.join(project.cwd, ".prettierignore")) ?? "")
      .split(/\r?\n/)
      .map((line) => line.trim().replace(/\/$/, ""));
    const preferred = listed
      .filter((line) => /^[^#!]/.test(line))
      .map((line) => (line.includes("/") ? line.replace(/^\//, "") : `**/${line}`))
      .flatMap((glob) => [glob, `${glob}/**`]);
    const globs = [...unwanted].flatMap(([by, paths]) =>
      scopeGlobs({ paths, spare: [...shared] }, preferred, by),
    );
    if (globs.length === 0) return start;
    const [file = ""] = (await this.open(start.overlay, (tool) => tool.configFiles(["any.js"]))).filter(
      (name) => !name.endsWith(".editorconfig"),
    );
    const config: unknown = parse(
      stripBom(start.overlay.get(file) ?? readText(path.resolve(project.cwd, file)) ?? "{}"),
    );
    const includes = listAt(config, "formatter", "includes");
    const value: JsonObject =
      candidate.definition.name === "biome"
        ? {
            formatter: {
              includes: [...(includes.length > 0 ? includes : ["**"]), ...globs.map((glob) => `!${glob}`)],
            },
          }
        : {
            ignorePatterns: [
              ...listAt(config, "ignorePatterns"),
              ...globs.map((glob) => (glob.includes("/") ? glob : `/${glob}`)),
            ],
          };
    return this.measure(
      withEdits(project.cwd, start.overlay, [{ ...configFile(file), action: "merge", at: [], value }]),
    );
  }

  #distance(alignment: Alignment): number {
    const outputOf = (result: FormatResult | undefined): string =>
      result?.state === "checked" ? result.output : "";
    return this.shared(alignment).reduce(
      (sum, file) =>
        sum + changedLines(outputOf(this.#baseline.get(file)), outputOf(alignment.outputs.get(file))),
      0,
    );
  }

  async #ifNoWorse(from: Alignment, edit: () => Overlay): Promise<Alignment> {
    try {
      const next = await this.measure(edit());
      return this.shared(next).length >= this.shared(from).length &&
        this.#distance(next) <= this.#distance(from)
        ? next
        : from;
    } catch (error) {
      if (isToolFailure(error) || error instanceof UsageError) return from;
      throw error;
    }
  }
}

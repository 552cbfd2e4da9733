import { type Diagnostic, type LintResult, stableJson } from "@concord/core";
import { type Finding, RuleMap } from "@concord/matcher";
import { type LintSession, readChecked } from "@concord/sides";
import {
  findingsOf,
  isLeftAlone,
  needsCause,
  pairDiagnostics,
  UNUSED_DIRECTIVE,
} from "../differences/pairing.ts";

export type Results = ReadonlyMap<string, LintResult>;

export const byPath = (results: readonly LintResult[]): Results =>
  new Map(results.map((result) => [result.path, result]));

/** The results with the findings of these rules taken from others. */
export function withFindingsFrom(
  results: Results,
  others: Results,
  isTaken: (found: Diagnostic) => boolean,
): Results {
  return byPath(
    [...results.values()].map((result) => {
      const other = others.get(result.path);
      if (result.state !== "checked" || other?.state !== "checked") return result;
      return {
        ...result,
        diagnostics: [
          ...result.diagnostics.filter((found) => !isTaken(found)),
          ...other.diagnostics.filter(isTaken),
        ],
      };
    }),
  );
}

/** What a change to the candidate's config did on the project's files. */
export interface Effect {
  removed: Finding[];
  added: Finding[];
  /** Files that the candidate could check before, and now cannot. */
  broken: string[];
}

/** The differences on the project's own files. The baseline is asked only about files and rules that the candidate reports. */
export class RealCode {
  readonly #session: LintSession;
  readonly #suppressed: ReadonlyMap<string, Diagnostic[]>;
  readonly #baseline = new Map<string, { result: LintResult; rules: Set<string> | null }>();

  /**
   * `known` are whole results of the baseline. `suppressed` is what it would report without its comments: for a
   * caller that will carry those over, it is no difference whether the candidate reports that.
   */
  constructor(
    session: LintSession,
    known: Results = new Map(),
    suppressed: ReadonlyMap<string, Diagnostic[]> = new Map(),
  ) {
    this.#suppressed = suppressed;
    this.#session = session;
    for (const [file, result] of known) this.#baseline.set(file, { result, rules: null });
  }

  async effect(before: Results, after: Results, rules: RuleMap): Promise<Effect> {
    const changed = [...before.keys()].filter(
      (file) => stableJson(before.get(file)) !== stableJson(after.get(file)),
    );
    await this.#ask(changed, [before, after], rules);
    const keyOf = ({ id, status }: Finding): string => `${id} ${status}`;
    const [old, now] = [this.#pair(changed, before, rules), this.#pair(changed, after, rules)];
    const [oldKeys, newKeys] = [new Set(old.map(keyOf)), new Set(now.map(keyOf))];
    const isBroken = (file: string): boolean => {
      const [result, baseline] = [after.get(file), this.#baseline.get(file)?.result];
      return result?.state !== "checked" && !(result && isLeftAlone(result) && baseline?.state !== "checked");
    };
    return {
      removed: old.filter((finding) => !newKeys.has(keyOf(finding))),
      added: now.filter((finding) => !oldKeys.has(keyOf(finding))),
      broken: changed.filter((file) => before.get(file)?.state === "checked" && isBroken(file)),
    };
  }

  /** Where the baseline's whole results are not known, only the differences of rules that the candidate reports there. */
  async differences(results: Results, rules: RuleMap): Promise<Finding[]> {
    const files = [...results.keys()];
    await this.#ask(files, [results], rules);
    return this.#pair(files, results, rules);
  }

  /** What the candidate reports, and a comment hides from the baseline. */
  unsuppressed(results: Results, rules: RuleMap): Finding[] {
    return this.#match([...this.#suppressed.keys()], results, rules).filter(
      (finding) => this.#isSuppressed(finding) && finding.candidate.length > 0,
    );
  }

  #isSuppressed({ path, baseline }: Finding): boolean {
    return baseline.length > 0 && baseline.every((found) => this.#suppressed.get(path)?.includes(found));
  }

  #pair(files: readonly string[], results: Results, rules: RuleMap): Finding[] {
    return this.#match(files, results, rules).filter(
      (finding) => needsCause(finding) && !this.#isSuppressed(finding),
    );
  }

  #found(file: string, results: Results): Diagnostic[] {
    const result = results.get(file);
    return result ? findingsOf(this.#session.candidate.definition, result) : [];
  }

  async #ask(files: readonly string[], all: readonly Results[], rules: RuleMap): Promise<void> {
    const { baseline, candidate } = this.#session;
    const sources = new Map<string, string[]>();
    const sourcesOf = (printed: string): string[] => {
      const known =
        sources.get(printed) ??
        rules.counterparts("candidate", candidate.definition.ruleKey(printed)).map(({ rule }) => rule);
      sources.set(printed, known);
      return known;
    };
    const wanted = new Set<string>();
    const open = files.filter((file) => {
      const found = all.flatMap((results) => this.#found(file, results));
      const needed = found.flatMap(({ rule }) => sourcesOf(rule));
      const known = this.#baseline.get(file);
      if (known ? needed.every((rule) => known.rules?.has(rule) ?? true) : found.length === 0) return false;
      for (const rule of [...needed, ...(known?.rules ?? [])]) wanted.add(rule);
      return true;
    });
    if (open.length === 0) return;
    // Only a run of all rules shows which directives are unused, and a record has no other kind.
    const only = baseline.record !== null || wanted.has(UNUSED_DIRECTIVE) ? undefined : [...wanted];
    for (const result of await baseline.tool.checkFiles(open, { only }))
      this.#baseline.set(result.path, { result, rules: only ? wanted : null });
  }

  #match(files: readonly string[], results: Results, rules: RuleMap): Finding[] {
    const session = this.#session;
    return files.flatMap((file) => {
      const { result, rules: asked } = this.#baseline.get(file) ?? {};
      if (
        !result ||
        (result.state !== "checked" && !isLeftAlone(result)) ||
        results.get(file)?.state !== "checked"
      )
        return [];
      const baseline = findingsOf(session.baseline.definition, result).filter(
        ({ rule }) => !asked || rule !== UNUSED_DIRECTIVE,
      );
      const candidate = this.#found(file, results);
      if (candidate.length > 0) baseline.push(...(this.#suppressed.get(file) ?? []));
      const text = baseline.length + candidate.length > 0 ? readChecked(session.project.cwd, file) : null;
      return typeof text === "string"
        ? pairDiagnostics(session, rules, { path: file, text, baseline, candidate })
        : [];
    });
  }
}

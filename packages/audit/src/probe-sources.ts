import path from "node:path";
import { blankComments, type DirectiveComment, directivesIn } from "@concord/compare-lint";
import type { Json } from "@concord/core";
import { readText } from "@concord/host";
import { exampleProbe, type Probe, ProbeLibrary } from "@concord/probes";
import { bySide, type BySide, type LintSession, type SideName } from "@concord/sides";

const MAX_EXAMPLES = 4;
const MAX_FILES_PER_RULE = 2;

/** A file of the project with its directives. */
export interface Commented {
  path: string;
  text: string;
  comments: DirectiveComment[];
}

export function commentedFiles(session: LintSession, files: Iterable<string>): Map<string, Commented> {
  const definitions = bySide((side) => session[side].definition);
  const commented = [...files].flatMap((file) => {
    const text = readText(path.resolve(session.project.cwd, file)) ?? "";
    const comments = directivesIn(file, text, definitions);
    return comments.length > 0 ? [[file, { path: file, text, comments }] as const] : [];
  });
  return new Map(commented);
}

/** Every probe that is known for the baseline's rules. Equal questions get the very same probes. */
export class ProbeSources {
  readonly #session: LintSession;
  readonly #library: ProbeLibrary;
  readonly #suppressed = new Map<string, Probe[]>();
  readonly #examples: BySide<Map<string, Probe[]>> = { baseline: new Map(), candidate: new Map() };

  constructor(session: LintSession, library: ProbeLibrary, commented: Iterable<Commented>) {
    this.#session = session;
    this.#library = library;
    // A comment that disables a rule marks a real violation of it. Short files are quicker to check.
    for (const { path: file, text, comments } of [...commented].toSorted(
      (a, b) => a.text.length - b.text.length,
    )) {
      const disabling = comments.filter(({ baseline }) => baseline && baseline.effect !== "configure");
      const probe: Probe = {
        text: blankComments(text, disabling),
        extensions: [path.extname(file)],
        sharing: "alone",
        source: "project",
        file,
        whole: true,
      };
      for (const rule of new Set(disabling.flatMap(({ baseline }) => baseline?.rules ?? [])))
        this.#suppressed.set(
          rule,
          [...(this.#suppressed.get(rule) ?? []), probe].slice(0, MAX_FILES_PER_RULE),
        );
    }
  }

  own(rule: string, options: readonly Json[]): Probe[] {
    return [...this.#library.probesFor(rule, options), ...(this.#suppressed.get(rule) ?? [])];
  }

  /** What that side's documentation shows of these rules. */
  async examples(
    side: SideName,
    rules: readonly string[],
    file: string,
  ): Promise<ReadonlyMap<string, Probe[]>> {
    const known = this.#examples[side];
    const asked = [...new Set(rules)].filter((rule) => !known.has(rule));
    const shown = asked.length === 0 ? [] : await this.#session[side].tool.examples(asked, file);
    for (const [index, rule] of asked.entries())
      known.set(
        rule,
        (shown[index] ?? []).flatMap((example) => exampleProbe(example) ?? []).slice(0, MAX_EXAMPLES),
      );
    return known;
  }
}

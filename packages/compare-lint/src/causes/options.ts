import path from "node:path";
import {
  type Json,
  type LintResult,
  objectAt,
  type RuleDescription,
  type RuleOverride,
  type SourceText,
  stableJson,
} from "@concord/core";
import { carryOptions, renameOptions, type Variation, variationsOf, withOption } from "@concord/matcher";
import { spell } from "@concord/probes";
import { type BySide, OTHER_SIDE, type SideName } from "@concord/sides";
import { CauseSearch, type Seen } from "./cause-search.ts";
import type { Case } from "./observe.ts";

/** A rule of one side, as it stands for the files of a search. */
export interface OptionContext {
  side: SideName;
  description: RuleDescription;
  severity: RuleOverride["severity"];
  options: Json[];
  /** Whether the config has it on. One that is off is forced on in every experiment. */
  on: boolean;
}

const overrideOf = ({ description, severity }: OptionContext, options: Json[]): RuleOverride[] => [
  { rule: description.rule, severity, options },
];

const casesOf = (seen: readonly Seen[]): Case[] => seen.map(({ item }) => item);

/**
 * A loose counterpart that reports more besides, in any file, is looking for something else.
 * Under a setting that was only guessed, it must also mark the very same code in each.
 */
function sameFaults(seen: readonly Seen[], isGuess: boolean): Case[] {
  const isOtherFault = seen.some(({ loose }) => loose?.reportsMore || (isGuess && loose?.marksOtherCode));
  return casesOf(seen.filter(({ loose }) => !(loose && isOtherFault)));
}

/** Each named option that is set, with the options as they would be without it. */
function withoutEach(options: readonly Json[]): { name: string; options: Json[] }[] {
  return options.flatMap((entry, index) =>
    Object.keys(objectAt(entry)).map((name) => {
      const { [name]: _dropped, ...rest } = objectAt(entry);
      return { name, options: options.with(index, rest) };
    }),
  );
}

/** Varies the options of a pair of rules: the other side's, the defaults, and then each flag and each word. */
export class OptionSearch {
  readonly #search: CauseSearch;
  readonly #subjects: BySide<OptionContext>;
  #shared: Promise<SourceText[]> | undefined;

  constructor(search: CauseSearch, subjects: BySide<OptionContext>) {
    this.#search = search;
    this.#subjects = subjects;
  }

  async run(): Promise<void> {
    const { baseline, candidate } = this.#subjects;
    // With the other rule off, quietening the reporter would show nothing about that rule.
    const varied = [candidate, baseline].filter((subject) => this.#otherOf(subject).on);
    const differ = stableJson(baseline.options) !== stableJson(candidate.options);
    for (const subject of differ ? varied : []) {
      await this.#copy(subject);
      await this.#reset(subject);
    }
    const variations = varied.flatMap((subject) =>
      variationsOf(subject.description, subject.options).map((variation) => ({ subject, variation })),
    );
    // Flags first, and then words on the silent side: some word nearly always silences a rule.
    const rank = ({ subject, variation }: (typeof variations)[number]): number =>
      typeof variation.value === "boolean" ? 0 : 1 + Number(subject.side === this.#search.bench.reporter);
    for (const { subject, variation } of variations.toSorted((a, b) => rank(a) - rank(b)))
      await this.#vary(subject, variation);
  }

  #otherOf({ side }: OptionContext): OptionContext {
    return this.#subjects[OTHER_SIDE[side]];
  }

  #try(subject: OptionContext, options: Json[]): Promise<Seen[]> {
    return this.#search.attempt({ [subject.side]: overrideOf(subject, options) }, true);
  }

  async #copy(subject: OptionContext): Promise<void> {
    const other = this.#otherOf(subject);
    const from = this.#search.context.labels[other.side];
    const copies = [
      carryOptions(other, subject.description),
      renameOptions(other, subject.description) ?? [],
    ];
    for (const options of copies.filter(
      (copy) => copy.length > 0 && stableJson(copy) !== stableJson(subject.options),
    )) {
      const condition = `has the options that it has for ${from}`;
      this.#conclude(subject, await this.#removedBy(subject, options, condition), options, condition);
    }
  }

  async #removedBy(subject: OptionContext, options: Json[], condition: string): Promise<Case[]> {
    const seen = await this.#try(subject, options);
    const cases = sameFaults(seen, false);
    for (const item of casesOf(seen)) if (!cases.includes(item)) this.#doubt(subject, item, condition);
    return cases;
  }

  #doubt(subject: OptionContext, item: Case, condition: string): void {
    this.#search.doubt(
      item,
      `It goes when ${this.#nameOf(subject)} ${condition}, which was not shown to be its cause.`,
    );
  }

  async #reset(subject: OptionContext): Promise<void> {
    if (subject.options.length === 0) return;
    let cases = await this.#removedBy(subject, [], "has its default options");
    for (const { name, options } of withoutEach(subject.options)) {
      const seen = await this.#search.look(cases, { [subject.side]: overrideOf(subject, options) }, true);
      const named = new Set(casesOf(seen.filter(({ outcome }) => outcome !== "stays")));
      this.#conclude(subject, [...named], options, `has its option "${name}" at the default`);
      cases = cases.filter((item) => !named.has(item));
    }
    this.#conclude(subject, cases, [], "has its default options");
  }

  async #vary(subject: OptionContext, { option, value, options }: Variation): Promise<void> {
    // A setting that also silences findings on which the sides agreed is no explanation.
    const seen = (await this.#try(subject, options)).filter(({ disturbed }) => !disturbed);
    const found = casesOf(seen);
    if (found.length === 0) return;
    const condition = option
      ? `has "${option.name}" set to ${JSON.stringify(value)}`
      : `has the option "${value}"`;
    const shared = await (this.#shared ??= this.#sharedProbes());
    // Such an option turns the rule round, or off.
    if ((await this.#reported(subject, options, shared)).length < shared.length) return;
    const isFlag = typeof value === "boolean";
    const alike = isFlag || shared.length > 0 ? sameFaults(seen, true) : [];
    const cases = option && isFlag ? await this.#agreeingAt(alike, option.name, !value) : alike;
    this.#conclude(subject, cases, options, condition);
    for (const item of found.filter((one) => !cases.includes(one))) {
      this.#doubt(subject, item, condition);
      if (subject.side === "candidate" && isFlag)
        this.#search.workarounds.set(item, overrideOf(subject, options));
    }
  }

  /** The rule's probes that both sides report. */
  async #sharedProbes(): Promise<SourceText[]> {
    const { baseline, candidate } = this.#subjects;
    const { path: file, context } = this.#search;
    const sources = context.probes
      .probesFor(baseline.description.rule, baseline.options)
      .filter(({ extensions }) => extensions.includes(path.extname(file)))
      .map((probe) => spell([{ probe, path: file }]));
    const live = [baseline, candidate].filter(({ side }) => context.session[side].record === null);
    const reported = await Promise.all(
      live.map((subject) => this.#reported(subject, subject.options, sources)),
    );
    return sources.filter((source) => reported.every((some) => some.includes(source)));
  }

  async #reported(
    subject: OptionContext,
    options: Json[],
    sources: readonly SourceText[],
  ): Promise<SourceText[]> {
    if (sources.length === 0) return [];
    const { queues, session } = this.#search.context;
    const { rule } = subject.description;
    const results = await queues[subject.side].run({
      sources,
      rules: [rule],
      overrides: overrideOf(subject, options),
      bulkSuppressions: false,
    });
    const reports = (result?: LintResult): boolean =>
      result?.state === "checked" &&
      result.diagnostics.some((found) => session[subject.side].definition.ruleKey(found.rule) === rule);
    return results instanceof Error ? [] : sources.filter((_, index) => reports(results[index]));
  }

  /** Where both rules have the option, it is the cause only if they also agree on its other value. */
  async #agreeingAt(cases: Case[], name: string, value: boolean): Promise<Case[]> {
    const settings = Object.values(this.#subjects).flatMap((subject) => {
      const option = subject.description.options.find((candidate) => candidate.name === name);
      return option
        ? [
            [
              subject.side,
              overrideOf(subject, withOption(subject.description, subject.options, option, value)),
            ] as const,
          ]
        : [];
    });
    if (settings.length < 2) return cases;
    const seen = await this.#search.look(cases, Object.fromEntries(settings), true);
    return casesOf(seen.filter(({ outcome }) => outcome !== "stays"));
  }

  #nameOf({ description, side }: OptionContext): string {
    return `${description.rule} of ${this.#search.context.labels[side]}`;
  }

  #conclude(subject: OptionContext, cases: readonly Case[], options: Json[], condition: string): void {
    const off = subject.on ? null : this.#search.switchedOff(subject.description.rule);
    const detail = off
      ? `${off.detail} Both sides agree when it is on and ${condition}.`
      : `The rules' options differ: both sides agree when ${this.#nameOf(subject)} ${condition}.`;
    this.#search.close(
      cases,
      { kind: "configuration", reason: "options", ...off, detail, proven: true },
      subject.side === "candidate" ? overrideOf(subject, options) : [],
    );
  }
}

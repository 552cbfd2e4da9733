import {
  type EffectiveRules,
  groupBy,
  type LintEnvironment,
  type LintSetting,
  type RuleChange,
  type RuleOverride,
  stableJson,
} from "@concord/core";
import type { Finding } from "@concord/matcher";
import { ProbeLibrary } from "@concord/probes";
import { type BySide, OTHER_SIDE, type SideName, SIDES } from "@concord/sides";
import type { Configs, Remedy } from "../advice/from-causes.ts";
import type { LintCause } from "../differences/schema.ts";
import { type Bench, type Case, type Experiment, observe, type Observation } from "./observe.ts";

export type Seen = Exclude<Observation, { outcome: "failed" }>;

/** What all searches of one comparison share. */
export interface Context extends Pick<Bench, "session" | "queues" | "ruleMap"> {
  labels: BySide<string>;
  /** Every rule that a side enables on any file. */
  enabled: BySide<ReadonlySet<string>>;
  /** A file's text without the comments that bear on these rules. */
  blank(ground: Case["ground"], rules: Bench["rules"]): string;
  configs: Configs;
  probes: ProbeLibrary;
  /** The words on the lines of all differences. No other global can bear on one. */
  words: ReadonlySet<string>;
  conclude(finding: Finding, cause: LintCause, remedy?: Remedy): void;
}

/** The search for the causes of differences that share their rules and both sides' settings. */
export class CauseSearch {
  readonly context: Context;
  readonly bench: Bench;
  readonly effective: BySide<EffectiveRules | null>;
  /** A file of these cases, for questions about the config. */
  readonly path: string;
  /** False once bulk suppressions are ruled out, so that they cannot hide a second cause. */
  bulkSuppressions = true;
  /** Settings of the candidate that removed a difference without being its cause. */
  readonly workarounds = new Map<Case, RuleOverride[]>();
  readonly #doubts = new Map<Case, Set<string>>();
  readonly #open: Set<Case>;
  readonly #failures = new Map<Case, string>();
  readonly #controlled: BySide<Set<Case>> = { baseline: new Set(), candidate: new Set() };

  constructor(
    context: Context,
    about: Pick<Bench, "reporter" | "rules">,
    effective: CauseSearch["effective"],
    cases: readonly Case[],
  ) {
    this.context = context;
    this.bench = { ...context, ...about };
    this.effective = effective;
    this.path = cases[0]?.ground.path ?? "";
    this.#open = new Set(cases);
  }

  get open(): Case[] {
    return [...this.#open];
  }

  /** Why an experiment on this case gave no answer, if one did not. */
  failureOf(item: Case): string | undefined {
    return this.#failures.get(item);
  }

  /** Notes a reason why what is left of a case cannot be called proven. Without a case, it holds for all. */
  doubt(item: Case | null, sentence: string): void {
    for (const one of item ? [item] : this.open)
      this.#doubts.set(one, (this.#doubts.get(one) ?? new Set<string>()).add(sentence));
  }

  doubtsOf(item: Case): string {
    return [...(this.#doubts.get(item) ?? [])].join(" ");
  }

  /** Why the config keeps this rule of the silent side from running here. No experiment has shown it yet. */
  switchedOff(rule: string): LintCause {
    const silent = OTHER_SIDE[this.bench.reporter];
    const name = `${rule} of ${this.context.labels[silent]}`;
    const inert = this.effective[silent]?.inert[rule];
    const cause = { kind: "configuration", proven: false } as const;
    if (inert !== undefined)
      return { ...cause, reason: "rule-off", detail: `${name} is configured, but ${inert}.` };
    return this.context.enabled[silent].has(rule)
      ? { ...cause, reason: "scope", detail: `${name} is on for other files, but not for this one.` }
      : { ...cause, reason: "rule-off", detail: `${name} is off.` };
  }

  /** `optional` settings may be ones that the linter does not take, which is then no failure. */
  async look(cases: readonly Case[], experiment: Experiment, optional = false): Promise<Seen[]> {
    const all = await observe(this.bench, cases, { bulkSuppressions: this.bulkSuppressions, ...experiment });
    return all.flatMap((observation) => {
      if (observation.outcome !== "failed") return [observation];
      if (!(optional && observation.refused)) this.#failures.set(observation.item, observation.reason);
      return [];
    });
  }

  /** The open cases whose difference this experiment removes, and which a run without it does not. */
  async attempt(experiment: Experiment, optional = false): Promise<Seen[]> {
    return this.controlled(
      await this.look(this.open, experiment, optional),
      SIDES.filter((side) => experiment[side]),
    );
  }

  async controlled(observations: readonly Seen[], sides: readonly SideName[]): Promise<Seen[]> {
    const removed = observations.filter(({ outcome }) => outcome !== "stays");
    await Promise.all(
      sides.map((side) =>
        this.control(
          side,
          removed.map(({ item }) => item),
        ),
      ),
    );
    return removed.filter(
      ({ item }) => this.#open.has(item) && sides.every((side) => this.#controlled[side].has(item)),
    );
  }

  /** Checks that the difference shows in an experiment that changes nothing. One that does not is closed. */
  async control(side: SideName, cases: readonly Case[]): Promise<void> {
    const seen = await this.look(
      cases.filter((item) => !this.#controlled[side].has(item)),
      { [side]: [] },
    );
    this.vouch(
      seen.filter(({ outcome }) => outcome === "stays").map(({ item }) => item),
      [side],
    );
    const vanished = seen.filter(({ outcome }) => outcome !== "stays").map(({ item }) => item);
    for (const [ground, items] of groupBy(vanished, (item) => item.ground)) {
      this.close(items, await this.#unsteady(side, ground));
    }
  }

  /** Notes that these sides are known to give the grounds' diagnostics in an experiment. */
  vouch(cases: readonly Case[], sides: readonly SideName[]): void {
    for (const side of sides) for (const item of cases) this.#controlled[side].add(item);
  }

  /** `overrides` and `environment` are what the candidate had when the difference went. */
  close(
    cases: readonly Case[],
    cause: LintCause,
    overrides: readonly Omit<RuleChange, "kind">[] = [],
    environment?: Partial<LintEnvironment>,
  ): void {
    const remedyOf = (rules: readonly Omit<RuleChange, "kind">[]): Remedy | undefined => {
      const settings: LintSetting[] = rules.map((override) => ({ kind: "rule", ...override }));
      if (environment) settings.push({ kind: "environment", environment });
      return settings.length > 0 ? { rules: this.bench.rules, settings } : undefined;
    };
    const remedy = remedyOf(overrides);
    for (const item of cases) {
      const workaround = this.workarounds.get(item);
      if (this.#open.delete(item))
        this.context.conclude(item.finding, cause, workaround ? remedyOf(workaround) : remedy);
    }
  }

  async #unsteady(side: SideName, ground: Case["ground"]): Promise<LintCause> {
    const label = this.context.labels[side];
    const [again] = await this.context.session[side].tool.checkFiles([ground.path]);
    const sorted = (list: readonly object[]): string => list.map(stableJson).toSorted().join();
    if (again?.state === "checked" && sorted(again.diagnostics) === sorted(ground[side])) {
      const detail = `${label} answers differently for a copy of the file, so no experiment can show a cause.`;
      return { kind: "unexplained", detail, proven: false };
    }
    return {
      kind: "operational",
      detail: `${label} gave another answer when it ran on the file again.`,
      proven: true,
    };
  }
}

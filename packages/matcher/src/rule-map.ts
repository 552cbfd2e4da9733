import { compareText, groupBy, requireArgument } from "@concord/core";
import { cataloguePairs, pluginRuleId } from "./catalogue/catalogue.ts";
import { HUB, ONCE_PER_FILE, POINTS_BEFORE } from "./catalogue/hand-kept.ts";
import type { Mapping, Side } from "./finding.ts";

/** A rule of a tool, by key. */
export interface RuleReference {
  tool: string;
  rule: string;
}

/** A pair of rules from the user's config, in either order. It adds or overrides a pair; `none` removes one. */
export interface UserPair {
  between: readonly [RuleReference, RuleReference];
  mapping: Mapping;
}

export interface Counterpart {
  rule: string;
  mapping: Exclude<Mapping, "none">;
}

export interface RuleMapOptions {
  /** Tool names; they may be equal. */
  baseline: string;
  candidate: string;
  /** Pairs that name other tools are ignored. Of two pairs for the same rules, the later one holds. */
  pairs?: readonly UserPair[] | undefined;
  /**
   * Keys that each side is known to have: those it reported or enables. An ESLint plugin that both tools
   * load is in no catalogue, so `counterparts` can list its rules only from here.
   */
  present?: Readonly<Record<Side, Iterable<string>>> | undefined;
  /** For keys of ESLint's rules, the id under the plugin's usual prefix. A config can give it another. */
  origins?: Readonly<Record<Side, Readonly<Record<string, { id: string }>>>> | undefined;
}

const OTHER = { baseline: "candidate", candidate: "baseline" } as const;

/** Which rules of two tools correspond. Rules are named by key throughout. */
export class RuleMap {
  readonly #tools: Readonly<Record<Side, string>>;
  readonly #pairs: Record<Side, Map<string, Map<string, Mapping>>> = {
    baseline: new Map(),
    candidate: new Map(),
  };
  readonly #origins: RuleMapOptions["origins"];
  readonly #present: Record<Side, Map<string | null, string[]>>;

  constructor(options: RuleMapOptions) {
    requireOptions(options);
    const { baseline, candidate, pairs = [], present } = options;
    this.#tools = { baseline, candidate };
    this.#origins = options.origins;
    const [ours, theirs] = [this.#keysById("baseline"), this.#keysById("candidate")];
    for (const { from, to, mapping } of cataloguePairs(baseline, candidate))
      for (const one of ours(from)) for (const other of theirs(to)) this.#set(one, other, mapping);
    for (const { between, mapping } of pairs) {
      const [first, second] = between;
      if (first.tool === baseline && second.tool === candidate) this.#set(first.rule, second.rule, mapping);
      if (second.tool === baseline && first.tool === candidate) this.#set(second.rule, first.rule, mapping);
    }
    const byId = (side: Side): Map<string | null, string[]> =>
      groupBy(present?.[side] ?? [], (rule) => this.#identity(side, rule));
    this.#present = { baseline: byId("baseline"), candidate: byId("candidate") };
  }

  mappingOf(baselineRule: string, candidateRule: string): Mapping {
    const listed = this.#pairs.baseline.get(baselineRule)?.get(candidateRule);
    if (listed) return listed;
    if (this.#tools.baseline === this.#tools.candidate && baselineRule === candidateRule) return "exact";
    const identity = this.#identity("baseline", baselineRule);
    return identity !== null && identity === this.#identity("candidate", candidateRule) ? "exact" : "none";
  }

  /** The other side's rules for a rule of `side`, exact ones first. Its version may lack some of them. */
  counterparts(side: Side, rule: string): Counterpart[] {
    const others = new Set([
      ...(this.#pairs[side].get(rule)?.keys() ?? []),
      ...(this.#present[OTHER[side]].get(this.#identity(side, rule)) ?? []),
    ]);
    if (this.#tools.baseline === this.#tools.candidate) others.add(rule);
    return [...others]
      .flatMap((other) => {
        const mapping = side === "baseline" ? this.mappingOf(rule, other) : this.mappingOf(other, rule);
        return mapping === "none" ? [] : [{ rule: other, mapping }];
      })
      .toSorted((a, b) => compareText(b.mapping, a.mapping) || compareText(a.rule, b.rule));
  }

  /** Whether the rule points at the code just before the place where its counterparts point. */
  pointsBefore(side: Side, rule: string): boolean {
    return POINTS_BEFORE[this.#tools[side]]?.includes(rule) === true;
  }

  reportsOncePerFile(side: Side, rule: string): boolean {
    return ONCE_PER_FILE[this.#tools[side]]?.includes(rule) === true;
  }

  /** Equal for keys under which both sides run the very same rule. */
  #identity(side: Side, rule: string): string | null {
    const origins = this.#origins?.[side] ?? {};
    if (Object.hasOwn(origins, rule)) return origins[rule]?.id ?? null;
    return this.#tools.baseline === this.#tools.candidate ? rule : pluginRuleId(this.#tools[side], rule);
  }

  /** The keys under which a side knows an id of the catalogue. */
  #keysById(side: Side): (id: string) => string[] {
    const origins = this.#tools[side] === HUB ? Object.entries(this.#origins?.[side] ?? {}) : [];
    const renamed = groupBy(origins, ([, { id }]) => id);
    return (id) => [id, ...(renamed.get(id) ?? []).map(([key]) => key)];
  }

  #set(baselineRule: string, candidateRule: string, mapping: Mapping): void {
    const { baseline, candidate } = this.#pairs;
    baseline.set(
      baselineRule,
      (baseline.get(baselineRule) ?? new Map<string, Mapping>()).set(candidateRule, mapping),
    );
    candidate.set(
      candidateRule,
      (candidate.get(candidateRule) ?? new Map<string, Mapping>()).set(baselineRule, mapping),
    );
  }
}

function requireOptions(options: RuleMapOptions): void {
  for (const side of ["baseline", "candidate"] as const)
    requireArgument(typeof options?.[side] === "string", side, "the name of a linter");
  const { pairs = [] } = options;
  const isPair = (pair: UserPair): boolean =>
    [0, 1].every((index) => typeof pair?.between?.[index]?.rule === "string") &&
    ["exact", "approximate", "none"].includes(pair.mapping);
  requireArgument(Array.isArray(pairs) && pairs.every(isPair), "pairs", "a list of { between, mapping }");
}

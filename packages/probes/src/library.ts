import { type Json, type LinterDefinition, type RuleOrigin, stableJson } from "@concord/core";
import { RuleMap } from "@concord/matcher";
import { builtInProbes, PROBE_TOOL, PROBED_RULES } from "./built-in.ts";
import { probesFromOptions } from "./from-options.ts";
import type { Probe } from "./probe.ts";
import type { UserProbe } from "./user-probes.ts";

/** The probes that need no tool to find them, for the rules of one linter. */
export class ProbeLibrary {
  readonly #definition: Pick<LinterDefinition, "name" | "ruleKey">;
  readonly #userProbes: readonly UserProbe[];
  readonly #sources: RuleMap;
  readonly #origins: Readonly<Record<string, RuleOrigin>>;
  readonly #known = new Map<string, Probe[]>();

  constructor(
    definition: Pick<LinterDefinition, "name" | "ruleKey">,
    origins: Readonly<Record<string, RuleOrigin>>,
    userProbes: readonly UserProbe[] = [],
  ) {
    this.#definition = definition;
    this.#userProbes = userProbes;
    this.#origins = origins;
    this.#sources = new RuleMap({
      baseline: definition.name,
      candidate: PROBE_TOOL,
      origins: { baseline: origins, candidate: {} },
      present: { baseline: [], candidate: [...PROBED_RULES, ...userProbes.map(({ rule }) => rule)] },
    });
  }

  /** The user's first. Equal questions get the very same probes. */
  probesFor(key: string, options: readonly Json[]): Probe[] {
    const question = stableJson([key, options]);
    const probes = this.#known.get(question) ?? this.#find(key, options);
    this.#known.set(question, probes);
    return probes;
  }

  #find(key: string, options: readonly Json[]): Probe[] {
    const id = this.#origins[key]?.id ?? key;
    const ids = [...new Set([id, ...this.#sources.counterparts("baseline", key).map(({ rule }) => rule)])];
    const own = this.#userProbes.filter(
      ({ rule }) => this.#definition.ruleKey(rule) === key || ids.includes(rule),
    );
    const listed = PROBED_RULES.includes(id) ? builtInProbes(id) : ids.flatMap(builtInProbes);
    const built = ids.flatMap((one) => probesFromOptions(one, options));
    return [...own, ...new Map([...built, ...listed].map((probe) => [probe.text, probe])).values()];
  }
}

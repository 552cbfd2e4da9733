import { type Diagnostic, type EffectiveRules, groupBy, type RuleOverride, stableJson } from "@concord/core";
import { digestOf } from "@concord/host";
import { RuleMap } from "@concord/matcher";
import { type Observation, observe } from "@concord/probes";
import type { LintSession } from "@concord/sides";
import { extensionOf } from "./groups.ts";
import { TEST_FILE } from "./placement.ts";
import { found, isSloppy, type Material, type RuleInGroup, type Trial } from "./subjects.ts";

type Answer = Pick<Trial, "baseline" | "accepted" | "failure">;

/** The baseline's answers to probes. One holds for every file of its type under the same rules, so later rounds ask no more. */
export class BaselineAnswers {
  readonly #side: LintSession["baseline"];
  readonly #known = new Map<EffectiveRules, Map<string, Answer>>();

  constructor(side: LintSession["baseline"]) {
    this.#side = side;
  }

  async fill(subjects: readonly RuleInGroup[], ruleMap: RuleMap): Promise<void> {
    const { tool, definition } = this.#side;
    const open = subjects
      .flatMap((subject) => subject.trials)
      .filter((trial) => !this.#answersOf(trial).has(keyOf(trial)));
    const siblings = new Map(
      subjects.map((subject) => [
        subject,
        [
          subject.rule,
          ...subject.targets.flatMap(({ rule }) =>
            ruleMap.counterparts("candidate", rule).map((one) => one.rule),
          ),
        ],
      ]),
    );
    const under = (rules: readonly string[], seen: readonly Diagnostic[]): Diagnostic[] =>
      seen.filter(({ rule }) => rules.includes(definition.ruleKey(rule)));
    const only = [...new Set(open.flatMap(({ subject }) => siblings.get(subject) ?? []))];
    const seen = await observe(
      tool,
      open,
      { only },
      ({ subject }, own) => under([subject.rule], own).length === 0,
    );
    for (const trial of subjects.flatMap((subject) => subject.trials)) {
      const { subject, failure } = trial;
      const all = seen.get(trial);
      if (all === undefined) {
        Object.assign(trial, this.#answersOf(trial).get(keyOf(trial)));
        continue;
      }
      const answer =
        typeof all === "string"
          ? { baseline: all, accepted: false, failure }
          : {
              baseline: under([subject.rule], all),
              accepted: isAccepted(trial, under(siblings.get(subject) ?? [], all)),
              failure,
            };
      this.#answersOf(Object.assign(trial, answer)).set(keyOf(trial), answer);
    }
  }

  #answersOf({ subject: { group } }: Trial): Map<string, Answer> {
    const answers = this.#known.get(group.baseline) ?? new Map<string, Answer>();
    this.#known.set(group.baseline, answers);
    return answers;
  }
}

/** For a probe that imports its own file, ESLint reads the real one and the others read the probe. */
const isAccepted = ({ probe }: Trial, reported: readonly Diagnostic[]): boolean =>
  reported.length === 0 && !probe.text.includes("$SELF");

function keyOf({ subject, probe, path }: Trial): string {
  const dependsOnPath = probe.source === "project" || /\$SELF|["']\.\.?\//.test(probe.text);
  return [subject.rule, dependsOnPath ? path : extensionOf(path), probe.text].join("\0");
}

/** The candidate's findings on these trials under their counterparts, and all else that it reported on them. */
export async function askCandidate(
  { candidate, session }: Pick<Material, "candidate" | "session">,
  trials: readonly Trial[],
  overrides?: readonly RuleOverride[],
): Promise<Map<Trial, { own: Observation; all: Diagnostic[] }>> {
  const { definition } = session.candidate;
  const underTargets = ({ subject }: Trial, seen: readonly Diagnostic[]): Diagnostic[] =>
    seen.filter((one) => subject.targets.some(({ rule }) => rule === definition.ruleKey(one.rule)));
  // An answer that the config accounts for needs no second look.
  const doubt = (trial: Trial, seen: Diagnostic[]): boolean =>
    underTargets(trial, seen).length > 0
      ? trial.accepted
      : found(trial.baseline).length > 0 &&
        (overrides !== undefined || trial.subject.targets.some(({ setting }) => setting));
  const answers = new Map<Trial, { own: Observation; all: Diagnostic[] }>();
  // A run about built-in rules need not load any plugin, or types.
  const kindOf = ({ probe, subject }: Trial): string =>
    probe.source === "user" && !overrides
      ? "all"
      : `${subject.targets.some(({ hosted }) => hosted)} ${subject.origin?.needsTypes}`;
  for (const [kind, some] of groupBy(trials, kindOf)) {
    const only =
      kind === "all"
        ? undefined
        : [...new Set(some.flatMap(({ subject }) => subject.targets.map(({ rule }) => rule)))];
    const own = overrides?.filter(({ rule }) => only?.includes(rule));
    for (const [trial, seen] of await observe(candidate, some, { only, overrides: own }, doubt))
      answers.set(trial, {
        own: typeof seen === "string" ? seen : underTargets(trial, seen),
        all: found(seen),
      });
  }
  return answers;
}

/** What plugins answered, by all that an answer depends on. Each start of a plugin costs seconds. */
export type PluginAnswers = Map<string, Observation>;

/** A key for each trial of a rule that the candidate runs as a plugin. */
async function pluginKeys({ candidate }: Material, trials: readonly Trial[]): Promise<Map<Trial, string>> {
  const hosted = trials.filter(
    ({ subject, probe }) => probe.source !== "user" && subject.targets.some((one) => one.hosted),
  );
  const environments = await candidate.environments(hosted.map(({ path }) => path));
  const digests = new Map([...new Set(environments)].map((one) => [one, digestOf(one)]));
  return new Map(
    hosted.map((trial, at) => {
      const settings = trial.subject.targets.map(({ rule, setting }) => [rule, setting ?? null]);
      const environment = digests.get(environments[at] ?? null);
      return [
        trial,
        JSON.stringify([keyOf(trial), TEST_FILE.test(trial.path), trial.accepted, settings, environment]),
      ];
    }),
  );
}

export async function tryOnCandidate(
  material: Material,
  subjects: readonly RuleInGroup[],
  known: PluginAnswers,
): Promise<void> {
  const isTelling = ({ baseline, accepted, probe, subject }: Trial): boolean =>
    found(baseline).length > 0 ||
    (accepted ? subject.targets.length > 0 : baseline === "unparsable" && isSloppy(probe));
  const trials = subjects.flatMap((subject) => subject.trials).filter(isTelling);
  const keys = await pluginKeys(material, trials);
  // The first of each kind is in the largest group, whose probes share the fewest paths.
  const bySize = trials.toSorted((a, b) => a.subject.group.id - b.subject.group.id);
  const alike = [...groupBy(bySize, (trial) => keys.get(trial) ?? trial)];
  const open = alike.flatMap(([key, some]) =>
    typeof key === "string" && known.has(key) ? [] : some.slice(0, 1),
  );
  const answers = await askCandidate(material, open);
  for (const [trial, key] of keys) {
    const own = answers.get(trial)?.own;
    if (own !== undefined && !trial.failure) known.set(key, own);
  }
  for (const [trial, key] of keys) trial.candidate = known.get(key) ?? "unchecked";
  for (const [trial, { own, all }] of answers) {
    trial.candidate = own;
    // Only a user's probe is sure to have had the same text to itself on both sides.
    if (trial.probe.source !== "user") continue;
    const places = new Set(found(trial.baseline).flatMap(({ span }) => (span ? stableJson(span) : [])));
    trial.strangers = all.filter(({ span }) => places.has(stableJson(span)));
  }
}

import type { Origins } from "@concord/compare-lint";
import type { Diagnostic, Linter, RuleDescription, RuleOrigin, RuleSetting } from "@concord/core";
import { type Configured, type Counterpart, type Finding, RuleMap } from "@concord/matcher";
import { isValidModule, type Observation, type Planted, type Probe } from "@concord/probes";
import type { LintSession } from "@concord/sides";
import { isScriptPath } from "@concord/syntax";
import type { Group } from "./groups.ts";
import { ProbeSources } from "./probe-sources.ts";

/** A counterpart that this version of the candidate has. */
export interface Target extends Counterpart {
  description: RuleDescription;
  /** Null when its config does not enable it here. */
  setting: RuleSetting | null;
  /** Set for a rule of an ESLint plugin that another tool runs. */
  hosted: boolean;
}

/** One probe of one rule in one group, and what each run made of it. */
export interface Trial extends Planted {
  subject: RuleInGroup;
  /** The baseline's findings under the rule. */
  baseline: Observation;
  /** Whether the baseline passes it under every rule that has one of the same counterparts. */
  accepted: boolean;
  /** The candidate's findings under the rule's counterparts. */
  candidate: Observation;
  /** The candidate's findings on the very same code under other rules. */
  strangers: Diagnostic[];
}

/** One rule of the baseline, in one group. */
export interface RuleInGroup {
  rule: string;
  origin: RuleOrigin | undefined;
  group: Group;
  setting: RuleSetting & Configured;
  /** All that the catalogue lists, exact ones first. */
  counterparts: Counterpart[];
  targets: Target[];
  hasProbes: boolean;
  /** A record tells which rules were on, but can neither be probed nor tell a default from a chosen option. */
  recorded: boolean;
  trials: Trial[];
  /** Its differences in the project's own files that no comment accounts for. */
  real: Finding[];
}

export interface Material {
  session: LintSession;
  candidate: Linter;
  groups: readonly Group[];
  origins: Origins;
  ruleMap: RuleMap;
  sources: ProbeSources;
}

/** Code that only sloppy mode allows. */
export const isSloppy = ({ source, text, extensions, whole }: Probe): boolean =>
  source === "built-in" && !whole && !isValidModule(text, extensions[0] ?? "");

export const found = (observation: Observation): Diagnostic[] =>
  typeof observation === "string" ? [] : observation;

export interface Proofs {
  /** The baseline reports these. */
  caught: Trial[];
  missed: Trial[];
  /** The baseline passes these, and the candidate does not. */
  extra: Trial[];
  /** Sloppy code that the candidate refuses to parse. */
  refused: Trial[];
}

/** The trials that are evidence. `seen` gives the candidate's answers under other settings. */
export function proofsOf(
  { trials }: RuleInGroup,
  seen = (trial: Trial): Observation => trial.candidate,
): Proofs {
  const checked = trials.filter((trial) => typeof seen(trial) !== "string");
  const reported = checked.filter(({ baseline }) => found(baseline).length > 0);
  const isFlagged = ({ baseline }: Trial): boolean => baseline === "unparsable" || found(baseline).length > 0;
  return {
    caught: reported.filter((trial) => found(seen(trial)).length > 0),
    missed: reported.filter((trial) => found(seen(trial)).length === 0),
    extra: checked.filter((trial) => trial.accepted && found(seen(trial)).length > 0),
    refused: trials.filter(
      (trial) => seen(trial) === "unparsable" && isFlagged(trial) && isSloppy(trial.probe),
    ),
  };
}

/** A rule about types or JSX has nothing to say on files that cannot hold them. */
export function canApply(probes: readonly Probe[], extensions: readonly string[]): boolean {
  const fits = ({ source, extensions: allowed, whole }: Probe): boolean =>
    source === "user" ||
    extensions.some((extension) => allowed.includes(extension) || (!whole && !isScriptPath(`a${extension}`)));
  return probes.length === 0 || probes.some(fits);
}

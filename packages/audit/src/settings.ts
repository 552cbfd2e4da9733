import { type Json, type RuleOverride, type Severity, stableJson } from "@concord/core";
import { type OptionDifference, optionDifferences, renameOptions } from "@concord/matcher";
import { found, type Proofs, type RuleInGroup, type Target, type Trial } from "./subjects.ts";

/** What a probe showed, or else what the config says. */
export function baselineSeverity({ trials, setting }: RuleInGroup): Severity {
  return trials.flatMap(({ baseline }) => found(baseline))[0]?.severity ?? setting.severity;
}

/** Only "error" and "warning" are levels of every linter. */
export function levelFor(subject: RuleInGroup): RuleOverride["severity"] {
  const severity = baselineSeverity(subject);
  return severity === "warning" || severity === "info" ? "warning" : "error";
}

export const distinctProbes = (trials: readonly Trial[]): number =>
  new Set(trials.filter(({ probe }) => probe.source !== "example").map(({ probe }) => probe.text)).size;

/** The differences that matter, if the target had these options. Where the tools' options do not correspond, probes decide. */
export function differingOptions(
  subject: RuleInGroup,
  { description }: Target,
  options: readonly Json[],
  proofs: Proofs,
): OptionDifference[] {
  const { setting, recorded } = subject;
  if (stableJson(renameOptions(setting, description)) === stableJson(options)) return [];
  const holds = proofs.caught.length > 0 && proofs.missed.length + proofs.extra.length === 0;
  const isForeign = ({ option, baseline }: OptionDifference): boolean =>
    baseline === null
      ? !option.startsWith("#") && !setting.description?.options.some(({ name }) => name === option)
      : option.startsWith("#") &&
        typeof baseline === "string" &&
        !description.choices?.flat().length &&
        distinctProbes(subject.trials) > 1;
  return optionDifferences(setting, { options, description }).filter(
    (difference) => (!recorded || difference.candidate !== null) && !(holds && isForeign(difference)),
  );
}

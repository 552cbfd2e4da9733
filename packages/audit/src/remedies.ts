import { compatibleBatches } from "@concord/compare-lint";
import { isToolFailure, objectAt, type RuleOverride, stableJson, UsageError } from "@concord/core";
import { carryOptions, renameOptions, variationsOf } from "@concord/matcher";
import { differingOptions, levelFor } from "./settings.ts";
import { type Material, type Proofs, proofsOf, type RuleInGroup, type Target } from "./subjects.ts";
import { askCandidate } from "./trials.ts";

/** Settings of the candidate's own rules that bring it nearest to one rule of the baseline. */
export interface Remedy {
  subject: RuleInGroup;
  overrides: RuleOverride[];
  /** What the probes gave under them. */
  proofs: Proofs;
}

type Tools = Pick<Material, "candidate" | "session">;

// Each costs a run, which all rules share.
const MAX_VARIATIONS = 6;

const faultsIn = ({ missed, extra }: Proofs): number => missed.length + extra.length;

/** False when the tool refuses or breaks, which leaves the experiment without a result and the audit intact. */
async function succeeds(experiment: Promise<unknown>): Promise<boolean> {
  try {
    await experiment;
    return true;
  } catch (error) {
    if (isToolFailure(error) || error instanceof UsageError) return false;
    throw error;
  }
}

/** Gives each attempt that the candidate takes its proofs. One that it refuses spoils no other. */
async function run(tools: Tools, attempts: readonly Omit<Remedy, "proofs">[]): Promise<Remedy[]> {
  const overrides = [
    ...new Map(attempts.flatMap((attempt) => attempt.overrides).map((one) => [one.rule, one])).values(),
  ];
  const empty = [...new Set(attempts.map(({ subject }) => subject.group.files[0]))].map((path) => ({
    path,
    text: "",
  }));
  const trials = attempts
    .flatMap(({ subject }) => subject.trials)
    .filter(({ candidate }) => typeof candidate !== "string");
  let answers: Awaited<ReturnType<typeof askCandidate>> = new Map();
  const ask = async (): Promise<void> => {
    await tools.candidate.checkTexts(empty, { overrides, only: overrides.map(({ rule }) => rule) });
    answers = await askCandidate(tools, trials, overrides);
  };
  if (await succeeds(ask()))
    return attempts.map((attempt) => ({
      ...attempt,
      proofs: proofsOf(attempt.subject, (trial) => answers.get(trial)?.own ?? "unchecked"),
    }));
  if (attempts.length === 1) return [];
  const middle = attempts.length >> 1;
  return [...(await run(tools, attempts.slice(0, middle))), ...(await run(tools, attempts.slice(middle)))];
}

async function runAll(tools: Tools, attempts: readonly Omit<Remedy, "proofs">[]): Promise<Remedy[]> {
  const remedies: Remedy[] = [];
  for (const batch of compatibleBatches(attempts, ({ overrides }) =>
    overrides.map(({ rule, options }) => [rule, stableJson(options)] as const),
  ))
    remedies.push(...(await run(tools, batch)));
  return remedies;
}

/** One counterpart where it can do the job alone, and all that are known where each does a part of it. */
function targetsFor(subject: RuleInGroup): Target[] {
  const running = subject.targets.filter(({ setting }) => setting);
  const { caught, missed } = proofsOf(subject);
  if (running.length > 0 && missed.length === 0) return running;
  return subject.targets.slice(0, caught.length + missed.length > 0 ? undefined : 1);
}

function firstAttempt(subject: RuleInGroup, bare: boolean): Omit<Remedy, "proofs"> {
  const overrides = targetsFor(subject).map(({ rule, description, setting, hosted }) => {
    const carried = hosted
      ? [...subject.setting.options]
      : (renameOptions(subject.setting, description) ?? carryOptions(subject.setting, description));
    // Options that were tuned to the probes stay.
    const own =
      setting &&
      differingOptions(
        subject,
        { rule, description, setting, hosted, mapping: "exact" },
        setting.options,
        proofsOf(subject),
      ).length === 0;
    return { rule, severity: levelFor(subject), options: own ? setting.options : bare ? [] : carried };
  });
  return { subject, overrides };
}

/** The settings with one value changed that the baseline does not set itself. */
function variations({ subject, overrides }: Remedy): RuleOverride[][] {
  const isSet = (name: string): boolean => subject.setting.options.some((option) => name in objectAt(option));
  return overrides.flatMap((override, index) => {
    const target = subject.targets.find(({ rule, hosted }) => rule === override.rule && !hosted);
    const all = target ? variationsOf(target.description, override.options ?? []) : [];
    return all
      .filter(({ option }) => !option || !isSet(option.name))
      .map(({ options }) => overrides.with(index, { ...override, options }));
  });
}

/** Leaves out a counterpart that is off and reports nothing that an earlier one does not. */
async function fewest(tools: Tools, remedies: readonly Remedy[]): Promise<Remedy[]> {
  let best = [...remedies];
  for (let last = Math.max(0, ...remedies.map(({ overrides }) => overrides.length)) - 1; last >= 0; last--) {
    const isSpare = ({ subject, overrides }: Remedy): boolean =>
      overrides.length > Math.max(1, last) &&
      !subject.targets.some(({ rule, setting }) => rule === overrides[last]?.rule && setting);
    const fewer = await runAll(
      tools,
      best
        .filter(isSpare)
        .map(({ subject, overrides }) => ({ subject, overrides: overrides.toSpliced(last, 1) })),
    );
    best = best.map(
      (old) =>
        fewer.find(
          ({ subject, proofs }) =>
            subject === old.subject && proofs.missed.length <= old.proofs.missed.length,
        ) ?? old,
    );
  }
  return best;
}

/** Turns the counterparts on with the baseline's options, and then tries other values where probes still differ. */
export async function findRemedies(tools: Tools, subjects: readonly RuleInGroup[]): Promise<Remedy[]> {
  const taken = await runAll(
    tools,
    subjects.map((subject) => firstAttempt(subject, false)),
  );
  const refused = subjects.filter((subject) => !taken.some((remedy) => remedy.subject === subject));
  let best = await fewest(tools, [
    ...taken,
    ...(await runAll(
      tools,
      refused.map((subject) => firstAttempt(subject, true)),
    )),
  ]);
  for (let step = 0; step < MAX_VARIATIONS; step++) {
    const attempts = best.flatMap((remedy) =>
      faultsIn(remedy.proofs) === 0
        ? []
        : variations(remedy)
            .slice(step, step + 1)
            .map((overrides) => ({ subject: remedy.subject, overrides })),
    );
    const tried = await runAll(tools, attempts);
    const isBetter = (now: Proofs, old: Proofs): boolean =>
      faultsIn(now) < faultsIn(old) && old.caught.every((trial) => now.caught.includes(trial));
    best = best.map(
      (old) =>
        tried.find(({ subject, proofs }) => subject === old.subject && isBetter(proofs, old.proofs)) ?? old,
    );
  }
  return best;
}

import path from "node:path";
import { groupBy, stableJson } from "@concord/core";
import { mayBeLoaded, type Planted, type Probe } from "@concord/probes";
import type { Group } from "./groups.ts";
import { placerFor } from "./placement.ts";
import { isSloppy, type Material, type RuleInGroup, type Trial } from "./subjects.ts";

// In a smaller group, each probe that shares no text costs a run, and a run that loads plugins takes seconds.
const SMALL_GROUP = 12;

/** Examples cost a text each, so they stand only in the largest group of a rule. */
export async function plant(
  { sources }: Material,
  group: Group,
  subjects: readonly RuleInGroup[],
  seen: Set<string>,
): Promise<void> {
  const place = placerFor(group);
  const fresh = subjects.filter(({ rule, targets }) => !seen.has(rule) && targets.length > 0);
  const unprobed = fresh
    .filter(({ rule, setting }) => sources.own(rule, setting.options).length === 0)
    .map(({ rule }) => rule);
  const ours = await sources.examples("baseline", unprobed, group.files[0]);
  const native = fresh.flatMap(({ targets, rule }) =>
    targets.filter((target) => !target.hosted && target.rule !== rule),
  );
  const theirs = await sources.examples(
    "candidate",
    native.map(({ rule }) => rule),
    group.files[0],
  );
  for (const subject of subjects) {
    const { rule, setting, targets, origin } = subject;
    const examples = fresh.includes(subject)
      ? [...(ours.get(rule) ?? []), ...targets.flatMap((target) => theirs.get(target.rule) ?? [])]
      : [];
    const own = sources.own(rule, setting.options);
    // Some tools read a file as a module only once it exports something.
    const asModules = own.filter(isSloppy).map((probe) => ({ ...probe, text: `${probe.text}export {};\n` }));
    const all = [...own, ...asModules, ...examples].flatMap((probe) => place(probe, origin?.id ?? rule));
    const isRepeat =
      !fresh.includes(subject) && group.files.length < SMALL_GROUP && targets.some(({ hosted }) => hosted);
    const planted = all.filter(
      ({ probe }) => !isRepeat || probe.sharing === "block" || probe.source === "user",
    );
    subject.hasProbes = own.length + examples.length > 0;
    subject.trials = planted.map((one) => trialOf(subject, one));
  }
  for (const { rule } of fresh) seen.add(rule);
}

/** Where no file of the project can hold a rule's probes, they stand at a new one for which both configs say the same. */
export async function plantInNewFiles(
  { session, candidate }: Material,
  unplaced: readonly RuleInGroup[],
  probesOf: (subject: RuleInGroup) => Probe[],
): Promise<void> {
  for (const [group, subjects] of groupBy(unplaced, (subject) => subject.group)) {
    const folder = path.posix.dirname(group.files.find((file) => !mayBeLoaded(file)) ?? group.files[0]);
    const paths = [".ts", ".tsx", ".jsx"].flatMap((extension) =>
      [1, 2, 3, 4].map((index) => path.posix.join(folder, `new-${index}${extension}`)),
    );
    const [ours, theirs] = await Promise.all([
      session.baseline.tool.effectiveRules(paths),
      candidate.effectiveRules(paths),
    ]);
    for (const [turn, subject] of subjects.entries()) {
      const isAlike = (at: number): boolean =>
        stableJson([
          ours[at]?.rules[subject.rule],
          subject.targets.map(({ rule }) => theirs[at]?.rules[rule] ?? null),
        ]) ===
        stableJson([group.baseline.rules[subject.rule], subject.targets.map(({ setting }) => setting)]);
      subject.trials = probesOf(subject).flatMap((probe) => {
        const fitting = paths.filter(
          (file, at) => path.extname(file) === probe.extensions[0] && !probe.at && isAlike(at),
        );
        return [fitting[turn % fitting.length] ?? []]
          .flat()
          .map((file) => trialOf(subject, { probe, path: file }));
      });
    }
  }
}

function trialOf(subject: RuleInGroup, planted: Planted): Trial {
  return {
    ...planted,
    subject,
    baseline: "unchecked",
    accepted: false,
    candidate: "unchecked",
    strangers: [],
  };
}

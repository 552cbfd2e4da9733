import {
  groupBy,
  type RuleChange,
  type RuleDescription,
  type RuleOverride,
  type Severity,
} from "@concord/core";
import { type BySide, OTHER_SIDE, type SideName } from "@concord/sides";
import type { LintCause } from "../differences/schema.ts";
import type { CauseSearch } from "./cause-search.ts";
import { tryEnvironment } from "./environment.ts";
import { OptionSearch, type OptionContext } from "./options.ts";
import { tryBulkSuppressions, tryComments } from "./suppression.ts";

/** Every linter has these two levels. */
const commonLevel = (severity: Severity | undefined): RuleOverride["severity"] =>
  severity === "error" ? "error" : "warning";

function subjectOf(search: CauseSearch, side: SideName, description: RuleDescription): OptionContext {
  const setting = search.effective[side]?.rules[description.rule];
  const reported = search.open[0]?.finding[search.bench.reporter][0]?.severity;
  const configured = setting?.severity === "unknown" ? undefined : setting?.severity;
  const on = setting !== undefined || side === search.bench.reporter;
  return {
    side,
    description,
    severity: configured ?? commonLevel(reported),
    options: setting?.options ?? [],
    on,
  };
}

/** Finds why one side reports findings and the other, which has counterparts of the rule, does not. */
export async function explainOneSided(
  search: CauseSearch,
  described: BySide<RuleDescription[]>,
): Promise<void> {
  const { reporter } = search.bench;
  const silent = OTHER_SIDE[reporter];
  const counterparts = described[silent].map((description) => subjectOf(search, silent, description));
  const own = described[reporter].map((description) => subjectOf(search, reporter, description));
  const running = counterparts.filter(({ on }) => on);
  const searchOptions = async (subjects: readonly OptionContext[]): Promise<void> => {
    for (const [ours, theirs] of own.flatMap((one) => subjects.map((other) => [one, other] as const))) {
      const pair =
        reporter === "baseline"
          ? { baseline: ours, candidate: theirs }
          : { baseline: theirs, candidate: ours };
      await new OptionSearch(search, pair).run();
    }
  };

  await tryComments(search);
  await tryBulkSuppressions(search);
  // Options first: with the rule on, a sibling that is off (typescript-eslint's twin) is not the cause.
  await searchOptions(running);
  if (running.length > 0) await forceOn(search, counterparts);
  else
    for (const some of setElsewhereFirst(search, counterparts)) {
      await forceOn(search, some);
      await searchOptions(some);
    }
  await tryEnvironment(search, running.length === 0 ? { [silent]: turnedOn(counterparts) } : {});
  await search.control(reporter, search.open);
  // Whatever else differs, the baseline never asked for this rule here.
  const off = running.length === 0 ? offFor(search) : [];
  for (const [failure, failed] of groupBy(search.open, (item) => search.failureOf(item))) {
    if (failure !== undefined) search.close(failed, unproven(search, counterparts, failure), off);
    for (const [doubts, cases] of groupBy(failed, (item) => search.doubtsOf(item)))
      search.close(cases, behaviour(search, counterparts, doubts), off);
  }
}

/** A rule that the config sets for other files is the cause before a twin that it sets nowhere. */
function setElsewhereFirst({ context }: CauseSearch, rules: readonly OptionContext[]): OptionContext[][] {
  const byIsSet = groupBy(rules, ({ side, description }) => context.enabled[side].has(description.rule));
  return [byIsSet.get(true), byIsSet.get(false)].filter((some) => some !== undefined);
}

const turnedOn = (subjects: readonly OptionContext[]): RuleOverride[] =>
  subjects.map(({ description, severity }) => ({ rule: description.rule, severity }));

/** Turns off the candidate's rule, if that is the one that reports. */
function offFor({ bench }: CauseSearch): Omit<RuleChange, "kind">[] {
  return bench.reporter === "candidate"
    ? bench.rules.candidate.map((rule) => ({ rule, severity: "off" }))
    : [];
}

/** Also rules that seem to be on, since only some linters tell their effective config. */
async function forceOn(search: CauseSearch, counterparts: readonly OptionContext[]): Promise<void> {
  const silent = OTHER_SIDE[search.bench.reporter];
  const overrides = turnedOn(counterparts);
  const certain = search.effective[silent]?.reported === true;
  if (certain && counterparts.every(({ on }) => !on)) search.vouch(search.open, [silent]);
  const seen = await search.attempt({ [silent]: overrides });
  for (const [partner, group] of groupBy(seen, (observation) => observation.partner)) {
    const worked = overrides.filter(({ rule }) => rule === partner);
    const cause = search.switchedOff(partner ?? "");
    const detail = `${cause.detail} Turned on, it reports this too.`;
    search.close(
      group.map(({ item }) => item),
      { ...cause, detail, proven: true },
      silent === "candidate" ? worked : offFor(search),
    );
  }
}

function unproven(search: CauseSearch, counterparts: readonly OptionContext[], failure: string): LintCause {
  const [first] = counterparts;
  const why = `An experiment gave no answer: ${failure}`;
  if (!first || counterparts.some(({ on }) => on)) return { kind: "unexplained", detail: why, proven: false };
  const inert = search.effective[first.side]?.inert ?? {};
  const cause = search.switchedOff(
    (counterparts.find(({ description }) => description.rule in inert) ?? first).description.rule,
  );
  return { ...cause, detail: `${cause.detail} ${why}` };
}

function behaviour(
  { bench, context }: CauseSearch,
  counterparts: readonly OptionContext[],
  doubts: string,
): LintCause {
  const { labels } = context;
  const silent = OTHER_SIDE[bench.reporter];
  const running = counterparts.filter(({ on }) => on);
  const names = (running.length > 0 ? running : counterparts)
    .map(({ description }) => description.rule)
    .join(", ");
  const state = running.length > 0 ? "is on, but does not" : "is off, but even when turned on does not";
  const own = `${bench.rules[bench.reporter].join(", ")} of ${labels[bench.reporter]}`;
  return {
    kind: "behaviour",
    detail: `${names} of ${labels[silent]} ${state} report what ${own} does. ${doubts || "No comment, option or setting that was tried changes that."}`,
    proven: doubts === "",
  };
}

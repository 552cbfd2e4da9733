import { compareText, groupBy, percentage } from "@concord/core";
import type { Finding, Judgement, MutantStatus, Score } from "@concord/gates";
import type { Values } from "@concord/ladder-config";
import type { MutationFacts, ScopedMutant } from "./facts.ts";
import { blamed, reaches, toolNote, toolProblem } from "./findings.ts";

const MIN_MUTANTS_OF_FUNCTION = 3;
const MIN_SUSPECT_TIMEOUTS = 3;

const isMissed = ({ status }: ScopedMutant): boolean => status === "survived" || status === "uncovered";
const isDetected = ({ status }: ScopedMutant): boolean => status === "killed" || status === "timeout";

function byPlace(a: ScopedMutant, b: ScopedMutant): number {
  const byText = compareText(a.original, b.original) || compareText(a.replacement, b.replacement);
  return compareText(a.path, b.path) || a.line - b.line || byText;
}

interface Group extends Score {
  missed: ScopedMutant[];
  /** It has mutants on lines that the change did not write. */
  isOld?: boolean;
}

function groupOf(group: Score["group"], mutants: readonly ScopedMutant[]): Group {
  const [detected, missed] = [mutants.filter(isDetected).length, mutants.filter(isMissed)];
  return { group, detected, scored: detected + missed.length, missed };
}

/** The changed lines are scored by themselves, so that well-tested code around them cannot carry them. */
function groupsOf(mutants: readonly ScopedMutant[], { sweep }: MutationFacts): Group[] {
  const within = (...scopes: ScopedMutant["scope"][]): ScopedMutant[] =>
    mutants.filter(({ scope }) => scopes.includes(scope));
  const lines = groupOf("lines", within("line"));
  const functions = groupOf("functions", within("line", "function"));
  const wider = sweep ? groupOf(sweep, mutants) : groupOf("tests", within("tests", "earlier-kill"));
  return [
    ...(functions.scored > lines.scored ? [lines, { ...functions, isOld: true }] : [functions]),
    wider,
  ].filter(({ scored }) => scored > 0);
}

/** Changed functions that no test checks at all, which a high total would hide. */
function unchecked(mutants: readonly ScopedMutant[]): ScopedMutant[][] {
  const owned = mutants.filter((mutant) => mutant.owner !== null && (isMissed(mutant) || isDetected(mutant)));
  const functions = [...groupBy(owned, ({ path, owner }) => `${owner} ${path}`).values()];
  return functions.filter((own) => own.length >= MIN_MUTANTS_OF_FUNCTION && own.every(isMissed));
}

/** One finding for each line. */
function byLine(mutants: readonly ScopedMutant[]): Finding[] {
  return [...groupBy(mutants, ({ path, line }) => `${line} ${path}`).values()].map((own) => ({
    kind: "mutants",
    path: own[0]?.path,
    line: own[0]?.line,
    mutants: own.map(({ original, replacement, status }) => ({ original, replacement, status })),
    tests: [...new Set(own.filter(isMissed).flatMap(({ tests = [] }) => tests))].toSorted(compareText),
    killedBefore: own.some((mutant) => mutant.scope === "earlier-kill" && isMissed(mutant)),
    output: own[0]?.status === "unknown" ? (own[0].reason ?? undefined) : undefined,
  }));
}

export function judgeMutation(facts: MutationFacts, values: Values): Judgement {
  const floor = values["mutation.kill_rate_min"];
  const unmutated = facts.unmutated.map((place): Finding => ({ kind: "no-mutant", ...place }));
  if (facts.idle)
    return {
      summary: { kind: "idle", reason: facts.idle },
      problems: [],
      notes: unmutated,
      debt: [],
      figures: {},
    };
  const mutants = facts.mutants.toSorted(byPlace);
  const groups = groupsOf(mutants, facts);
  const low = groups.filter(({ detected, scored }) => !reaches(detected, scored, floor));
  const held = low.filter(({ isOld }) => isOld && values.inherited === "hold");
  const weak = low.filter((group) => !held.includes(group));
  const bare = floor > 0 ? unchecked(mutants) : [];
  const lost = mutants.filter((mutant) => mutant.scope === "earlier-kill" && isMissed(mutant));
  const atFault = new Set([...weak.flatMap(({ missed }) => missed), ...bare.flat(), ...lost]);
  const noKills = bare.map((own): Finding => ({
    kind: "no-kill",
    path: own[0]?.path,
    line: own[0]?.owner ?? undefined,
    mutants: own.length,
  }));
  const having = (wanted: MutantStatus): ScopedMutant[] => mutants.filter(({ status }) => status === wanted);
  const counts = countsOf(mutants);
  const { detected, scored } = groupOf("lines", mutants);
  return {
    summary: { kind: "mutation", scores: groups.map(scoreOf), weak: weak.map(scoreOf), floor, apart: counts },
    problems: [
      ...blamed("mutants-survived", [
        ...(weak.length > 0 ? [] : noKills),
        ...byLine(mutants.filter((own) => atFault.has(own))),
      ]),
      ...blamed("no-verdict", [...doubtsOf(facts, counts), ...byLine(having("unknown"))]),
      ...facts.problems.map(toolProblem),
    ],
    notes: [
      ...(facts.problems.length > 0 ? [] : unmutated),
      ...facts.notes.map(toolNote),
      ...byLine(mutants.filter((own) => isMissed(own) && !atFault.has(own))),
      ...byLine([...having("timeout"), ...having("ignored")]),
    ],
    debt: weak.length > 0 ? [] : held.map((group) => ({ kind: "kill-rate", score: scoreOf(group), floor })),
    figures: { mutants: scored, ...counts, killRate: percentage(detected, scored) },
  };
}

const scoreOf = ({ group, detected, scored }: Group): Score => ({ group, detected, scored });

function countsOf(mutants: readonly ScopedMutant[]): Record<MutantStatus, number> {
  const counts = { killed: 0, timeout: 0, survived: 0, uncovered: 0, unviable: 0, ignored: 0, unknown: 0 };
  for (const { status } of mutants) counts[status]++;
  return counts;
}

function doubtsOf(
  { mutants, problems, expectsMutants, trustsClock }: MutationFacts,
  { timeout, killed }: Record<MutantStatus, number>,
): Finding[] {
  if (mutants.length + problems.length === 0 && expectsMutants !== null)
    return [{ kind: "empty-sweep", path: expectsMutants }];
  // A time limit that no test run can meet would "kill" every mutant.
  const isSuspect = trustsClock && timeout >= MIN_SUSPECT_TIMEOUTS && timeout > 3 * killed;
  return isSuspect ? [{ kind: "many-timeouts", timeouts: timeout, killed }] : [];
}

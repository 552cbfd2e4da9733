import { type Diagnostic, groupBy, type LintEnvironment, type RuleOverride, UsageError } from "@concord/core";
import type { Finding, RuleMap } from "@concord/matcher";
import {
  type BySide,
  bySide,
  type LintSession,
  onBothSides,
  OTHER_SIDE,
  type SideName,
  SIDES,
} from "@concord/sides";
import { type LintedPair, needsCause, pairDiagnostics } from "../differences/pairing.ts";
import { type ExperimentQueue, type TrialResult, wordsOf } from "./experiment-queue.ts";

/** One difference under search. */
export interface Case {
  finding: Finding;
  /** The file as experiments start from it. Once its suppressions are ruled out, it is the file without them. */
  ground: LintedPair;
}

/** The rules that a set of cases is about, and the means to run them. */
export interface Bench {
  session: LintSession;
  queues: BySide<ExperimentQueue>;
  ruleMap: RuleMap;
  /** The side whose diagnostic is followed: the one that reports it, or the baseline if both do. */
  reporter: SideName;
  rules: BySide<string[]>;
}

/** A side that is left out is not run, and keeps its diagnostics. */
export interface Experiment extends Partial<BySide<readonly RuleOverride[]>> {
  environments?: Partial<BySide<Partial<LintEnvironment>>>;
  rewrite?: (ground: LintedPair) => string;
  bulkSuppressions?: boolean;
}

export interface Failure {
  reason: string;
  /** The linter refused the settings, so no one could have chosen them. */
  refused: boolean;
}

export type Observation = { item: Case } & (
  | ({ outcome: "failed" } & Failure)
  | {
      /** `gone`: the reporter fell silent. `paired`: both now report it alike. */
      outcome: "stays" | "gone" | "paired";
      /** The other side's rule that now reports it. */
      partner: string | null;
      /** The file as the experiment left it. */
      after: LintedPair;
      /** Whether a finding that both sides had before is now one side's only. */
      disturbed: boolean;
      /** Set where the partner is a loose counterpart, which may have found some other fault in the same lines. */
      loose?: { reportsMore: boolean; marksOtherCode: boolean };
    }
);

/** Runs an experiment on the files of these cases, and pairs the results afresh. */
export async function observe(
  bench: Bench,
  cases: readonly Case[],
  experiment: Experiment,
): Promise<Observation[]> {
  const byGround = [...groupBy(cases, ({ ground }) => ground)];
  const sources = byGround.map(([ground]) => ({
    path: ground.path,
    text: experiment.rewrite?.(ground) ?? ground.text,
  }));
  const { bulkSuppressions = true } = experiment;
  const results = await onBothSides(async (side) => {
    const overrides = experiment[side];
    if (!overrides || sources.length === 0) return null;
    const environment = experiment.environments?.[side];
    return bench.queues[side].run({
      sources,
      rules: bench.rules[side],
      overrides,
      environment,
      bulkSuppressions,
    });
  });
  return byGround.flatMap(([ground, items], index): Observation[] => {
    const answers = bySide((side) => diagnosticsOf(bench, side, ground, results[side], index));
    const failure = SIDES.map((side) => answers[side]).find((answer) => "reason" in answer);
    if (failure) return items.map((item) => ({ item, outcome: "failed", ...failure }));
    const diagnostics = bySide((side) => ("reason" in answers[side] ? [] : answers[side]));
    return observations(bench, items, ground, {
      path: ground.path,
      text: sources[index]?.text ?? "",
      ...diagnostics,
    });
  });
}

function diagnosticsOf(
  { session, rules }: Bench,
  side: SideName,
  ground: LintedPair,
  results: TrialResult | null,
  index: number,
): readonly Diagnostic[] | Failure {
  if (results === null) return ground[side];
  if (results instanceof Error) {
    // A rule's options are checked before any file is read, and a tsconfig only then.
    const refused =
      results instanceof UsageError || (results.kind === "tool-config" && !/tsconfig/i.test(results.output));
    return { reason: wordsOf(results), refused };
  }
  const result = results[index];
  if (result?.state !== "checked")
    return { reason: result ? wordsOf(result) : "", refused: result?.state === "unparsable" };
  const isTried = ({ rule }: Diagnostic): boolean =>
    rules[side].includes(session[side].definition.ruleKey(rule));
  return [
    ...ground[side].filter((diagnostic) => !isTried(diagnostic)),
    ...result.diagnostics.filter(isTried),
  ];
}

const placeOf = ({ rule, span }: Diagnostic): string => `${rule} ${JSON.stringify(span)}`;
const wordedPlaceOf = (diagnostic: Diagnostic): string => `${placeOf(diagnostic)} ${diagnostic.message}`;

function observations(
  bench: Bench,
  items: readonly Case[],
  before: LintedPair,
  after: LintedPair,
): Observation[] {
  const { session, ruleMap, reporter } = bench;
  const other = OTHER_SIDE[reporter];
  const findings = pairDiagnostics(session, ruleMap, after);
  const known = new Set(before[reporter].map(wordedPlaceOf));
  // Options can reword a message, so a new wording at the same place is the same diagnostic.
  const keyOf = (diagnostic: Diagnostic): string =>
    known.has(wordedPlaceOf(diagnostic)) ? wordedPlaceOf(diagnostic) : placeOf(diagnostic);
  const byPlace = new Map(
    findings.flatMap((finding) => finding[reporter].map((own) => [keyOf(own), finding] as const)),
  );
  const alone = (list: readonly Finding[]): number =>
    list.filter((finding) => finding[reporter].length === 0).length;
  let disturbed: boolean | undefined;
  const isDisturbed = (): boolean =>
    (disturbed ??= alone(findings) > alone(pairDiagnostics(session, ruleMap, before)));
  return items.map((item) => {
    const now = item.finding[reporter].map(
      (own) => byPlace.get(wordedPlaceOf(own)) ?? byPlace.get(placeOf(own)),
    )[0];
    if (!now) return { item, outcome: "gone", partner: null, after, disturbed: isDisturbed() };
    const printed = now[other][0]?.rule;
    const partner = printed === undefined ? null : session[other].definition.ruleKey(printed);
    const settled = item.finding.status === "changed" ? !needsCause(now) : partner !== null;
    const loose = now.mapping === "approximate" &&
      partner !== null && {
        reportsMore: now[other].length > now[reporter].length || isDisturbed(),
        marksOtherCode: new Set(SIDES.map((side) => JSON.stringify(now[side][0]?.span))).size > 1,
      };
    return {
      item,
      outcome: settled ? "paired" : "stays",
      partner,
      after,
      disturbed: false,
      ...(loose && { loose }),
    };
  });
}

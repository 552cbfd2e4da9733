import {
  byPath,
  formatterRules,
  linesOf,
  RealCode,
  type Tried,
  tryProposals,
  wordsOf,
} from "@concord/compare-lint";
import { groupBy, type Linter, printConfigEdit } from "@concord/core";
import type { UserProbe } from "@concord/probes";
import type { LintSession } from "@concord/sides";
import { type Assessment, Assessor } from "./assessor.ts";
import { gaugeFor, proposalsFor } from "./proposals.ts";
import type { AuditedRule, AuditReport, RuleStatus } from "./report.ts";
import { needsBaseline, rowOf } from "./rows.ts";
import { found, type RuleInGroup } from "./subjects.ts";
import { unhonouredSuppressions } from "./suppressions.ts";

export interface AuditInput {
  session: LintSession;
  /** The session's candidate, or a stand-in for one that does not run without a config. */
  candidate: Linter;
  files: readonly string[];
  userProbes: readonly UserProbe[];
  onStep: (step: string) => void;
}

export type AuditBody = Omit<AuditReport, "schema" | "baseline" | "candidate">;

function idleProbes(
  userProbes: readonly UserProbe[],
  subjects: readonly RuleInGroup[],
  known: ReadonlySet<unknown>,
): AuditBody["idleProbes"] {
  const trials = groupBy(
    subjects.flatMap((subject) => subject.trials),
    ({ probe }) => probe,
  );
  return userProbes.flatMap((probe) => {
    const own = trials.get(probe) ?? [];
    if (own.some(({ baseline }) => found(baseline).length > 0)) return [];
    const reasons = [
      [!known.has(probe), `the baseline enables no rule named ${probe.rule}`],
      [own.length === 0, "no file that both sides check can hold it"],
      [own.every(({ baseline }) => typeof baseline === "string"), "the baseline cannot check it"],
    ] as const;
    return [
      {
        file: probe.file,
        reason: reasons.find(([holds]) => holds)?.[1] ?? "the baseline does not report it",
      },
    ];
  });
}

function failuresOf(subjects: readonly RuleInGroup[]): AuditBody["failures"] {
  const failed = subjects.flatMap(({ rule, trials }) =>
    trials.flatMap(({ failure }) =>
      failure
        ? { rule, tool: failure.tool, reason: wordsOf({ state: "failed", reason: failure.reason }) }
        : [],
    ),
  );
  return [...groupBy(failed, ({ tool, reason }) => `${tool} ${reason.split("\n", 1)[0]}`).values()].flatMap(
    (alike) =>
      alike
        .slice(0, 1)
        .map(({ tool, reason }) => ({ tool, reason, rules: [...new Set(alike.map(({ rule }) => rule))] })),
  );
}

/** The rows with the lines that proved safe, and what the baseline is still needed for once those are pasted. */
async function conclude(
  { rulings, candidate, session }: Assessment,
  { safe, attempt }: Tried<Assessment>,
): Promise<Pick<AuditBody, "rules" | "stillNeedBaseline">> {
  const globs = await session.baseline.tool.globs();
  const rules: AuditedRule[] = [];
  const stillNeedBaseline: string[] = [];
  for (const [rule, before] of rulings) {
    const changes = safe
      .filter((proposal) => proposal.rules.baseline.includes(rule))
      .flatMap((proposal) => proposal.changes);
    const fixPlaces =
      changes.length === 0 ? [] : (await candidate.configEdits(changes, globs)).map(printConfigEdit);
    const after = (changes.length > 0 && attempt?.reading?.rulings.get(rule)) || before;
    const fixProven =
      after !== before &&
      after.some(({ proofs }) => proofs.caught.length > 0) &&
      after.every(({ proofs }) => proofs.missed.length === 0);
    rules.push({
      ...rowOf(rule, before),
      fix: fixPlaces.map(({ text }) => text).join("\n") || null,
      fixPlaces,
      fixProven,
    });
    if (needsBaseline(after)) stillNeedBaseline.push(rule);
  }
  return { rules, stillNeedBaseline };
}

function summarise(body: Omit<AuditBody, "summary">): AuditBody["summary"] {
  const { groups, rules } = body;
  const having = (wanted: RuleStatus): number => rules.filter(({ status }) => status === wanted).length;
  return {
    files: groups.reduce((sum, { files }) => sum + files.length, 0),
    groups: groups.length,
    rules: rules.length,
    kept: having("kept"),
    changed: having("changed"),
    off: having("off"),
    missing: having("missing"),
    unknown: having("unknown"),
    formatting: having("formatting"),
    superseded: having("superseded"),
    confirmed: rules.filter(({ status, evidence }) => status === "kept" && evidence === "probe").length,
    probed: rules.filter(({ evidence }) => evidence === "probe").length,
    additions: body.additions.length,
    suppressions: body.suppressions.length,
    uncheckedFiles: body.uncheckedFiles.length,
  };
}

export async function auditSides({
  session,
  candidate,
  files,
  userProbes,
  onStep,
}: AuditInput): Promise<AuditBody> {
  onStep("Probing");
  const running = candidate
    .ruleOrigins(files)
    .then((origins) => candidate.checkFiles(files, { except: formatterRules(origins) }));
  const probing = Assessor.open(session, files, userProbes).then(async (assessor) => ({
    assessor,
    byProbes: await assessor.assess(candidate),
  }));
  const [{ assessor, byProbes }, before] = await Promise.all([probing, running.then(byPath)]);
  const real = new RealCode(session);
  const differences = await real.differences(before, byProbes.ruleMap);
  const assessment = assessor.withRealCode(byProbes, differences);
  const { groups, subjects, origins, additions, lostChecks } = assessment;
  onStep("Trying the config lines");
  const proposals = await proposalsFor(assessment, { differences, everything: false });
  const start = {
    session,
    real,
    origins,
    overlay: new Map(),
    candidate,
    before,
    gauge: gaugeFor(assessor, assessment, proposals),
  };
  const tried = await tryProposals(start, proposals);
  const aboutToRun = new Set(
    [...tried.safe, ...tried.risky.map(({ proposal }) => proposal)].flatMap(({ rules }) =>
      rules.baseline.length > 0 ? rules.candidate : [],
    ),
  );
  const body = {
    groups: groups.map((group) => ({
      id: group.id,
      files: group.files,
      candidateChecks: group.candidate !== null,
    })),
    uncheckedFiles: uncheckedFiles(assessment),
    ...(await conclude(assessment, tried)),
    ...(await linesOf(start, tried)),
    additions,
    lostChecks,
    suppressions: unhonouredSuppressions(assessment, assessor.commented, aboutToRun),
    failures: failuresOf(subjects),
    idleProbes: idleProbes(
      userProbes,
      subjects,
      new Set(subjects.flatMap(({ rule, setting }) => assessor.sources.own(rule, setting.options))),
    ),
  };
  return { ...body, summary: summarise(body) };
}

function uncheckedFiles({ coverage }: Assessment): AuditBody["uncheckedFiles"] {
  return coverage.candidate.plan.flatMap((file) =>
    file.state === "checked" || !coverage.baseline.rules.has(file.path)
      ? []
      : { path: file.path, state: file.state, reason: file.reason },
  );
}

import { bearsOn, lostChecksAt, ruleMapOf } from "@concord/compare-lint";
import { groupBy, type Linter, ToolError } from "@concord/core";
import { cataloguePairs, type Finding } from "@concord/matcher";
import { ProbeLibrary, type UserProbe } from "@concord/probes";
import { bySide, type BySide, type LintSession } from "@concord/sides";
import { type Coverage, coverageOf, groupFiles } from "./groups.ts";
import { type Commented, commentedFiles, ProbeSources } from "./probe-sources.ts";
import type { AuditReport } from "./report.ts";
import { additionsOf } from "./rows.ts";
import { listSubjects } from "./list-subjects.ts";
import { type Material, type RuleInGroup } from "./subjects.ts";
import { BaselineAnswers, type PluginAnswers, tryOnCandidate } from "./trials.ts";
import { type Judge, ruleOn, type Ruling } from "./verdict.ts";

/** What becomes of the baseline's rules under one config of the candidate. */
export interface Assessment extends Material {
  coverage: BySide<Coverage>;
  subjects: RuleInGroup[];
  /** By the baseline's rule, largest group first. */
  rulings: Map<string, Ruling[]>;
  additions: AuditReport["additions"];
  lostChecks: AuditReport["lostChecks"];
}

const pluginOf = (rule: string): string => rule.slice(0, rule.lastIndexOf("/") + 1);
const enabledIn = ({ rules }: Coverage): string[] => [
  ...new Set([...new Set(rules.values())].flatMap((set) => Object.keys(set.rules))),
];

function requireRules({ baseline }: LintSession, coverage: Coverage): void {
  if (enabledIn(coverage).length > 0) return;
  const { name, title } = baseline.definition;
  throw new ToolError({
    kind: "unavailable",
    tool: name,
    message: `${title} ${coverage.rules.size === 0 ? "checks none of these files" : "enables no rule on these files"}, so there is nothing to audit.`,
    hint: "Check its config and the paths. concord plan lint shows which files each side checks.",
  });
}

/** Holds one baseline against any number of configs of the candidate. The baseline sees each probe once. */
export class Assessor {
  readonly session: LintSession;
  readonly files: readonly string[];
  readonly baseline: Coverage;
  readonly commented: ReadonlyMap<string, Commented>;
  readonly sources: ProbeSources;
  readonly #answers: BaselineAnswers;
  readonly #pluginAnswers: PluginAnswers = new Map();
  readonly #judge: Judge;

  static async open(
    session: LintSession,
    files: readonly string[],
    userProbes: readonly UserProbe[],
  ): Promise<Assessor> {
    const coverage = await coverageOf(session.baseline.tool, files);
    requireRules(session, coverage);
    return new Assessor(session, files, coverage, userProbes);
  }

  private constructor(
    session: LintSession,
    files: readonly string[],
    baseline: Coverage,
    userProbes: readonly UserProbe[],
  ) {
    this.session = session;
    this.files = files;
    this.baseline = baseline;
    this.commented = commentedFiles(session, baseline.rules.keys());
    const library = new ProbeLibrary(session.baseline.definition, baseline.origins, userProbes);
    this.sources = new ProbeSources(session, library, this.commented.values());
    this.#answers = new BaselineAnswers(session.baseline);
    const catalogue = cataloguePairs(session.baseline.definition.name, session.candidate.definition.name);
    const plugins = new Set(catalogue.map(({ from }) => pluginOf(from)));
    this.#judge = { session, isCatalogued: (id) => plugins.has(pluginOf(id)) };
  }

  /** By probes and configs alone. `only` narrows it to these rules of the baseline. */
  async assess(candidate: Linter, only?: ReadonlySet<string>): Promise<Assessment> {
    const { session, sources } = this;
    const coverage = { baseline: this.baseline, candidate: await coverageOf(candidate, this.files) };
    const groups = groupFiles(coverage.baseline, coverage.candidate);
    const origins = bySide((side) => coverage[side].origins);
    const ruleMap = ruleMapOf(
      session,
      origins,
      bySide((side) => enabledIn(coverage[side])),
    );
    const material = { session, candidate, groups, origins, ruleMap, sources };
    const subjects = await listSubjects(material, only);
    await this.#answers.fill(subjects, ruleMap);
    await tryOnCandidate(material, subjects, this.#pluginAnswers);
    const sample = groups.find((group) => group.candidate && group.scripts)?.files[0];
    return {
      ...material,
      coverage,
      subjects,
      rulings: this.#rulings(subjects),
      additions: additionsOf(material, subjects),
      lostChecks: await lostChecksAt({ baseline: session.baseline.tool, candidate }, sample),
    };
  }

  /** Lets the differences in the project's own files count too, where no comment accounts for them. */
  withRealCode(assessment: Assessment, differences: readonly Finding[]): Assessment {
    const { session, ruleMap, subjects } = assessment;
    const byRule = groupBy(subjects, ({ rule }) => rule);
    const groupOf = new Map(
      assessment.groups.flatMap((group) => group.files.map((file) => [file, group] as const)),
    );
    for (const subject of subjects) subject.real = [];
    for (const finding of differences.filter(({ status }) => status !== "changed")) {
      const keys = bySide((side) => finding[side].map(({ rule }) => session[side].definition.ruleKey(rule)));
      const rules = [
        ...keys.baseline,
        ...keys.candidate.flatMap((key) => ruleMap.counterparts("candidate", key).map(({ rule }) => rule)),
      ];
      if (
        this.commented
          .get(finding.path)
          ?.comments.some((comment) => bearsOn(comment, [...rules, ...keys.candidate]))
      )
        continue;
      for (const subject of rules.flatMap((rule) => byRule.get(rule) ?? []))
        if (subject.group === groupOf.get(finding.path)) subject.real.push(finding);
    }
    return { ...assessment, rulings: this.#rulings(subjects) };
  }

  #rulings(subjects: readonly RuleInGroup[]): Map<string, Ruling[]> {
    return groupBy(
      subjects.map((subject) => ruleOn(subject, this.#judge)),
      ({ subject }) => subject.rule,
    );
  }
}

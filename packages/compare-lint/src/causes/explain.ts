import path from "node:path";
import { groupBy, isToolFailure, LineIndex, type RuleDescription, UsageError } from "@concord/core";
import type { Finding } from "@concord/matcher";
import { ProbeLibrary } from "@concord/probes";
import {
  type BySide,
  bySide,
  type LintSession,
  onBothSides,
  OTHER_SIDE,
  sideLabels,
  type SideName,
  SIDES,
} from "@concord/sides";
import { type Configs, proposalsFrom, type Remedy } from "../advice/from-causes.ts";
import { asPluginRule, type Proposal } from "../advice/proposal.ts";
import {
  type LintedPair,
  needsCause,
  originsOf,
  reportedRules,
  ruleMapOf,
  UNUSED_DIRECTIVE,
} from "../differences/pairing.ts";
import type { LintCause } from "../differences/schema.ts";
import { type Context, CauseSearch } from "./cause-search.ts";
import { bearsOn, blankComments, type DirectiveComment, directivesIn } from "./directives.ts";
import { looksLikeModule } from "./environment.ts";
import { ExperimentQueue, wordsOf } from "./experiment-queue.ts";
import type { Case } from "./observe.ts";
import { explainOneSided } from "./one-sided.ts";
import { explainSeverity } from "./severity.ts";

export interface MatchedFile extends LintedPair {
  findings: readonly Finding[];
}

export interface Explained {
  causes: Map<Finding, LintCause>;
  proposals: Map<Proposal, Finding[]>;
}

/**
 * Gives a cause to each finding that is lost, gained or changed in severity. `compared` are all files that
 * both sides check: a rule that is on for some of them is a matter of scope.
 */
export async function explainFindings(
  session: LintSession,
  files: readonly MatchedFile[],
  compared: readonly string[],
  onProgress?: (finished: number) => void,
): Promise<Explained> {
  const explained: Explained = { causes: new Map(), proposals: new Map() };
  const remedies = new Map<Finding, Remedy>();
  const cases = files.flatMap((ground) =>
    ground.findings.filter(needsCause).map((finding) => ({ finding, ground })),
  );
  if (cases.length === 0) return explained;
  const conclude: Context["conclude"] = (finding, cause, remedy) => {
    if (explained.causes.has(finding)) return;
    onProgress?.(1);
    explained.causes.set(finding, cause);
    if (remedy) remedies.set(finding, remedy);
  };
  // Whatever goes wrong here, the comparison itself stands.
  const orUnexplained = (group: readonly Case[]) => (error: unknown) => {
    if (!(isToolFailure(error) || error instanceof UsageError)) throw error;
    const cause = {
      kind: "unexplained",
      detail: `An experiment gave no answer: ${wordsOf(error)}`,
      proven: false,
    } as const;
    for (const { finding } of group) conclude(finding, cause);
  };
  const inquire = async (): Promise<void> => {
    const configs = await readConfigs(session, compared);
    const context = contextOf(session, configs, files, conclude);
    const groups = groupBy(cases, groupKey(session, configs));
    await Promise.all(
      [...groups.values()].map((group) => explainGroup(context, group).catch(orUnexplained(group))),
    );
    explained.proposals = proposalsFrom(configs, remedies);
  };
  await inquire().catch(orUnexplained(cases));
  return explained;
}

async function readConfigs(session: LintSession, compared: readonly string[]): Promise<Configs> {
  // A file at the top of the project shows what an override or a nested config took away.
  const paths = [...compared, ...new Set(compared.map((file) => `any${path.extname(file)}`))];
  const perPath = <Value>(values: readonly Value[]): Map<string, Value> =>
    new Map(values.map((value, index) => [paths[index] ?? "", value]));
  return {
    compared,
    origins: await originsOf(session, compared),
    rules: await onBothSides(async (side) => perPath(await session[side].tool.effectiveRules(paths))),
    environments: await onBothSides(async (side) => perPath(await session[side].tool.environments(compared))),
  };
}

function wordsAround(files: readonly MatchedFile[]): Set<string> {
  const lines = files.flatMap(({ text, findings }) => {
    const index = new LineIndex(text);
    const numbers = findings
      .filter(needsCause)
      .flatMap((finding) =>
        SIDES.flatMap((side) => finding[side].flatMap(({ span }) => span?.start.line ?? [])),
      );
    return [...new Set(numbers)].map((line) => index.lineText(line));
  });
  return new Set(lines.flatMap((line) => line.match(/[\w$]+/g) ?? []));
}

function contextOf(
  session: LintSession,
  configs: Configs,
  files: readonly MatchedFile[],
  conclude: Context["conclude"],
): Context {
  const definitions = bySide((side) => session[side].definition);
  const enabled = bySide(
    (side) =>
      new Set([...new Set(configs.rules[side].values())].flatMap((set) => Object.keys(set?.rules ?? {}))),
  );
  const reported = reportedRules(session, files);
  const present = bySide((side) => new Set([...enabled[side], ...reported[side]]));
  const comments = new Map<string, DirectiveComment[]>();
  return {
    session,
    queues: bySide((side) => new ExperimentQueue(session[side].tool)),
    ruleMap: ruleMapOf(session, configs.origins, present),
    configs,
    probes: new ProbeLibrary(definitions.baseline, configs.origins.baseline),
    words: wordsAround(files),
    labels: sideLabels(
      bySide((side) => ({
        tool: definitions[side].name,
        title: definitions[side].title,
        version: session[side].tool.version,
      })),
    ),
    enabled,
    blank(ground, rules) {
      const found = comments.get(ground.path) ?? directivesIn(ground.path, ground.text, definitions);
      comments.set(ground.path, found);
      return blankComments(
        ground.text,
        found.filter((comment) => bearsOn(comment, [...rules.baseline, ...rules.candidate])),
      );
    },
    conclude,
  };
}

function keysOf(session: LintSession, finding: Finding): BySide<string[]> {
  return bySide((side) => [
    ...new Set(finding[side].map(({ rule }) => session[side].definition.ruleKey(rule))),
  ]);
}

function groupKey(session: LintSession, { rules, environments }: Configs): (item: Case) => string {
  // An id can be as long as a whole config.
  const numbers = new Map<unknown, number>();
  const numberOf = (id: unknown): number => numbers.get(id) ?? numbers.set(id, numbers.size).size - 1;
  return ({ finding, ground: { path: file, text } }) =>
    JSON.stringify([
      keysOf(session, finding),
      path.extname(file),
      looksLikeModule(text),
      SIDES.map((side) => [
        finding[side][0]?.severity,
        numberOf(rules[side].get(file)?.id),
        numberOf(environments[side].get(file)),
      ]),
    ]);
}

/** No experiment is run: whether a comment is used depends on every rule at once. */
function explainUnusedDirective({ configs, labels }: Context, finding: Finding): [LintCause, Remedy?] {
  const levels = bySide((side) => configs.environments[side].get(finding.path)?.unusedDirectives);
  const silent = finding.status === "lost" ? "candidate" : "baseline";
  const cause = { kind: "configuration", proven: false } as const;
  if (levels[silent] !== "off" && finding.status !== "changed") {
    const detail = `The comment disables nothing for ${labels[OTHER_SIDE[silent]]}. ${labels[silent]} uses it, or does not read it.`;
    return [{ ...cause, reason: "suppression", detail }];
  }
  const detail = `The check for unused directives is "${levels.baseline}" for ${labels.baseline}, and "${levels.candidate}" for ${labels.candidate}.`;
  const rules = { baseline: [UNUSED_DIRECTIVE], candidate: [] };
  return [
    { ...cause, reason: finding.status === "changed" ? "severity" : "rule-off", detail },
    levels.baseline && {
      rules,
      settings: [{ kind: "environment", environment: { unusedDirectives: levels.baseline } }],
    },
  ];
}

async function explainGroup(context: Context, cases: readonly Case[]): Promise<void> {
  const [{ finding }] = cases as [Case];
  const { session, ruleMap, labels } = context;
  const effective = bySide((side) => context.configs.rules[side].get(finding.path) ?? null);
  const keys = keysOf(session, finding);
  if ((finding.baseline[0] ?? finding.candidate[0])?.rule === UNUSED_DIRECTIVE)
    return cases.forEach((item) =>
      context.conclude(item.finding, ...explainUnusedDirective(context, item.finding)),
    );
  if (finding.status === "changed")
    return explainSeverity(new CauseSearch(context, { reporter: "baseline", rules: keys }, effective, cases));

  const reporter = finding.status === "lost" ? "baseline" : "candidate";
  const silent = OTHER_SIDE[reporter];
  const [rule = ""] = keys[reporter];
  const listed = ruleMap.counterparts(reporter, rule).map((counterpart) => counterpart.rule);
  const counterparts = await describe(session, silent, listed, finding.path);
  if (counterparts.length === 0) {
    const lacking =
      listed.length === 0 ? "" : ` (${listed.join(", ")} would be one, but it does not have that here)`;
    const detail = `No rule of ${labels[silent]} is known to correspond to ${rule} of ${labels[reporter]}${lacking}.`;
    const remedy = remedyWithoutCounterpart(context, reporter, rule, finding);
    for (const item of cases)
      context.conclude(item.finding, { kind: "no-counterpart", detail, proven: false }, remedy);
    return;
  }
  const [own = bare(rule)] = await describe(session, reporter, [rule], finding.path);
  const described = bySide((side) => (side === reporter ? [own] : counterparts));
  const rules = bySide((side) => described[side].map((description) => description.rule));
  return explainOneSided(new CauseSearch(context, { reporter, rules }, effective, cases), described);
}

/** The candidate's own rule goes off. For the baseline's, a candidate that runs ESLint's plugins loads the original. */
function remedyWithoutCounterpart(
  { session, configs }: Context,
  reporter: SideName,
  rule: string,
  { path: file }: Finding,
): Remedy | undefined {
  if (reporter === "candidate")
    return {
      rules: { baseline: [], candidate: [rule] },
      settings: [{ kind: "rule", rule, severity: "off" }],
    };
  const setting = configs.rules.baseline.get(file)?.rules[rule];
  const change =
    setting && asPluginRule(session.candidate.definition, rule, setting, configs.origins.baseline[rule]);
  if (!change) return undefined;
  return {
    rules: { baseline: [rule], candidate: [change.rule] },
    settings: [change, { kind: "environment", environment: { settings: {} } }],
  };
}

const bare = (rule: string): RuleDescription => ({ rule, options: [], fillers: [] });

/** Those of the rules that the side has, each once. A record cannot tell, so the catalogue's word stands. */
async function describe(
  session: LintSession,
  side: SideName,
  rules: readonly string[],
  file: string,
): Promise<RuleDescription[]> {
  if (session[side].record !== null || rules.length === 0) return rules.map(bare);
  const found = (await session[side].tool.describeRules(rules, file)).flatMap(
    (description) => description ?? [],
  );
  return [...new Map(found.map((description) => [description.rule, description])).values()];
}

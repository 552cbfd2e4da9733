export {
  answersFor,
  asPluginRule,
  environmentChanges,
  formatterRules,
  ignoring,
  isFormatting,
  type Proposal,
  scopeAmong,
} from "./advice/proposal.ts";
export { byPath, RealCode, type Results } from "./advice/real-code.ts";
export { type Gauge, linesOf, type Start, type Tried, tryProposals } from "./advice/try-proposals.ts";
export { bearsOn, blankComments, type DirectiveComment, directivesIn } from "./causes/directives.ts";
export { compatibleBatches, wordsOf } from "./causes/experiment-queue.ts";
export { explainFindings } from "./causes/explain.ts";
export { type Collected, collectLint, lostChecksAt } from "./collect.ts";
export { compareLint, type CompareLintOptions, judgeLint, lintReportOf, mergeLint } from "./compare-lint.ts";
export {
  findingsOf,
  isLeftAlone,
  type LintedPair,
  needsCause,
  type Origins,
  originsOf,
  pairDiagnostics,
  ruleMapOf,
  UNUSED_DIRECTIVE,
} from "./differences/pairing.ts";
export {
  type LintCause,
  type LintFacts,
  LintFactsSchema,
  type LintFinding,
  type LintReport,
  LintReportSchema,
  LostCheckSchema,
} from "./differences/schema.ts";

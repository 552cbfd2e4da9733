export type * from "./finding.ts";
export {
  countByRule,
  type FindingCounts,
  type MatchSummary,
  type RuleCounts,
  type Share,
  summarise,
} from "./agreement.ts";
export { type CataloguePair, cataloguePairs } from "./catalogue/catalogue.ts";
export { matchFile, type MatchInput, type MatchSide } from "./match-file.ts";
export {
  type Counterpart,
  RuleMap,
  type RuleMapOptions,
  type RuleReference,
  type UserPair,
} from "./rule-map.ts";

export type { Finding, Side } from "./finding.ts";
export { countByRule, summarise } from "./agreement.ts";
export { cataloguePairs } from "./catalogue/catalogue.ts";
export { matchFile, type MatchInput } from "./match-file.ts";
export {
  type Counterpart,
  RuleMap,
  type RuleMapOptions,
  type RuleReference,
  type UserPair,
} from "./rule-map.ts";
export {
  carryOptions,
  type Configured,
  type OptionDifference,
  optionDifferences,
  renameOptions,
  type Variation,
  variationsOf,
  withOption,
} from "./options.ts";

export { type Contract, type Exclusion, exclusionOf, maxAttemptsOf, readContract } from "./contract.ts";
export { describeContract, describeOrigin } from "./describe-contract.ts";
export { type Config, CONFIG_FILE, ConfigSchema, type TargetTable } from "./schema.ts";
export {
  DEFAULTS,
  forRun,
  type Layer,
  loosenedKeys,
  type Settings,
  settingsFrom,
  spellValue,
  stricterOf,
  type Values,
} from "./settings.ts";

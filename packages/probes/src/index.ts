export { isTestRule } from "./built-in.ts";
export { ProbeLibrary } from "./library.ts";
export { exampleProbe, holdsScript, isValidModule, type Probe } from "./probe.ts";
export { BLOCK_PATH, mayBeLoaded, type Observation, observe, type Planted, spell } from "./sheets.ts";
export { readUserProbes, type UserProbe } from "./user-probes.ts";

import type { Flags, Reporter } from "./flags.ts";

/** A parsed command line. */
export interface Call {
  job: "lint" | "format";
  paths: string[];
  flags: Flags;
  reporters: readonly Reporter[];
  /** Set where `--output` is the command's own, and no report's. */
  ownsOutput: boolean;
  /** False for a command that opens no side. */
  runsTools: boolean;
}

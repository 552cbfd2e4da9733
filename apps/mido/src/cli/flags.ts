import type { Gate } from "@concord/gates";
import { Option } from "commander";

export interface Flags {
  repo?: string;
  json?: boolean;
  package?: string[];
  /** As typed. The library checks them. */
  gate?: Gate[];
  lang?: string;
  base?: string;
  trustConfig?: boolean;
  keepGoing?: boolean;
  sweep?: boolean;
  baselineLcov?: string;
  report?: string;
  mutationReport?: string;
  shard?: string;
  output?: string;
  force?: boolean;
  timings?: boolean;
  showOutput?: boolean;
  listTargets?: boolean;
  hook?: boolean;
  hold?: boolean;
  agent?: string;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, ...value.split(",")];

export const OPTIONS = {
  package: () => new Option("-p, --package <name>", "only this package; may be repeated").argParser(collect),
  gate: () => new Option("--gate <gate>", "only this gate; may be repeated").argParser(collect),
  lang: () => new Option("--lang <language>", "only the targets of this language"),
  keepGoing: () => new Option("--keep-going", "go on after a gate has failed"),
  base: () => new Option("--base <ref>", "compare with this branch or commit, not the default branch"),
  trustConfig: () =>
    new Option("--trust-config", "accept a looser config than the base's, and edited scripts"),
  sweep: () => new Option("--sweep", "mutate all source, as in_diff = false does"),
  baselineLcov: () => new Option("--baseline-lcov <file>", "fail if coverage drops below this report's"),
  report: () => new Option("--report <file>", "also write the report as Markdown"),
  mutationReport: () =>
    new Option("--mutation-report <file>", "write every mutant as JSON, for a mutation viewer"),
  shard: () => new Option("--shard <I/N>", 'do one of N parts of the run, for "mido merge" to judge'),
  output: () => new Option("--output <file>", "where a shard writes its facts"),
  force: () =>
    new Option("--force", "replace a file that is not mido's own earlier output, unless the run reads it"),
  json: () => new Option("--json", "print one JSON document"),
  timings: () => new Option("--timings", "show how long each gate took"),
  showOutput: () => new Option("--show-output", "pass on to stderr what the test and mutation tools print"),
  listTargets: () => new Option("--list-targets", "show what would be measured, and run nothing"),
  repo: () => new Option("--repo <path>", "a folder of the repository (default: this one)"),
  hook: () =>
    new Option("--hook", "for an agent's stop hook: any refusal is exit 2, with the reason on stderr"),
  hold: () =>
    new Option("--hold", 'write inherited = "hold", so that old code is debt even when nothing changed'),
  agent: () =>
    new Option(
      "--agent <name>",
      "also add the stop hook and the MCP server to this agent's settings (claude)",
    ),
} satisfies Record<keyof Flags, () => Option>;

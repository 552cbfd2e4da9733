import { mapConcurrently } from "@concord/host";
import type { BySide, FormatSession, JobOptions, Overlay, SideName } from "@concord/sides";
import type { Check } from "../common/schema.ts";
import type { Replacement } from "../scripts/calls.ts";
import { runCheck, type Timed, toRun } from "../scripts/run.ts";
import { candidateCommand } from "./commands.ts";

type Wanted = Omit<Check, "passed" | "output">;

/** Both parts of each new command as checks, each with the verdict that it should give. */
export function checksFor(
  { project: { cwd }, candidate }: FormatSession,
  replacements: readonly Replacement[],
  unformatted: BySide<readonly string[]>,
): Wanted[] {
  return toRun(replacements).flatMap(({ call, baseline }) => {
    const check = (side: SideName, command: string): Wanted => ({
      folder: call.folder,
      command,
      on: "project",
      shouldPass: !unformatted[side].some(call.covers),
    });
    return [
      check("candidate", candidateCommand(cwd, call, candidate.definition, false)),
      ...(baseline === null || call.writes
        ? []
        : [check("baseline", baseline.replace(/ --cache(?= |$)/, ""))]),
    ];
  });
}

/** Runs each new check, then the command that reformats, and then the checks again. */
export function verify(
  session: FormatSession,
  overlay: Overlay,
  checks: readonly Wanted[],
  reformat: string | null,
  options: JobOptions,
): Promise<Timed[]> {
  return session.copy.with(overlay, async (copy) => {
    const runAll = (some: typeof checks): Promise<Timed[]> =>
      mapConcurrently(some, 1, (check) => runCheck(copy, check, options));
    const first = await runAll(checks);
    const again = checks
      .filter(({ command }) => !command.includes("prettier"))
      .map((check) => ({ ...check, on: "reformatted", shouldPass: true }) as const);
    // A formatter may change its own output once more.
    const writing = { folder: "", command: reformat ?? "", on: "project", shouldPass: true } as const;
    return reformat === null
      ? first
      : [...first, ...(await runAll([writing, writing])).slice(1), ...(await runAll(again))];
  });
}

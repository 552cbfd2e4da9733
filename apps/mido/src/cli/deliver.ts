import path from "node:path";
import type { Io } from "@concord/cli";
import { EXIT_CODES } from "@concord/gates";
import {
  describeError,
  type Mutant,
  openMutationReport,
  openReportFile,
  renderRun,
  type RunReport,
} from "@concord/ladder";
import type { Flags } from "./flags.ts";
import { print, projectOptions } from "./invocation.ts";

/** Claims the files that the flags name, does the work, and writes its report to each and to stdout. */
export async function deliver(
  flags: Flags,
  io: Io,
  inputs: readonly string[],
  work: (onMutants: (mutants: readonly Mutant[]) => void) => Promise<RunReport>,
): Promise<number> {
  const outputs = { ...projectOptions(flags, io), force: flags.force, inputs };
  const saveMutants =
    flags.mutationReport === undefined
      ? null
      : await openMutationReport(path.resolve(io.cwd, flags.mutationReport), outputs);
  const save =
    flags.report === undefined ? null : await openReportFile(path.resolve(io.cwd, flags.report), outputs);
  const mutants: (readonly Mutant[])[] = [];
  const report = await work((own) => mutants.push(own)).catch(async (error: unknown) => {
    await save?.(describeError(error, io.signal));
    throw error;
  });
  await save?.(report);
  await saveMutants?.(mutants.flat());
  print(report, renderRun, flags, io);
  return EXIT_CODES[report.verdict];
}

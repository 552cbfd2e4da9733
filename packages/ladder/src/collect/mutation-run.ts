import { writeFileSync } from "node:fs";
import path from "node:path";
import { shellCommand } from "@concord/render";
import { overlaps, splitLines } from "@concord/repository";
import {
  type MutationProgress,
  type MutationReport,
  type MutationRun,
  type MutationScope,
  type Problem,
  readMutationReport,
} from "@concord/toolchain";
import { reportOf, runDeclared, unrecognised } from "./declared.ts";
import type { GateInputs } from "./inputs.ts";

/** A command that the language does not know is told the scope, and its report is checked against that. */
export async function runMutants(
  inputs: GateInputs,
  scope: MutationScope,
  onProgress: MutationProgress,
): Promise<MutationRun> {
  const { context, toolchain } = inputs;
  const command = unrecognised(inputs, "mutation");
  if (!command) return toolchain.mutate(scope, onProgress);
  if ((scope.shard?.index ?? 1) > 1) return { mutants: [], problems: [], notes: [] };
  const scopeFile = path.join(context.scratchFolder(), "scope.json");
  writeFileSync(scopeFile, JSON.stringify({ ...scope, shard: undefined }));
  const run = await runDeclared(inputs, "mutation", command, { MIDO_SCOPE: scopeFile });
  const report = readMutationReport(reportOf(run, "mutation"), (printed) =>
    context.pathOf(printed, command.folder),
  );
  const problems: Problem[] = [];
  if (run.exitCode !== 0) {
    const message = `${shellCommand(command.argv)} exited with ${run.exitCode}, so its report may not be whole`;
    problems.push({ cause: "tool-failed", message, output: run.output });
  }
  for (const file of scope.files) problems.push(...(await faultsOf(inputs, file, report)));
  return { mutants: report.mutants, problems, notes: [] };
}

async function faultsOf(
  { context, files }: GateInputs,
  { path: file, ranges }: MutationScope["files"][number],
  { sources, mutants }: MutationReport,
): Promise<Problem[]> {
  const mutated = sources.get(file);
  if (
    mutated !== undefined &&
    splitLines(mutated).join("\n") !== splitLines(context.repository.read(file) ?? "").join("\n")
  )
    return [
      { cause: "tool-failed", path: file, message: "the mutation report is about another text of this file" },
    ];
  if ((await files.suppressions(file)).some(({ gate }) => gate === "mutation")) return [];
  const inScope = (start: number, end = start): boolean =>
    ranges?.some((own) => overlaps(own, { start, end })) ?? true;
  const own = mutants.filter((mutant) => mutant.path === file && inScope(mutant.line));
  const ignored = own.find(({ status }) => status === "ignored");
  if (ignored) {
    const message = `the tool ignored mutants that nothing in the file waives: ${ignored.reason ?? ignored.mutator}`;
    return [{ cause: "left-out", path: file, line: ignored.line, message }];
  }
  const hasFunction = (await files.outline(file))?.functions.some(({ start, end }) => inScope(start, end));
  const message = "the mutation report has no mutant for the functions of this file that are in scope";
  return hasFunction && own.length === 0 ? [{ cause: "left-out", path: file, message }] : [];
}

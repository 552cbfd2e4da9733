import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@concord/core";
import {
  gitRoot,
  isFile,
  isInside,
  linkTarget,
  openOutput,
  type Output,
  type OutputKind,
  projectPath,
  readSource,
  shardKind,
  shardStart,
} from "@concord/host";
import { type ErrorReport, renderError, renderMarkdown, type RunReport } from "@concord/ladder-report";
import { markdownFence } from "@concord/render";
import { isReport, MUTATION_REPORT_START, openRepository, REPORT_MARKER } from "@concord/repository";
import { type Mutant, printMutationReport } from "@concord/toolchain";

export interface ReportFileOptions {
  /** Any folder of the repository. */
  cwd: string;
  force?: boolean | undefined;
  /** Files that the run is told to read. */
  inputs?: readonly string[];
  signal?: AbortSignal | undefined;
}

const incomplete = (lines: readonly string[]): string =>
  `${[REPORT_MARKER, "", "# mido: INCOMPLETE", "", ...lines].join("\n")}\n`;

/**
 * Claims a file for the Markdown report before the run starts, so that a wrong path costs no run, and an
 * earlier report cannot outlive a run that is killed. Resolves to the function that writes it.
 */
export async function openReportFile(
  file: string,
  options: ReportFileOptions,
): Promise<(report: RunReport | ErrorReport) => Promise<void>> {
  const kind = {
    name: "an earlier report of mido",
    recognises: (head: string) => head.startsWith(REPORT_MARKER),
  };
  const output = await claim(file, { kind, start: REPORT_MARKER, ending: ".md" }, options);
  if (!output.appends && isFile(file) && statSync(file).size > 0)
    await output.write(incomplete(["The run has not finished."]));
  return (report) =>
    output.write(
      report.schema === "mido.run/1"
        ? renderMarkdown(report)
        : incomplete(markdownFence(renderError(report))),
    );
}

/** The same for every mutant of the run, in the format that mutation viewers open. */
export async function openMutationReport(
  file: string,
  options: ReportFileOptions,
): Promise<(mutants: readonly Mutant[]) => Promise<void>> {
  const start = MUTATION_REPORT_START;
  const kind = {
    name: "an earlier mutation report of mido",
    recognises: (head: string) => head.startsWith(start),
  };
  const output = await claim(file, { kind, start, ending: ".json" }, options);
  const { root } = await openRepository(options.cwd);
  const sourceOf = (name: string): string | null => {
    const read = readSource(path.join(root, name));
    return read.ok ? read.text : null;
  };
  return (mutants) =>
    output.write(`${start}${JSON.stringify(printMutationReport(mutants, sourceOf)).slice(1)}\n`);
}

/** The same for the facts of a shard. An earlier one cannot outlive a run that is killed. */
export async function openShardFile(file: string, options: ReportFileOptions): Promise<Output["write"]> {
  const start = shardStart("mido");
  const output = await claim(file, { kind: shardKind("mido"), start, ending: ".json" }, options);
  if (!output.appends && isFile(file)) await output.write(start);
  return (content) => output.write(content);
}

async function claim(
  file: string,
  form: { kind: OutputKind; start: string; ending: string },
  options: ReportFileOptions,
): Promise<Output> {
  const real = linkTarget(file);
  const root = existsSync(options.cwd) ? gitRoot(realpathSync.native(options.cwd)) : null;
  const repository = root !== null && isInside(root, real) ? await openRepository(root) : null;
  const name = projectPath(root ?? "", real);
  const isVisible =
    repository !== null &&
    (await repository.ask(["--no-literal-pathspecs", "check-ignore", "--quiet", `./${name}`])) === null;
  // The stamp covers every file that git sees, and git's own folder holds the history.
  const reads = async (): Promise<boolean> =>
    repository !== null &&
    (name.startsWith(".git/") ||
      (await repository.git(["ls-files", "--", name])) !== "" ||
      (isVisible && !isReport(name, form.start)));
  const output = await openOutput({ ...options, file, kind: form.kind, reads });
  if (output.appends || !isVisible || isReport(name, form.start)) return output;
  throw new UsageError(
    `The report ${name} would become part of the content that it judges.`,
    `End its name in ${form.ending}, or put it where git does not see it.`,
  );
}

import path from "node:path";
import {
  type Diagnostic,
  type LintResult,
  type NotChecked,
  type Notice,
  PositionConverter,
  type Span,
} from "@concord/core";
import type { Site } from "@concord/adapter-kit";
import { projectPath, readSource, unreadState } from "@concord/host";
import * as v from "valibot";
import { jsonIn, type Oxlint, runOxlint } from "./installation.ts";
import { skippedState, targetsOf, withSelection } from "./selection.ts";

const DiagnosticSchema = v.object({
  message: v.string(),
  code: v.optional(v.string()),
  help: v.nullish(v.string(), ""),
  severity: v.string(),
  filename: v.optional(v.string(), ""),
  labels: v.optional(v.array(v.object({ span: v.object({ offset: v.number(), length: v.number() }) })), []),
});

const ReportSchema = v.object({ diagnostics: v.array(DiagnosticSchema), number_of_files: v.number() });

type Reported = v.InferOutput<typeof DiagnosticSchema>;

/** One run over files that fit on a command line. */
export async function lintBatch(
  oxlint: Oxlint,
  site: Site,
  paths: readonly string[],
  flags: readonly string[],
): Promise<LintResult[]> {
  const [report, selected] = await withSelection(oxlint, site, paths, async () => {
    const stdout = await runOxlint(oxlint, site, ["--format=json", ...flags, ...targetsOf(site, paths)]);
    return oxlint.runner.parseJson(ReportSchema, jsonIn(stdout, /^\{ "diagnostics"/m));
  });
  const byPath = attribute(oxlint, site, [...selected], report.diagnostics);
  return paths.map((file) => {
    if (!selected.has(file)) return { path: file, ...skippedState(site, file) };
    return resultOf(site, file, byPath.get(file) ?? []);
  });
}

function attribute(
  { runner }: Oxlint,
  site: Site,
  paths: readonly string[],
  reported: readonly Reported[],
): Map<string, Reported[]> {
  const byPath = new Map(paths.map((file): [string, Reported[]] => [file, []]));
  // Oxlint prints a backslash in a name as a slash.
  const byPrinted = new Map([
    ...paths.map((file) => [file.replaceAll("\\", "/"), file] as const),
    ...paths.map((file) => [file, file] as const),
  ]);
  const mentioned = (message: string): string | undefined =>
    paths
      .filter((file) => message.includes(path.resolve(site.cwd, file)))
      .toSorted((a, b) => b.length - a.length)[0];
  for (const diagnostic of reported) {
    const { filename, message, code } = diagnostic;
    const file = filename === "" ? mentioned(message) : byPrinted.get(projectPath(site.cwd, filename));
    const words = site.unmirror(message).replaceAll(runner.cwd + path.sep, "");
    if (code?.endsWith("(tsconfig-error)"))
      throw runner.fault("tool-config", site.unmirror(`${filename}: ${message}\n${diagnostic.help}`));
    if (file !== undefined) byPath.get(file)?.push({ ...diagnostic, message: words });
    else if (filename === "" && !/suppress/i.test(message)) throw runner.fault("crash", words);
    // Dropping it would let the file that it belongs to pass for clean.
    else if (filename !== "")
      throw runner.fault("unknown-output", `It reported on ${filename}, which it was not given: ${words}`);
  }
  return byPath;
}

/** Syntax errors have no code, or one of TypeScript's. */
function isFinding({ code }: Reported): boolean {
  return code !== undefined && !/^TS\(\d+\)$/.test(code);
}

function isNotice(diagnostic: Reported): boolean {
  return (
    !isFinding(diagnostic) &&
    (diagnostic.severity !== "error" || /^Unused \w+-(dis|en)able/.test(diagnostic.message))
  );
}

function resultOf(site: Site, file: string, reported: readonly Reported[]): LintResult {
  if (reported.length === 0) return { path: file, state: "checked", diagnostics: [], notices: [] };
  const read = readSource(path.resolve(site.cwd, file));
  if (!read.ok) return { path: file, ...unreadState(read) };

  const converter = new PositionConverter(read.text, {
    unit: "utf-8",
    countsBom: true,
    breaksAtSeparators: false,
  });
  const spansOf = ({ labels }: Reported): Span[] =>
    labels.flatMap(({ span: { offset, length } }) => {
      const start = converter.fromOffset(offset);
      return start ? [{ start, end: converter.fromOffset(offset + length) }] : [];
    });
  const fault = reported.find((diagnostic) => !isFinding(diagnostic) && !isNotice(diagnostic));
  if (fault) return { path: file, ...faultState(fault, spansOf(fault)) };

  const noticeOf = (diagnostic: Reported): Notice => ({
    severity:
      diagnostic.severity === "error" || diagnostic.severity === "warning" ? diagnostic.severity : "unknown",
    message: diagnostic.message,
    span: spansOf(diagnostic)[0] ?? null,
  });
  // No label is marked as the main one, so the first stands as the span and the matcher weighs them all.
  const findingOf = (diagnostic: Reported): Diagnostic => {
    const { severity, message, span } = noticeOf(diagnostic);
    return {
      rule: diagnostic.code ?? "",
      severity,
      message,
      path: file,
      span,
      related: spansOf(diagnostic).slice(1),
    };
  };
  return {
    path: file,
    state: "checked",
    diagnostics: reported.filter(isFinding).map(findingOf),
    notices: reported.filter(isNotice).map(noticeOf),
  };
}

/** An error without a position is Oxlint's own: a plugin threw, and its other findings are lost. */
function faultState({ message }: Reported, spans: readonly Span[]): NotChecked {
  const [span] = spans;
  if (span) return { state: "unparsable", reason: message, line: span.start.line };
  return { state: "failed", reason: message.split(/\n[ \t]+at /)[0] ?? message };
}

import path from "node:path";
import { type LintResult, type Notice, PositionConverter, type Severity, type Span } from "@concord/core";
import type { Site } from "@concord/adapter-kit";
import { readSource, unreadState } from "@concord/host";
import type { BiomeDiagnostic, FileReport } from "../report.ts";

type Range = BiomeDiagnostic["advices"][number];

function severityOf({ severity }: BiomeDiagnostic): Severity {
  return severity === "error" || severity === "warning" || severity === "info" ? severity : "unknown";
}

/** GritQL plugins all report under one category. */
function isFinding({ category }: BiomeDiagnostic): boolean {
  return /^(?:lint|assist)\//.test(category) || category === "plugin";
}

export function lintResult(site: Site, { path: file, state, diagnostics }: FileReport): LintResult {
  if (state.state === "ignored" || state.state === "unsupported") return { path: file, ...state };
  if (state.state === "checked" && diagnostics.length === 0) {
    return { path: file, state: "checked", diagnostics: [], notices: [] };
  }
  const read = readSource(path.resolve(site.cwd, file));
  if (!read.ok) return { path: file, ...unreadState(read) };
  // Biome runs its rules on a file with syntax errors too, but on a guess at what was meant.
  if (state.state !== "checked") return { path: file, ...state };

  const converter = new PositionConverter(read.text, {
    unit: "code-point",
    countsBom: true,
    breaksAtSeparators: false,
  });
  const spanOf = ({ start, end }: Range): Span | null => {
    // Line 0 means that there is no position.
    const from = start && converter.fromLineColumn(start.line, start.column);
    return from ? { start: from, end: end ? converter.fromLineColumn(end.line, end.column) : null } : null;
  };
  const noticeOf = (diagnostic: BiomeDiagnostic): Notice => ({
    severity: severityOf(diagnostic),
    message: diagnostic.message,
    span: spanOf(diagnostic.location),
  });
  return {
    path: file,
    state: "checked",
    diagnostics: diagnostics.filter(isFinding).map((diagnostic) => {
      const { severity, message, span } = noticeOf(diagnostic);
      const related = diagnostic.advices.flatMap((advice) => spanOf(advice) ?? []);
      return { rule: diagnostic.category, severity, message, path: file, span, related };
    }),
    notices: diagnostics.filter((diagnostic) => !isFinding(diagnostic)).map(noticeOf),
  };
}

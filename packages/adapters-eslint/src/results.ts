import path from "node:path";
import {
  type LintResult,
  type NotChecked,
  type Notice,
  PositionConverter,
  type Severity,
  type Span,
} from "@concord/core";
import type { Message, FileAnswer, Skipped } from "./answers.ts";

export const NO_CONFIG = "ESLint finds no config file for it";

const SEVERITIES: Readonly<Record<number, Severity>> = { 1: "warning", 2: "error" };

// Complaints about a comment that names a rule carry that rule's id.
const COMPLAINT =
  /^(Definition for rule '.*' was not found|Rule '.*' was removed|(Inline c|C)onfiguration for rule ".*" is invalid)/;

export function skippedState(skipped: Skipped): NotChecked {
  if (skipped.outcome === "no-config") return { state: "ignored", reason: NO_CONFIG };
  const warning = skipped.messages[0]?.message ?? "";
  if (warning.includes("no matching configuration")) {
    return { state: "unsupported", reason: "no entry of ESLint's config matches it" };
  }
  const because = /^File ignored (?:by default )?(.*?)\.(?: |$)/.exec(warning)?.[1];
  return { state: "ignored", reason: `ESLint ignores it${because ? ` ${because}` : ""}` };
}

/** After a run with `fix`, a result holds the new text and no findings. */
export type Answered = LintResult & { fixed?: string };

export function lintResult(cwd: string, file: string, outcome: FileAnswer): Answered {
  // Messages can hold absolute paths, which would make reports differ between machines.
  const relative = (text: string): string => text.replaceAll(cwd + path.sep, "");
  switch (outcome.outcome) {
    case "skipped":
    case "no-config":
      return { path: file, ...skippedState(outcome) };
    case "unread":
      return { path: file, state: outcome.state, reason: outcome.reason };
    case "fixed":
      return { path: file, state: "checked", diagnostics: [], notices: [], fixed: outcome.text };
    case "threw":
      return { path: file, state: "failed", reason: relative(outcome.message) };
    case "linted": {
      const messages = outcome.messages.map((message) => ({
        ...message,
        message: relative(message.message),
      }));
      return linted(file, { ...outcome, messages });
    }
  }
}

function linted(
  file: string,
  { messages, text, script }: Extract<FileAnswer, { outcome: "linted" }>,
): LintResult {
  const converter = new PositionConverter(text, {
    unit: "utf-16",
    countsBom: false,
    breaksAtSeparators: script,
  });
  const spanOf = ({ line, column, endLine, endColumn }: Message): Span | null => {
    const start = converter.fromLineColumn(line ?? 0, column ?? 0);
    return start && { start, end: converter.fromLineColumn(endLine ?? 0, endColumn ?? 0) };
  };
  // A malformed config comment is fatal too, but the rules still run.
  const refusal = messages.find(
    ({ fatal, message }) => fatal && /^(Parsing|Preprocessing) error/.test(message),
  );
  if (refusal) {
    const line = spanOf(refusal)?.start.line;
    return { path: file, state: "unparsable", reason: refusal.message, ...(line ? { line } : {}) };
  }
  const isFinding = ({ ruleId, message }: Message): boolean => ruleId !== null && !COMPLAINT.test(message);
  const noticeOf = (message: Message): Notice => ({
    severity: SEVERITIES[message.severity] ?? "unknown",
    message: message.message,
    span: spanOf(message),
  });
  return {
    path: file,
    state: "checked",
    diagnostics: messages.filter(isFinding).map((found) => {
      const { severity, message, span } = noticeOf(found);
      return { rule: found.ruleId ?? "", severity, message, path: file, span, related: [] };
    }),
    notices: messages.filter((message) => !isFinding(message)).map(noticeOf),
  };
}

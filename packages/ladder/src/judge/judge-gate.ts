import type { Judgement } from "@concord/gates";
import type { Values } from "@concord/ladder-config";
import { judgeCoverage } from "./coverage.ts";
import type { GateFacts, SyntaxFacts } from "./facts.ts";
import { blamed, toolNote, toolProblem } from "./findings.ts";
import { judgeLimits } from "./limits.ts";
import { judgeMutation } from "./mutation.ts";
import { judgeTests } from "./tests.ts";

/** A suppression of this gate that the change adds. */
interface Added {
  path: string;
  line: number;
  text: string;
  reason: string | null;
  hidesNewFile: boolean;
}

/** A pure function of what was collected and of the settings. */
export function judgeGate(facts: GateFacts, values: Values, suppressions: readonly Added[]): Judgement {
  const judgement = judgeFacts(facts, values);
  const unexcused = suppressions
    .filter(({ reason, hidesNewFile }) => reason === null || hidesNewFile)
    .map(
      ({ path, line, text, reason }) =>
        ({
          kind: "suppression",
          path,
          line,
          text,
          fault: reason === null ? "no-reason" : "whole-file",
        }) as const,
    );
  return { ...judgement, problems: [...blamed("no-reason", unexcused), ...judgement.problems] };
}

function judgeFacts(facts: GateFacts, values: Values): Judgement {
  const empty = { problems: [], notes: [], debt: [], figures: {} };
  switch (facts.kind) {
    case "idle":
      return { ...empty, summary: facts };
    case "no-result":
      return {
        ...empty,
        summary: { kind: "none" },
        problems: facts.problems.map(toolProblem),
        notes: facts.notes.map(toolNote),
      };
    case "syntax":
      return { ...empty, ...judgeSyntax(facts) };
    case "size":
    case "analysis":
      return judgeLimits(facts, values);
    case "tests":
      return judgeTests(facts);
    case "coverage":
      return judgeCoverage(facts, values);
    case "mutation":
      return judgeMutation(facts, values);
  }
}

function judgeSyntax({ checks, changed }: SyntaxFacts): Pick<Judgement, "summary" | "problems" | "notes"> {
  const isChanged = new Set<string | undefined>(changed);
  const leftOut = checks.flatMap((check) => check.leftOut).map(toolNote);
  const notes = checks.flatMap((check) => check.notes).map(toolNote);
  const tools = [...new Set(checks.toReversed().map(({ tool }) => tool))].filter(Boolean);
  return {
    summary: { kind: "syntax", tools, notes: notes.length },
    problems: [
      ...checks.flatMap((check) => check.problems).map(toolProblem),
      ...blamed(
        "left-out",
        leftOut.filter(({ path }) => isChanged.has(path)),
      ),
    ],
    notes: [...notes, ...leftOut.filter(({ path }) => !isChanged.has(path))],
  };
}

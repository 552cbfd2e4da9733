import { originsOf, ruleMapOf } from "@concord/compare-lint";
import { type Linter, type LinterDefinition, type LintResult, onlyResult } from "@concord/core";
import { bySide, LINT, SIDES, stateOf } from "@concord/sides";
import { diagnosticsOf, lintTargets } from "./lint-target.ts";
import { refusalTargets } from "./refusal.ts";
import type { Answer } from "./schema.ts";
import type { Subject } from "./subject.ts";

function answerOf(result: LintResult): Answer {
  return result.state === "checked" ? { state: "checked", diagnostics: result.diagnostics } : stateOf(result);
}

export const LINTERS: Subject<Linter, LinterDefinition> = {
  role: LINT,
  askFile: async (tool, path) => answerOf(onlyResult(await tool.checkFiles([path]))),
  askText: async (tool, { path, text }) => answerOf(await tool.checkText(path, text)),
  async targets(session, sample) {
    if (SIDES.some((side) => sample[side].state !== "checked"))
      return refusalTargets(session, sample, `file:${sample.path}`);
    const reported = bySide((side) =>
      diagnosticsOf(sample[side]).map(({ rule }) => session[side].definition.ruleKey(rule)),
    );
    return lintTargets(
      session,
      ruleMapOf(session, await originsOf(session, [sample.path]), reported),
      sample,
    );
  },
};

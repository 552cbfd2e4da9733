import { groupBy } from "@concord/core";
import type { CauseSearch } from "./cause-search.ts";
import { tryComments } from "./suppression.ts";

/** Finds why both sides report findings, but at different levels. The cases share those levels. */
export async function explainSeverity(search: CauseSearch): Promise<void> {
  const { labels, session } = search.context;
  const { rules } = search.bench;
  const sample = search.open[0]?.finding;
  const levels = { baseline: sample?.baseline[0]?.severity, candidate: sample?.candidate[0]?.severity };
  const detail = `${rules.baseline.join()} is at "${levels.baseline}" for ${labels.baseline}, and ${rules.candidate.join()} at "${levels.candidate}" for ${labels.candidate}.`;
  await tryComments(search);
  // Not every linter has every level, so the baseline may have to come to the candidate.
  for (const [side, severity] of [
    ["candidate", levels.baseline],
    ["baseline", levels.candidate],
  ] as const) {
    if (severity === undefined || severity === "unknown" || session[side].record !== null) continue;
    const overrides = rules[side].map((rule) => ({ rule, severity }));
    const seen = (await search.attempt({ [side]: overrides }, true)).filter(
      ({ outcome }) => outcome === "paired",
    );
    if (seen.length === 0) continue;

    search.close(
      seen.map(({ item }) => item),
      { kind: "configuration", reason: "severity", detail, proven: true },
      side === "candidate" ? overrides : [],
    );
  }
  for (const [failure, cases] of groupBy(search.open, (item) => search.failureOf(item))) {
    const why =
      failure === undefined ? "No experiment aligned them." : `An experiment gave no answer: ${failure}`;
    search.close(cases, { kind: "unexplained", detail: `${detail} ${why}`, proven: false });
  }
}

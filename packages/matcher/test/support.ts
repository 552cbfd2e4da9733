import { LineIndex } from "@concord/core";
import { matchFile, RuleMap } from "../src/index.ts";

export const asPrinted = (printed) => printed;

/** The span of `needle`, or of its nth occurrence with `needle@n`. `a«b»c` finds abc and marks b. */
export function spanOf(text, needle) {
  const [pattern, nth = "1"] = needle.split("@");
  const [before, marked, after] = pattern.includes("«") ? pattern.split(/[«»]/) : ["", pattern, ""];
  let offset = -1;
  for (let found = 0; found < Number(nth); found++)
    offset = text.indexOf(before + marked + after, offset + 1);
  if (offset < 0) throw new Error(`${needle} is not in the text`);
  const lines = new LineIndex(text);
  const start = offset + before.length;
  return { start: lines.positionAt(start), end: lines.positionAt(start + marked.length) };
}

export function diagnosticIn(text, given) {
  const { at, related = [], ...rest } = typeof given === "string" ? { at: given } : given;
  return {
    rule: "r",
    severity: "error" as const,
    message: "m",
    path: "a.js",
    span: at ? spanOf(text, at) : null,
    related: related.map((needle) => spanOf(text, needle)),
    ...rest,
  };
}

export function match(text, baseline, candidate, rules = new RuleMap({ baseline: "t", candidate: "t" })) {
  const side = (list) => ({
    diagnostics: list.map((given) => diagnosticIn(text, given)),
    ruleKey: asPrinted,
  });
  return matchFile({ path: "a.js", text, baseline: side(baseline), candidate: side(candidate) }, rules);
}

/** Each finding as "BASELINE-STARTS BASIS CANDIDATE-STARTS", or "lost START" or "gained START". */
export function outline(findings) {
  const starts = (diagnostics) =>
    diagnostics.map(({ span }) => (span ? `${span.start.line}:${span.start.column}` : "file")).join("+");
  return findings.map(({ status, basis, baseline, candidate }) =>
    basis
      ? `${starts(baseline)} ${basis} ${starts(candidate)}`
      : `${status} ${starts([...baseline, ...candidate])}`,
  );
}

export function mirrored(findings) {
  const opposite = { lost: "gained", gained: "lost", same: "same", changed: "changed" };
  return findings.map((finding) => ({
    ...finding,
    status: opposite[finding.status],
    baseline: finding.candidate,
    candidate: finding.baseline,
  }));
}

export function userPair(first, second, mapping) {
  const reference = (spelt) => ({ tool: spelt.split(":")[0], rule: spelt.split(":")[1] });
  return { between: [reference(first), reference(second)] as const, mapping };
}

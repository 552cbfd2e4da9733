import { explainFindings, type LintedPair, pairDiagnostics } from "@concord/compare-lint";
import { type Diagnostic, type JsonObject, LineIndex } from "@concord/core";
import type { Finding, RuleMap } from "@concord/matcher";
import type { Candidate, Range } from "@concord/reducer";
import {
  type BySide,
  bySide,
  type LintSession,
  onBothSides,
  OTHER_SIDE,
  type SideName,
  SIDES,
} from "@concord/sides";
import { codeAt, isSame, overlaps, trimmed } from "./ranges.ts";
import type { Answer, TargetCause } from "./schema.ts";
import type { Sample, Observation, Target } from "./subject.ts";

/** One diagnostic of the chosen finding, and the code that it must stay on. */
interface Anchor {
  side: SideName;
  diagnostic: Diagnostic;
  code: Range | null;
  /** The code of diagnostics that read the same and lie within this one's. It must not shrink to one of them. */
  rivals: Range[];
}

export function diagnosticsOf(answer: Answer): Diagnostic[] {
  return answer.state === "checked" ? (answer.diagnostics ?? []) : [];
}

/** Some messages name a place, as in "already declared on line 12 column 7", and places move. */
const wordsOf = ({ message }: Diagnostic): string => message.replace(/\b(line|column) \d+/gi, "$1");

const readsAlike = (a: Diagnostic, b: Diagnostic): boolean =>
  a.rule === b.rule && a.severity === b.severity && wordsOf(a) === wordsOf(b);

function anchorsOf(finding: Finding, original: Sample, lines: LineIndex): Anchor[] {
  return SIDES.flatMap((side) =>
    finding[side].map((diagnostic) => {
      const code = diagnostic.span && codeAt(lines, diagnostic.span);
      const rivals = diagnosticsOf(original[side]).flatMap((other) => {
        const range = other.span && readsAlike(other, diagnostic) ? codeAt(lines, other.span) : null;
        if (!code || !range || !overlaps(code, range)) return [];
        return range.start <= code.start && range.end >= code.end ? [] : [range];
      });
      return { side, diagnostic, code, rivals };
    }),
  );
}

function sitsOn(
  anchor: Anchor,
  diagnostic: Diagnostic,
  lines: LineIndex,
  locate: Candidate["locate"],
): boolean {
  if (!readsAlike(anchor.diagnostic, diagnostic)) return false;
  if (!anchor.code) return true;
  const code = diagnostic.span && codeAt(lines, diagnostic.span);
  const isLeftOf = (range: Range): boolean => {
    const left = locate(range);
    return left !== null && isSame(trimmed(lines.text, left), code);
  };
  return isLeftOf(anchor.code) && !anchor.rivals.some(isLeftOf);
}

/** Each side's setting for the finding's rule, or for the rules that correspond to it. */
function ruleSettings(session: LintSession, rules: RuleMap, finding: Finding): Promise<BySide<JsonObject>> {
  const keys = bySide((side) => finding[side].map(({ rule }) => session[side].definition.ruleKey(rule)));
  return onBothSides(async (side) => {
    const other = OTHER_SIDE[side];
    const counterparts = keys[other].flatMap((key) => rules.counterparts(other, key).map(({ rule }) => rule));
    const [effective] = await session[side].tool.effectiveRules([finding.path]);
    if (!effective) return {};
    const wanted = keys[side].length > 0 ? keys[side] : counterparts;
    const enabled = wanted.filter((key) => Object.hasOwn(effective.rules, key));
    return Object.fromEntries(
      (enabled.length > 0 ? enabled : wanted.slice(0, 1)).map((key) => {
        const setting = effective.rules[key];
        return [key, setting ? [setting.severity, ...setting.options] : "off"];
      }),
    );
  });
}

function pairOf({ path, text, ...answers }: Sample): LintedPair {
  return { path, text, ...bySide((side) => diagnosticsOf(answers[side])) };
}

async function causeOf(
  session: LintSession,
  sample: Sample,
  findings: Finding[],
  finding: Finding,
): Promise<TargetCause | null> {
  const cause = (await explainFindings(session, [{ ...pairOf(sample), findings }], [sample.path])).causes.get(
    finding,
  );
  if (!cause) return null;
  const { kind, reason, detail, proven } = cause;
  return { kind, reasons: [reason ?? kind], detail, proven };
}

function summaryOf({ baseline, candidate, changes }: Finding): string {
  const { rule, message } = (baseline[0] ?? candidate[0]) as Diagnostic;
  return `${rule}${changes.length > 0 ? ` (${changes.join(", ")})` : ""}: ${message}`;
}

function observationOf(sample: Sample, findings: Finding[], finding: Finding): Observation<LintSession> {
  return {
    summary: summaryOf(finding),
    chosen: bySide((side) =>
      finding[side].map((diagnostic) => diagnosticsOf(sample[side]).indexOf(diagnostic)),
    ),
    explain: (session) => causeOf(session, sample, findings, finding),
  };
}

const REPORTER = { lost: "baseline", gained: "candidate", changed: null } as const;

export function lintTargets(session: LintSession, rules: RuleMap, original: Sample): Target<LintSession>[] {
  const findingsIn = (sample: Sample): Finding[] => pairDiagnostics(session, rules, pairOf(sample));
  const originalLines = new LineIndex(original.text);
  return findingsIn(original).flatMap((chosen): Target<LintSession>[] => {
    const { id, status, changes } = chosen;
    if (status === "same") return [];
    const spans = SIDES.flatMap((side) => chosen[side].flatMap(({ span }) => span ?? []));
    let anchors: Anchor[] | undefined;
    const find: Target<LintSession>["find"] = (sample, locate) => {
      if (SIDES.some((side) => sample[side].state !== "checked")) return null;
      const lines = new LineIndex(sample.text);
      const findings = findingsIn(sample);
      const finding = findings.find(
        (other) =>
          other.changes.join() === changes.join() &&
          SIDES.every((side) => other[side].length === chosen[side].length) &&
          (anchors ??= anchorsOf(chosen, original, originalLines)).every((anchor) =>
            other[anchor.side].some((diagnostic) => sitsOn(anchor, diagnostic, lines, locate)),
          ),
      );
      return finding ? observationOf(sample, findings, finding) : null;
    };
    return [
      {
        id,
        kind: status,
        side: REPORTER[status],
        line: spans[0]?.start.line ?? null,
        summary: summaryOf(chosen),
        lines: spans.map(({ start, end }) => [start.line, (end ?? start).line]),
        keep: spans.flatMap((span) => codeAt(originalLines, span) ?? []),
        find,
        settings: (sides) => ruleSettings(sides, rules, chosen),
      },
    ];
  });
}

import { groupBy } from "@concord/core";
import type { Cause, Finding, Judgement, Measure } from "@concord/gates";
import type { Values } from "@concord/ladder-config";
import type { MeasuredItem, MetricsFacts } from "./facts.ts";
import { judgeUnreadable } from "./findings.ts";

/** A bound on one figure of a file or a function. */
interface Bound {
  cause: Cause;
  of: "file" | "function";
  measure: Measure;
  limit: number;
  breaks(figure: number): boolean;
  warns?(figure: number): boolean;
  /** Higher is worse, and comparable between bounds. */
  severity(figure: number): number;
}

function sizeBounds(values: Values): Bound[] {
  const rows = [
    ["file_loc", "file-too-long", "file", "lines"],
    ["function_loc", "function-too-long", "function", "lines"],
    ["complexity", "too-complex", "function", "cyclomatic"],
    ["nesting", "too-deep", "function", "nesting"],
  ] as const;
  return rows.map(([key, cause, of, measure]) => {
    const [warn, limit] = [values[`size.${key}.warn`], values[`size.${key}.fail`]];
    return {
      cause,
      of,
      measure,
      limit,
      breaks: (figure) => figure >= limit,
      warns: (figure) => figure >= warn,
      severity: (figure) => figure / limit,
    };
  });
}

function analysisBounds({ "analysis.cognitive_max": highest, "analysis.mi_min": lowest }: Values): Bound[] {
  return [
    {
      cause: "hard-to-follow",
      of: "function",
      measure: "cognitive",
      limit: highest,
      breaks: (figure) => figure > highest,
      severity: (figure) => (figure + 1) / (highest + 1),
    },
    {
      cause: "hard-to-maintain",
      of: "function",
      measure: "maintainability",
      limit: lowest,
      breaks: (figure) => figure < lowest,
      severity: (figure) => (lowest + 1) / (figure + 1),
    },
  ];
}

/** The furthest that one change may take a held figure. */
function allowedFrom(figure: number, measure: Measure, percent: number): number {
  const room = measure === "nesting" ? 0 : Math.ceil((figure * percent) / 100);
  return measure === "maintainability" ? Math.max(Math.round((figure - room) * 10) / 10, 0) : figure + room;
}

interface Breach {
  standing: "problem" | "debt" | "warning";
  cause: Cause;
  severity: number;
  finding: Finding;
}

function breachOf(
  { name, path, line, now, before, isTest }: MeasuredItem,
  bound: Bound,
  values: Values,
): Breach[] {
  const { measure, limit, cause } = bound;
  const figure = now[measure];
  if (figure === undefined || !(bound.breaks(figure) || bound.warns?.(figure))) return [];
  // Maintainability falls with length alone.
  const breaks = bound.breaks(figure) && !(isTest && ["lines", "maintainability"].includes(measure));
  const was = breaks && values.inherited === "hold" ? before?.[measure] : undefined;
  const base =
    was !== undefined && bound.breaks(was)
      ? { figure: was, allowed: allowedFrom(was, measure, values.debt_growth_max) }
      : null;
  const severity = bound.severity(figure);
  const finding = { kind: "limit", name, path, line, measure, figure, limit, base } as const;
  return [
    {
      standing: standingOf(breaks, base && severity <= bound.severity(base.allowed)),
      cause,
      severity,
      finding,
    },
  ];
}

function standingOf(breaks: boolean, isHeld: boolean | null): Breach["standing"] {
  if (!breaks) return "warning";
  return isHeld ? "debt" : "problem";
}

const hasGrown = ({ finding }: Breach): number => {
  const growth = finding.kind === "limit" ? finding.figure - (finding.base?.figure ?? 0) : 0;
  return Number(
    finding.kind === "limit" && (finding.measure === "maintainability" ? growth < 0 : growth > 0),
  );
};

export function judgeLimits({ kind, items, files, unreadable }: MetricsFacts, values: Values): Judgement {
  const parts = groupBy(items, ({ name }) => (name === null ? "file" : "function"));
  const breaches = (kind === "size" ? sizeBounds(values) : analysisBounds(values))
    .flatMap((bound) => (parts.get(bound.of) ?? []).flatMap((item) => breachOf(item, bound, values)))
    .toSorted((a, b) => b.severity - a.severity);
  const having = (wanted: Breach["standing"]): Breach[] =>
    breaches.filter(({ standing }) => standing === wanted);
  const [broken, debt, warnings] = [having("problem"), having("debt"), having("warning")];
  const functions = parts.get("function")?.length ?? 0;
  const unread = judgeUnreadable(unreadable, values);
  return {
    summary: { kind: "limits", files, functions, warnings: warnings.length, debt: debt.length },
    problems: [...broken.map(({ cause, finding }) => ({ ...finding, cause })), ...unread.problems],
    notes: warnings.map(({ finding }) => finding),
    // A long list of old debt must not hide what this change grew.
    debt: [
      ...debt.toSorted((a, b) => hasGrown(b) - hasGrown(a)).map(({ finding }) => finding),
      ...unread.debt,
    ],
    figures: { files, functions, violations: broken.length, debt: debt.length },
  };
}

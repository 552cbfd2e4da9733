import { percentage } from "@concord/core";
import type { Finding, Judgement, Tally } from "@concord/gates";
import type { Values } from "@concord/ladder-config";
import type { CoverageFacts, FileCoverage, LineFacts } from "./facts.ts";
import { blamed, judgeUnreadable, reaches, toolNote, toolProblem } from "./findings.ts";

const tallyOf = ({ total, missed }: LineFacts): Tally => ({ covered: total - missed.length, total });
const share = ({ covered, total }: Tally): number => (total === 0 ? 100 : (100 * covered) / total);

function sum(tallies: readonly Tally[]): Tally {
  return tallies.reduce((a, b) => ({ covered: a.covered + b.covered, total: a.total + b.total }), {
    covered: 0,
    total: 0,
  });
}

export function judgeCoverage(facts: CoverageFacts, values: Values): Judgement {
  const { files } = facts;
  const all = sum(files.map((file) => tallyOf(file.all)));
  const changed = sum(files.map((file) => tallyOf(file.changed)));
  const shortfall = (tally: Tally, isChanged: boolean, floor: number): Finding[] =>
    reaches(tally.covered, tally.total, floor)
      ? []
      : [{ kind: "coverage-floor", changed: isChanged, tally, floor }];
  const lowTotal = shortfall(all, false, values["coverage.coverage_min"]);
  const lowChange = shortfall(changed, true, values["coverage.changed_min"]);
  const held = lowTotal.length > 0 && facts.hasBase && values.inherited === "hold";
  const ofChange = uncovered(files, "changed");
  const low = [
    ...(lowChange.length > 0 ? ofChange : []),
    ...(lowTotal.length > 0 && !held ? uncovered(files, "all") : []),
  ];
  const drop = compareWithBaseline(facts, all, values["coverage.total_drop_max"]);
  const unread = judgeUnreadable(facts.unreadable, values);
  return {
    summary: { kind: "coverage", all, changed, held, shortfalls: [...lowChange, ...(held ? [] : lowTotal)] },
    problems: [
      ...facts.problems.map(toolProblem),
      ...unread.problems,
      ...drop.problems,
      ...blamed("coverage-low", oncePerFile(low)),
      ...blamed("left-out", unmeasured(facts)),
    ],
    notes: [...facts.notes.map(toolNote), ...(lowChange.length > 0 ? [] : ofChange)],
    debt: [...(held ? lowTotal : []), ...unread.debt],
    figures: {
      lines: all.total,
      covered: all.covered,
      percent: percentage(all.covered, all.total),
      changedLines: changed.total,
      changedCovered: changed.covered,
      changedPercent: percentage(changed.covered, changed.total),
      baseline: drop.baseline,
    },
  };
}

function oncePerFile(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string | undefined>();
  return findings.filter(({ path }) => !seen.has(path) && seen.add(path));
}

/** Most uncovered lines first. */
function uncovered(files: readonly FileCoverage[], which: "all" | "changed"): Finding[] {
  return files
    .filter((file) => file[which].missed.length > 0)
    .toSorted((a, b) => b[which].missed.length - a[which].missed.length)
    .map(({ path, absent, gaps, [which]: { missed, total } }) => ({
      kind: "uncovered",
      path,
      line: missed[0],
      changed: which === "changed",
      lines: missed,
      of: total,
      absent,
      partly: which === "changed" ? gaps.map(({ code }) => code) : [],
    }));
}

/** Changed code on which the figures say nothing. */
function unmeasured({ files, omitsUnloaded, problems }: CoverageFacts): Finding[] {
  const named = new Set(problems.map(({ path }) => path));
  return files
    .filter(({ path }) => !named.has(path))
    .flatMap(({ path, absent, changed, needsCover }): Finding[] => {
      if (changed.total === 0) return needsCover ? [{ kind: "unmeasured-change", path }] : [];
      return absent && !omitsUnloaded ? [{ kind: "not-in-coverage", path }] : [];
    });
}

function compareWithBaseline(
  { files, baseline: listed }: CoverageFacts,
  now: Tally,
  allowed: number,
): { baseline: number | null; problems: Judgement["problems"] } {
  if (listed === null) return { baseline: null, problems: [] };
  if (listed.length === 0)
    return { baseline: null, problems: [{ cause: "tool-failed", kind: "foreign-baseline" }] };
  const earlier = new Map(listed.map(({ path, ...tally }) => [path, tally]));
  // Counted as this run counts them, so that only a real loss shows as a drop.
  const unlisted = files.filter(({ path, absent, isChanged }) => absent && !earlier.has(path) && !isChanged);
  const before = sum([...earlier.values(), ...unlisted.map((file) => tallyOf(file.all))]);
  const baseline = percentage(before.covered, before.total);
  if (share(before) - share(now) <= allowed + 1e-9) return { baseline, problems: [] };
  const losses = files
    .filter(({ path, isChanged }) => earlier.has(path) || isChanged)
    .map(
      ({ path, all }) =>
        ({ kind: "coverage-loss", path, now: tallyOf(all), before: earlier.get(path) ?? sum([]) }) as const,
    )
    .filter((loss) => share(loss.now) < share(loss.before))
    .toSorted((a, b) => share(b.before) - share(b.now) - (share(a.before) - share(a.now)));
  return {
    baseline,
    problems: blamed("coverage-dropped", [{ kind: "coverage-drop", before, now, allowed }, ...losses]),
  };
}

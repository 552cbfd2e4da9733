import path from "node:path";
import {
  type ConfigEdit,
  type Diagnostic,
  groupBy,
  isToolFailure,
  type LintChange,
  type Linter,
  printConfigEdit,
  UsageError,
} from "@concord/core";
import type { Finding } from "@concord/matcher";
import { type LintSession, type Overlay, type TriedLines, withEdits } from "@concord/sides";
import { findingsOf, type Origins, reportedRules, ruleMapOf } from "../differences/pairing.ts";
import { answersFor, formatterRules, namesOf, type Proposal } from "./proposal.ts";
import { byPath, type Effect, RealCode, type Results, withFindingsFrom } from "./real-code.ts";

/** What a caller observes besides the project's files, such as probes. */
export interface Gauge<Reading> {
  read(candidate: Linter): Promise<Reading>;
  /** By how many faults the reading is better than the first, for this proposal. */
  gain(reading: Reading, proposal: Proposal): number;
}

export interface Start<Reading> {
  session: LintSession;
  real: RealCode;
  origins: Origins;
  /** The project's files as the proposals find them, the candidate on those, and its results. */
  overlay: Overlay;
  candidate: Linter;
  before: Results;
  gauge?: Gauge<Reading>;
}

interface Attempt<Reading> extends Effect {
  edits: ConfigEdit[];
  overlay: Overlay;
  results: Results;
  reading: Reading | undefined;
}

export interface Risky {
  proposal: Proposal;
  removes: number;
  added: Finding[];
}

export interface Tried<Reading> {
  /** Each removes something, and together they add no difference. */
  safe: Proposal[];
  /** The run with just the safe ones. Null if there are none. */
  attempt: Attempt<Reading> | null;
  /** Each removes something, and adds differences too. */
  risky: Risky[];
}

const isRefusal = (error: unknown): boolean => isToolFailure(error) || error instanceof UsageError;
const halves = <Item>(items: readonly Item[]): Item[][] => [
  items.slice(0, items.length >> 1),
  items.slice(items.length >> 1),
];

/** Makes the edits in a copy of the project, as a user would, and runs the candidate on all of its files. */
class ProposalTrial<Reading> {
  readonly tried: Tried<Reading> = { safe: [], attempt: null, risky: [] };
  readonly #start: Start<Reading>;
  readonly #globs: readonly string[];

  constructor(start: Start<Reading>, globs: readonly string[]) {
    this.#start = start;
    this.#globs = globs;
  }

  /** `reading` is that of an attempt which held all of these. */
  async sift(pending: readonly Proposal[], reading?: Reading): Promise<void> {
    if (pending.length === 0) return;
    const { session, before, gauge } = this.#start;
    const attempt = await this.#attempt([...this.tried.safe, ...pending], reading);
    if (!attempt || attempt.broken.length > 0) {
      const files = attempt?.broken.slice(0, 3) ?? this.#samples(before);
      const working = await this.#working(pending, files);
      return working.length < pending.length ? this.sift(working) : this.#siftHalves(pending);
    }
    const rated = pending.map((proposal) => {
      const owns = pending.length === 1 ? () => true : answersFor(session, proposal);
      const removes = attempt.removed.filter(answersFor(session, proposal)).length;
      const gain = attempt.reading === undefined ? 0 : (gauge?.gain(attempt.reading, proposal) ?? 0);
      return { proposal, removes, added: attempt.added.filter(owns), helps: removes + gain > 0 };
    });
    const safe = rated
      .filter(({ helps, added }) => helps && added.length === 0)
      .map(({ proposal }) => proposal);
    this.tried.risky.push(...rated.filter(({ helps, added }) => helps && added.length > 0));
    if (safe.length < pending.length) return this.sift(safe, attempt.reading);
    // What no proposal answers for is a side effect of one of them.
    if (attempt.added.length > 0) return this.#siftHalves(pending, attempt.reading);
    this.tried.safe.push(...safe);
    this.tried.attempt = attempt;
  }

  async #siftHalves(pending: readonly Proposal[], reading?: Reading): Promise<void> {
    if (pending.length > 1) for (const half of halves(pending)) await this.sift(half, reading);
  }

  /** A file of each type from each top folder, on which a config that does not work is likely to show it. */
  #samples(results: Results): string[] {
    const checked = [...results.values()]
      .filter(({ state }) => state === "checked")
      .map((result) => result.path);
    return [
      ...new Map(
        checked.map((file) => [`${file.slice(0, file.indexOf("/") + 1)}${path.extname(file)}`, file]),
      ).values(),
    ];
  }

  /** Those under which the candidate can check these files. They are known to fail all together. */
  async #working(proposals: readonly Proposal[], files: readonly string[]): Promise<Proposal[]> {
    const works = (some: readonly Proposal[]): Promise<boolean | null> =>
      this.#edited([...this.tried.safe, ...some], async (candidate) =>
        (await candidate.checkFiles(files)).every(
          ({ state }) => state !== "failed" && state !== "unparsable",
        ),
      );
    if (proposals.length === 1) return [];
    // A plugin that cannot be loaded fails with each of its rules.
    const byPlugin = [
      ...groupBy(
        proposals,
        ({ changes }) =>
          changes.flatMap((change) => (change.kind === "rule" ? (change.specifier ?? []) : []))[0],
      ).values(),
    ];
    const working: Proposal[] = [];
    for (const part of byPlugin.length > 1 ? halves(byPlugin).map((some) => some.flat()) : halves(proposals))
      working.push(...((await works(part)) ? part : await this.#working(part, files)));
    return working;
  }

  #attempt(proposals: readonly Proposal[], reading: Reading | undefined): Promise<Attempt<Reading> | null> {
    const { session, real, origins, before, gauge } = this.#start;
    const files = [...before.keys()];
    return this.#edited(proposals, async (candidate, edits, overlay) => {
      const except = formatterRules(origins.candidate).filter(
        (rule) => !proposals.some(({ rules }) => rules.candidate.includes(rule)),
      );
      const isSkipped = ({ rule }: Diagnostic): boolean =>
        except.includes(session.candidate.definition.ruleKey(rule));
      const results = withFindingsFrom(
        byPath(await candidate.checkFiles(files, { except })),
        before,
        isSkipped,
      );
      const reported = [...results.values()].flatMap((result) =>
        findingsOf(session.candidate.definition, result),
      );
      const present = reportedRules(session, [{ baseline: [], candidate: reported }]);
      const rules = ruleMapOf(
        session,
        { ...origins, candidate: await candidate.ruleOrigins(files) },
        present,
      );
      const effect = await real.effect(before, results, rules);
      return {
        ...effect,
        edits,
        overlay,
        results,
        reading: effect.broken.length > 0 ? undefined : (reading ?? (await gauge?.read(candidate))),
      };
    });
  }

  /** Null where the config cannot be edited, or the candidate refuses the result. */
  async #edited<Result>(
    proposals: readonly Proposal[],
    work: (candidate: Linter, edits: ConfigEdit[], overlay: Overlay) => Promise<Result>,
  ): Promise<Result | null> {
    const { session, candidate } = this.#start;
    try {
      const edits = await candidate.configEdits(changesOf(proposals), this.#globs);
      const overlay = withEdits(session.project.cwd, this.#start.overlay, edits);
      return await session.copy.open(session.candidate, overlay, (edited) => work(edited, edits, overlay));
    } catch (error) {
      if (isRefusal(error)) return null;
      throw error;
    }
  }
}

const changesOf = (proposals: readonly Proposal[]): LintChange[] =>
  proposals.flatMap(({ changes }) => changes);

export async function tryProposals<Reading>(
  start: Start<Reading>,
  proposals: readonly Proposal[],
): Promise<Tried<Reading>> {
  const trial = new ProposalTrial(
    start,
    proposals.length === 0 ? [] : await start.session.baseline.tool.globs(),
  );
  await trial.sift(proposals);
  return trial.tried;
}

/** The lines to show. Each risky block is written for a config that has the safe lines already. */
export async function linesOf<Reading>(
  start: Start<Reading>,
  { safe, attempt, risky }: Tried<Reading>,
): Promise<{ fixes: TriedLines[]; riskyFixes: TriedLines[] }> {
  const { session } = start;
  const figures = { rules: namesOf(safe), removes: attempt?.removed.length ?? 0, adds: 0 };
  const fixes = (attempt?.edits ?? []).map((edit) => ({ ...printConfigEdit(edit), ...figures }));
  if (risky.length === 0) return { fixes, riskyFixes: [] };
  const globs = await session.baseline.tool.globs();
  const spell = async (candidate: Linter): Promise<TriedLines[]> => {
    const blocks: TriedLines[] = [];
    for (const { proposal, removes, added } of risky) {
      const edits = await candidate.configEdits(proposal.changes, globs);
      blocks.push(
        ...edits.map((edit) => ({
          ...printConfigEdit(edit),
          rules: namesOf([proposal]),
          removes,
          adds: added.length,
        })),
      );
    }
    return blocks;
  };
  return {
    fixes,
    riskyFixes: await (attempt
      ? session.copy.open(session.candidate, attempt.overlay, spell)
      : spell(start.candidate)),
  };
}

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

/** Those that pass the test, of proposals that are known to fail it all together. */
async function passing(
  proposals: readonly Proposal[],
  passes: (some: readonly Proposal[]) => Promise<boolean>,
): Promise<Proposal[]> {
  if (proposals.length === 1) return [];
  // A plugin that cannot be loaded fails with each of its rules.
  const pluginOf = ({ changes }: Proposal): string | undefined =>
    changes.flatMap((change) => (change.kind === "rule" ? (change.specifier ?? []) : []))[0];
  const byPlugin = [...groupBy(proposals, pluginOf).values()];
  const passed: Proposal[] = [];
  for (const part of byPlugin.length > 1 ? halves(byPlugin).map((some) => some.flat()) : halves(proposals))
    passed.push(...((await passes(part)) ? part : await passing(part, passes)));
  return passed;
}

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
      const working = await passing(pending, (some) => this.#canCheck(some, files));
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
    if (attempt.added.length > 0) return this.#siftSideEffects(pending, attempt);
    this.tried.safe.push(...safe);
    this.tried.attempt = attempt;
  }

  /** What no proposal answers for is a side effect of one of them. A few of the files that show it are enough to find which. */
  async #siftSideEffects(pending: readonly Proposal[], { added, reading }: Attempt<Reading>): Promise<void> {
    const files = [...new Set(added.map((finding) => finding.path))].slice(0, 3);
    const harmless = await passing(pending, async (some) => {
      const effect = await this.#edited([...this.tried.safe, ...some], (candidate) =>
        this.#effect(candidate, some, files),
      );
      return effect?.added.length === 0;
    });
    if (harmless.length === pending.length) return this.#siftHalves(pending, reading);
    await this.sift(harmless, reading);
    for (const proposal of pending.filter((one) => !harmless.includes(one)))
      await this.sift([proposal], reading);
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

  async #canCheck(proposals: readonly Proposal[], files: readonly string[]): Promise<boolean> {
    const results = await this.#edited([...this.tried.safe, ...proposals], (candidate) =>
      candidate.checkFiles(files),
    );
    return results?.every(({ state }) => state !== "failed" && state !== "unparsable") ?? false;
  }

  async #effect(
    candidate: Linter,
    proposals: readonly Proposal[],
    files: readonly string[],
  ): Promise<Effect & { results: Results }> {
    const { session, real, origins } = this.#start;
    const before = byPath(files.flatMap((file) => this.#start.before.get(file) ?? []));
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
    const rules = ruleMapOf(session, { ...origins, candidate: await candidate.ruleOrigins(files) }, present);
    return { ...(await real.effect(before, results, rules)), results };
  }

  #attempt(proposals: readonly Proposal[], reading: Reading | undefined): Promise<Attempt<Reading> | null> {
    const { before, gauge } = this.#start;
    return this.#edited(proposals, async (candidate, edits, overlay) => {
      // A run with plugins keeps one core busy, so the gauge is read beside it.
      const [effect, read] = await Promise.all([
        this.#effect(candidate, proposals, [...before.keys()]),
        reading ?? gauge?.read(candidate),
      ]);
      return { ...effect, edits, overlay, reading: effect.broken.length > 0 ? undefined : read };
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

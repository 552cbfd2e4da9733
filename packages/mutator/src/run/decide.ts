import { mkdtempSync } from "node:fs";
import path from "node:path";
import { groupBy, isOwnTurn } from "@concord/core";
import { projectPath } from "@concord/host";
import { originalsOf, unwrap } from "@concord/node-coverage";
import { isComponentPath } from "@concord/syntax";
import type { TestEvent } from "@concord/test-runners";
import { compileMutants } from "../mutants/compile.ts";
import { findMutants, type MutantEdit } from "../mutants/make.ts";
import type { JournalEntry, Plan } from "../protocol.cts";
import { EXTRA_TICKS, firstPass, type FirstPass } from "./first-pass.ts";
import { isKill, ofType } from "./journal.ts";
import { GeneralPath, type Job, type Verdict } from "./general-path.ts";
import { EXIT_CODE, failuresIn, Replayer, type RunOptions, type Suite, type TrialResult } from "./replay.ts";

export interface MutatedFile {
  /** Relative to the root. */
  path: string;
  text: string;
  includes(mutant: MutantEdit): boolean;
}

export interface MutantOutcome {
  path: string;
  mutant: MutantEdit;
  /** Another shard decides it. */
  elsewhere: boolean;
  /** With the mode `reach`, one that a test reaches stays `unknown`. */
  status: Verdict["status"] | "uncovered" | "ignored";
  reason?: string | undefined;
  /** What reached it. Files are absolute, and either may be unknown. */
  reachedBy: { file: string | null; test: string | null }[];
}

export interface Decisions {
  outcomes: MutantOutcome[];
  /** Set when the tests fail with no mutant, so that nothing could be decided. */
  failure: { tests: string[]; output: string } | null;
  /** Files whose code the tests ran without the swap, as from a build. */
  unswapped: string[];
}

const isOpen = ({ status, elsewhere }: MutantOutcome): boolean =>
  !elsewhere && !isKill(status) && status !== "ignored";

function prepare(
  files: readonly MutatedFile[],
  { root, shard }: RunOptions,
): { outcomes: Map<number, MutantOutcome>; texts: Map<string, string> } & Pick<Plan, "sources" | "ids"> {
  const sources: Plan["sources"] = [];
  const [outcomes, texts] = [new Map<number, MutantOutcome>(), new Map<string, string>()];
  let ids = 0;
  for (const file of files) {
    const found = findMutants(file.path, file.text) ?? { mutants: [], loops: [] };
    const firstId = ids;
    for (const mutant of found.mutants) {
      const status = mutant.waiver === null ? "uncovered" : "ignored";
      if (file.includes(mutant))
        outcomes.set(ids, {
          path: file.path,
          mutant,
          elsewhere: shard !== undefined && !isOwnTurn(shard, outcomes.size),
          status,
          reason: mutant.waiver ?? undefined,
          reachedBy: [],
        });
      ids++;
    }
    sources.push({ path: file.path, end: ids });
    const isInScope = (id: number): boolean =>
      outcomes.get(id)?.status === "uncovered" && !outcomes.get(id)?.elsewhere;
    if (found.mutants.some((_, index) => isInScope(firstId + index)))
      texts.set(
        path.join(root, file.path),
        compileMutants(file.path, file.text, found, { firstId, isInScope }),
      );
  }
  return { outcomes, texts, sources, ids };
}

/** Decides each mutant under the suites. It makes no copy of the project, and changes none of its files. */
export async function decideMutants(
  files: readonly MutatedFile[],
  suites: readonly Suite[],
  options: RunOptions,
): Promise<Decisions> {
  const { outcomes, texts, ...numbering } = prepare(files, options);
  const total = [...outcomes.values()].filter(({ elsewhere }) => !elsewhere).length;
  const decisions: Decisions = { outcomes: [...outcomes.values()], failure: null, unswapped: [] };
  for (const suite of suites) {
    const scope = [...outcomes].filter(([, outcome]) => isOpen(outcome)).map(([id]) => id);
    if (scope.length === 0) break;
    const scratch = mkdtempSync(path.join(options.scratch, "s"));
    const replayer = new Replayer(
      { ...options, scratch },
      new Map([...texts, ...(options.testTexts ?? [])]),
      { scope, ...numbering },
    );
    const report = (more: number): void => options.onProgress?.(total - scope.length + more, total);
    const { control, journal, failing } = await controlledPass(replayer, suite, report);
    if (!(await canGoOn(failing, suite, options)))
      return { ...decisions, failure: { tests: failing, output: control.output } };
    decisions.unswapped.push(...unswappedIn(replayer, texts));
    const jobs = applyJournal(outcomes, journal);
    if (options.mode === "reach") continue;
    let left = jobs.length;
    const maxTicks =
      100 * ofType(journal, "ticks").reduce((most, { ticks }) => Math.max(most, ticks), 1000) + EXTRA_TICKS;
    const verdicts = await new GeneralPath(replayer, suite, { maxTicks, failing }).decide(
      jobs.map(({ job }) => job),
      () => report(scope.length - --left),
    );
    applyVerdicts(jobs, verdicts);
    if (!options.testTexts && failing.length > 0) doubtSurvivors(outcomes.values(), control.events);
  }
  return decisions;
}

/** Tests that fail when more of them run side by side than usual get another pass, one at a time. */
async function controlledPass(
  replayer: Replayer,
  suite: Suite,
  onDecided: (mutants: number) => void,
  jobs = replayer.options.jobs,
): Promise<FirstPass & { failing: string[] }> {
  const pass = await firstPass(replayer, suite, jobs, (entries) =>
    onDecided(new Set(ofType(entries, "decided").map(({ mutant }) => mutant)).size),
  );
  const failing = controlFailures(pass.control, pass.journal, suite);
  const mayHaveClashed =
    jobs > 1 && !replayer.options.testTexts && pass.journal.some((entry) => "loop" in entry && entry.loop);
  return failing.length > 0 && mayHaveClashed
    ? controlledPass(replayer, suite, onDecided, 1)
    : { ...pass, failing };
}

function applyVerdicts(jobs: ReturnType<typeof applyJournal>, verdicts: ReadonlyMap<number, Verdict>): void {
  for (const { job, outcome, earlier } of jobs) {
    const verdict = verdicts.get(job.mutant);
    // Surviving one suite does not settle what another could not decide.
    Object.assign(outcome, verdict?.status === "survived" && earlier === "unknown" ? {} : verdict);
  }
}

/** A test that bundles the source and reads the result fails on the compiled text. It then kills nothing. */
async function canGoOn(failing: readonly string[], suite: Suite, options: RunOptions): Promise<boolean> {
  if (failing.length === 0 || options.testTexts) return true;
  if (failing.includes(EXIT_CODE)) return false;
  const scratch = mkdtempSync(path.join(options.scratch, "s"));
  const plain = await new Replayer({ ...options, scratch }, new Map(), {
    scope: [],
    sources: [],
    ids: 0,
  }).run(suite, {});
  return plain.failed.length === 0;
}

/** A test that could not take part might have killed what its file reached. */
function doubtSurvivors(outcomes: Iterable<MutantOutcome>, events: readonly TestEvent[]): void {
  const failed = events.filter(
    (event) => event.type === "error" || (event.type === "test" && event.status === "failed"),
  );
  const files = failed.map((event) => ("file" in event ? event.file : undefined));
  const reason = "A test that reaches it fails as soon as the file's mutants are compiled in.";
  for (const outcome of outcomes) {
    const isDoubtful = outcome.reachedBy.some(({ file }) =>
      files.some((own) => !own || !file || own === file),
    );
    if (outcome.status === "survived" && isDoubtful) Object.assign(outcome, { status: "unknown", reason });
  }
}

/** Mutants that ran in the same process can leave errors outside any test, and with them an exit code. */
function controlFailures(
  control: TrialResult,
  journal: readonly JournalEntry[],
  { runner }: Suite,
): string[] {
  if (!journal.some(({ type }) => type === "vouched")) return control.failed;
  const own = control.events.filter(
    (event) => event.type !== "error" || !/^(?:Unhandled|Uncaught)/.test(event.failure),
  );
  return runner && own.some(({ type }) => type === "end") ? failuresIn(own) : [EXIT_CODE];
}

function unswappedIn({ watch, options }: Replayer, texts: ReadonlyMap<string, string>): string[] {
  const scripts = new Map(
    watch
      .recordings()
      .flatMap((recording) => recording.scripts.map((own) => [`${own.hash} ${own.file}`, own])),
  );
  const files = [...scripts.values()].flatMap(({ file, hash, hasQuery }) => {
    const text = watch.scriptText(hash);
    // A component has parts besides its script, and a mock stands under its original's name.
    if (text.includes("__mido__") || isComponentPath(file) || (hasQuery && !unwrap(file, text))) return [];
    return originalsOf(file, text).filter((original) => texts.has(original));
  });
  return [...new Set(files)].map((file) => projectPath(options.root, file));
}

/** Takes over what the fast path decided, and gives the jobs that are left for the general path. */
function applyJournal(
  outcomes: ReadonlyMap<number, MutantOutcome>,
  journal: readonly JournalEntry[],
): { job: Job; outcome: MutantOutcome; earlier: MutantOutcome["status"] }[] {
  const unreliable = new Set(
    ofType(journal, "spoilt").flatMap(({ file, tests }) => tests.map((test) => `${test} ${file}`)),
  );
  const decided = groupBy(ofType(journal, "decided"), ({ mutant }) => mutant);
  return [...groupBy(ofType(journal, "reached"), ({ mutant }) => mutant)].flatMap(([mutant, reached]) => {
    const outcome = outcomes.get(mutant) as MutantOutcome;
    const earlier = outcome.status;
    outcome.reachedBy = outcome.reachedBy.concat(reached.map(({ file, test }) => ({ file, test })));
    const own = decided.get(mutant) ?? [];
    const [kill] = own.flatMap(({ status, test, file }) =>
      isKill(status) && !unreliable.has(`${test} ${file}`) ? status : [],
    );
    const survives = (loop: string | null): boolean => {
      const there = own.filter((entry) => entry.loop === loop);
      const count = (wanted: string): number => there.filter(({ status }) => status === wanted).length;
      return (
        count("survived") > count("withdrawn") && count("survived") + count("withdrawn") === there.length
      );
    };
    const open = [...new Set(reached.filter(({ loop }) => !survives(loop)).map(({ file }) => file))];
    outcome.status = kill ?? (open.length > 0 || earlier === "unknown" ? "unknown" : "survived");
    const files = open.includes(null) ? undefined : (open as string[]).toSorted();
    return kill || open.length === 0 ? [] : [{ job: { mutant, files }, outcome, earlier }];
  });
}

import { groupBy, type Shard } from "@concord/core";
import type { IdleReason } from "@concord/gates";
import { innermostByLine, isUnder, type LineRange, linesIn, merge } from "@concord/repository";
import type { Mutant, MutationProgress, MutationRun } from "@concord/toolchain";
import type { MutationFacts, ScopedMutant } from "../judge/facts.ts";
import { unrecognised } from "./declared.ts";
import { reachOfTests } from "./exercised.ts";
import type { GateInputs } from "./inputs.ts";
import { runMutants } from "./mutation-run.ts";
import { filesIn, mutationScope, type Scope } from "./mutation-scope.ts";
import { type TestEdit, testEdits } from "./test-edits.ts";

const NO_RUN: MutationRun = { mutants: [], problems: [], notes: [], timeoutsConfirmed: true };

export async function collectMutation(
  inputs: GateInputs,
  { inDiff, shard }: { inDiff: boolean; shard: Shard | undefined },
  onProgress: MutationProgress,
): Promise<MutationFacts> {
  const edits = await testEdits(inputs);
  const canCompare = inputs.toolchain.compareTests !== undefined && !unrecognised(inputs, "mutation");
  const scope = await mutationScope(inputs, inDiff, canCompare ? [] : edits);
  const files = filesIn(scope);
  const run =
    files.length > 0
      ? await runMutants(inputs, { whole: scope.sweep !== null, files, shard }, onProgress)
      : NO_RUN;
  const compared =
    canCompare && (shard?.index ?? 1) === 1 && !scope.sweep && run.problems.length === 0
      ? await compareTests(inputs, edits, onProgress)
      : NO_RUN;
  const own = await inScope(inputs, scope, run.mutants);
  const mutated = new Map([...scope.changed].map(([path, ranges]) => [path, linesIn(ranges)]));
  const earlier = compared.mutants.filter(({ path, line }) => !mutated.get(path)?.has(line));
  const mutants = [
    ...own,
    ...earlier.map((mutant): ScopedMutant => ({ ...mutant, scope: "earlier-kill", owner: null })),
  ];
  const problems = [...run.problems, ...compared.problems];
  return {
    kind: "mutation",
    mutants,
    problems,
    notes: [...run.notes, ...compared.notes],
    sweep: scope.sweep,
    idle: files.length + mutants.length + problems.length === 0 ? whyIdle(inputs, scope, edits) : null,
    unmutated: await unmutated(inputs, scope, own),
    expectsMutants: await firstWithFunctions(inputs, scope),
    trustsClock: !run.timeoutsConfirmed,
  };
}

async function compareTests(
  inputs: GateInputs,
  edits: readonly TestEdit[],
  onProgress: MutationProgress,
): Promise<MutationRun> {
  const { target, toolchain, changedCode } = inputs;
  // A test that only follows a moved or deleted file cannot run as it was.
  const isRelocated = changedCode.source.some(
    ({ path, before, deleted }) => deleted || (before && before.path !== path),
  );
  const own = edits.filter(({ superficial }) => !(superficial && isRelocated));
  const reached = new Set(await reachOfTests(inputs)(own.map(({ file }) => file)));
  const files = target.source.filter((path) => reached.has(path));
  const tests = own.flatMap(({ file: { before }, titles }) => (before ? [{ ...before, titles }] : []));
  return (files.length > 0 && (await toolchain.compareTests?.(tests, files, onProgress))) || NO_RUN;
}

/** A block belongs to the line that opens it. Any other mutant changes with any of its lines. */
function isWritten(
  { span: { start, end }, original, mutator }: Mutant,
  written: ReadonlySet<number>,
): boolean {
  const isWhole =
    /^(?:Block|FnValue|ObjectLiteral|ArrayDeclaration|ArrowFunction)/.test(mutator) ||
    /^(?:case|default)\b/.test(original);
  return [...linesIn([{ start: start.line, end: isWhole ? start.line : end.line }])].some((line) =>
    written.has(line),
  );
}

async function inScope(
  { files, change }: GateInputs,
  scope: Scope,
  mutants: readonly Mutant[],
): Promise<ScopedMutant[]> {
  const scoped: ScopedMutant[][] = [];
  const otherwise = scope.sweep ? "sweep" : "tests";
  for (const [path, own] of groupBy(mutants, (mutant) => mutant.path)) {
    const outline = await files.outline(path);
    const [changed, testCode] = [linesIn(scope.changed.get(path) ?? []), linesIn(outline?.testCode ?? [])];
    const wider = scope.wider.get(path) === null ? null : linesIn(scope.wider.get(path) ?? []);
    const written = change.get(path)?.lines ?? new Set<number>();
    const functions = innermostByLine(outline?.functions ?? []);
    const edited = new Set<LineRange | undefined>([...written].map((line) => functions.get(line)));
    const ownerOf = (line: number): number | null =>
      edited.has(functions.get(line)) ? (functions.get(line)?.start ?? null) : null;
    const place = (mutant: Mutant): ScopedMutant[] => {
      const { line } = mutant;
      if (changed.has(line))
        return [{ ...mutant, scope: isWritten(mutant, written) ? "line" : "function", owner: ownerOf(line) }];
      return wider?.has(line) === false ? [] : [{ ...mutant, scope: otherwise, owner: null }];
    };
    scoped.push(own.filter(({ line }) => !testCode.has(line)).flatMap(place));
  }
  return scoped.flat();
}

/** The first written line of each changed part in which nothing was mutated. */
async function unmutated(
  { change, files }: GateInputs,
  { changed }: Scope,
  mutants: readonly ScopedMutant[],
): Promise<MutationFacts["unmutated"]> {
  const byPath = groupBy(
    mutants.filter(({ scope }) => scope === "line"),
    ({ path }) => path,
  );
  const places: MutationFacts["unmutated"] = [];
  for (const [path, ranges] of changed) {
    const mutated = new Set(byPath.get(path)?.map(({ line }) => line));
    const starts = new Set((await files.outline(path))?.statements.map(({ start }) => start));
    const written = change.get(path)?.lines;
    if (mutated.size === 0 && ranges.length === 0) places.push({ path });
    for (const lines of merge(ranges).map((range) => [...linesIn([range])])) {
      const line = lines.find((own) => written?.has(own) && starts.has(own));
      if (!lines.some((own) => mutated.has(own)) && (line !== undefined || mutated.size === 0))
        places.push({ path, line });
    }
  }
  return places;
}

function whyIdle(
  { changedCode, target }: GateInputs,
  { sweep, changed }: Scope,
  edits: readonly TestEdit[],
): IdleReason {
  if (sweep) return "no-source";
  if (changed.size > 0) return "no-mutant";
  const isOwn = ({ path }: { path: string }): boolean => isUnder(target.path, path);
  if (changedCode.source.some(isOwn) || edits.length > 0) return "nothing-to-mutate";
  return changedCode.test.some(isOwn) ? "only-new-tests" : "untouched";
}

async function firstWithFunctions({ files }: GateInputs, { wider }: Scope): Promise<string | null> {
  for (const [path, ranges] of wider)
    if (ranges === null && (await files.outline(path))?.functions.length) return path;
  return null;
}

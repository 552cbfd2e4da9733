import { compareText } from "@concord/core";
import type { RunReport } from "@concord/ladder-report";
import {
  commitOf,
  contentHash,
  differences,
  readTree,
  type Repository,
  type Snapshot,
  takeSnapshot,
  type Tree,
} from "@concord/repository";
import type { Problem } from "@concord/toolchain";
import type { RunPlan } from "../plan/run-plan.ts";

export interface Stamped {
  stamp: RunReport["stamp"];
  snapshot: Snapshot;
  /** What changed under the run, which then judged no one state of the tree. */
  edits: Problem[];
}

/** Stamps the tree as the run leaves it, so that what the tools are allowed to write is part of the verdict. */
export async function stampTree(plan: RunPlan): Promise<Stamped> {
  const { repository, base, tree } = plan;
  const snapshot = await takeSnapshot(repository, plan.snapshot);
  const stamp = await stampOf(repository, snapshot, { commit: base?.commit ?? null, tree });
  return { stamp, snapshot, edits: editsDuringRun(plan, snapshot) };
}

/** The base's tree, where it is known, saves reading HEAD's when they are one. */
export async function stampOf(
  repository: Repository,
  snapshot: Snapshot,
  base: { commit: string | null; tree?: Tree },
): Promise<RunReport["stamp"]> {
  const revision = await commitOf(repository, "HEAD");
  const committed = (revision === base.commit && base.tree) || (await readTree(repository, revision));
  const dirty = await differences(repository, snapshot, committed);
  return {
    revision,
    dirty: dirty.length > 0 ? contentHash(snapshot, dirty) : null,
    content: contentHash(snapshot),
    base: base.commit,
  };
}

function editsDuringRun({ snapshot: before, workspaces, allTargets }: RunPlan, after: Snapshot): Problem[] {
  const code = new Set(allTargets.flatMap(({ target }) => [...target.source, ...target.tests]));
  const happened = (path: string): string | null => {
    const [was, now] = [before.entries.get(path), after.entries.get(path)];
    if (!was || !now) return was ? "was deleted" : "was created";
    if (was.id !== now.id || was.mode !== now.mode) return "was edited";
    // Code that was edited and put back may have been another text while a gate read it.
    return code.has(path) && was.writtenAt !== now.writtenAt ? "was rewritten with the same content" : null;
  };
  return [...new Set([...before.entries.keys(), ...after.entries.keys()])]
    .toSorted(compareText)
    .flatMap((path) => {
      const what = happened(path);
      const isExpected =
        what && workspaces.some(({ language }) => language.isByproduct(path, before.entries.has(path)));
      return what && !isExpected
        ? [{ cause: "tree-changed" as const, path, message: `${what} during the run` }]
        : [];
    });
}

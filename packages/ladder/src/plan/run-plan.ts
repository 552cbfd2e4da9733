import path from "node:path";
import { UsageError } from "@concord/core";
import { nearestSpelling, readSource } from "@concord/host";
import type { TargetList } from "@concord/ladder-report";
import {
  type Base,
  type Change,
  commitOf,
  findBase,
  isRegular,
  openRepository,
  readChange,
  readTree,
  type Repository,
  type RepositoryView,
  type Snapshot,
  takeSnapshot,
  type Tree,
  workTreesInside,
} from "@concord/repository";
import type { Language } from "@concord/toolchain";
import {
  type Contract,
  type Exclusion,
  exclusionOf,
  readContract,
  CONFIG_FILE,
} from "@concord/ladder-config";
import { factsOf, type PlannedTarget, TargetPlanner } from "../targets/targets.ts";
import { findWorkspaceFiles, roleIn, type WorkspaceFiles } from "../targets/workspace-files.ts";
import { checkOptions } from "./check-options.ts";
import { LANGUAGES } from "./languages.ts";

export interface ProjectOptions {
  /** Any folder of the repository. */
  cwd: string;
  /** Narrows to these packages, by name or folder. */
  packages?: readonly string[] | undefined;
  /** Narrows to one language. */
  language?: string | undefined;
  /** The change is what lies between HEAD's merge base with this and the work tree. */
  base?: string | undefined;
  /** Judges by the change's own config, even where that is looser than the base's. For a person to give. */
  trustConfig?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/** What is known before any gate runs. */
export interface RunPlan {
  repository: Repository;
  snapshot: Snapshot;
  head: string | null;
  base: Base | null;
  /** The base's files; none without a base. */
  tree: Tree;
  contract: Contract;
  exclusion: Exclusion;
  excludedFiles: number;
  view: RepositoryView;
  workspaces: readonly WorkspaceFiles[];
  /** Those of a full run. */
  allTargets: readonly PlannedTarget[];
  targets: readonly PlannedTarget[];
  narrowed: boolean;
  /** The repository's other work trees that lie inside this one. */
  nestedWorkTrees: string[];
}

export async function planRun(repository: Repository, options: ProjectOptions): Promise<RunPlan> {
  const languages = languagesFor(options.language);
  const [nestedWorkTrees, history, snapshot] = await Promise.all([
    workTreesInside(repository),
    readHistory(repository, options.base),
    takeSnapshot(repository),
  ]);
  const trusted = options.trustConfig ?? false;
  const contract = await readContract(repository, { snapshot, tree: history.contractTree, trusted });
  const visible = [...snapshot.entries].filter(([, entry]) => isRegular(entry)).map(([file]) => file);
  const exclusion = exclusionOf(contract, visible);
  const view = viewOf(
    repository,
    visible.filter((file) => !exclusion.excludes(file)),
  );
  const excludedFiles = visible.length - view.files.length;
  const workspaces = await findWorkspaceFiles(view, languages);
  const complete = LANGUAGES.every((own) => languages.includes(own) || !hasManifest(view, own));
  if (workspaces.length === 0) throw nothingToMeasure(languages, false, excludedFiles);
  const planner = await TargetPlanner.open({ view, contract, workspaces, languages: LANGUAGES, complete });
  const allTargets = planner.all();
  if (allTargets.every(({ target }) => target.source.length + target.tests.length === 0))
    throw nothingToMeasure(languages, true, excludedFiles);
  const targets = options.packages?.length ? planner.named(options.packages) : allTargets;
  const isSelected = (own: PlannedTarget): boolean =>
    targets.some(({ home, member }) => home === own.home && member === own.member);
  const narrowed = !complete || !allTargets.every(isSelected);
  const { head, base, tree } = history;
  const facts = { repository, snapshot, head, base, tree, contract, exclusion, excludedFiles };
  return { ...facts, view, workspaces, allTargets, targets, narrowed, nestedWorkTrees };
}

async function readHistory(
  repository: Repository,
  named: string | undefined,
): Promise<Pick<RunPlan, "head" | "base" | "tree"> & { contractTree: Tree }> {
  const head = await commitOf(repository, "HEAD");
  const base = await findBase(repository, head, named);
  // With no base, an uncommitted edit still may not loosen the committed config.
  const contractTree = await readTree(repository, base?.commit ?? head);
  return { head, base, tree: base ? contractTree : new Map(), contractTree };
}

function viewOf({ root, signal }: Repository, files: readonly string[]): RepositoryView {
  const read = (file: string): string | null => {
    const source = readSource(path.join(root, file));
    return source.ok ? source.text : null;
  };
  return { root, files, read, signal };
}

function languagesFor(name: string | undefined): readonly Language[] {
  const chosen = LANGUAGES.filter((language) => name === undefined || language.name === name);
  if (chosen.length > 0) return chosen;
  const names = LANGUAGES.map((language) => language.name);
  const nearest = nearestSpelling(name ?? "", names);
  throw new UsageError(
    `mido knows no language "${name}".`,
    nearest ? `Did you mean "${nearest}"?` : `It knows: ${names.join(", ")}.`,
  );
}

function hasManifest({ files }: RepositoryView, { manifestName }: Language): boolean {
  return files.some((file) => path.posix.basename(file) === manifestName);
}

function nothingToMeasure(languages: readonly Language[], hasProject: boolean, excluded: number): UsageError {
  const manifests = languages.map(({ manifestName }) => manifestName).join(" or ");
  const hidden = excluded > 0 ? ` Check "exclude" in ${CONFIG_FILE} too.` : "";
  return hasProject
    ? new UsageError("This repository has no source or test file.", `Add one that git can see.${hidden}`)
    : new UsageError(
        `This repository holds no known language: git sees no ${manifests}.`,
        `Add a manifest, or name another repository with --repo.${hidden}`,
      );
}

export function changeOf(plan: RunPlan): Promise<Change> {
  const kindOf = (file: string): string =>
    plan.exclusion.excludes(file)
      ? "excluded"
      : LANGUAGES.map((language) => roleIn(plan.workspaces, language, file)).join();
  return readChange({ ...plan, kindOf });
}

/** For questions that need no base: the work tree's own config counts, even in a shallow clone. */
export async function planWorkTree(options: ProjectOptions): Promise<RunPlan> {
  checkOptions(options);
  const repository = await openRepository(options.cwd, options.signal);
  const base = options.base ?? (await commitOf(repository, "HEAD")) ?? undefined;
  return planRun(repository, { ...options, base, trustConfig: true });
}

/** What a run would measure, and the names that `packages` takes. */
export async function listTargets(options: ProjectOptions): Promise<TargetList> {
  const { targets } = await planWorkTree(options);
  const describe = (planned: PlannedTarget): TargetList["targets"][number] => {
    const { member, target } = planned;
    const apart = targets.map((other) => other.member);
    const members = member ? [member] : target.workspace.members.filter((own) => !apart.includes(own));
    const packages = members.map(({ name, path: folder }) => ({ name, path: folder }));
    return { ...factsOf(planned), manifest: target.manifest, packages };
  };
  return { schema: "mido.targets/1", targets: targets.map(describe) };
}

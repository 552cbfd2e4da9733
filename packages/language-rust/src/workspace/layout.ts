import path from "node:path";
import { ToolError } from "@concord/core";
import { isInside, projectPath, runGit } from "@concord/host";
import type { RepositoryView } from "@concord/repository";
import type { Package, Role } from "@concord/toolchain";
import { type Metadata, readMetadata } from "./metadata.ts";
import { findModules, type Module, sourceAt } from "./modules.ts";

export interface Member extends Package {
  /** The folders of its path dependencies. */
  uses: string[];
}

/** What cargo and the `mod` declarations say about a workspace. */
export interface Layout {
  /** Absolute. Paths in the output of rustc and cargo-mutants are relative to it. */
  top: string;
  members: Member[];
  modules: ReadonlyMap<string, Module>;
  /** The Rust files that no module includes, and whether each declares a test. */
  unincluded: ReadonlyMap<string, boolean>;
  buildFolder: string;
  /** Whether git would see what cargo builds. */
  buildIsVisible: boolean;
}

const ROLES = new Map<string | undefined, Role>([
  ["test", "test"],
  ["custom-build", "config"],
  ["example", "other"],
  ["bench", "other"],
]);

export async function readLayout(repository: RepositoryView, manifest: string): Promise<Layout | ToolError> {
  const metadata = await readMetadata(repository, manifest);
  if (metadata instanceof ToolError) return metadata;
  const { root } = repository;
  const inRepository = (file: string): string => projectPath(root, file) || ".";
  const packages = metadata.packages.filter((entry) => isInside(root, entry.manifest_path));
  const modules = findModules(
    root,
    packages
      .flatMap(({ targets }) => targets)
      .map(({ kind, src_path, test }) => ({
        path: inRepository(src_path),
        role: ROLES.get(kind[0]) ?? "source",
        tested: test,
      })),
  );
  const unincluded = repository.files.filter(
    (file) =>
      file.endsWith(".rs") && !modules.has(file) && isInside(metadata.workspace_root, path.join(root, file)),
  );
  return {
    top: metadata.workspace_root,
    members: packages.map(({ name, manifest_path, dependencies }) => ({
      name,
      path: inRepository(path.dirname(manifest_path)),
      manifest: inRepository(manifest_path),
      uses: dependencies.flatMap((dependency) => (dependency.path ? inRepository(dependency.path) : [])),
    })),
    modules,
    unincluded: new Map(unincluded.map((file) => [file, Boolean(sourceAt(root, file)?.tests().length)])),
    buildFolder: inRepository(metadata.target_directory),
    buildIsVisible: await isVisible(repository, metadata),
  };
}

async function isVisible({ root, signal }: RepositoryView, { target_directory }: Metadata): Promise<boolean> {
  if (!isInside(root, target_directory)) return false;
  const args = [
    "--no-literal-pathspecs",
    "check-ignore",
    "--quiet",
    path.join(target_directory, "CACHEDIR.TAG"),
  ];
  const { exitCode } = await runGit(args, { cwd: root, signal });
  // 1 is "not ignored". Git refuses to look through a link, and would not see what is behind it.
  return exitCode === 1;
}

import { basename, dirname, join } from "node:path/posix";
import { ToolError } from "@concord/core";
import { isInside, projectPath } from "@concord/host";
import { isUnder, type RepositoryView } from "@concord/repository";
import type { Package, Workspace } from "@concord/toolchain";
import { type Layout, readLayout } from "./layout.ts";

/** A workspace with what cargo said about it. One that the config declared has no layout. */
export interface CargoWorkspace extends Workspace {
  layout?: Layout | ToolError;
}

/** A manifest that cargo cannot read is a workspace all the same, so that each gate can say what is wrong. */
export async function findWorkspaces(repository: RepositoryView): Promise<CargoWorkspace[]> {
  const manifests = repository.files.filter((file) => basename(file) === "Cargo.toml");
  const found: Required<CargoWorkspace>[] = [];
  for (const manifest of manifests.toSorted((a, b) => a.split("/").length - b.split("/").length)) {
    if (found.some((workspace) => accountsFor(workspace, manifest))) continue;
    const layout = await readLayout(repository, manifest);
    found.push({ ...describe(repository, manifest, layout), layout });
  }
  return found;
}

function accountsFor({ layout, ...workspace }: Required<CargoWorkspace>, manifest: string): boolean {
  if (layout instanceof ToolError) return isUnder(workspace.path, manifest);
  const isFixture = ({ path: folder }: Package): boolean => isUnder(join(folder, "tests"), manifest);
  return (
    [workspace, ...workspace.members].some((entry) => entry.manifest === manifest) ||
    workspace.members.some(isFixture) ||
    isUnder(layout.buildFolder, manifest)
  );
}

function describe(repository: RepositoryView, manifest: string, layout: Layout | ToolError): Workspace {
  if (layout instanceof ToolError) {
    const folder = dirname(manifest);
    const lone = { name: folder === "." ? "workspace" : basename(folder), path: folder, manifest };
    return { ...lone, members: [lone] };
  }
  const members = layout.members.map(({ name, path, manifest: own }) => ({ name, path, manifest: own }));
  const { root } = repository;
  const folder = isInside(root, layout.top) ? projectPath(root, layout.top) || "." : dirname(manifest);
  const lone = members.length === 1 && members[0]?.path === folder ? members[0] : undefined;
  const name = lone?.name ?? (folder === "." ? "workspace" : folder);
  return { name, path: folder, manifest: join(folder, "Cargo.toml"), members };
}

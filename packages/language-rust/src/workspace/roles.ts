import path from "node:path";
import { ToolError } from "@concord/core";
import { deepest, isUnder } from "@concord/repository";
import type { Role } from "@concord/toolchain";
import type { CargoWorkspace } from "./workspaces.ts";

export const TOOL_CONFIG =
  /(?:^|\/)(?:\.?(?:rustfmt|clippy)\.toml|rust-toolchain(?:\.toml)?|\.cargo\/(?:config|(?:config|mutants)\.toml)|\.config\/nextest\.toml)$/;

const TEST_NAME = /(?:^|[/_-])tests?(?:\.rs$|\/)/;

/** A file has the role of the crate that includes it. Only one that none includes, or a deleted one, goes by its path. */
export function roleOf(file: string, workspace: CargoWorkspace): Role | null {
  if (/(?:^|\/)Cargo\.(?:toml|lock)$/.test(file) || TOOL_CONFIG.test(file)) return "config";
  if (!file.endsWith(".rs")) return null;
  const layout = workspace.layout instanceof ToolError ? undefined : workspace.layout;
  const module = layout?.modules.get(file);
  if (module) return module.role;
  if (layout && isUnder(layout.buildFolder, file)) return "other";
  const folder = deepest(workspace.members, file)?.path ?? workspace.path;
  return roleByPath(path.posix.relative(folder, file), layout?.unincluded.get(file));
}

export function isCompiledSource(file: string, { layout }: CargoWorkspace): boolean {
  return !(layout instanceof ToolError) && layout?.modules.get(file)?.role === "source";
}

/** `hasTests` is undefined for a file that was not read. */
function roleByPath(file: string, hasTests: boolean | undefined): Role {
  if (file === "build.rs") return "config";
  if (/^(?:examples|benches)\//.test(file)) return "other";
  // Without a test it is a fixture, such as the input of a compile-fail test, and need not even parse.
  if (file.startsWith("tests/")) return hasTests === false ? "other" : "test";
  if (TEST_NAME.test(file) && hasTests !== false) return "test";
  return /^[^/]+$|(?:^|\/)src\//.test(file) ? "source" : "other";
}

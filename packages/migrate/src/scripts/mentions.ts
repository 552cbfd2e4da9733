import path from "node:path";
import { objectAt, stripBom, type Tool, type ToolDefinition } from "@concord/core";
import { detectPackageManager, readText } from "@concord/host";
import { clip, shellCommand } from "@concord/render";
import { isScriptPath } from "@concord/syntax";
import type { Plan } from "../common/schema.ts";
import { manifestIn, type ScriptCall } from "./calls.ts";

const AUTOMATION_FOLDER = /(?:^|\/)\.(?:github|husky|githooks|vscode|circleci|zed|devcontainer)\//;
const AUTOMATION_FILE =
  /^(?:\.gitlab-ci\.yml|\.?lefthook\.ya?ml|\.pre-commit-config\.yaml|\.lintstagedrc.*|lint-staged\.config\.\w+|Makefile|[Jj]ustfile|Dockerfile|Jenkinsfile|(?:turbo|nx|project|package)\.json)$/;

/** Lines of hooks, CI and editor settings that name the tool, and imports of it. `files` are the plan's new texts. */
export function mentionsOf(
  cwd: string,
  paths: readonly string[],
  { name, commandLine, configNames }: ToolDefinition<Tool>,
  handled: readonly ScriptCall[],
): Plan["mentions"] {
  const named = new RegExp(`(?<![\\w/@.-])${name}(?![\\w/-])|vscode-${name}|${name}-vscode`);
  const imported = new RegExp(`(?:from |require\\(|import\\()["']${name}(?:/[\\w-]+)?["']`);
  const isDependency = new RegExp(
    `^\\s*"${commandLine.bin}":\\s*(?:"(?:[\\^~>\\d]|catalog:)|\\{)|^\\s*"${name}",?\\s*$`,
  );
  return paths.flatMap((file) => {
    const isAutomation = AUTOMATION_FOLDER.test(file)
      ? !file.endsWith(".md")
      : AUTOMATION_FILE.test(path.basename(file));
    if (!isAutomation && (!isScriptPath(file) || configNames.includes(path.basename(file)))) return [];
    const text = readText(path.resolve(cwd, file)) ?? "";
    const own = handled
      .filter(({ folder }) => manifestIn(folder) === file)
      .map(({ script }) => `${JSON.stringify(script)}:`);
    const counts = (line: string): boolean =>
      isAutomation
        ? named.test(line) && !isDependency.test(line) && !own.some((key) => line.trimStart().startsWith(key))
        : imported.test(line);
    return text.includes(name)
      ? text
          .split(/\r?\n/)
          .flatMap((line, index) =>
            counts(line) ? { path: file, line: index + 1, text: clip(line.trim(), 200) } : [],
          )
      : [];
  });
}

/** Removes the tool's packages that no new text names. */
export function removeCommand(cwd: string, tool: string, newTexts: readonly string[]): string | null {
  const manifest: unknown = JSON.parse(stripBom(readText(path.join(cwd, "package.json")) ?? "{}"));
  const related = ["dependencies", "devDependencies"]
    .flatMap((field) => Object.keys(objectAt(manifest, field)))
    .filter((name) => name.includes(tool));
  const loaded = related.filter(
    (name) => name !== tool && newTexts.some((text) => text.includes(`"${name}"`)),
  );
  // A plugin needs its tool, and the resolvers and parsers that its settings name.
  const unused = related.filter(
    (name) =>
      !loaded.includes(name) && !(loaded.length > 0 && /^eslint$|resolver|typescript-eslint/.test(name)),
  );
  const manager = detectPackageManager(cwd);
  return unused.length === 0
    ? null
    : shellCommand([manager, manager === "npm" ? "uninstall" : "remove", ...unused]);
}

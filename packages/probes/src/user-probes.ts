import { readdirSync } from "node:fs";
import path from "node:path";
import { compareText, stripBom, UsageError } from "@concord/core";
import { isFile, isFolder, projectPath, readSource, toPosix } from "@concord/host";
import { isScriptPath } from "@concord/syntax";
import { extensionsFor, type Probe } from "./probe.ts";

export interface UserProbe extends Probe {
  /** As the file's path spells it. */
  rule: string;
  file: string;
}

const LAYOUT =
  "A probe's path in the folder names its rule, as in my-plugin/no-foo.js or my-plugin/no-foo.2.js.";

/** Each file is one probe. Its path up to the first dot of its name is the rule. */
export function readUserProbes(cwd: string, folder: string): UserProbe[] {
  const root = path.resolve(cwd, folder);
  if (!isFolder(root)) {
    throw new UsageError(
      `There is no folder of probes at ${projectPath(cwd, root)}.`,
      `Create it, or name another. ${LAYOUT}`,
    );
  }
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .map(toPosix)
    .filter((name) => !/(?:^|\/)(?:\.|README\b|node_modules\/)/i.test(name) && isFile(path.join(root, name)))
    .toSorted(compareText)
    .map((name) => readProbe(projectPath(cwd, path.join(root, name)), name, path.join(root, name)));
}

function readProbe(file: string, name: string, absolute: string): UserProbe {
  const extension = path.extname(name);
  if (extension === "") throw new UsageError(`The probe ${file} has no extension.`, LAYOUT);
  const read = readSource(absolute);
  if (!read.ok)
    throw new UsageError(`The probe ${file} ${read.reason}.`, "Fix it or take it out of the folder.");
  const text = stripBom(read.text);
  const others = isScriptPath(name) ? (extensionsFor(text) ?? []) : [];
  const extensions = [...new Set([extension, ...others])];
  return {
    rule: path.posix.join(path.posix.dirname(name), path.posix.basename(name).split(".")[0] ?? ""),
    text,
    extensions,
    sharing: "alone",
    source: "user",
    file,
  };
}

import { createHash } from "node:crypto";
import path from "node:path";
import { projectPath, readSource, shardKind } from "@concord/host";
import { isReport } from "@concord/report";
import { DEFAULT_ACCEPTED_FILE, filesOf, loadProject, type PairOptions, type Project } from "@concord/sides";

const HEAD_BYTES = 4096;

export interface Content {
  /** The size of each file. concord's own reports and shards are left out. */
  sizes: Map<string, number>;
  digest: string;
}

/** A file that cannot be read is still a file of the project, and a side says why it failed. */
function bytesOf(file: string): Buffer {
  const read = readSource(file);
  return Buffer.from(read.ok ? read.text : read.reason);
}

/** All that a comparison can read in the project: a rule may look at files that it was not given. */
export async function contentOf(project: Project, options: PairOptions): Promise<Content> {
  const accepted = path.resolve(project.configFolder, project.config.accepted ?? DEFAULT_ACCEPTED_FILE);
  const hash = createHash("sha256");
  const sizes = new Map<string, number>();
  for (const file of await filesOf(project, { ...options, paths: [] }, [
    accepted,
    ...(options.ownFiles ?? []),
  ])) {
    const bytes = bytesOf(path.resolve(project.cwd, file));
    const head = bytes.toString("utf8", 0, HEAD_BYTES);
    if (isReport(head) || shardKind("concord").recognises(head)) continue;
    sizes.set(file, bytes.length);
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return { sizes, digest: hash.digest("hex").slice(0, 16) };
}

/** Whether a merge reads the file, to see that the shards are about this content. */
export async function isContent(options: PairOptions, file: string): Promise<boolean> {
  const project = await loadProject(options);
  return (await contentOf(project, { ...options, ownFiles: [] })).sizes.has(projectPath(project.cwd, file));
}

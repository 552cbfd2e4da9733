import path from "node:path";
import { codeOf } from "@concord/core";
import { filesAbove, gitRoot, runGit, serially } from "@concord/host";
import { Mirror, mirrorRoot } from "./mirror.ts";
import { projectFiles } from "./project-files.ts";

/** Where a tool runs: the project itself, or its stand-in. */
export interface Site {
  cwd: string;
  /** Puts the project's paths back into the tool's words. */
  unmirror(text: string): string;
}

/** New content by absolute path of the project. Null removes the file. */
export type Edits = ReadonlyMap<string, string | null>;

// A rule may ask whether such a file exists, and never what it holds.
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|psd|mp[34]|mov|webm|wav|woff2?|[ot]tf|eot|pdf|zip|t?gz|jar)$/i;

interface Owner {
  cwd: string;
  signal?: AbortSignal | undefined;
}

/**
 * A lasting mirror of the project on which edits are tried one after another and then taken back.
 * It holds the whole project, because rules and plugins read across files.
 */
export class Stage {
  readonly #owner: Owner;
  readonly #names: readonly string[];
  readonly #inTurn = serially();
  readonly #prepared = new Set<string>();
  #mirror: Mirror | undefined;

  /** `names` are files that a tool reads even when they lie above the repository. */
  constructor(owner: Owner, names: readonly string[]) {
    this.#owner = owner;
    this.#names = [...names, "package.json", "tsconfig.json", ".editorconfig", ".git/info/exclude"];
  }

  /** False for a path under `node_modules`, which the mirror links and so must not write to. */
  canHold(file: string): boolean {
    const { cwd } = this.#owner;
    return !path.relative(mirrorRoot(cwd), path.resolve(cwd, file)).split(path.sep).includes("node_modules");
  }

  with<Result>(edits: Edits, work: (site: Site) => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      const mirror = this.#mirror ?? (await this.#build());
      this.#owner.signal?.throwIfAborted();
      this.#copySupport(
        mirror,
        [...edits.keys()].map((file) => path.dirname(file)),
      );
      try {
        for (const [file, text] of edits) {
          if (text === null) mirror.remove(file);
          else mirror.write(file, text);
        }
        return await work({ cwd: mirror.folder(this.#owner.cwd), unmirror: (text) => mirror.unmirror(text) });
      } finally {
        for (const file of edits.keys()) copyIfReadable(mirror, file);
      }
    });
  }

  /** Call it after the tool's processes have ended. */
  dispose(): Promise<void> {
    return this.#inTurn(() => Promise.resolve(this.#mirror?.dispose()));
  }

  async #build(): Promise<Mirror> {
    const { cwd, signal } = this.#owner;
    const files = await projectFiles(cwd, signal);
    signal?.throwIfAborted();
    const mirror = (this.#mirror = new Mirror(mirrorRoot(cwd)));
    // Tools end their search for ignore files at the top of a repository.
    const top = gitRoot(cwd);
    if (top !== null && mirror.canHold(top))
      await runGit(["init", "--quiet", "--template="], { cwd: mirror.folder(top), signal });
    for (const [index, file] of files.filter((one) => mirror.canHold(one)).entries()) {
      if (MEDIA.test(file)) mirror.write(file, "");
      else copyIfReadable(mirror, file);
      if (index % 500 === 499) await new Promise(setImmediate).then(() => signal?.throwIfAborted());
    }
    this.#copySupport(mirror, [cwd]);
    return mirror;
  }

  #copySupport(mirror: Mirror, folders: readonly string[]): void {
    const fresh = new Set(folders.filter((folder) => !this.#prepared.has(folder)));
    for (const folder of fresh) this.#prepared.add(folder);
    for (const file of filesAbove(fresh, this.#names)) if (mirror.canHold(file)) copyIfReadable(mirror, file);
  }
}

/** A file that this user may not read is of no use to a tool either. */
function copyIfReadable(mirror: Mirror, file: string): void {
  try {
    mirror.copy(file);
  } catch (error) {
    if (codeOf(error) !== "EACCES") throw error;
  }
}

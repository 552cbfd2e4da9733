import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { atExit } from "./at-exit.ts";

export interface Scratch {
  /** A real path, as tools will print it. */
  folder: string;
  remove(): void;
  /** Several times quicker for many rewritten files, each of which waits for the disk. Never rejects. */
  removeInBackground(): Promise<void>;
}

/** A new empty folder that is removed on request, or at the latest when the process exits. */
export function createScratch(parent: string = tmpdir()): Scratch {
  const folder = realpathSync.native(mkdtempSync(path.join(parent, "concord-")));
  const erase = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const release = atExit(erase);
  return {
    folder,
    remove() {
      erase();
      release();
    },
    // After a failure the folder is tried again at exit.
    removeInBackground: () =>
      rm(folder, { recursive: true, force: true, maxRetries: 3 }).then(release, () => {}),
  };
}

// Reads what the test processes have written down.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { groupBy } from "@concord/core";
import { linesOf } from "@concord/script-watcher";
import type { Entry, JournalEntry, TestFile } from "../protocol.cts";

const journalsIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => (name.startsWith("journal-") ? path.join(folder, name) : []));

export function journalOf(folder: string): JournalEntry[] {
  return journalsIn(folder).flatMap((file) => linesOf<JournalEntry>(file));
}

export function ofType<Type extends JournalEntry["type"]>(
  journal: readonly JournalEntry[],
  type: Type,
): Entry<Type>[] {
  return journal.filter((entry): entry is Entry<Type> => entry.type === type);
}

export const isKill = (status: string): status is "killed" | "timeout" =>
  status === "killed" || status === "timeout";

/** The test files in which a mutant has started, and not ended. */
export function undecidedFiles(journal: readonly JournalEntry[]): TestFile[] {
  const decided = new Set(ofType(journal, "decided").map(({ mutant, file }) => `${mutant} ${file}`));
  return ofType(journal, "started").flatMap(({ mutant, file }) =>
    decided.has(`${mutant} ${file}`) ? [] : [file],
  );
}

/** For each test file, the mutants that it reaches, and that none has killed and it has not tried. */
export function openMutants(journal: readonly JournalEntry[]): Map<TestFile, number> {
  const killed = new Set(
    ofType(journal, "decided").flatMap(({ status, mutant }) => (isKill(status) ? mutant : [])),
  );
  const started = new Set(ofType(journal, "started").map(({ mutant, file }) => `${mutant} ${file}`));
  const open = ofType(journal, "reached").filter(
    ({ mutant, file, loop }) => loop !== null && !killed.has(mutant) && !started.has(`${mutant} ${file}`),
  );
  return new Map(
    [...groupBy(open, ({ file }) => file)].map(([file, own]) => [
      file,
      new Set(own.map(({ mutant }) => mutant)).size,
    ]),
  );
}

/** Follows the journals of the runners that are going, without reading any twice for nothing. */
export class Journals {
  readonly #read = new Map<string, { size: number; at: number; entries: JournalEntry[] }>();

  /** `at` is when it was last seen to grow. */
  of(folder: string): { at: number; entries: JournalEntry[] } {
    const size = journalsIn(folder).reduce((sum, file) => sum + statSync(file).size, 0);
    const known = this.#read.get(folder);
    if (known?.size === size) return known;
    const read = { size, at: performance.now(), entries: journalOf(folder) };
    this.#read.set(folder, read);
    return read;
  }

  all(): JournalEntry[] {
    return [...this.#read.keys()].flatMap((folder) => this.of(folder).entries);
  }
}

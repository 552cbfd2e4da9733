import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { compareText } from "@concord/core";
import { writeAtomic } from "@concord/host";
import { type RunReport, RunReportSchema } from "@concord/ladder-report";
import type { Repository, Snapshot } from "@concord/repository";
import * as v from "valibot";
import { countAttempt } from "./attempts.ts";

const SavedSchema = v.strictObject({
  report: RunReportSchema,
  /** Only to say which files have changed since. The stamp decides whether any has. */
  files: v.array(v.tuple([v.string(), v.string()])),
});

export type Saved = v.InferOutput<typeof SavedSchema>;

function fileOf({ stateFolder }: Repository): string {
  return path.join(stateFolder, "verdict.json");
}

function filesOf({ entries }: Snapshot): Saved["files"] {
  return [...entries].map(([file, { mode, id }]) => [file, `${mode} ${id}`]);
}

/** Null when there is none, or none that this version of mido can read. */
export function loadVerdict(repository: Repository): Saved | null {
  if (!existsSync(fileOf(repository))) return null;
  const text = readFileSync(fileOf(repository), "utf8");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), SavedSchema), text);
  return parsed.success ? parsed.output : null;
}

export function changedSince({ files }: Saved, snapshot: Snapshot): string[] {
  const [then, now] = [new Map(files), new Map(filesOf(snapshot))];
  const paths = [...new Set([...then.keys(), ...now.keys()])];
  return paths.filter((file) => then.get(file) !== now.get(file)).toSorted(compareText);
}

/** Keeps what `verify` and the stop hook need of a run. */
export async function remember(repository: Repository, report: RunReport, snapshot: Snapshot): Promise<void> {
  if (!report.partial)
    await writeAtomic(fileOf(repository), JSON.stringify({ report, files: filesOf(snapshot) }));
  await countAttempt(repository, report);
}

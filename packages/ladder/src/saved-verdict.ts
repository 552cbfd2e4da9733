import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { writeAtomic } from "@concord/host";
import * as v from "valibot";
import { type RunReport, RunReportSchema } from "./report/schema.ts";
import type { Repository } from "./repository/repository.ts";

function fileOf({ stateFolder }: Repository): string {
  return path.join(stateFolder, "verdict.json");
}

export function saveVerdict(repository: Repository, report: RunReport): Promise<void> {
  return writeAtomic(fileOf(repository), JSON.stringify(report));
}

/** Null when there is none, or none that this version of mido can read. */
export function loadVerdict(repository: Repository): RunReport | null {
  if (!existsSync(fileOf(repository))) return null;
  const text = readFileSync(fileOf(repository), "utf8");
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), RunReportSchema), text);
  return parsed.success ? parsed.output : null;
}

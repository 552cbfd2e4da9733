import path from "node:path";
import { completePasses, type FormatReport, lostPluginsOf } from "@concord/compare-format";
import { readText } from "@concord/host";
import type { FormatSession } from "@concord/sides";
import type { Plan } from "../common/schema.ts";
import { tidied } from "../common/start.ts";
import { Aligner, type Alignment, changedLines } from "./align.ts";

export interface FormatOutcome {
  alignment: Alignment;
  shared: string[];
  /** The lines that the candidate would change, by file. */
  changed: Map<string, number>;
  hazards: NonNullable<Plan["format"]>["hazards"];
  lostPlugins: FormatReport["lostPlugins"];
}

export async function outcomeOf(
  { project: { cwd }, baseline }: FormatSession,
  aligner: Aligner,
  aligned: Alignment,
): Promise<FormatOutcome> {
  const shared = aligner.shared(aligned);
  const configs = [...aligned.overlay.keys()].filter((file) => /\.jsonc?$/.test(file));
  const alignment = await aligner.measure(
    await aligner.open(aligned.overlay, (candidate) => tidied(cwd, candidate, aligned.overlay, configs)),
  );
  const inputOf = (file: string): string =>
    alignment.overlay.get(file) ?? readText(path.resolve(cwd, file)) ?? "";
  const results = shared.flatMap((file) => alignment.outputs.get(file) ?? []);
  return aligner.open(alignment.overlay, async (candidate) => {
    const passes = await completePasses(candidate, results, inputOf, { secondPass: false });
    const lines = results.map(
      (result) =>
        [
          result.path,
          result.state === "checked" ? changedLines(inputOf(result.path), result.output) : 0,
        ] as const,
    );
    return {
      alignment,
      shared,
      changed: new Map(lines.filter(([, amount]) => amount > 0)),
      hazards: passes.flatMap((pass, index) =>
        (pass.state === "checked" ? (pass.hazards ?? []) : []).map(({ line, detail }) => ({
          path: results[index]?.path ?? "",
          line,
          detail,
        })),
      ),
      lostPlugins: await lostPluginsOf({ baseline: baseline.tool, candidate }, shared),
    };
  });
}

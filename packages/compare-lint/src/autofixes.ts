import { createHash } from "node:crypto";
import { ToolError } from "@concord/core";
import { bySide, type LintSession, onBothSides } from "@concord/sides";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { LintedPair } from "./differences/pairing.ts";
import type { LintReport } from "./differences/schema.ts";

/** The files on which the sides' `--fix` would leave different texts. A side without a finding leaves a file as it is. */
export async function compareAutofixes(
  session: LintSession,
  pairs: readonly LintedPair[],
): Promise<NonNullable<LintReport["autofixes"]>> {
  const fixed = await onBothSides(async (side) => {
    const sources = pairs.filter((pair) => pair[side].length > 0);
    const texts =
      sources.length === 0
        ? []
        : await session[side].tool.fixTexts(sources.map(({ path, text }) => ({ path, text })));
    return new Map(sources.map(({ path }, index) => [path, texts[index]]));
  });
  return pairs.flatMap(({ path, text }) => {
    const outputs = bySide((side) => {
      const output = fixed[side].get(path) ?? text;
      if (typeof output === "string") return output;
      const tool = session[side].definition.name;
      throw new ToolError({
        kind: "crash",
        tool,
        message: `${tool} failed to fix ${path}.`,
        hint: "Leave that file out, or run without --fixes.",
        output: output.reason,
      });
    });
    if (outputs.baseline === outputs.candidate) return [];
    const diff = createTwoFilesPatch(path, path, outputs.baseline, outputs.candidate, undefined, undefined, {
      headerOptions: FILE_HEADERS_ONLY,
    });
    // Without the line numbers, so that it stays when other lines move.
    const changed = diff.split("\n").filter((line) => /^[-+]/.test(line));
    const id = createHash("sha1").update(changed.join("\n")).digest("hex").slice(0, 12);
    return [{ id, path, changed: bySide((side) => outputs[side] !== text), diff }];
  });
}

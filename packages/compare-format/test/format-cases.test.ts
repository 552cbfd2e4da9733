import { readdirSync, readFileSync } from "node:fs";
import { createProject, fixturePath, toolSets } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { diffLines, unifiedDiff } from "../src/line-diff.ts";
import { compare, fileIn } from "./format-support.ts";

const read = (...parts: string[]) => JSON.parse(readFileSync(fixturePath("cases", ...parts), "utf8"));
const diffOf = (file: string, a: string, b: string) => (a === b ? null : unifiedDiff(file, diffLines(a, b)));

const { configs, cases } = read("formatters", "cases.json");
const reported = readdirSync(fixturePath("cases", "reported"))
  .map((name) => Object.assign(read("reported", name, "case.json"), { name }))
  .filter(({ mode }) => mode === "format");

function expectedSide(file: string, passes: { pass1: string; pass2?: string } | null) {
  if (passes === null) return { state: "unsupported", reason: expect.any(String) };
  const input = readFileSync(fixturePath("cases", "formatters", file), "utf8");
  const { pass1, pass2 } = passes;
  const second = pass2 === undefined ? {} : { secondPassDiff: diffOf(file, pass1, pass2) };
  const unchecked = pass1 !== input && !/\.[jt]sx?$/.test(file) ? { hazardsUnknown: true } : {};
  return {
    state: "checked",
    changed: pass1 !== input,
    idempotent: pass2 === undefined,
    ...second,
    ...unchecked,
  };
}

describe.each(toolSets)("%s", (tools) => {
  test.each(["biome", "oxfmt"])(
    "the formatter cases give the true outputs of Prettier and %s",
    async (candidate) => {
      const project = createProject(configs, { tools, from: fixturePath("cases", "formatters") });
      const report = await compare(project, "prettier", candidate, {
        paths: cases.map(({ file }: { file: string }) => file),
      });

      expect(report.files).toHaveLength(12);
      for (const { file, outputs } of cases) {
        const [ours, theirs] = [outputs[tools].prettier, outputs[tools][candidate]];
        const diff = theirs && diffOf(file, ours.pass1, theirs.pass1);
        const { baseline, candidate: other, cause, hazards, ...entry } = fileIn(report, file);
        expect({
          file,
          baseline,
          other,
          diff: entry.diff,
          cause: cause && [cause.kind, cause.proven],
          hazards,
        }).toEqual({
          file,
          baseline: expectedSide(file, ours),
          other: expectedSide(file, theirs),
          diff,
          cause: diff && ["behaviour", true],
          hazards: [],
        });
      }
      expect(report.patterns.map(({ name }) => name)).not.toContain("other changes");
    },
  );

  test.each(reported)("$name", async ({ name, baseline, candidate, file, expected, cause }) => {
    const project = createProject({}, { tools, from: fixturePath("cases", "reported", name) });
    const entry = fileIn(await compare(project, baseline, candidate, { paths: [file] }), file);
    const toolsWith = (kind: string) => [
      ...new Set(
        entry.findings.flatMap((found) =>
          found.kind === kind && "side" in found ? [{ baseline, candidate }[found.side]] : [],
        ),
      ),
    ];

    expect({
      result: entry.status,
      notIdempotent: toolsWith("unstable"),
      unparsable: toolsWith("refusal"),
    }).toEqual({
      unparsable: [],
      ...expected[tools],
    });
    expect(entry.cause?.kind ?? null).toBe(cause[tools]);
    const dropsParentheses = name === "optional-chain-parens-dropped" && tools === "older";
    expect(entry.hazards).toMatchObject(
      dropsParentheses ? [{ side: "baseline", kind: "meaning-changed" }] : [],
    );
  });
});

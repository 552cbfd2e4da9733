import { judgeFormat, normaliser } from "@concord/compare-format";
import { decide, failingKinds } from "@concord/sides";
import { describe, expect, it } from "vitest";
import { compareFile } from "../../compare-format/src/compare-file.ts";
import { findPatterns } from "../../compare-format/src/patterns.ts";
import { summarise } from "../../compare-format/src/summary.ts";
import { formatDigest } from "../src/share/format-digest.ts";
import { sharedReporters } from "../src/share/reporters.ts";
import { sarifFaults } from "./sarif-schema.ts";
import { header } from "./share-support.ts";

const INPUT = "a();\nb(); // why\nc();\n";
const gives = (output, more = {}) => ({ state: "checked", output, second: null, hazards: [], ...more });
const refuses = { state: "unparsable", reason: "Unexpected token\n> 3 | c();", line: 3 };
const lostComment = {
  kind: "comment-lost",
  line: 2,
  detail: "// why is lost.",
  range: { start: 10, end: 16 },
};

const compared = [
  ["crlf.js", gives(INPUT), gives("a();\r\nb(); // why\nc();\n")],
  ["hazard.js", gives(INPUT), gives("a();\nb();\nc();\n", { hazards: [lostComment] })],
  ["new.js", refuses, gives(INPUT)],
  ["old.js", gives(INPUT), refuses],
  [
    "twice.js",
    gives(INPUT),
    gives(INPUT, { second: { state: "checked", output: "A();\nb(); // why\nC();\n" } }),
  ],
].map(([path, baseline, candidate]) =>
  compareFile({ path, input: INPUT, baseline, candidate }, normaliser(false)),
);
const patterns = findPatterns(
  compared.flatMap((file) => (file.outputs ? [{ file, outputs: file.outputs }] : [])),
);
const files = compared.map(({ entry }) => entry);
const report = {
  schema: "concord.format/1",
  baseline: header("prettier", "Prettier"),
  candidate: header("oxfmt", "Oxfmt"),
  normalizeEol: false,
  files,
  settings: [],
  fixes: [],
  lostPlugins: [],
  patterns,
  summary: summarise(files, false),
};
const policy = { failOn: failingKinds(undefined), accepted: null, accept: false };
const outcome = await decide(judgeFormat(report), { comparison: "", covers: () => true }, policy);
const reporters = sharedReporters(() => formatDigest(report), outcome, { cwd: "/", version: "0.1.0" });
const view = { read: () => INPUT };

describe("a format comparison, shared", () => {
  it("has one error in SARIF for each failing difference, a hazard first", async () => {
    const log = JSON.parse(await reporters.sarif(view));
    expect(sarifFaults(log)).toEqual([]);
    const { results } = log.runs[0];
    expect(results[0].ruleId).toBe("hazard/comment-lost (Oxfmt)");
    expect(results.filter(({ level }) => level === "error")).toHaveLength(outcome.failing);
    expect(results.at(-1)).toMatchObject({ ruleId: "refusal/parsing (Prettier)", level: "note" });
  });

  it("counts a file that the candidate refuses once, and can reduce it", () => {
    const [refusal] = files.find(({ path }) => path === "old.js").findings;
    expect(formatDigest(report).entries.filter(({ path }) => path === "old.js")).toMatchObject([
      {
        id: "file:old.js",
        span: { start: { line: 3 } },
        command: expect.stringContaining(`--finding ${refusal.id}`),
      },
    ]);
  });

  it("gives each unstable place its own part of the second pass", () => {
    const unstable = formatDigest(report).entries.filter(({ status }) => status === "unstable");
    expect(
      unstable.map(({ span, details }) => [span.start.line, details.map(({ change }) => change.added)]),
    ).toEqual([
      [1, [["A();"]]],
      [3, [["C();"]]],
    ]);
  });

  it("shows patterns, a carriage return and the hazard's line", async () => {
    const [markdown, html] = [await reporters.markdown(view), await reporters.html(view)];
    expect(markdown).toContain("### What differs");
    expect(markdown).toContain("-a();\n+a();\\r\n");
    expect(markdown).toContain("2 │ b(); // why\n");
    expect(html).toContain("<mark>b(); // why</mark>");
    expect(html).toContain("a();<mark>\\r</mark>");
  });
});

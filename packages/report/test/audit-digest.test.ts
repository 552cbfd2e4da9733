import { describe, expect, it } from "vitest";
import { auditDigest } from "../src/audit/digest.ts";

const side = (title) => ({ tool: title, title, version: "1.0.0", config: [], recorded: false });
const group = (id, status) => ({ group: id, files: 2, status, detail: `is ${status}`, probe: null });
const rule = (name, status, groups) => ({ id: `rule:${name}`, rule: name, status, groups, fixPlaces: [] });
const suppression = { path: "a.js", line: 3, column: 1, text: "// off", reason: "not-read", matters: true };

const digest = auditDigest({
  baseline: side("ESLint"),
  candidate: side("Biome"),
  groups: [{ id: 1, files: ["a.js"], candidateChecks: true }],
  uncheckedFiles: [{ path: "a.vue", state: "unsupported", reason: "a Vue file" }],
  rules: [
    rule("eqeqeq", "kept", [group(1, "kept")]),
    rule("@next/next/no-img-element", "changed", [group(1, "kept"), group(2, "off")]),
    rule("local/own", "unknown", [group(1, "unknown")]),
  ],
  additions: [{ rule: "noVar", severity: "error", files: 1 }],
  suppressions: [
    { ...suppression, matters: false },
    suppression,
    { ...suppression, reason: "other-name" },
    { ...suppression, path: "bulk.json", line: null },
  ],
  fixes: [],
  riskyFixes: [],
  lostChecks: [],
  stillNeedBaseline: ["local/own"],
  idleProbes: [{ file: "probes/a.js", reason: "not reported" }],
  failures: [{ tool: "biome", reason: "panicked", rules: ["eqeqeq"] }],
  summary: { files: 1, groups: 1, rules: 3, kept: 1, changed: 1, probed: 3 },
});

describe("an audit's digest", () => {
  it("has an entry for each rule and each unchecked file, under the ids that can be accepted", () => {
    expect(digest.entries.map(({ status, topic }) => `${status} ${topic}`)).toEqual([
      "unknown local",
      "changed @next/next",
      "kept built in",
      "unchecked null",
    ]);
    const differing = digest.entries.filter(({ agrees }) => !agrees).map(({ id }) => id);
    expect(new Set(differing)).toEqual(new Set(digest.differences.map(({ id }) => id)));
  });

  it("shows groups of files only where they fare differently", () => {
    expect(digest.entries.slice(0, 3).map(({ details }) => details.map(({ strong }) => strong))).toEqual([
      [],
      ["Group 1 (2 files): kept.", "Group 2 (2 files): off."],
      [],
    ]);
  });

  it("keeps every other part of the report, suppressions that matter first", () => {
    const sections = digest.sections.filter(({ items }) => items.length > 0);
    expect(sections.map(({ title }) => title)).toEqual([
      "What would still need ESLint (1 rule)",
      "Suppressions that Biome will not honour (4)",
      "Added by Biome, going by its config (1)",
      "Your probes that showed nothing (1)",
      "Probes on which a linter failed (1)",
      "Groups of files that share a config (1)",
    ]);
    expect(sections[1].items[0][0].rows.map(([place, , note]) => `${place.code} ${note}`)).toEqual([
      "a.js:3:1 not read",
      "a.js:3:1 the counterpart has another name",
      "bulk.json every finding that this file suppresses comes back",
      "a.js:3:1 for rules that it does not run",
    ]);
  });
});

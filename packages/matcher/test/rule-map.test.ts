import { describe, expect, it } from "vitest";
import { cataloguePairs, RuleMap } from "../src/index.ts";
import { userPair } from "./support.ts";

const spell = (counterparts) => counterparts.map(({ rule, mapping }) => `${rule} ${mapping}`);
const from = (baseline, candidate, rule, more = {}) =>
  spell(new RuleMap({ baseline, candidate, ...more }).counterparts("baseline", rule));

describe("the catalogue", () => {
  it("has at least 650 pairs for Biome and 850 for Oxlint, forks aside", () => {
    const size = (tool) =>
      cataloguePairs("eslint", tool).filter((pair) => !/^(import-x|node)\//.test(pair.from)).length;
    expect(size("biome")).toBeGreaterThanOrEqual(650);
    expect(size("oxlint")).toBeGreaterThanOrEqual(850);
  });

  it.each([
    ["eslint", "biome", "no-debugger", ["noDebugger exact"]],
    ["eslint", "biome", "no-else-return", ["noUselessElse approximate"]],
    [
      "eslint",
      "biome",
      "no-unused-vars",
      ["noUnusedVariables exact", "noUnusedFunctionParameters approximate", "noUnusedImports approximate"],
    ],
    ["eslint", "oxlint", "@typescript-eslint/no-unused-vars", ["eslint/no-unused-vars exact"]],
    ["eslint", "oxlint", "react-hooks/rules-of-hooks", ["react/rules-of-hooks exact"]],
    ["eslint", "oxlint", "jsx-a11y/alt-text", ["jsx_a11y/alt-text exact"]],
    ["eslint", "oxlint", "@next/next/no-img-element", ["nextjs/no-img-element exact"]],
    ["eslint", "oxlint", "import-x/no-cycle", ["import/no-cycle exact"]],
    ["eslint", "oxlint", "node/no-process-env", ["node/no-process-env exact"]],
    ["eslint", "oxlint", "import/order", []],
    ["oxlint", "eslint", "eslint/no-debugger", ["no-debugger exact"]],
    ["biome", "oxlint", "noDebugger", ["eslint/no-debugger exact"]],
    ["biome", "oxlint", "noUselessElse", ["eslint/no-else-return approximate"]],
    ["oxlint", "biome", "eslint/no-else-return", ["noUselessElse approximate"]],
    ["biome", "oxlint", "noConstEnum", ["oxc/no-const-enum exact"]],
    ["biome", "oxlint", "noConstantMathMinMaxClamp", ["oxc/bad-min-max-func exact"]],
    ["oxlint", "biome", "oxc/no-const-enum", ["noConstEnum exact"]],
    ["biome", "biome", "anything", ["anything exact"]],
    ["oxlint", "oxlint", "import/no-cycle", ["import/no-cycle exact"]],
    ["eslint", "eslint", "no-debugger", ["no-debugger exact"]],
    ["eslint", "eslint", "no-shadow", ["no-shadow exact", "@typescript-eslint/no-shadow approximate"]],
    ["eslint", "eslint", "import-x/first", ["import-x/first exact", "import/first approximate"]],
    ["biome", "other", "noConstEnum", []],
    ["other", "oxlint", "noConstEnum", []],
  ])("pairs %s with %s: %s", (baseline, candidate, rule, expected) => {
    expect(from(baseline, candidate, rule)).toEqual(expected);
    expect(
      spell(new RuleMap({ baseline: candidate, candidate: baseline }).counterparts("candidate", rule)),
    ).toEqual(expected);
  });

  it("derives an exact pair if any route through ESLint is exact", () => {
    expect(
      new RuleMap({ baseline: "biome", candidate: "oxlint" }).mappingOf(
        "noInvalidBuiltinInstantiation",
        "eslint/no-new-native-nonconstructor",
      ),
    ).toBe("exact");
  });
});

describe("an ESLint plugin that Oxlint loads", () => {
  it.each([
    ["own/rule", "own/rule"],
    ["import/order", "import-js/order"],
    ["no-restricted-syntax", "eslint-js/no-restricted-syntax"],
  ])("pairs %s with %s, and is a counterpart once it is present", (id, key) => {
    const present = { baseline: [id, "other/one"], candidate: [key, "other/two"] };
    const rules = new RuleMap({ baseline: "eslint", candidate: "oxlint", present });
    expect(new RuleMap({ baseline: "eslint", candidate: "oxlint" }).mappingOf(id, key)).toBe("exact");
    expect(from("eslint", "oxlint", id)).toEqual([]);
    expect(spell(rules.counterparts("baseline", id))).toEqual([`${key} exact`]);
    expect(spell(rules.counterparts("candidate", key))).toEqual([`${id} exact`]);
  });

  it("means nothing to tools that load none", () => {
    expect(new RuleMap({ baseline: "eslint", candidate: "biome" }).mappingOf("own/rule", "own/rule")).toBe(
      "none",
    );
    expect(new RuleMap({ baseline: "other", candidate: "biome" }).mappingOf("one", "two")).toBe("none");
  });
});

describe("a user's pair", () => {
  it("adds, overrides and removes, in either order", () => {
    const pairs = [
      userPair("biome:noVar", "eslint:own/rule", "approximate"),
      userPair("eslint:no-else-return", "biome:noUselessElse", "exact"),
      userPair("eslint:no-debugger", "biome:noDebugger", "none"),
      userPair("eslint:own/rule", "oxlint:a", "exact"),
      userPair("oxlint:own/rule", "biome:b", "exact"),
      userPair("oxlint:c", "eslint:own/rule", "exact"),
      userPair("biome:d", "oxlint:own/rule", "exact"),
    ];
    expect(from("eslint", "biome", "own/rule", { pairs })).toEqual(["noVar approximate"]);
    expect(from("eslint", "biome", "no-else-return", { pairs })).toEqual(["noUselessElse exact"]);
    expect(from("eslint", "biome", "no-debugger", { pairs })).toEqual([]);
    expect(from("biome", "eslint", "noDebugger", { pairs })).toEqual([]);
  });

  it("renames or separates a rule between two versions of one tool", () => {
    const pairs = [userPair("biome:old", "biome:new", "exact"), userPair("biome:old", "biome:old", "none")];
    expect(from("biome", "biome", "old", { pairs })).toEqual(["new exact"]);
    expect(from("biome", "biome", "new", { pairs })).toEqual(["new exact", "old exact"]);
  });
});

describe("a rule under another prefix", () => {
  const origins = {
    baseline: { "ts/no-explicit-any": { id: "@typescript-eslint/no-explicit-any" } },
    candidate: { "any/thing": { id: "@typescript-eslint/no-explicit-any" } },
  };

  it("has the counterparts of its plugin's rule", () => {
    expect(from("eslint", "biome", "ts/no-explicit-any", { origins })).toEqual(["noExplicitAny exact"]);
    expect(from("biome", "eslint", "noExplicitAny", { origins })).toContain("any/thing exact");
    expect(from("oxlint", "biome", "ts/no-explicit-any", { origins })).toEqual([]);
  });

  it("is the same rule on both sides, and so is one of the same name", () => {
    const rules = new RuleMap({ baseline: "eslint", candidate: "eslint", origins });
    const mappings = ["any/thing", "ts/no-explicit-any", "other"].map((key) =>
      rules.mappingOf("ts/no-explicit-any", key),
    );
    expect(mappings).toEqual(["exact", "exact", "none"]);
  });

  it.each(["import-lite/first", "i/first"])("%s is a fork's", (rule) => {
    expect(from("eslint", "oxlint", rule)).toContain("import/first exact");
  });
});

it("pairs each rule of React Compiler with Biome's one", () => {
  for (const rule of ["error-boundaries", "purity"])
    expect(from("eslint", "biome", `react-hooks/${rule}`)).toContain("useReactCompiler exact");
  expect(from("eslint", "oxlint", "react-refresh/only-export-components")).toEqual([
    "react/only-export-components exact",
  ]);
});

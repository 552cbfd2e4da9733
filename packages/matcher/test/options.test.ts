import type { Json, RuleDescription } from "@concord/core";
import { describe, expect, it } from "vitest";
import { carryOptions, optionDifferences } from "../src/options.ts";

const rule = (fillers: Json[], index: number, ...names: string[]): RuleDescription => ({
  rule: "any",
  fillers,
  options: names.map((name) => ({
    name,
    index,
    boolean: false,
    ...(name === "usual" ? { default: true } : {}),
  })),
});
const styled = rule(["always", { strict: false }], 1, "strict", "allow", "usual");

describe("optionDifferences", () => {
  it.each<[Json[], Json[], string[]]>([
    [["always", { strict: false, usual: true }], [], []],
    [[], ["always"], []],
    [["always", { allow: ["a"] }], ["always", { allow: ["a"] }], []],
    [["never"], [], ["#1"]],
    [["never"], ["always"], ["#1"]],
    [
      ["always", { strict: true, usual: false }],
      ["always", { allow: [] }],
      ["strict", "usual", "allow"],
    ],
  ])("%j against %j", (ours, theirs, expected) => {
    const found = optionDifferences(
      { options: ours, description: styled },
      { options: theirs, description: styled },
    );
    expect(found.map(({ option }) => option)).toEqual(expected);
  });
});

describe("carryOptions", () => {
  it.each<[Json[], RuleDescription, Json[]]>([
    [["always", { strict: false, usual: true }], styled, []],
    [["never", { strict: false }], styled, ["never"]],
    [["always", { strict: true, usual: true }], styled, ["always", { strict: true }]],
    [["never", { strict: true, allow: ["a"] }], rule([{}], 0, "allow"), [{ allow: ["a"] }]],
    [["always", { allow: ["a"] }], rule([], 0), ["always", { allow: ["a"] }]],
  ])("%j", (options, target, expected) => {
    expect(carryOptions({ options, description: styled }, target)).toEqual(expected);
  });
});

import type { Json, RuleDescription } from "@concord/core";
import { describe, expect, it } from "vitest";
import { carryOptions, optionDifferences, renameOptions, variationsOf, withOption } from "../src/options.ts";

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

const option = (name, more = {}) => ({ name, index: 0, boolean: false, types: [], ...more });
const taking = (...options) => ({ rule: "any", fillers: [], options });
const typed = (type, ...names) => taking(...names.map((name) => option(name, { types: [type] })));
const bare = (options) => ({ options, description: null });

describe("the defaults of two tools", () => {
  const lenient = taking(option("other"), option("usual", { default: false }));

  it("count for a side that leaves an option out", () => {
    const silent = { options: [], description: lenient };
    expect(optionDifferences(bare([{ usual: false }]), silent)).toEqual([]);
    expect(optionDifferences(bare([{ usual: true }]), silent)).toEqual([
      { option: "usual", baseline: true, candidate: null },
    ]);
  });

  it("are carried where they differ", () => {
    expect(carryOptions({ options: ["always", { usual: true }], description: styled }, lenient)).toEqual([
      { usual: true },
    ]);
    expect(carryOptions({ options: ["always"], description: styled }, rule(["never"], 1, "strict"))).toEqual([
      "always",
    ]);
    expect(carryOptions(bare([3, { usual: true }]), lenient)).toEqual([3, { usual: true }]);
  });
});

describe("renameOptions", () => {
  it.each([
    ["a bare number", [3], typed("number", "maxLines"), { maxLines: 3 }],
    [
      "a number, past options of other types",
      [{ max: 3 }],
      taking(option("a", { types: ["string"] }), option("b", { types: ["number"] })),
      { b: 3 },
    ],
    ["a list", [{ allow: ["a"] }], typed("array", "except"), { except: ["a"] }],
    [
      "a pattern, by its stem",
      [{ argsPattern: "^_" }],
      typed("string", "vars", "ignore_ARGS"),
      { ignore_ARGS: "^_" },
    ],
    [
      "patterns, by their stem",
      [{ "file-name-patterns": ["a"] }],
      typed("array", "b", "fileNames"),
      { fileNames: ["a"] },
    ],
    [
      "beside what keeps its name",
      [{ max: 3, depth: 1 }],
      typed("number", "depth", "limit"),
      { depth: 1, limit: 3 },
    ],
  ])("places %s", (_name, options, target, expected) => {
    expect(renameOptions(bare(options), target)).toEqual([expected]);
  });

  it.each([
    ["a word without a name", ["always"], typed("string", "style")],
    ["a flag", [{ strict: true }], typed("boolean", "exact")],
    ["an object", [{ kinds: {} }], typed("object", "sorts")],
    ["what has its name", [{ max: 3 }], typed("number", "max", "min")],
    ["a number that fits two places", [3], typed("number", "max", "min")],
    ["a name that is like none", [{ patternKind: "a" }], typed("string", "kind", "b")],
    ["text for a choice", [{ style: "a" }], taking(option("kind", { types: ["string"], choices: ["a"] }))],
    ["a value for a later object", [3], taking(option("max", { types: ["number"], index: 1 }))],
    ["an empty list of names", [], typed("object", "paths")],
  ])("does not place %s", (_name, options, target) => {
    expect(renameOptions(bare(options), target)).toBeNull();
  });

  it("leaves out a default, unless it is a number", () => {
    const description = taking(option("ignore", { default: "a" }), option("max", { default: 2 }));
    const target = taking(option("skip", { types: ["string"] }), option("limit", { types: ["number"] }));
    expect(renameOptions({ options: [{ ignore: "a", max: 2 }], description }, target)).toEqual([
      { limit: 2 },
    ]);
  });

  it.each([
    ["deniedGlobals", ["event", { name: "self", message: "m" }], { event: "Not allowed.", self: "m" }],
    ["deniedGlobals", [{ globals: ["event"] }], { event: "Not allowed." }],
    [
      "paths",
      [{ paths: [{ name: "a", message: "m", importNames: ["b"] }] }],
      { a: { message: "m", importNames: ["b"] } },
    ],
    ["paths", [{ patterns: ["a/*"] }], {}],
  ])("keys %s by name: %j", (name, options, expected) => {
    expect(renameOptions(bare(options), typed("object", "subpaths", "pathsOf", name))).toEqual([
      { [name]: expected },
    ]);
  });

  it("keeps a list of paths a list", () => {
    expect(renameOptions(bare([{ deny: ["a"] }]), typed("array", "paths"))).toEqual([{ paths: ["a"] }]);
  });
});

describe("withOption", () => {
  it.each([
    [[], 1, ["always", { a: 1 }]],
    [["never", { b: 2 }, 3], 1, ["never", { a: 1, b: 2 }, 3]],
    [[], 3, ["always", { strict: false }, {}, { a: 1 }]],
  ])("%j at %i", (options, index, expected) => {
    expect(withOption(styled, options, option("a", { index }), 1)).toEqual(expected);
  });
});

describe("variationsOf", () => {
  const flag = option("flag", { index: 1, boolean: true, default: false });
  const kind = option("kind", { index: 1, choices: ["a", "b", "c", "d"], default: "a" });
  const many = option("many", { index: 1, choices: ["a", "b", "c", "d", "e"] });
  const described = { ...taking(kind, many, flag), fillers: ["on"], choices: [["on", "off"]] };

  it("changes one value at a time: flags, the first word, and then words among a few", () => {
    expect(variationsOf(described, ["on", { kind: "b" }])).toEqual([
      { option: flag, value: true, options: ["on", { kind: "b", flag: true }] },
      { option: null, value: "off", options: ["off"] },
      ...["a", "c", "d"].map((value) => ({ option: kind, value, options: ["on", { kind: value }] })),
    ]);
  });

  it("tries both values of a flag whose default is not known", () => {
    expect(variationsOf(taking(option("a", { boolean: true })), []).map(({ value }) => value)).toEqual([
      true,
      false,
    ]);
  });
});

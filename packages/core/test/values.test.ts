import { describe, expect, test } from "vitest";
import * as core from "../src/index.ts";

describe("collections", () => {
  test("text is ordered by code unit", () => {
    expect(
      [
        ["B", "a"],
        ["a", "a"],
        ["é", "z"],
      ].map(([a, b]) => core.compareText(a, b)),
    ).toEqual([-1, 0, 1]);
  });

  test("groups keep the order of first appearance", () => {
    expect([...core.groupBy([3, 2, 1], (n) => n % 2)]).toEqual([
      [1, [3, 1]],
      [0, [2]],
    ]);
  });

  test("only the whole is 100 percent, and nothing has no percentage", () => {
    expect(
      [
        [99_999, 100_000],
        [1, 3],
        [2, 2],
        [0, 0],
      ].map(([a, b]) => core.percentage(a, b)),
    ).toEqual([99.99, 33.33, 100, null]);
  });

  test("a batch of one has exactly one result", () => {
    expect(core.onlyResult([0])).toBe(0);
    expect(() => core.onlyResult([])).toThrow("Expected one result, got 0.");
    expect(() => core.onlyResult([1, 2])).toThrow("got 2");
  });
});

describe("JSON", () => {
  test("equal values give equal text", () => {
    expect(core.stableJson({ b: [{ d: 1, c: null }], a: "x" })).toBe('{"a":"x","b":[{"c":null,"d":1}]}');
  });

  test("a config of the wrong shape reads as empty", () => {
    const config = { a: { list: [1], inner: { x: 1 }, none: null }, text: "t" };
    expect([core.objectAt(config, "a", "inner"), core.listAt(config, "a", "list")]).toEqual([{ x: 1 }, [1]]);
    const wrong = [["a", "list"], ["a", "none", "x"], ["text", "length"], ["__proto__"]];
    expect(wrong.map((keys) => Object.getOwnPropertyNames(core.objectAt(config, ...keys)))).toEqual([
      [],
      [],
      [],
      [],
    ]);
    expect([core.listAt(config, "a"), core.listAt(null, "a")]).toEqual([[], []]);
  });

  test("objects merge, and all else is replaced", () => {
    expect(core.mergeJson({ a: { x: 1, y: [1] }, b: "s", c: 1 }, { a: { y: [2] }, b: { z: 1 } })).toEqual({
      a: { x: 1, y: [2] },
      b: { z: 1 },
      c: 1,
    });
  });
});

describe("errors", () => {
  const details = { kind: "crash", tool: "t", message: "t crashed.", hint: "Retry." } as const;

  test("carry a next step and the tool's words", () => {
    expect(new core.UsageError("m", "h")).toMatchObject({ name: "UsageError", message: "m", hint: "h" });
    expect(new core.ToolError(details)).toMatchObject({ ...details, name: "ToolError", output: "" });
    expect([core.messageOf(new Error("e")), core.messageOf(7)]).toEqual(["e", "7"]);
  });

  test("become the state of one file", () => {
    expect(core.failedState(new core.ToolError({ ...details, output: "boom" }))).toEqual({
      state: "failed",
      reason: "t crashed.\nboom",
    });
    expect(core.failedState(new core.ToolError(details)).reason).toBe("t crashed.");
  });
});

test.each([
  ["x-disable", { effect: "from-here", rules: [] }],
  ["  x-disable-line a,'b/c'\n\"d\" ", { effect: "line", rules: ["a", "b/c", "d"] }],
  ["x-disable-next-line a --- why, b", { effect: "next-line", rules: ["a"] }],
  ["x-enable a--b - c --d --", { effect: "resume", rules: ["a--b", "-", "c", "--d"] }],
  ["y-disable", null],
  ["x-constructor", null],
  ["x-disable:a", null],
  ["see x-disable", null],
])("the comment %j", (comment, directive) => {
  expect(core.readDisableComment(comment, ["x"])).toEqual(directive);
});

describe("describeOptions", () => {
  const root = {
    defs: {
      Flag: { type: ["boolean", "null"] },
      Loop: { anyOf: [{ $ref: "#/defs/Loop" }, { properties: { flag: { $ref: "#/defs/Flag" } } }] },
    },
  };

  test("finds options through references and unions, with their places, defaults and words", () => {
    const mode = { default: "a", oneOf: [{ const: "a" }, { enum: ["b", "a", 1] }] };
    const schema = {
      anyOf: [
        { items: [{ enum: ["always", "never"] }, { allOf: [{ $ref: "#/defs/Loop" }] }] },
        {
          items: [
            { enum: ["smart"] },
            { properties: { flag: { type: "string" }, mode, depth: { type: "number", default: 0 } } },
          ],
        },
      ],
    };
    expect(core.describeOptions(schema, root)).toStrictEqual({
      options: [
        { name: "flag", index: 1, boolean: true, types: ["boolean", "null", "string"] },
        { name: "mode", index: 1, boolean: false, default: "a", choices: ["a", "b"], types: [] },
        { name: "depth", index: 1, boolean: false, default: 0, types: ["number"] },
      ],
      fillers: ["always", {}],
      choices: [["always", "never", "smart"], []],
    });
  });

  test("skips leading items, and takes anything else for no options", () => {
    expect(
      core.describeOptions({ items: [{ enum: ["off"] }, { $ref: "#/defs/Loop" }] }, root, 1).options,
    ).toEqual([{ name: "flag", index: 0, boolean: true, types: ["boolean", "null"] }]);
    for (const schema of [false, {}])
      expect(core.describeOptions(schema, root)).toEqual({ options: [], fillers: [], choices: [] });
  });
});

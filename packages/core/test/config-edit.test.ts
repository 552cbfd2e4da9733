import { describe, expect, test } from "vitest";
import { configFile, printConfigEdit } from "../src/index.ts";

const VALUE = { semi: false, "a-b": [1], rules: { "no-var": "off" }, none: {} };
const print = (file, edit) => printConfigEdit({ ...configFile(file), ...edit });
const linesOf = (file, edit) => print(file, edit).text.split("\n");

test.each([
  ["script", "a.js a.mjs a.cts a.ts"],
  ["yaml", "a.yml a.yaml"],
  ["toml", "a.toml"],
  ["json", ".prettierrc a.json a.js.jsonc a.yml.json a.xjs a.toml.json"],
])("the syntax is %s for %s", (syntax, files) => {
  for (const file of files.split(" ")) expect(configFile(file)).toEqual({ file, syntax });
});

test.each([
  ["a.json", { action: "create", value: {}, requires: "tool" }, "as a new file, with tool installed"],
  ["a.json", { action: "merge", at: [], value: {} }, "merged into the top level"],
  ["a.json", { action: "merge", at: ["a", "b"], value: {} }, 'merged into "b" within "a"'],
  ["a.json", { action: "append", at: ["a"], entries: [] }, 'as the last entry of "a"'],
  ["a.json", { action: "append", at: ["a"], entries: [], bare: true }, 'at the end of "a"'],
  ["a.js", { action: "append", at: [], entries: [] }, "as the last entry of the exported array"],
  ["a.toml", { action: "append", at: ["a"], entries: [] }, "at the end"],
])("in %s, %j goes %s", (file, edit, place) => {
  expect(print(file, edit)).toMatchObject({ file, place });
});

describe("the text of an edit", () => {
  const merge = { action: "merge", at: [], value: { a: { b: 1 } } };
  const append = { action: "append", at: ["x", "y"], entries: [{ a: 1, b: { c: 2 } }, { d: 3 }] };

  test("in JSON is a value, or bare members", () => {
    expect(print("a.json", merge).text).toBe(JSON.stringify(merge.value, null, 2));
    expect(linesOf("a.json", { ...merge, bare: true })).toEqual(['"a": {', '  "b": 1', "}"]);
    expect(JSON.parse(`[${print("a.json", { ...append, bare: true }).text}]`)).toEqual(append.entries);
  });

  test("in a script is JSON, except for entries of the exported array", () => {
    for (const edit of [merge, append]) expect(print("a.js", edit).text).toBe(print("a.json", edit).text);
    const entry = [
      "{",
      "  semi: false,",
      '  "a-b": [1],',
      "  rules: {",
      '    "no-var": "off",',
      "  },",
      "  none: {",
      "  },",
      "},",
    ];
    expect(linesOf("a.js", { action: "append", at: [], entries: [VALUE] })).toEqual(entry);
    expect(linesOf("a.js", { action: "create", value: [VALUE] })).toEqual([
      "export default [",
      ...entry.map((line) => `  ${line}`),
      "];",
    ]);
    expect(linesOf("a.js", { action: "create", value: { a: 1 } })).toEqual([
      "export default {",
      '  "a": 1',
      "};",
    ]);
  });

  test("in YAML is a block, or items", () => {
    expect(linesOf("a.yml", { ...merge, value: VALUE })).toEqual([
      "semi: false",
      '"a-b": [1]',
      "rules:",
      '  "no-var": "off"',
      "none: {}",
    ]);
    expect(linesOf("a.yml", append)).toEqual(["- a: 1", "  b:", "    c: 2", "- d: 3"]);
  });

  test("in TOML has values before tables", () => {
    expect(linesOf("a.toml", { ...merge, value: { a: { b: { c: 1 } }, d: "e" } })).toEqual([
      'd = "e"',
      "[a]",
      "[a.b]",
      "c = 1",
    ]);
    expect(linesOf("a.toml", append)).toEqual(["[[x.y]]", "a = 1", "[x.y.b]", "c = 2", "[[x.y]]", "d = 3"]);
  });
});

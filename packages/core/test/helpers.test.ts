import { expect, test } from "vitest";
import * as core from "../src/index.ts";

test("a failure of a tool is any ToolError but a full disk", () => {
  const of = (kind) => new core.ToolError({ kind, tool: "t", message: "m", hint: "h" });
  expect([of("crash"), of("disk-full"), new Error("x")].map(core.isToolFailure)).toEqual([
    true,
    false,
    false,
  ]);
});

test("an error gives its message and its code, whatever was thrown", () => {
  const thrown = [Object.assign(new Error("gone"), { code: "ENOENT" }), new Error("plain"), "text"];
  expect(thrown.map(core.messageOf)).toEqual(["gone", "plain", "text"]);
  expect(thrown.map(core.codeOf)).toEqual(["ENOENT", undefined, undefined]);
});

test("a wrong argument is a UsageError that names it", () => {
  core.requireArgument(true, "a", "b");
  expect(() => core.requireArgument(false, "path", "a string")).toThrow(
    expect.objectContaining({
      name: "UsageError",
      message: "`path` must be a string.",
      hint: "Correct the call.",
    }),
  );
});

test("notAmong counts repeats", () => {
  expect(["a", "a", "a", "b", "c"].filter(core.notAmong(["a", "a", "b"]))).toEqual(["a", "c"]);
});

test("once makes its value once", () => {
  const made = core.once(() => ({}));
  expect([made() === made(), made()]).toEqual([true, {}]);
});

test("stripBom takes only a mark at the start", () => {
  expect(["\uFEFFa\uFEFF", "a\uFEFF"].map(core.stripBom)).toEqual(["a\uFEFF", "a\uFEFF"]);
});

test.each([
  ["eslint-plugin-import-x", "import-x"],
  ["@next/eslint-plugin-next", "@next/next"],
  ["@stylistic/eslint-plugin", "@stylistic"],
  ...["js", "ts", "jsx"].map((part) => [`@stylistic/eslint-plugin-${part}`, "@stylistic"]),
  ["@vitest/eslint-plugin", "vitest"],
  ["typescript-eslint", "@typescript-eslint"],
  ...["eslint-plugin", "lodash", "my-eslint-plugin-a", "eslint-plugin-a/b", "constructor"].map((name) => [
    name,
    null,
  ]),
])("the plugin %s has the prefix %s", (name, prefix) => {
  expect(core.pluginPrefix(name)).toBe(prefix);
});

import { UsageError } from "@concord/core";
import { describe, expect, it } from "vitest";
import { type Measured, measureFile, pairFunctions, tokenizeRust } from "../src/index.ts";

describe("a wrong argument", () => {
  it.each([
    ["no path", () => measureFile(undefined as never, "a")],
    ["no text", () => measureFile("a.js", undefined as never)],
    ["bytes", () => measureFile("a.rs", Buffer.from("fn a() {}") as never)],
    ["no Rust", async () => tokenizeRust(undefined as never)],
    ["a result in place of its functions", async () => pairFunctions({ functions: [] } as never, [])],
    ["a list of something else", async () => pairFunctions([], [null] as never)],
  ])("is a UsageError: %s", async (_kind, call) => {
    await expect(call()).rejects.toThrow(UsageError);
  });
});

it.each([
  ["a.js", (depth: number) => `${"a => ".repeat(depth)}1`],
  ["a.rs", (depth: number) => `const A: B = ${"|a| ".repeat(depth)}1;`],
  ["a.rs", (depth: number) => "fn a() {".repeat(depth) + "}".repeat(depth)],
])("measures 100 nested functions in %s, and refuses more", async (path, nested) => {
  expect(((await measureFile(path, nested(100))) as Measured).functions).toHaveLength(100);
  expect(await measureFile(path, nested(101))).toMatchObject({
    reason: "It is nested too deeply to parse",
  });
});

it.each([
  ["measureFile: text must be a string.", () => measureFile("a.js", 1)],
  ["tokenizeRust: text must be a string.", async () => tokenizeRust(1)],
  [
    "pairFunctions takes two lists",
    async () => pairFunctions([{ id: "a", fingerprint: "" }, { id: "a" }], []),
  ],
  ["pairFunctions takes two lists", async () => pairFunctions([], [{ fingerprint: "" }])],
])("names the call: %s", async (message, call) => {
  await expect(call()).rejects.toThrow(message);
});

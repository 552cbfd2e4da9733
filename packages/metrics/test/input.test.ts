import { UsageError } from "@concord/core";
import { describe, expect, it } from "vitest";
import { measureFile, pairFunctions, tokenizeRust } from "../src/index.ts";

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

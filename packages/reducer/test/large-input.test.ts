import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { reduce } from "../src/index.ts";
import { rangeOf } from "./support.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, at) => at).join();
const base64 = (bytes: number) => createHash("shake256", { outputLength: bytes }).digest("base64");

it.each([
  ["numbers in a list", `x=[${numbers(10_000)},mark,${numbers(10_000)}]`],
  ["numbers in a string", `x="${numbers(10_000)},mark,${numbers(10_000)}"`],
  ["base64", `x="${base64(50_001)}+mark+${base64(50_001)}"`],
])("a long line of %s is cut by halves, even when its length matters", async (_, text) => {
  let read = 0;
  const isLong = async (candidate: { text: string }) => {
    read += candidate.text.length;
    return candidate.text.length > 40 && candidate.text.includes("mark");
  };
  const result = await reduce(text, isLong, { path: "a.js", keep: [rangeOf(text, "mark")] });
  expect(result.text).toHaveLength(41);
  expect(read).toBeLessThan(10 * text.length);
});

it("needs few more attempts for a text a hundred times as long", async () => {
  const attempts = async (count: number) => {
    const lines = Array.from({ length: count }, (_, index) =>
      index === count / 2 ? "debugger;" : `f(${index});`,
    );
    return (await reduce(lines.join("\n"), async ({ text }) => text.includes("debugger"), { path: "a.js" }))
      .attempts;
  };
  expect(await attempts(1000)).toBeLessThanOrEqual(3 * (await attempts(10)));
});

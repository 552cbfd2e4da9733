import { UsageError } from "@concord/core";
import { expect, it } from "vitest";
import { reduce } from "../src/index.ts";

const holds = async () => true;

it.each<[string, unknown[]]>([
  ["text", [undefined, holds]],
  ["predicate", ["a"]],
  ["options", ["a", holds, null]],
  ["path", ["a", holds, { path: 1 }]],
  ["keep", ["a", holds, { keep: [[0, 1]] }]],
  ["signal", ["a", holds, { signal: new AbortController() }]],
  ["onProgress", ["a", holds, { onProgress: true }]],
])("refuses a wrong %s", async (name, given) => {
  const error = await Reflect.apply(reduce, null, given).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(`\`${name}\` must be`);
});

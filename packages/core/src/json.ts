import { compareText } from "./collections.ts";

export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON with sorted keys, so that equal values give equal text. */
export function stableJson(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isJsonObject(inner)
      ? Object.fromEntries(Object.entries(inner).toSorted(([a], [b]) => compareText(a, b)))
      : inner,
  );
}

function valueAt(root: unknown, keys: readonly string[]): unknown {
  return keys.reduce(
    (value, key) => (isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : null),
    root,
  );
}

/** The object under these keys, or an empty one. For configs, whose shape is the tool's to judge. */
export function objectAt(root: unknown, ...keys: string[]): JsonObject {
  const value = valueAt(root, keys);
  return isJsonObject(value) ? value : {};
}

/** The array under these keys, or an empty one. */
export function listAt(root: unknown, ...keys: string[]): Json[] {
  const value = valueAt(root, keys);
  return Array.isArray(value) ? (value as Json[]) : [];
}

/** Objects merge key by key; any other later value replaces the earlier one. */
export function mergeJson(earlier: JsonObject, later: JsonObject): JsonObject {
  const merged = Object.entries(later).map(([key, value]): [string, Json] => [
    key,
    isJsonObject(value) ? mergeJson(objectAt(earlier, key), value) : value,
  ]);
  return { ...earlier, ...Object.fromEntries(merged) };
}

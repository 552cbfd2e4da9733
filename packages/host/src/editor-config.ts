import { readFileSync } from "node:fs";
import path from "node:path";
import { isJsonObject, type JsonObject } from "@concord/core";
import { projectPath } from "./paths.ts";

/** Reads one `.editorconfig`, and gives a function that tells its keys for an absolute path. */
export async function readEditorConfig(file: string): Promise<(source: string) => JsonObject> {
  const { parse, resolve } = await import("tiny-editorconfig");
  const config = parse(readFileSync(file, "utf8"));
  return (source) => {
    const keys: unknown = resolve([config], projectPath(path.dirname(file), source));
    return isJsonObject(keys) ? keys : {};
  };
}

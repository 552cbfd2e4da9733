import path from "node:path";
import {
  type ConfigEdit,
  type ConfigFile,
  type FileScope,
  groupBy,
  type Json,
  type JsonObject,
  type LintChange,
  mergeJson,
} from "@concord/core";
import picomatch from "picomatch";
import { globsOf, literal } from "./option-edits.ts";

/** The globs that could stand for a file, the most fitting first. */
function candidatesFor(file: string, by: "type" | "place"): string[] {
  const folders = [...file.matchAll(/\//g)].map(({ index }) => `${literal(file.slice(0, index))}/**`);
  const suffix = /(?<=[^/])\.[^./]+\.[^./]+$/.exec(file)?.[0];
  const bySuffix = suffix === undefined ? [] : [`**/*${literal(suffix)}`];
  const [byType = "", ...narrower] = globsOf(file);
  if (by === "place") return [...folders, ...bySuffix, ...narrower.slice(0, -1)];
  return [byType, ...bySuffix, ...folders, ...narrower];
}

/**
 * A few globs that match all of `paths` and none of `spare`. They hold no extended pattern such as `?(a|b)`,
 * which Oxlint and Biome take literally, and no `**` within a name, which Biome refuses.
 */
export function scopeGlobs(
  scope: FileScope,
  preferred: readonly string[],
  by: "type" | "place" = "type",
): string[] {
  const chosen: string[] = [];
  let left = scope.paths;
  const fitting = preferred
    .filter((glob) => /^[^!()]+$/.test(glob) && !/[^/]\*\*|\*\*[^/]|\*\*\/\*\*/.test(glob))
    .map((glob) => ({ glob, matches: picomatch(glob, { dot: true }) }))
    .filter(({ matches }) => !scope.spare.some((file) => matches(file)))
    .map((one) => ({ ...one, reach: left.filter((file) => one.matches(file)).length }));
  for (const { glob, matches } of fitting.toSorted((a, b) => b.reach - a.reach)) {
    const rest = left.filter((file) => !matches(file));
    if (rest.length < left.length) chosen.push(glob);
    left = rest;
  }
  const barred = new Set(scope.spare.flatMap((file) => candidatesFor(file, by)));
  const derived = left.map(
    (file) => candidatesFor(file, by).find((glob) => !barred.has(glob)) ?? literal(file),
  );
  return [...chosen, ...[...new Set(derived)].toSorted()];
}

/** The changes that fall to each config, with paths as its globs see them. `configOf` gives an absolute path. */
export function lintChangesByConfig(
  cwd: string,
  changes: readonly LintChange[],
  configOf: (file: string) => string,
): { config: string; sample: string; changes: (LintChange & { files: string[] })[] }[] {
  const configs = new Map<string, string>();
  const known = (file: string): string =>
    configs.get(file) ?? configs.set(file, configOf(file)).get(file) ?? "";
  const parts = changes.flatMap((change) =>
    [...groupBy(change.paths, known)].map(([config, files]) => {
      const prefix = path.relative(path.dirname(config), cwd).split(path.sep).join("/");
      const seen = (file: string): string =>
        prefix === ""
          ? file
          : path.relative(path.dirname(config), path.resolve(cwd, file)).split(path.sep).join("/");
      const spare = change.spare.filter((file) => known(file) === config).map(seen);
      return { config, change: { ...change, files, paths: files.map(seen), spare } };
    }),
  );
  return [...groupBy(parts, ({ config }) => config)].map(([config, group]) => ({
    config,
    sample: group[0]?.change.files[0] ?? "",
    changes: group.map(({ change }) => change),
  }));
}

/** A part of a config. Without globs it belongs at the top level. */
export interface ConfigPiece {
  globs: string[] | null;
  section: JsonObject;
}

/** Pieces with the same globs become one entry. Lists in them are joined. */
export function joinPieces(pieces: readonly ConfigPiece[]): ConfigPiece[] {
  const join = (earlier: JsonObject, later: JsonObject): JsonObject => {
    const lists = Object.entries(later).flatMap(([key, value]) => {
      const old = earlier[key];
      if (!Array.isArray(value) || !Array.isArray(old)) return [];
      return [
        [
          key,
          [...new Map([...old, ...value].map((item) => [JSON.stringify(item), item])).values()],
        ] satisfies [string, Json],
      ];
    });
    return { ...mergeJson(earlier, later), ...Object.fromEntries(lists) };
  };
  return [...groupBy(pieces, ({ globs }) => JSON.stringify(globs)).values()].map((group) => ({
    globs: group[0]?.globs ?? null,
    section: group.map(({ section }) => section).reduce(join, {}),
  }));
}

/** The edits for a config that has settings at the top and a list of `overrides`. Each prints as one JSON value. */
export function editsForPieces(
  { exists, globsKey, ...config }: ConfigFile & { exists: boolean; globsKey: string; requires?: string },
  pieces: readonly ConfigPiece[],
): ConfigEdit[] {
  const joined = joinPieces(pieces);
  const top = joined.find(({ globs }) => globs === null)?.section ?? {};
  const overrides = joined.flatMap(({ globs, section }) =>
    globs ? [{ [globsKey]: globs, ...section }] : [],
  );
  if (!exists)
    return [{ ...config, action: "create", value: overrides.length > 0 ? { ...top, overrides } : top }];
  const appended = overrides.map((entry): ConfigEdit => ({
    ...config,
    action: "append",
    at: ["overrides"],
    entries: [entry],
  }));
  return Object.keys(top).length === 0
    ? appended
    : [{ ...config, action: "merge", at: [], value: top }, ...appended];
}

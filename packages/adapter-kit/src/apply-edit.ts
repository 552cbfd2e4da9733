import { createRequire } from "node:module";
import {
  type ConfigEdit,
  isJsonObject,
  type Json,
  type JsonObject,
  printConfigEdit,
  stripBom,
} from "@concord/core";
import { applyEdits, findNodeAtLocation, modify, type ParseError, parseTree } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import type * as Yaml from "yaml";

type Change = Exclude<ConfigEdit, { action: "create" }>;

/**
 * A config's text after the edit, with its comments, key order and line endings. Null when that cannot be done
 * safely: the text does not parse, holds something else at that place, or is a script with no single export.
 */
export function applyConfigEdit(edit: ConfigEdit, text: string): string | null {
  if (edit.action === "create") return `${printConfigEdit(edit).text}\n`;
  const body = stripBom(text);
  const isCrlf = body.includes("\r\n") && !/(?<!\r)\n/.test(body);
  const edited = EDITORS[edit.syntax](edit, isCrlf ? body.replaceAll("\r\n", "\n") : body);
  if (edited === null) return null;
  return text.slice(0, text.length - body.length) + (isCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

const EDITORS = { json: editJson, yaml: editYaml, toml: editToml, script: editScript };

/** What a merge sets, by path. It descends wherever the config has an object already. */
function assignments(at: string[], value: Json, hasObject: (at: string[]) => boolean): [string[], Json][] {
  if (!isJsonObject(value) || !hasObject(at)) return [[at, value]];
  return Object.entries(value).flatMap(([key, inner]) => assignments([...at, key], inner, hasObject));
}

function editJson(edit: Change, text: string): string | null {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const typeAt = (at: string[]): string | undefined => root && findNodeAtLocation(root, at)?.type;
  const wanted = (depth: number): string =>
    edit.action === "append" && depth === edit.at.length ? "array" : "object";
  const types = [typeAt([]), ...edit.at.map((_, index) => typeAt(edit.at.slice(0, index + 1)))];
  if (errors.length > 0 || types.some((type, depth) => type && type !== wanted(depth))) return null;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  const steps =
    edit.action === "merge"
      ? assignments(edit.at, edit.value, (at) => typeAt(at) === "object")
      : edit.entries.map((entry) => [[...edit.at, -1], entry] as const);
  let edited = text;
  for (const [at, value] of steps)
    edited = applyEdits(edited, modify(edited, [...at], value, { formattingOptions }));
  return edited;
}

function editYaml(edit: Change, text: string): string | null {
  // Its 72 modules would slow every start, and few configs are YAML.
  const { isMap, isSeq, parseDocument } = createRequire(import.meta.url)("yaml") as typeof Yaml;
  const document = parseDocument(text);
  const target: unknown = document.getIn(edit.at);
  const parent: unknown = document.getIn(edit.at.slice(0, -1));
  const isRightKind = edit.action === "merge" ? isMap(target) : isSeq(target);
  const fits = target ? isRightKind : !parent || isMap(parent);
  if (document.errors.length > 0 || !fits) return null;
  if (edit.action === "merge") {
    const hasObject = (at: string[]): boolean => isMap(document.getIn(at));
    for (const [at, value] of assignments(edit.at, edit.value, hasObject))
      document.setIn(at, document.createNode(value));
  } else if (isSeq(target)) for (const entry of edit.entries) target.add(document.createNode(entry));
  else document.setIn(edit.at, document.createNode(edit.entries));
  return document.toString({ lineWidth: 0 });
}

/** Only Prettier reads TOML, and its top-level options are one line each, above the first table. */
function editToml(edit: Change, text: string): string | null {
  const added = printConfigEdit(edit).text.split("\n");
  const lines = text.trimEnd().split("\n");
  const keyOf = (line: string): string | undefined => line.split("=")[0]?.trim();
  if (edit.action === "append") lines.push("", ...added);
  else {
    for (const line of added) {
      const at = lines.findIndex((old) => old.startsWith("[") || keyOf(old) === keyOf(line));
      lines.splice(at === -1 ? lines.length : at, lines[at]?.startsWith("[") ? 0 : 1, line);
    }
  }
  const edited = `${lines.join("\n")}\n`;
  try {
    parseToml(edited);
    return edited;
  } catch {
    return null;
  }
}

/** The script's code stays as it is: its export gets a name, and a new export adds to that. */
function editScript(edit: Change, text: string): string | null {
  const [exported, ...others] = text.matchAll(/^(?:export default\b|module\.exports ?=)/gm);
  if (!exported || others.length > 0) return null;
  let name = "baseConfig";
  while (text.includes(name)) name += "_";
  const extend = (old: string, [key, ...rest]: readonly string[]): string => {
    if (key !== undefined) return spread(old, { [key]: null }, (inner) => extend(inner, rest));
    if (edit.action === "merge") return merged(old, edit.value);
    return `[${old} ?? []].flat().concat(${JSON.stringify(edit.entries)})`;
  };
  // ESLint takes a promise of its array too.
  const mayBePromise = edit.action === "append" && edit.at.length === 0;
  const value = mayBePromise
    ? `Promise.resolve(${name}).then((config) => ${extend("config", [])})`
    : extend(name, edit.at);
  const named = `${text.slice(0, exported.index)}const ${name} =${text.slice(exported.index + exported[0].length)}`;
  return `${named.trimEnd()}\n\n${exported[0]} ${value};\n`;
}

/** Code for a copy of the object `old` in which each of these members is replaced. */
function spread(old: string, members: JsonObject, code: (old: string, value: Json) => string): string {
  const replaced = Object.entries(members).map(([key, value]) => {
    const quoted = JSON.stringify(key);
    return `${quoted}: ${code(`${old}?.[${quoted}]`, value)}`;
  });
  return `{ ...${old}, ${replaced.join(", ")} }`;
}

function merged(old: string, value: Json): string {
  return isJsonObject(value) ? spread(old, value, merged) : JSON.stringify(value);
}

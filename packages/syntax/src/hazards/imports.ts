import { compareText } from "@concord/core";
import type { Node, Program } from "oxc-parser";
import type { Extent } from "./hazard.ts";

/** One name that a module takes or passes on. It stands in for a node, at the place of its statement. */
interface Binding extends Extent {
  type: "Binding";
  signature: string;
}

const PLACE = new Set(["start", "end", "raw"]);

function bindingsOf(node: Node): Binding[] | undefined {
  const isExportList = node.type === "ExportNamedDeclaration" && !node.declaration;
  if (!isExportList && node.type !== "ImportDeclaration" && node.type !== "ExportAllDeclaration")
    return undefined;
  const specifiers: unknown[] = "specifiers" in node ? node.specifiers : [];
  return (specifiers.length > 0 ? specifiers : [null]).map((specifier) => ({
    type: "Binding",
    start: node.start,
    end: node.end,
    signature: JSON.stringify({ ...node, specifiers: specifier }, (key, value: unknown) =>
      PLACE.has(key) ? undefined : value,
    ),
  }));
}

/** The program with its imports and export lists split into single names and sorted, ahead of the rest. */
export function withImportsSorted(program: Program): Omit<Program, "body"> & { body: (Node | Binding)[] } {
  const bindings = new Map<string, Binding>();
  const rest: Node[] = [];
  for (const statement of program.body) {
    const found = bindingsOf(statement);
    if (!found) rest.push(statement);
    for (const binding of found ?? []) bindings.set(binding.signature, binding);
  }
  const sorted = [...bindings.values()].sort((a, b) => compareText(a.signature, b.signature));
  return { ...program, body: [...sorted, ...rest] };
}

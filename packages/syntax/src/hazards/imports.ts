import { compareText } from "@concord/core";
import type { ImportDeclaration, Node, Program } from "oxc-parser";
import type { Extent } from "./hazard.ts";

/** One name that a module takes or passes on. It stands in for a node, at the place of its statement. */
interface Binding extends Extent {
  type: "Binding";
  signature: string;
}

// Keeps the time in proportion to the number of imports.
const MAX_BARRIERS = 200;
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

/**
 * The imports that stand on the other side of an import without names than they did. Such an import is there for
 * what it does when it runs, and modules run in the order of their imports.
 */
export function crossedImports(input: Program, output: Program): { moved: Extent; barrier: Extent }[] {
  const runningIn = ({ body }: Program): ImportDeclaration[] =>
    body
      .filter((node) => node.type === "ImportDeclaration")
      .filter(({ importKind }) => importKind !== "type");
  const rankIn = (imports: readonly ImportDeclaration[]): Map<string, number> =>
    new Map(imports.map(({ source }, rank) => [source.value, rank] as const).toReversed());
  const imports = runningIn(input);
  const [before, after] = [rankIn(imports), rankIn(runningIn(output))];
  const precedes = (
    ranks: ReadonlyMap<string, number>,
    a: ImportDeclaration,
    b: ImportDeclaration,
  ): boolean => (ranks.get(a.source.value) ?? 0) < (ranks.get(b.source.value) ?? 0);
  const barriers = imports
    .filter(({ specifiers, source }) => specifiers.length === 0 && after.has(source.value))
    .slice(0, MAX_BARRIERS);
  return imports
    .filter(({ source }) => after.has(source.value))
    .flatMap((moved) => {
      const barrier = barriers.find(
        (other) => precedes(before, moved, other) !== precedes(after, moved, other),
      );
      return barrier ? [{ moved, barrier }] : [];
    });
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

import type { Extent } from "./hazard.ts";
import { jsxAttributeValue, jsxChildren } from "./jsx.ts";
import type { JSXAttribute, JSXChild } from "oxc-parser";

export type Fields = Record<string, unknown>;

/** Any node, read by the names of its fields. */
export type Tree = Fields & Extent & { type: string };

export function isTree(value: unknown): value is Tree {
  return typeof (value as Fields | null | undefined)?.["type"] === "string";
}

const child = (node: Tree, key: string): Tree => node[key] as Tree;
const list = (node: Tree, key: string): Tree[] => node[key] as Tree[];

/** Looks through nodes that only record where parentheses or a leading `|` stood. */
export function unwrap(node: Tree): Tree {
  for (let inner = node; ;) {
    if (inner.type === "ChainExpression") inner = child(inner, "expression");
    else if (/^TS(?:Union|Intersection)Type$/.test(inner.type) && list(inner, "types").length === 1)
      inner = list(inner, "types")[0] as Tree;
    else return inner;
  }
}

/** The operands of an operator whose grouping does not matter, as in `a && (b && c)`. */
function flattened(node: Tree, operandsOf: (node: Tree) => Tree[]): Fields {
  const operands: Tree[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const inner = unwrap(next);
    if (inner.type !== node.type || inner["operator"] !== node["operator"]) operands.push(inner);
    else for (const operand of operandsOf(inner)) pending.push(operand);
  }
  return { type: node.type, operator: node["operator"], operands };
}

/** In `(a?.b).c` the parentheses end the chain, so `.c` is read even when `a` is missing. */
function link(node: Tree, key: string): Fields {
  let target = child(node, key);
  while (target.type === "TSNonNullExpression") target = child(target, "expression");
  return { ...node, endsChain: target.type === "ChainExpression" && !node["optional"] };
}

/** `a`, `"a"`, `1` and `"1"` are spellings of a name. */
function named(node: Tree, key: string): Fields {
  const name = child(node, key);
  if (node["computed"] || (name.type !== "Identifier" && name.type !== "Literal")) return node;
  return { ...node, [key]: String(name["name"] ?? name["value"]) };
}

function statements(node: Tree, key: string): Fields {
  return { ...node, [key]: list(node, key).filter(({ type }) => type !== "EmptyStatement") };
}

function literal(node: Tree): Fields {
  const regex = node["regex"] as { pattern: string; flags: string } | undefined;
  if (!regex) return { type: node.type, value: node["value"] };
  return { type: node.type, pattern: regex.pattern, flags: regex.flags.split("").sort() };
}

const block = (node: Tree): Fields => statements(node, "body");
const keyed = (node: Tree): Fields => named(node, "key");
const types = (node: Tree): Fields => flattened(node, (inner) => list(inner, "types"));
const element = (node: Tree): Fields => ({
  type: node.type,
  opening: node["openingElement"] ?? null,
  children: jsxChildren(node["children"] as JSXChild[]),
});

const MEANINGS = new Map<string, (node: Tree) => Fields>(
  Object.entries({
    Program: (node) => ({ type: node.type, body: block(node)["body"] }),
    BlockStatement: block,
    StaticBlock: block,
    TSModuleBlock: block,
    SwitchCase: (node) => statements(node, "consequent"),
    Literal: literal,
    TemplateElement: (node) => ({
      type: node.type,
      text: (node["value"] as { raw: string }).raw.replace(/\r\n?/g, "\n"),
    }),
    LogicalExpression: (node) => flattened(node, (inner) => [child(inner, "left"), child(inner, "right")]),
    SequenceExpression: (node) => flattened(node, (inner) => list(inner, "expressions")),
    TSUnionType: types,
    TSIntersectionType: types,
    MemberExpression: (node) => link(node, "object"),
    CallExpression: (node) => link(node, "callee"),
    Property: keyed,
    PropertyDefinition: keyed,
    MethodDefinition: keyed,
    AccessorProperty: keyed,
    ImportAttribute: keyed,
    TSAbstractPropertyDefinition: keyed,
    TSAbstractMethodDefinition: keyed,
    TSAbstractAccessorProperty: keyed,
    TSPropertySignature: keyed,
    TSMethodSignature: keyed,
    TSEnumMember: (node) => named(node, "id"),
    // `module A {}` is an old spelling of `namespace A {}`.
    TSModuleDeclaration: (node) => ({ ...node, kind: node["kind"] === "global" }),
    JSXElement: element,
    JSXFragment: element,
    JSXOpeningElement: (node) => ({ ...node, selfClosing: null }),
    JSXAttribute: (node) => ({ ...node, value: jsxAttributeValue(node as unknown as JSXAttribute) }),
  } satisfies Record<string, (node: Tree) => Fields>),
);

/** A node's fields, with the spellings that mean the same made equal. */
export function meaningOf(node: Tree): Fields {
  return MEANINGS.get(node.type)?.(node) ?? node;
}

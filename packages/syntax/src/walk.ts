import { type Node, visitorKeys } from "oxc-parser";

export interface Visitor {
  /** Return false to skip the node's children, and its `leave`. */
  enter?(node: Node, parent: Node | null): boolean | void;
  leave?(node: Node, parent: Node | null): void;
}

/** The nodes directly under one, in source order. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
  for (const key of visitorKeys[node.type] ?? []) {
    const field = fields[key];
    if (Array.isArray(field)) append(children, field);
    else if (field) children.push(field);
  }
  // The keys give a template's strings before its expressions.
  return isOrdered(children) ? children : children.sort((a, b) => a.start - b.start);
}

function append(children: Node[], items: readonly (Node | null)[]): void {
  for (const item of items) if (item) children.push(item);
}

function isOrdered(nodes: readonly Node[]): boolean {
  let previous = 0;
  for (const { start } of nodes) {
    if (start < previous) return false;
    previous = start;
  }
  return true;
}

/** Visits a tree depth first in source order, without recursion, so that no depth overflows the stack. */
export function walk(root: Node, visitor: Visitor): void {
  const ancestors: Node[] = [];
  // Null marks the end of the innermost ancestor's children.
  const pending: (Node | null)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === null) {
      const finished = ancestors.pop() as Node;
      visitor.leave?.(finished, ancestors.at(-1) ?? null);
    } else if (visitor.enter?.(node, ancestors.at(-1) ?? null) !== false) {
      ancestors.push(node);
      pending.push(null);
      for (const child of childrenOf(node).reverse()) pending.push(child);
    }
  }
}

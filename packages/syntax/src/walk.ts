import { type Node, visitorKeys } from "oxc-parser";

export interface Visitor {
  /** Return false to skip the node's children, and its `leave`. */
  enter?(node: Node, parent: Node | null): boolean | void;
  leave?(node: Node, parent: Node | null): void;
}

/** Last first, and with no list of their own: this is the inner loop of every walk. */
function pushChildren(stack: (Node | null)[], node: Node): void {
  const bottom = stack.length;
  const keys = visitorKeys[node.type] ?? [];
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
  for (let index = keys.length - 1; index >= 0; index--) {
    const field = fields[keys[index] as string];
    if (Array.isArray(field)) pushReversed(stack, field);
    else if (field) stack.push(field);
  }
  // The keys give a template's strings before its expressions.
  if (isDescending(stack as Node[], bottom)) return;
  const children = stack.splice(bottom).reverse() as Node[];
  pushReversed(
    stack,
    children.sort((a, b) => a.start - b.start),
  );
}

function pushReversed(stack: (Node | null)[], items: readonly (Node | null)[]): void {
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index];
    if (item) stack.push(item);
  }
}

function isDescending(nodes: readonly Node[], from: number): boolean {
  for (let index = from + 1; index < nodes.length; index++) {
    if ((nodes[index] as Node).start > (nodes[index - 1] as Node).start) return false;
  }
  return true;
}

/** Visits a tree depth first in source order, without recursion, so that no depth overflows the stack. */
export function walk(root: Node, visitor: Visitor): void {
  const outer: (Node | null)[] = [];
  let parent: Node | null = null;
  // Null marks the end of the parent's children.
  const pending: (Node | null)[] = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node === null) {
      const finished = parent as Node;
      parent = outer.pop() as Node | null;
      visitor.leave?.(finished, parent);
    } else if (visitor.enter?.(node, parent) !== false) {
      outer.push(parent);
      parent = node;
      pending.push(null);
      pushChildren(pending, node);
    }
  }
}

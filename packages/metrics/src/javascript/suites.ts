import type { Node } from "@concord/syntax";

const SUITES = new Set(["describe", "fdescribe", "xdescribe", "suite", "context"]);
const MODIFIERS = new Set(
  "only skip todo each for skipIf runIf concurrent sequential shuffle serial parallel fixme".split(" "),
);

/** Whether a callee is `describe`, `describe.skip`, `describe.each(table)`, `test.describe` or the like. */
export function isSuiteCallee(callee: Node): boolean {
  let node = callee;
  for (;;) {
    if (node.type === "Identifier") return SUITES.has(node.name);
    if (node.type === "CallExpression") node = node.callee;
    else if (node.type === "TaggedTemplateExpression") node = node.tag;
    else if (node.type !== "MemberExpression" || node.property.type !== "Identifier") return false;
    else if (MODIFIERS.has(node.property.name)) node = node.object;
    else return node.property.name === "describe" && isTest(node.object);
  }
}

function isTest(node: Node): boolean {
  return node.type === "Identifier" && node.name === "test";
}

import type { JSXAttribute, JSXChild } from "oxc-parser";

/** As JSX compilers read text: white space around a line break goes, and the lines are joined by a space. */
function rendered(raw: string): string {
  const lines = raw.split(/\r\n?|\n/);
  return lines
    .map((line, index) => (index > 0 ? line.replace(/^[ \t]+/, "") : line))
    .map((line, index) => (index < lines.length - 1 ? line.replace(/(?<![ \t])[ \t]+$/, "") : line))
    .filter((line) => line !== "")
    .join(" ");
}

function textOf(node: JSXChild): string | undefined {
  if (node.type === "JSXText") return rendered(node.raw ?? node.value);
  if (node.type !== "JSXExpressionContainer") return undefined;
  const { expression } = node;
  if (expression.type === "JSXEmptyExpression") return "";
  const value = expression.type === "Literal" ? expression.value : undefined;
  return typeof value === "string" && /^ *$/.test(value) ? value : undefined;
}

/** Text and nodes in turn. `{" "}` is a space, and several spaces are one; a space and none still differ. */
export function jsxChildren(children: readonly JSXChild[]): (string | JSXChild)[] {
  const items: (string | JSXChild)[] = [];
  let run = "";
  for (const node of [...children, null]) {
    const text = node ? textOf(node) : undefined;
    run += text ?? "";
    if (text !== undefined) continue;
    items.push(run.replace(/[ \t]+/g, " "));
    if (node) items.push(node);
    run = "";
  }
  return items;
}

/** Changing an attribute's quotes turns the quotes inside it into entities, or back. */
export function jsxAttributeValue({ value }: JSXAttribute): unknown {
  if (value?.type !== "Literal") return value;
  const text = (value.raw ?? "").slice(1, -1).replaceAll("&quot;", '"').replaceAll("&apos;", "'");
  return { ...value, value: text.replace(/\r\n?/g, "\n") };
}

import { type Node, parse, type Parsed, walk } from "@concord/syntax";
import { CodeLines } from "../code-lines.ts";
import type { Measured, Measurement } from "../measurement.ts";
import { Tally, type Unit } from "../tally.ts";
import { EFFECTS } from "./control-flow.ts";
import { nameAt } from "./names.ts";
import { isSuiteCallee } from "./suites.ts";

export function measureScript(path: string, text: string): Measurement {
  const result = parse(path, text);
  switch (result.status) {
    case "parsed":
      return measureTree(result, text);
    case "invalid": {
      const [{ message, position }] = result.errors;
      return { status: "unreadable", reason: message, line: position && position.line };
    }
    case "too-deep":
      return { status: "unreadable", reason: "It is nested too deeply to parse", line: null };
    case "unsupported":
      return result;
  }
}

function measureTree({ program, comments }: Parsed, text: string): Measured {
  const hashbang = { start: 0, end: /^\uFEFF?#!.*/.exec(text)?.[0].length ?? 0 };
  const tally = new Tally(new CodeLines(text, [hashbang, ...comments]));
  const path: Node[] = [];
  const units: Node[] = [];
  walk(program, {
    enter(node, parent) {
      path.push(node);
      if (!parent) return;
      const kind = unitKind(node, parent);
      if (kind) {
        const start = isMethod(node, parent) ? parent.key.start : node.start;
        tally.open({ kind, name: nameAt(path, path.length - 1, text), start, end: node.end });
        units.push(node);
      }
      if (!isOwnName(node, parent)) tally.words.add(wordOf(node, text));
      EFFECTS.get(node.type)?.enter(tally.scope, node as never, parent);
    },
    leave(node, parent) {
      path.pop();
      EFFECTS.get(node.type)?.leave?.(tally.scope, node as never, parent as Node);
      if (units[units.length - 1] !== node) return;
      units.pop();
      tally.close();
    },
  });
  return tally.result();
}

function unitKind(node: Node, parent: Node): Unit["kind"] | null {
  switch (node.type) {
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return parent.type === "CallExpression" && isSuiteCallee(parent.callee) ? "suite" : "function";
    case "FunctionDeclaration":
    case "StaticBlock":
      return "function";
    default:
      return (parent.type === "PropertyDefinition" || parent.type === "AccessorProperty") &&
        parent.value === node
        ? "initializer"
        : null;
  }
}

/** A method's function node starts at its parameters, which can be a line after its name. */
function isMethod(node: Node, parent: Node): parent is Node & { key: Node } {
  if (parent.type === "Property") return parent.value === node && (parent.method || parent.kind !== "init");
  return parent.type === "MethodDefinition" && parent.value === node;
}

/** Left out of the words, so that a renamed function keeps its fingerprint. */
function isOwnName(node: Node, parent: Node): boolean {
  return (
    (parent.type === "FunctionDeclaration" || parent.type === "FunctionExpression") && parent.id === node
  );
}

/** Names and literals are the operands; every other node is an operator. */
function wordOf(node: Node, text: string): string {
  switch (node.type) {
    case "Identifier":
    case "PrivateIdentifier":
    case "JSXIdentifier":
      return node.name;
    case "Literal":
    case "TemplateElement":
      return text.slice(node.start, node.end);
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression":
    case "UnaryExpression":
    case "UpdateExpression":
      return node.operator;
    default:
      return node.type;
  }
}

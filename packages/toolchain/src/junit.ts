import { createRequire } from "node:module";
import type * as Xml from "fast-xml-parser";
import * as v from "valibot";
import { badReport } from "./report-file.ts";
import type { Evidence, Problem, TestRun } from "./toolchain.ts";

export type TestCounts = Pick<TestRun, "passed" | "failed" | "skipped" | "problems" | "skippedTests">;

interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

const SUITES = new Set(["testsuites", "testsuite"]);
const FAILURES = new Set(["failure", "error"]);
const RETRIES = new Set(["flakyFailure", "flakyError", "rerunFailure", "rerunError"]);
const NOT_RUN = new Set(["skipped", "disabled", "notrun", "ignored"]);

const Nodes = v.array(v.record(v.string(), v.unknown()));
const Text = v.optional(v.string(), "");
const Attributes = v.optional(v.record(v.string(), v.string()), {});

/**
 * Counts the test cases of a JUnit report; the totals in its headers can only add a problem. `isFile` tells
 * the case that node:test invents for a file without tests. Throws a ToolError for anything but whole JUnit XML.
 */
export function readJunit(text: string, isFile: (name: string) => boolean = () => false): TestCounts {
  const suites = suitesIn(parse(text));
  if (suites.length === 0) throw badReport("JUnit", "has no <testsuite> element");
  const cases = suites.flatMap(({ children }) => children.filter(({ tag }) => tag === "testcase"));
  const failed = cases.filter(hasFailed);
  const skipped = cases.filter((test) => !hasFailed(test) && wasSkipped(test));
  const ran = cases.filter((test) => !hasFailed(test) && !wasSkipped(test));
  const phantoms = ran.filter(({ attributes }) => isFile(attributes["name"] ?? ""));
  const flaky = ran.filter(({ children }) => children.some(({ tag }) => RETRIES.has(tag)));
  return {
    passed: ran.length - phantoms.length,
    failed: failed.length,
    skipped: skipped.length,
    skippedTests: skipped.map((test): Evidence => ({ message: titleOf(test) })),
    problems: [
      ...failed.map((test): Problem => ({ cause: "test-failed", message: describeFailure(test) })),
      ...flaky.map((test): Problem => ({ cause: "test-flaky", message: `${titleOf(test)} passed on retry` })),
      ...phantoms.map((test): Problem => ({
        cause: "suite-broken",
        message: `${fileName(test)} ended without running a test`,
      })),
      ...(failed.length === 0 ? suites.filter(admitsFailure).slice(-1).map(brokenSuite) : []),
    ],
  };
}

function parse(text: string): Element[] {
  if (text.trim() === "") throw badReport("JUnit", "is empty");
  // Its 36 modules would slow every start, and few runs read JUnit.
  const { XMLParser, XMLValidator } = createRequire(import.meta.url)("fast-xml-parser") as typeof Xml;
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) throw badReport("JUnit", `is not well-formed XML at line ${verdict.err.line}`);
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    htmlEntities: true,
  });
  try {
    return elementsOf(parser.parse(text));
  } catch {
    throw badReport("JUnit", "is XML that cannot be read");
  }
}

function elementsOf(nodes: unknown): Element[] {
  return v.parse(Nodes, nodes).flatMap(({ ":@": attributes, ...node }) =>
    Object.entries(node)
      .filter(([tag]) => tag !== "#text")
      .map(([tag, inner]) => ({
        tag,
        attributes: v.parse(Attributes, attributes),
        children: elementsOf(inner),
        text: v
          .parse(Nodes, inner)
          .map((child) => v.parse(Text, child["#text"]))
          .join(""),
      })),
  );
}

function suitesIn(elements: readonly Element[]): Element[] {
  return elements
    .filter(({ tag }) => SUITES.has(tag))
    .flatMap((suite) => [suite, ...suitesIn(suite.children)]);
}

function hasFailed({ children, attributes }: Element): boolean {
  return children.some(({ tag }) => FAILURES.has(tag)) || /^(?:fail|error)/i.test(attributes["status"] ?? "");
}

function wasSkipped({ children, attributes }: Element): boolean {
  return children.some(({ tag }) => tag === "skipped") || NOT_RUN.has(attributes["status"] ?? "");
}

function admitsFailure(suite: Element): boolean {
  const { failures, errors } = suite.attributes;
  return Number(failures) > 0 || Number(errors) > 0 || hasFailed(suite);
}

function brokenSuite({ attributes }: Element): Problem {
  const name = attributes["name"] ? `the suite ${attributes["name"]}` : "the report";
  return { cause: "suite-broken", message: `${name} records a failure outside any test` };
}

function fileName({ attributes }: Element): string {
  return (attributes["name"] ?? "").replace(/^.*[\\/]/s, "");
}

function titleOf({ attributes: { classname, name } }: Element): string {
  return (
    [...new Set([classname?.trim(), name?.trim()])].filter(Boolean).join(" > ") || "a test without a name"
  );
}

function describeFailure(test: Element): string {
  const failure = test.children.find(({ tag }) => FAILURES.has(tag));
  const [first] = (failure?.attributes["message"] || failure?.text || "failed").trim().split("\n");
  return `${titleOf(test)}: ${first}`;
}

import { isBuiltin } from "node:module";
import path from "node:path";
import { parse, walk } from "@concord/syntax";
import { describe, expect, test } from "vitest";
import { LIBRARIES, PACKAGES, readJson, sourcesOf } from "./workspace.ts";

const TOOLS = ["eslint", "biome", "oxlint", "prettier", "oxfmt"].map((tool) => `adapters-${tool}`);
const SHARED = ["core", "host", "syntax", "render", "adapters"];
const BELOW_JOBS = [...SHARED, "matcher", "reducer", "probes", "sides"];
const COMPARISONS = [...BELOW_JOBS, "compare-lint", "compare-format"];
const JOBS = [...COMPARISONS, "reduce-finding", "audit"];
const BELOW_LANGUAGES = [...SHARED, "gates", "metrics", "repository", "toolchain"];
const UNDER_NODE = ["core", "host", "syntax", "script-watcher"];
const ALL = LIBRARIES.map(({ name }) => name).filter((name) => !TOOLS.includes(name));

/** The table in docs/architecture.md. */
const MAY_IMPORT = {
  core: [],
  gates: [],
  cli: [],
  host: ["core"],
  syntax: ["core"],
  render: ["core"],
  matcher: ["core"],
  "adapter-kit": ["core", "host"],
  ...Object.fromEntries(TOOLS.map((name) => [name, ["core", "host", "adapter-kit"]])),
  adapters: ["core", "host", "adapter-kit", ...TOOLS],
  reducer: ["core", "syntax"],
  metrics: ["core", "syntax"],
  probes: [...SHARED, "matcher"],
  sides: [...BELOW_JOBS, "adapter-kit"],
  "compare-lint": BELOW_JOBS,
  "compare-format": BELOW_JOBS,
  "reduce-finding": COMPARISONS,
  audit: COMPARISONS,
  migrate: [...JOBS, "adapter-kit"],
  report: [...JOBS, "migrate"],
  compare: [...JOBS, "migrate", "report"],
  repository: ["core", "host"],
  toolchain: BELOW_LANGUAGES,
  "script-watcher": ["core", "host"],
  "node-coverage": UNDER_NODE,
  "test-runners": UNDER_NODE,
  mutator: [...UNDER_NODE, "node-coverage", "test-runners"],
  "language-javascript": [...BELOW_LANGUAGES, ...UNDER_NODE, "node-coverage", "test-runners", "mutator"],
  "language-rust": BELOW_LANGUAGES,
  "ladder-report": BELOW_LANGUAGES,
  "ladder-config": [...BELOW_LANGUAGES, "ladder-report"],
  ladder: [...BELOW_LANGUAGES, "language-javascript", "language-rust", "ladder-report", "ladder-config"],
  concord: ALL,
  mido: ALL,
};

const PURE = ["core", "render", "matcher", "gates"];
const SPEAKING = /^(console\.\w+|process\.(exit|exitCode|argv|stdout|stderr))$/;

function survey({ file, text }) {
  const imports = [];
  const members = [];
  walk(parse(file, text).program, {
    enter(node) {
      if (/^(Import|Export)/.test(node.type) && node.source?.type === "Literal")
        imports.push(node.source.value);
      if (node.type === "TSExternalModuleReference") imports.push(node.expression.value);
      if (node.type === "MemberExpression") members.push(`${node.object.name}.${node.property.name}`);
    },
  });
  return { file, imports, members };
}

/** The nodes that lie on a cycle, or between two. */
function cyclic(edges) {
  const left = edges.filter(
    ([from, to]) =>
      from !== to &&
      edges.some(([a, b]) => b === from && a !== b) &&
      edges.some(([a, b]) => a === to && a !== b),
  );
  return left.length === edges.length ? [...new Set(left.map((edge) => edge.join(" → ")))] : cyclic(left);
}

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

describe.each(PACKAGES)("$name", ({ name, folder, manifest }) => {
  const files = sourcesOf(folder).map(survey);
  const imported = [
    ...new Set(files.flatMap(({ imports }) => imports.filter((specifier) => !specifier.startsWith(".")))),
  ];

  const edges = files.flatMap(({ file, imports }) =>
    imports
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => [file, path.posix.join(file, "..", specifier).replace(/\.cjs$/, ".cts")]),
  );

  test("imports only what lies below it, and declares each import", () => {
    const packages = imported.filter((specifier) => !isBuiltin(specifier)).map(packageOf);
    const declared = Object.keys(manifest.dependencies ?? {});
    const siblings = (names) =>
      names.filter((other) => other.startsWith("@concord/")).map((other) => other.slice("@concord/".length));
    expect(siblings(packages).filter((other) => !MAY_IMPORT[name].includes(other))).toEqual([]);
    expect(packages.filter((other) => !declared.includes(other))).toEqual([]);
    expect(siblings(declared).filter((other) => !siblings(packages).includes(other))).toEqual([]);
    expect(edges.filter(([, to]) => !to.startsWith(`${folder}/src/`))).toEqual([]);
  });

  test("has no cycle between files, type imports included", () => {
    expect(cyclic(edges)).toEqual([]);
  });

  test("has no cycle between folders", () => {
    // The entry point re-exports from every folder, and nothing imports it.
    const inner = edges.filter(([from]) => from !== `${folder}/src/index.ts`);
    expect(cyclic(inner.map((edge) => edge.map((file) => path.posix.dirname(file))))).toEqual([]);
  });

  test("has at most 5,000 lines", () => {
    const written = sourcesOf(folder).filter(({ file }) => !file.includes(".generated."));
    expect(written.flatMap(({ text }) => text.split("\n")).length).toBeLessThanOrEqual(5000);
  });
});

test.each(PURE)("%s is pure", (name) => {
  const imports = sourcesOf(`packages/${name}`).flatMap((source) => survey(source).imports);
  expect(imports.filter((specifier) => isBuiltin(specifier))).toEqual([]);
});

test("no library prints, exits or reads the command line", () => {
  // The CommonJS files are preloaded into a project's own processes, and are no part of the caller's.
  const files = LIBRARIES.flatMap(({ folder }) => sourcesOf(folder))
    .filter(({ file }) => !file.endsWith(".cts"))
    .map(survey);
  const uses = files.flatMap(({ file, members }) => members.map((member) => ({ file, member })));
  expect(uses.filter(({ member }) => SPEAKING.test(member))).toEqual([]);
});

test("the root lists every outside dependency, for an install from git", () => {
  const needed = PACKAGES.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {})).filter(
    ([name]) => !name.startsWith("@concord/"),
  );
  const { "oxc-transform": compiler, ...listed } = readJson("package.json").dependencies;
  expect(compiler).toBeDefined();
  expect(new Set(Object.entries(listed).map(String))).toEqual(new Set(needed.map(String)));
});

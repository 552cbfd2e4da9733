import { isBuiltin } from "node:module";
import path from "node:path";
import { parse, walk } from "@concord/syntax";
import { describe, expect, test } from "vitest";
import { LIBRARIES, PACKAGES, readJson, sourcesOf } from "./workspace.ts";

const TOOLS = ["eslint", "biome", "oxlint", "prettier", "oxfmt"].map((tool) => `adapters-${tool}`);
const BELOW_COMPARE = ["core", "host", "syntax", "render", "adapters", "matcher", "reducer"];
const ALL = LIBRARIES.map(({ name }) => name).filter((name) => !TOOLS.includes(name));

/** The table in docs/architecture.md. */
const MAY_IMPORT = {
  core: [],
  gates: [],
  host: ["core"],
  syntax: ["core"],
  render: ["core"],
  matcher: ["core"],
  ...Object.fromEntries(TOOLS.map((name) => [name, ["core", "host"]])),
  adapters: ["core", "host", ...TOOLS],
  reducer: ["core", "syntax"],
  metrics: ["core", "syntax"],
  compare: BELOW_COMPARE,
  audit: [...BELOW_COMPARE, "compare"],
  ladder: ["core", "host", "syntax", "render", "adapters", "gates", "metrics"],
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
      if (node.type === "MemberExpression") members.push(`${node.object.name}.${node.property.name}`);
    },
  });
  return { file, imports, members };
}

const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];

describe.each(PACKAGES)("$name", ({ name, folder, manifest }) => {
  const files = sourcesOf(folder).map(survey);
  const imported = [
    ...new Set(files.flatMap(({ imports }) => imports.filter((specifier) => !specifier.startsWith(".")))),
  ];

  test("imports only what lies below it, and declares each import", () => {
    const packages = imported.filter((specifier) => !isBuiltin(specifier)).map(packageOf);
    const declared = Object.keys(manifest.dependencies ?? {});
    const siblings = (names) =>
      names.filter((other) => other.startsWith("@concord/")).map((other) => other.slice("@concord/".length));
    expect(siblings(packages).filter((other) => !MAY_IMPORT[name].includes(other))).toEqual([]);
    expect(packages.filter((other) => !declared.includes(other))).toEqual([]);
    expect(siblings(declared).filter((other) => !siblings(packages).includes(other))).toEqual([]);
    const reached = files.flatMap(({ file, imports }) =>
      imports
        .filter((specifier) => specifier.startsWith("."))
        .map((specifier) => path.posix.join(file, "..", specifier)),
    );
    expect(reached.filter((file) => !file.startsWith(`${folder}/src/`))).toEqual([]);
  });
});

test.each(PURE)("%s is pure", (name) => {
  const imports = sourcesOf(`packages/${name}`).flatMap((source) => survey(source).imports);
  expect(imports.filter((specifier) => isBuiltin(specifier))).toEqual([]);
});

test("no library prints, exits or reads the command line", () => {
  const files = LIBRARIES.flatMap(({ folder }) => sourcesOf(folder)).map(survey);
  const uses = files.flatMap(({ file, members }) => members.map((member) => ({ file, member })));
  expect(uses.filter(({ member }) => SPEAKING.test(member))).toEqual([]);
});

test("only the registry of languages imports a language's folder", () => {
  const outside = sourcesOf("packages/ladder")
    .filter(({ file }) => !file.includes("/languages/"))
    .map(survey);
  expect(
    outside
      .filter(({ imports }) => imports.some((specifier) => /languages\/(?!index\.ts)/.test(specifier)))
      .map(({ file }) => file),
  ).toEqual([]);
});

test("the root lists every outside dependency, for an install from git", () => {
  const needed = PACKAGES.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {})).filter(
    ([name]) => !name.startsWith("@concord/"),
  );
  const { "oxc-transform": compiler, ...listed } = readJson("package.json").dependencies;
  expect(compiler).toBeDefined();
  expect(new Set(Object.entries(listed).map(String))).toEqual(new Set(needed.map(String)));
});

import { type Json, listAt, objectAt } from "@concord/core";
import { builtInProbe, type Probe } from "./probe.ts";

const repeat = (times: number, part: (index: number) => string, between = " "): string =>
  Array.from({ length: Math.max(0, times) }, (_, index) => part(index)).join(between);

/** Code of exactly this size, by each rule's own measure. */
const SIZED: Readonly<Record<string, (size: number) => string>> = {
  complexity: (size) =>
    `function brew(tea) { ${repeat(size - 1, (index) => `if (tea === ${index}) { pour(); }`)} }`,
  "max-classes-per-file": (size) => repeat(size, (index) => `class Kettle${index} {}`),
  "max-depth": (size) => `function brew() { ${"if (hot) { ".repeat(size)}pour();${" }".repeat(size)} }`,
  "max-lines": (size) => repeat(size, () => "pour();", "\n"),
  "max-lines-per-function": (size) => `function brew() {\n${repeat(size - 2, () => "  pour();\n", "")}}`,
  "max-nested-callbacks": (size) => `${"wait(() => { ".repeat(size)}pour();${" });".repeat(size)}`,
  "max-params": (size) => `function brew(${repeat(size, (index) => `leaf${index}`, ", ")}) { return 1; }`,
  "max-statements": (size) => `function brew() { ${repeat(size, () => "pour();")} }`,
};
const MAX_SIZE = 2000;

const SYNTAX: Readonly<Record<string, string>> = {
  BreakStatement: "while (hot) { break; }",
  DebuggerStatement: "debugger;",
  ForInStatement: "for (const part in kettle) { rinse(part); }",
  ForOfStatement: "for (const cup of cups) { rinse(cup); }",
  LabeledStatement: "rounds: while (hot) { continue rounds; }",
  SequenceExpression: "pour((boil(), 1));",
  TSEnumDeclaration: "enum Tea { Green }",
  "TSEnumDeclaration[const=true]": "const enum Tea { Green }",
  TSExportAssignment: "export = brew;",
};

/** The strings of a list whose entries may also be objects that hold one under `key`. */
function namesIn(entries: readonly Json[], key: string): string[] {
  return entries
    .flatMap((entry) => [objectAt(entry)[key] ?? entry].flat())
    .filter((name) => typeof name === "string");
}

function restrictedImports(options: readonly Json[]): string[] {
  const [first] = options;
  const paths = [...options, ...listAt(first, "paths")].flatMap((entry) => {
    const [member = "restricted"] = namesIn(listAt(entry, "importNames"), "");
    return namesIn([entry], "name").map(
      (name) => `import { ${member} as forbidden } from ${JSON.stringify(name)};`,
    );
  });
  const groups = namesIn(listAt(first, "patterns"), "group").filter((glob) => !glob.startsWith("!"));
  return [
    ...paths,
    ...groups.map((glob) => `import forbidden from ${JSON.stringify(glob.replace(/\*+/g, "any"))};`),
  ];
}

const FORBIDDEN: Readonly<Record<string, (options: readonly Json[]) => string[]>> = {
  "jsx-a11y/anchor-ambiguous-text": ([first]) =>
    namesIn(listAt(first, "words"), "").map((words) => `show(<a href="/menu">${words}</a>);`),
  "react/forbid-component-props": ([first]) =>
    namesIn(listAt(first, "forbid"), "propName").map((name) => `show(<Menu ${name}="tea" />);`),
  "react/forbid-dom-props": ([first]) =>
    namesIn(listAt(first, "forbid"), "propName").map((name) => `show(<p ${name}="tea" />);`),
  "react/forbid-elements": ([first]) =>
    namesIn(listAt(first, "forbid"), "element").map((name) => `show(<${name} />);`),
  "id-denylist": (options) => namesIn(options, "").map((name) => `const ${name} = 1;`),
  "no-restricted-exports": ([first]) =>
    namesIn(listAt(first, "restrictedNamedExports"), "").map(
      (name) => `const passed = 1;\nexport { passed as ${name} };`,
    ),
  "no-restricted-globals": (options) =>
    namesIn([...options, ...listAt(options[0], "globals")], "name").map((name) => `pour(${name});`),
  "no-restricted-imports": restrictedImports,
  "no-restricted-properties": (options) =>
    options.map(
      (entry) =>
        `pour(${namesIn([entry], "object")[0] ?? "kettle"}.${namesIn([entry], "property")[0] ?? "lid"});`,
    ),
  "no-restricted-syntax": (options) =>
    namesIn(options, "selector").flatMap((selector) => SYNTAX[selector] ?? []),
  "no-restricted-types": ([first]) =>
    Object.keys(objectAt(first, "types")).map((name) => `let cup: ${name};`),
  "no-warning-comments": ([first]) =>
    namesIn(listAt(first, "terms"), "").map((term) => `// ${term} later\npour();`),
};
const MAX_NAMES = 3;

/** Markup in a file of a type that the rule does not list. */
function misplacedMarkup([first]: readonly Json[]): Probe[] {
  const listed = namesIn(listAt(first, "extensions"), "");
  const extensions = [".js", ".tsx"].filter((extension) => !listed.includes(extension));
  return extensions.length === 0 ? [] : [{ ...builtInProbe("show(<p />);", true), extensions }];
}

/** For a limit, code just past it and code just within it. For a list of what is forbidden, its first few entries. */
export function probesFromOptions(id: string, options: readonly Json[]): Probe[] {
  if (id === "react/jsx-filename-extension") return misplacedMarkup(options);
  const name = id.replace("@typescript-eslint/", "");
  const { max, maximum } = objectAt(options[0]);
  const limit = [options[0], max, maximum].find((value) => typeof value === "number");
  const sized = SIZED[name];
  if (sized && limit !== undefined && limit < MAX_SIZE)
    return [limit + 1, limit].map((size) => builtInProbe(sized(size), /file|lines$/.test(name)));
  const texts = FORBIDDEN[name]?.(options).slice(0, MAX_NAMES) ?? [];
  return texts.map((text) => builtInProbe(text, false)).filter(({ extensions }) => extensions.length > 0);
}

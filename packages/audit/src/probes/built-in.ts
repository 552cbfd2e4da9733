import { COMMON } from "./common.ts";
import { JSX_A11Y } from "./jsx-a11y.ts";
import { IMPORT, PROMISE, TEST_RUNNER } from "./modules.ts";
import { builtInProbe, type Probe, type ProbeTable } from "./probe.ts";
import { NEXT, REACT, REACT_HOOKS } from "./react.ts";
import { RECOMMENDED } from "./recommended.ts";
import { TYPE_AWARE, TYPESCRIPT } from "./typescript.ts";

/** The tool whose rule ids name the built-in probes. Other tools reach them through the rule catalogue. */
export const PROBE_TOOL = "eslint";

const TABLES: readonly (readonly [prefix: string, ProbeTable])[] = [
  ["", RECOMMENDED],
  ["", COMMON],
  ["@typescript-eslint/", TYPESCRIPT],
  ["@typescript-eslint/", TYPE_AWARE],
  ["react/", REACT],
  ["react-hooks/", REACT_HOOKS],
  ["@next/next/", NEXT],
  ["jsx-a11y/", JSX_A11Y],
  ["import/", IMPORT],
  ["promise/", PROMISE],
  ["jest/", TEST_RUNNER],
  ["vitest/", TEST_RUNNER],
];

/** Rules that look at the start of the file, at its top level, or at the whole of it. */
const NEED_OWN_FILE = new Set([
  "max-classes-per-file",
  "@typescript-eslint/triple-slash-reference",
  "@next/next/no-async-client-component",
  "import/no-amd",
  "import/no-commonjs",
  "import/order",
  "import/prefer-default-export",
]);

const SNIPPETS = new Map(
  TABLES.flatMap(([prefix, table]) =>
    Object.entries(table).map(([name, snippets]) => [prefix + name, [snippets].flat()] as const),
  ),
);

export const PROBED_RULES: readonly string[] = [...SNIPPETS.keys()];

export function builtInProbes(id: string): Probe[] {
  return (SNIPPETS.get(id) ?? []).map((snippet) => builtInProbe(snippet, NEED_OWN_FILE.has(id)));
}

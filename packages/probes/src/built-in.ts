import { groupBy } from "@concord/core";
import { builtInProbe, componentProbe, type Probe } from "./probe.ts";
import { BEHAVIOURS, OTHERS } from "./tables/behaviours.ts";
import { COMMON } from "./tables/common.ts";
import { SVELTE, VUE } from "./tables/components.ts";
import { JSX_A11Y } from "./tables/jsx-a11y.ts";
import { IMPORT, PROMISE, TEST_RUNNER } from "./tables/modules.ts";
import { NEXT, REACT, REACT_HOOKS } from "./tables/react.ts";
import { RECOMMENDED } from "./tables/recommended.ts";
import { REGEXP } from "./tables/regexp.ts";
import { JSDOC, PERFECTIONIST } from "./tables/sorting-and-docs.ts";
import type { ProbeTable } from "./tables/table.ts";
import { MORE_TEST_RUNNER, TESTING_PLUGINS } from "./tables/testing.ts";
import { TYPE_AWARE, TYPESCRIPT } from "./tables/typescript.ts";
import { UNICORN } from "./tables/unicorn.ts";
import { VUE_TEMPLATES } from "./tables/vue-templates.ts";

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
  ["jest/", MORE_TEST_RUNNER],
  ["vitest/", MORE_TEST_RUNNER],
  ["unicorn/", UNICORN],
  ["regexp/", REGEXP],
  ["perfectionist/", PERFECTIONIST],
  ["jsdoc/", JSDOC],
  ["vue/", VUE],
  ["vue/", VUE_TEMPLATES],
  ["svelte/", SVELTE],
  ["", TESTING_PLUGINS],
  ["", OTHERS],
  ["", BEHAVIOURS],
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
  "import/no-self-import",
  "perfectionist/sort-exports",
  "perfectionist/sort-imports",
  "react/no-multi-comp",
  "react-refresh/only-export-components",
  "sort-imports",
  "unicorn/prefer-top-level-await",
  "jest/no-export",
]);

const [NEXT_DOCUMENT, NEXT_PAGE] = [/(?:^|\/)pages\/_document\./, /(?:^|\/)pages\/(?!_|api\/)/];

const PATHS: Readonly<Record<string, RegExp>> = {
  "@next/next/no-head-import-in-document": NEXT_DOCUMENT,
  "@next/next/no-styled-jsx-in-document": NEXT_DOCUMENT,
  "@next/next/no-page-custom-font": NEXT_PAGE,
  "@next/next/no-typos": NEXT_PAGE,
};

const SNIPPETS = groupBy(
  TABLES.flatMap(([prefix, table]) =>
    Object.entries(table).flatMap(([name, snippets]) =>
      [snippets].flat().map((text) => ({ id: prefix + name, text })),
    ),
  ),
  ({ id }) => id,
);

export const PROBED_RULES: readonly string[] = [...SNIPPETS.keys()];

export const isTestRule = (id: string): boolean => /^(?:jest|vitest|jest-dom|testing-library)\//.test(id);

export function builtInProbes(id: string): Probe[] {
  const component = /^(vue|svelte)\//.exec(id)?.[1];
  return (SNIPPETS.get(id) ?? []).map(({ text }) =>
    component === undefined
      ? {
          ...builtInProbe(text, NEED_OWN_FILE.has(id)),
          ...(isTestRule(id) && { inTest: true }),
          ...(PATHS[id] && { at: PATHS[id] }),
        }
      : componentProbe(text, `.${component}`),
  );
}

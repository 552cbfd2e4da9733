import type { ProbeTable } from "./table.ts";

/** Further probes, by whole id, for the separate behaviours of rules whose counterparts are known to differ. */
export const BEHAVIOURS: ProbeTable = {
  "no-labels": "rows: for (const row of rows) { for (const cup of row) { if (cup) { continue rows; } } }",
  "no-shadow-restricted-names": "function brew(globalThis) { return globalThis; }",
  "no-cond-assign": [
    "let level;\nwhile ((level = measure())) { pour(level); }",
    "let level;\npour((level = measure()) ? 1 : 2);",
    "let level;\nfor (; level = measure(); ) { pour(level); }",
  ],
  "no-else-return":
    "function brew(hot, warm) { if (hot) { return 1; } else if (warm) { return 2; } return 3; }",
  "no-new-object": "const cup = new Object;",
  "no-new-symbol": "const cup = new Symbol();",
  "no-new-func": 'pour(Function("return 1"));',
  "no-throw-literal": ["function brew() { throw undefined; }", "function brew() { throw { cold: true }; }"],
  "no-useless-return": "function brew() { if (hot) { pour(); return; } }",
  "no-multi-assign": "let water;\nconst tea = water = 1;",
  "no-unused-private-class-members": "class Kettle { #boil() { return 1; } }",
  "no-unused-vars": [
    "export function withSpareError() {\n  try { boil(); } catch (spare) { wait(); }\n}",
    "export function withUnderscore() {\n  const _spare = 1;\n}",
    "export function withEarlySpare(spare, used) { return used; }",
  ],
  "no-undef": "pour(neverDeclaredEither);",
  "no-empty": "try { boil(); } catch {}",
  "no-constant-condition": "pour(1 ? tea : water);",
  "prefer-const": "let { lid, spout } = kettle;\npour(lid, spout);",
  "prefer-arrow-callback": "wait(function named() { return 1; });",
  "sort-imports": 'import zinc from "zinc-first";\nimport amber from "amber-second";',
  "import/order": [
    'import zebra from "zebra-leaf";\nimport apple from "apple-leaf";',
    'import parent from "../parent.js";\nimport outside from "outside-leaf";',
  ],
  "import/export": "export default 1;\nexport default 2;",
  "react/jsx-no-undef": "pour(<neverDeclared.Cup />);",
  "react/jsx-no-target-blank": 'pour(<a href={link} target="_blank">tea</a>);',
  "@typescript-eslint/ban-ts-comment": "// @ts-expect-error\npour();",
  "@typescript-eslint/no-empty-object-type": "interface EmptyKettle {}",
  "@typescript-eslint/no-this-alias":
    "function brew() { let kettle; kettle = this; return kettle as unknown; }",
  "@typescript-eslint/no-unsafe-function-type": "function brew(step: Function) { return step; }",
  "@typescript-eslint/no-wrapper-object-types": "let level: Number;",
  "@typescript-eslint/no-unused-expressions": "(hot as boolean) && pour();",
  "jest/no-focused-tests":
    'describe.only("is focused", () => { test("pours", () => { expect(tea).toBe(1); }); });',
  "jest/no-disabled-tests":
    'describe.skip("is skipped", () => { test("pours", () => { expect(tea).toBe(1); }); });',
  "vitest/no-focused-tests":
    'describe.only("is focused", () => { test("pours", () => { expect(tea).toBe(1); }); });',
  "vitest/no-disabled-tests":
    'describe.skip("is skipped", () => { test("pours", () => { expect(tea).toBe(1); }); });',
};

/** By whole id. `$SELF` is the file that the probe stands in for, which a rule that reads an imported file can find. */
export const OTHERS: ProbeTable = {
  "capitalized-comments": "// lower case\npour();",
  "func-name-matching": "const brew = function steep() { return 1; };",
  "id-length": "const x = 1;",
  "init-declarations": "function brew() { let cup; cup = 1; return cup; }",
  "no-buffer-constructor": "pour(new Buffer(5));",
  "no-inline-comments": "pour(); // beside",
  "no-invalid-this": 'function brew() { "use strict"; return this.level; }',
  "no-ternary": "pour(hot ? 1 : 2);",
  "sort-vars": "var water, tea;",
  "import/no-self-import": 'import "./$SELF";',
  "import/extensions": ['import bare from "./without-extension";', 'import full from "./with-extension.js";'],
  "prettier/prettier": "pour(  1,2  )",
  "github/a11y-aria-label-is-well-formatted": 'pour(<button aria-label="green-tea" />);',
  "github/a11y-no-title-attribute": 'pour(<p title="tea">tea</p>);',
  "github/a11y-no-visually-hidden-interactive-element": 'pour(<button className="sr-only">tea</button>);',
  "github/a11y-role-supports-aria-props": 'pour(<a href="/" aria-checked />);',
  "github/a11y-svg-has-accessible-name": "pour(<svg><circle /></svg>);",
  "@next/next/no-before-interactive-script-outside-document":
    'import Script from "next/script";\nexport default function Page() { return <Script src="/tea.js" strategy="beforeInteractive" />; }',
  "n/handle-callback-err": [
    "wait(function (err, tea) { pour(tea); });",
    "wait(function (error, tea) { pour(tea); });",
  ],
  "n/no-callback-literal": 'function brew(callback) { callback("cold"); }',
  "n/no-deprecated-api": 'pour(require("url").parse(link), new Buffer(5));',
  "n/no-exports-assign": "exports = { cups: 1 };",
  "n/no-new-require": 'pour(new require("kettle"));',
  "n/no-path-concat": 'pour(__dirname + "/menu.txt");',
  "n/no-process-env": "pour(process.env.TEA);",
  "n/no-process-exit": "process.exit(1);",
  "n/no-sync": "pour(files.readFileSync(menu));",
  "n/prefer-node-protocol": 'import plainOs from "os";',
  "promise/avoid-new": "pour(new Promise((resolve) => { wait(resolve); }));",
  "promise/no-return-in-finally": "boil().finally(() => { return 1; });",
  "promise/prefer-await-to-then": "function brew() { return boil().then(pour); }",
  "react/no-multi-comp": "function Cup() { return <p />; }\nfunction Pot() { return <p />; }",
  "react/no-this-in-sfc": "function Cup() { return <p>{this.props.tea}</p>; }",
  "react/no-namespace": "pour(<tea:cup />);",
  "react/jsx-handler-names": "pour(<Cup onPour={this.pouring} />);",
  "react-refresh/only-export-components": "export const Cup = () => <p />;\nexport const pourCup = () => 1;",
  "unused-imports/no-unused-imports": 'import { spareImport } from "spare-import";',
  "unused-imports/no-unused-vars": "export function withSpareVariable() {\n  const spare = 1;\n}",
  "@tanstack/query/stable-query-client":
    'import { QueryClient } from "@tanstack/react-query";\nexport function WithClient() { const client = new QueryClient(); return <p>{String(client)}</p>; }',
  "@typescript-eslint/no-unnecessary-type-arguments":
    "function brew<Tea = string>(tea?: Tea) { return tea; }\nbrew<string>();",
  "@typescript-eslint/no-unnecessary-type-parameters": "function brew<Tea>(tea: Tea): void { pour(tea); }",
  "@typescript-eslint/no-unnecessary-type-conversion": 'const label: string = "tea";\npour(String(label));',
  "@typescript-eslint/no-meaningless-void-operator": "const boil = (): void => {};\nvoid boil();",
  "@typescript-eslint/no-mixed-enums": 'enum Tea { Green, Black = "black" }',
  "@typescript-eslint/non-nullable-type-assertion-style":
    "function brew(label: string | undefined) { return label as string; }",
  "@typescript-eslint/prefer-find":
    "function brew(cups: number[]) { return cups.filter((cup) => cup > 1)[0]; }",
  "@typescript-eslint/prefer-reduce-type-parameter":
    "function brew(cups: number[]) { return cups.reduce((all, cup) => [...all, cup], [] as number[]); }",
  "@typescript-eslint/prefer-regexp-exec": "function brew(label: string) { return label.match(/tea/); }",
  "@typescript-eslint/prefer-return-this-type": "class Kettle { boil(): Kettle { return this; } }",
  "@typescript-eslint/related-getter-setter-pairs":
    "interface Kettle { get level(): string; set level(next: number); }",
  "@typescript-eslint/use-unknown-in-catch-callback-variable":
    "Promise.resolve(1).catch((fault: Error) => fault);",
  "jsdoc/check-access": "/**\n * @access nobody\n */\nfunction brew() { return 1; }",
  "jsdoc/check-param-names": "/**\n * @param other Wrong.\n */\nfunction brew(tea) { return tea; }",
  "jsdoc/check-property-names": "/**\n * @typedef Kettle\n * @property lid\n * @property lid\n */\npour();",
  "jsdoc/check-tag-names": "/**\n * @nonsense\n */\nfunction brew() { return 1; }",
  "jsdoc/empty-tags": "/**\n * @abstract with text\n */\nfunction brew() { return 1; }",
  "jsdoc/implements-on-classes": "/**\n * @implements {Kettle}\n */\nfunction brew() { return 1; }",
  "jsdoc/no-defaults": "/**\n * @param {number} [cups=1] Cups.\n */\nfunction brew(cups) { return cups; }",
  "jsdoc/require-param": "/**\n * Brews.\n */\nfunction brew(tea) { pour(tea); }",
  "jsdoc/require-param-description": "/**\n * @param tea\n */\nfunction brew(tea) { pour(tea); }",
  "jsdoc/require-param-name": "/**\n * @param {string}\n */\nfunction brew(tea) { pour(tea); }",
  "jsdoc/require-property": "/**\n * @typedef {Object} Kettle\n */\npour();",
  "jsdoc/require-property-description":
    "/**\n * @typedef {Object} Kettle\n * @property {number} lid\n */\npour();",
  "jsdoc/require-property-name": "/**\n * @typedef {Object} Kettle\n * @property {number}\n */\npour();",
  "jsdoc/require-returns": "/**\n * Brews.\n */\nfunction brew() { return 1; }",
  "jsdoc/require-returns-description": "/**\n * @returns {number}\n */\nfunction brew() { return 1; }",
  "jsdoc/require-yields": "/**\n * Brews.\n */\nfunction* brew() { yield 1; }",
};

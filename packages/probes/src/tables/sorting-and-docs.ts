import type { ProbeTable } from "./table.ts";

export const PERFECTIONIST: ProbeTable = {
  "sort-array-includes": 'pour(["water", "tea"].includes(drink));',
  "sort-classes": "class Kettle { pour() {} boil() {} }",
  "sort-enums": 'enum Drink { Water = "w", Tea = "t" }',
  "sort-exports": 'export * from "water";\nexport * from "tea";',
  "sort-heritage-clauses": "interface Kettle extends Warm, Full {}",
  "sort-imports": 'import water from "water";\nimport tea from "tea";',
  "sort-interfaces": "interface Kettle { water: number; lid: boolean }",
  "sort-intersection-types": "type Kettle = Warm & Full;",
  "sort-jsx-props": "pour(<Kettle warm full />);",
  "sort-maps": 'pour(new Map([["water", 1], ["tea", 2]]));',
  "sort-named-exports": 'export { warm, full } from "kettle";',
  "sort-named-imports": 'import { warm, full } from "kettle";',
  "sort-object-types": "type Kettle = { water: number; lid: boolean };",
  "sort-objects": "pour({ water: 1, tea: 2 });",
  "sort-sets": 'pour(new Set(["water", "tea"]));',
  "sort-switch-case": 'switch (drink) { case "water": boil(); break; case "tea": pour(); break; }',
  "sort-union-types": 'type Drink = "water" | "tea";',
  "sort-variable-declarations": "const water = 1, tea = 2;",
};

const documented = (...lines: string[]): string =>
  `/**\n${lines.map((line) => ` * ${line}\n`).join("")} */\nfunction brew(tea) { pour(tea); }`;

export const JSDOC: ProbeTable = {
  "check-access": documented("@access secret"),
  "check-param-names": documented("@param leaf"),
  "check-property-names": documented("@typedef Cup", "@property size", "@property size"),
  "check-syntax": documented("@param {string=} tea"),
  "check-tag-names": documented("@steeped"),
  "check-types": documented("@param {String} tea"),
  "check-values": documented("@version warm"),
  "empty-tags": documented("@async slowly"),
  "implements-on-classes": documented("@implements {Kettle}"),
  "no-blank-blocks": "/** */\nfunction brew() { pour(); }",
  "no-defaults": documented("@param {number} [tea=1]"),
  "no-multi-asterisks": documented("* Brews."),
  "no-types": documented("@param {string} tea"),
  "no-undefined-types": documented("@param {Unheard} tea"),
  "require-param": documented("Brews."),
  "require-param-description": documented("@param tea"),
  "require-property": documented("@typedef {object} Cup"),
  "require-returns-check": documented("@returns {number} The cups."),
  "require-returns-description": documented("@returns {number}"),
  "require-yields-check": documented("@yields {number} A cup."),
  "tag-lines": documented("@param tea", "", "@see steep"),
  "valid-types": documented("@param {Array<string} tea"),
};

import type { ProbeTable } from "./table.ts";

/** eslint-plugin-import, without the rules that need a second file. */
export const IMPORT: ProbeTable = {
  "consistent-type-specifier-style": [
    'import { type Inline } from "inline";',
    'import type { Whole } from "whole";',
  ],
  export: "const tea = 1;\nexport { tea };\nexport { tea };",
  "exports-last": "export const exportedEarly = 1;\npour();",
  first: 'pour();\nimport lateImport from "late-import";',
  "newline-after-import": 'import crowdedImport from "crowded-import";\npour(crowdedImport);',
  "no-absolute-path": 'import fromRoot from "/kitchen/kettle.js";',
  "no-amd": 'define(["kettle"], brew);',
  "no-anonymous-default-export": "export default () => 1;",
  "no-commonjs": "module.exports = { cups: 1 };",
  "no-default-export": "export default function brewByDefault() { return 1; }",
  "no-duplicates": 'import { greenLeaf } from "two-leaves";\nimport { blackLeaf } from "two-leaves";',
  "no-dynamic-require": "pour(require(pick()));",
  "no-empty-named-blocks": 'import {} from "empty-block";',
  "no-mutable-exports": "export let mutableExport = 1;",
  "no-named-default": 'import { default as namedDefault } from "named-default";',
  "no-namespace": 'import * as wholeShelf from "whole-shelf";',
  "no-nodejs-modules": 'import nodeOs from "node:os";',
  "no-unassigned-import": 'import "unassigned-import";',
  "no-unresolved": 'import absentFile from "./no-such-file-anywhere.js";',
  "no-useless-path-segments": 'import detour from "./../shelf/../kettle.js";',
  "no-webpack-loader-syntax": 'import loaded from "raw-loader!menu";',
  order: 'import sibling from "./sibling.js";\nimport builtIn from "node:path";',
  "prefer-default-export": "export const onlyExport = 1;",
};

export const PROMISE: ProbeTable = {
  "no-callback-in-promise": "boil().then(() => { callback(); });",
  "no-multiple-resolved": "new Promise((resolve, reject) => { if (cold) { reject(cold); } resolve(1); });",
  "no-promise-in-callback": "boil((err) => { steep().then(pour); });",
  "always-return": "boil().then((water) => { pour(water); }).then(serve);",
  "catch-or-return": "boil().then(pour);",
  "no-nesting": "boil().then(() => steep().then(pour));",
  "no-new-statics": "pour(new Promise.resolve(1));",
  "no-return-wrap": "boil().then(() => { return Promise.resolve(1); });",
  "param-names": "pour(new Promise((done, fail) => wait(done, fail)));",
  "valid-params": "pour(Promise.resolve(1, 2));",
};

/** The rules that eslint-plugin-jest and Vitest's plugin share. */
export const TEST_RUNNER: ProbeTable = {
  "expect-expect": 'test("asserts nothing", () => { pour(); });',
  "no-commented-out-tests": '// test("is commented out", () => {});\npour();',
  "no-conditional-expect": 'test("may assert", () => { if (hot) { expect(tea).toBe(1); } });',
  "no-conditional-in-test": 'test("branches", () => { if (hot) { pour(); } expect(tea).toBe(1); });',
  "no-disabled-tests": 'test.skip("is skipped", () => { expect(tea).toBe(1); });',
  "no-duplicate-hooks":
    'describe("hooks", () => { beforeEach(() => { boil(); }); beforeEach(() => { pour(); }); });',
  "no-focused-tests": 'test.only("is focused", () => { expect(tea).toBe(1); });',
  "no-identical-title":
    'describe("twins", () => { test("pours", () => { expect(1).toBe(1); }); test("pours", () => { expect(2).toBe(2); }); });',
  "no-interpolation-in-snapshots":
    'test("interpolates", () => { expect(tea).toMatchInlineSnapshot(`${tea}`); });',
  "no-mocks-import": 'import mockKettle from "./__mocks__/kettle.js";',
  "no-standalone-expect": 'describe("loose", () => { expect(tea).toBe(1); });',
  "prefer-strict-equal": 'test("is lax", () => { expect(tea).toEqual({ cups: 1 }); });',
  "prefer-to-be": 'test("equals", () => { expect(tea).toEqual(1); });',
  "require-to-throw-message": 'test("throws", () => { expect(boil).toThrow(); });',
  "valid-describe-callback": 'describe("takes a parameter", (done) => { wait(done); });',
  "valid-expect": 'test("has no matcher", () => { expect(tea); });',
  "valid-expect-in-promise": 'test("floats", () => { boil().then((tea) => { expect(tea).toBe(1); }); });',
  "valid-title": 'test("", () => { expect(tea).toBe(1); });',
};

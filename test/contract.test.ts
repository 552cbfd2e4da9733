import { readdirSync } from "node:fs";
import { repositoryPath } from "@concord/testing";
import { expect, test } from "vitest";
import { jsonSchemas } from "../scripts/schemas.ts";
import { readJson } from "./workspace.ts";

/** The values that docs/libraries.md shows. Every other export is internal. */
const DOCUMENTED = {
  adapters: ["listFiles", "openFormatter", "openLinter", "ToolError", "UsageError"],
  ladder: ["diagnose", "initConfig", "listTargets", "renderRun", "runLadder", "verify"],
  compare: [
    "bisect",
    "compareFormat",
    "compareLint",
    "plan",
    "record",
    "reduceFile",
    ...["Bisect", "Format", "Lint", "Plan", "Record", "Reduce"].map((job) => `${job}ReportSchema`),
  ],
  audit: ["audit"],
  migrate: ["migrate"],
  matcher: ["matchFile", "RuleMap"],
  reducer: ["reduce"],
  metrics: ["measureFile"],
};

test.each(Object.entries(DOCUMENTED))("@concord/%s exports what the manual shows", async (name, names) => {
  const exported = Object.keys(await import(`../packages/${name}/src/index.ts`));
  expect(exported).toEqual(expect.arrayContaining(names));
});

test('the JSON Schemas are those of the code; "npm run schemas" writes them', () => {
  const written = readdirSync(repositoryPath("docs/schemas")).map((file) => [
    file,
    readJson("docs/schemas", file),
  ]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(jsonSchemas()));
});

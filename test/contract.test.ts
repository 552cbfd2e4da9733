import { readdirSync } from "node:fs";
import { parse } from "@concord/syntax";
import { repositoryPath } from "@concord/testing";
import { expect, test } from "vitest";
import { jsonSchemas } from "../scripts/schemas.ts";
import { LIBRARIES, readJson, sourcesOf } from "./workspace.ts";

function exportsOf(sources, file) {
  const { body } = parse(file, sources.find((source) => source.file === file).text).program;
  return body.flatMap((node) => {
    if (node.type === "ExportAllDeclaration") {
      return node.exported?.name ?? exportsOf(sources, file.replace(/[^/]+$/, node.source.value.slice(2)));
    }
    if (node.type !== "ExportNamedDeclaration") return [];
    const declared = node.declaration?.declarations ?? [node.declaration ?? []].flat();
    return [...node.specifiers.map(({ exported }) => exported.name), ...declared.map(({ id }) => id.name)];
  });
}

// A name may be added to this list. One that was released is never taken off it.
test("each library exports the names that it means to keep, types included", async () => {
  const lines = LIBRARIES.flatMap(({ name, folder }) =>
    exportsOf(sourcesOf(folder), `${folder}/src/index.ts`)
      .toSorted()
      .map((exported) => `@concord/${name} ${exported}\n`),
  );
  await expect(lines.join("")).toMatchFileSnapshot("exports.txt");
});

test('the JSON Schemas are those of the code; "npm run schemas" writes them', () => {
  const written = readdirSync(repositoryPath("docs/schemas")).map((file) => [
    file,
    readJson("docs/schemas", file),
  ]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(jsonSchemas()));
});

import { groupBy } from "./collections.ts";
import { isJsonObject, type Json, type JsonObject, listAt, objectAt } from "./json.ts";
import type { RuleDescription } from "./linter.ts";

/** A schema and every schema that it may stand for, through references and unions. */
function alternatives(schema: unknown, root: unknown, seen = new Set<unknown>()): JsonObject[] {
  if (!isJsonObject(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const reference = schema["$ref"];
  const target = typeof reference === "string" ? [objectAt(root, ...reference.split("/").slice(1))] : [];
  const members = ["anyOf", "oneOf", "allOf"].flatMap((union) => listAt(schema, union));
  return [schema, ...[...target, ...members].flatMap((member) => alternatives(member, root, seen))];
}

function typesOf(schema: unknown, root: unknown): string[] {
  const types = alternatives(schema, root).flatMap(({ type }) => type ?? []);
  return types.flatMap((type) => (typeof type === "string" ? type.replace("integer", "number") : []));
}

function wordsOf(schemas: readonly JsonObject[]): string[] {
  const listed = schemas.flatMap((schema) => [...listAt(schema, "enum"), schema["const"]]);
  return [...new Set(listed.filter((value) => typeof value === "string"))];
}

function fillerFor(schemas: readonly JsonObject[]): Json {
  return schemas.flatMap((schema) => listAt(schema, "enum"))[0] ?? {};
}

/**
 * Reads a rule's options from the JSON Schema of its options array, as all three linters publish one.
 * `root` is what references start from, and `skip` the number of leading items that are not options.
 */
export function describeOptions(schema: unknown, root: unknown, skip = 0): Omit<RuleDescription, "rule"> {
  const items = alternatives(schema, root).flatMap((array) =>
    [array["items"] ?? []]
      .flat()
      .slice(skip)
      .map((item, index) => ({ index, schemas: alternatives(item, root) })),
  );
  const places = [...groupBy(items, ({ index }) => index).values()].map((place) =>
    place.flatMap(({ schemas }) => schemas),
  );
  const options = places.flatMap((schemas, index) => {
    const properties = schemas.flatMap((object) => Object.entries(objectAt(object, "properties")));
    return [...groupBy(properties, ([name]) => name)].map(([name, declared]) => {
      const types = [...new Set(declared.flatMap(([, property]) => typesOf(property, root)))];
      const [usual] = declared.flatMap(([, property]) =>
        Object.entries(objectAt(property)).filter(([key]) => key === "default"),
      );
      const choices = wordsOf(declared.flatMap(([, property]) => alternatives(property, root)));
      return {
        name,
        index,
        boolean: types.includes("boolean"),
        types,
        ...(usual ? { default: usual[1] } : {}),
        ...(choices.length > 0 ? { choices } : {}),
      };
    });
  });
  return { options, fillers: places.map(fillerFor), choices: places.map(wordsOf) };
}

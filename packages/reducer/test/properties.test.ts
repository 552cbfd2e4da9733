import { type Node, parse, walk } from "@concord/syntax";
import fc from "fast-check";
import { expect, it } from "vitest";
import { reduce } from "../src/index.ts";
import "./support.ts";

const name = fc.constantFrom("a", "b", "c", "alpha", "beta");

const { program } = fc.letrec<{ expression: string; statement: string; program: string }>((tie) => {
  const [expression, statement] = [tie("expression"), tie("statement")];
  const list = fc.array(expression, { maxLength: 3 }).map((items) => items.join(", "));
  const body = fc.array(statement, { maxLength: 3 }).map((items) => items.join("\n"));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(name, fc.constantFrom("1", "'text'", "`t`")),
      fc.tuple(name, list).map(([callee, args]) => `${callee}(${args})`),
      list.map((items) => `[${items}]`),
      fc.tuple(expression, expression).map(([left, right]) => `(${left} + ${right})`),
      fc.tuple(name, expression).map(([key, value]) => `({ ${key}: ${value} })`),
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      expression.map((value) => `${value};`),
      fc.tuple(name, expression).map(([id, value]) => `var ${id}: T = ${value}; // note`),
      fc.tuple(expression, body, body).map(([test, yes, no]) => `if (${test}) {\n${yes}\n} else {\n${no}\n}`),
      body.map((inner) => `(function () {\n${inner}\n});`),
    ),
    program: fc.array(statement, { minLength: 1, maxLength: 4 }).map((items) => items.join("\n")),
  };
});

/** A text with a predicate that holds for it: some of its tokens stay, in order, and sometimes its length's parity. */
const problem = fc
  .tuple(program, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([text, picks, isErratic]) => {
    const tokens = text.match(/\w+|\S/g)!;
    const wanted = [...new Set(picks.map((pick) => pick % tokens.length))]
      .sort((a, b) => a - b)
      .map((index) => tokens[index]!);
    const holds = (smaller: string) =>
      wanted.reduce(
        (from, token) => (from < 0 || !smaller.includes(token, from) ? -1 : smaller.indexOf(token, from) + 1),
        0,
      ) >= 0 &&
      (!isErratic || smaller.length % 2 === text.length % 2);
    return { text, holds };
  });

const parsed = (text: string) =>
  parse("a.ts", text, { preserveParens: true, semanticErrors: true, sourceType: "module" });

async function run({ text, holds }: { text: string; holds: (text: string) => boolean }, path = "a.ts") {
  const tried: string[] = [];
  const result = await reduce(
    text,
    async (candidate) => tried.push(candidate.text) > 0 && holds(candidate.text),
    { path },
  );
  return { ...result, tried };
}

function nodesOf(text: string) {
  const result = parsed(text);
  const nodes: Node[] = [];
  if (result.status === "parsed") walk(result.program, { enter: (node) => void nodes.push(node) });
  return [...nodes, ...(result.status === "parsed" ? result.comments : [])].filter(
    ({ start, end }) => start < end,
  );
}

it("gives a result that holds, and from which no single node can be removed", async () => {
  await fc.assert(
    fc.asyncProperty(problem, async (given) => {
      const { text, minimal } = await run(given);
      expect([given.holds(text), minimal, parsed(text).status]).toEqual([true, true, "parsed"]);
      const smaller = nodesOf(text).map(({ start, end }) => text.slice(0, start) + text.slice(end));
      expect(
        smaller.filter((candidate) => parsed(candidate).status === "parsed" && given.holds(candidate)),
      ).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

it("tries only texts that parse, none twice, and the same ones on every run", async () => {
  await fc.assert(
    fc.asyncProperty(problem, async (given) => {
      const { tried, attempts } = await run(given);
      expect(tried.filter((text) => parsed(text).status !== "parsed")).toEqual([]);
      expect([new Set(tried).size, tried.length]).toEqual([attempts, attempts]);
      expect((await run(given)).tried).toEqual(tried);
    }),
    { numRuns: 25 },
  );
});

it("keeps any one character of any text, under any name, and splits no surrogate pair", async () => {
  const junk = fc.array(fc.constantFrom(...Array.from("ab1 \n\r\t(){}[]\"'`/*\\,:;<>=$#😀𐊧\uFEFF")), {
    minLength: 1,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(
      junk,
      fc.nat(),
      fc.constantFrom("a.tsx", "a.json", "a.md"),
      async (letters, pick, path) => {
        const wanted = letters[pick % letters.length]!;
        const { text, tried } = await run(
          { text: letters.join(""), holds: (smaller) => smaller.includes(wanted) },
          path,
        );
        expect(text).toContain(wanted);
        expect(tried.filter((candidate) => /\p{Surrogate}/u.test(candidate))).toEqual([]);
      },
    ),
    { numRuns: 150 },
  );
});

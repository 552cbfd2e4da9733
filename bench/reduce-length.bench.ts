import { readdirSync, readFileSync } from "node:fs";
import { reduce } from "@concord/reducer";
import { fixturePath } from "@concord/testing";
import type { Benchmark, Figure } from "./measure.ts";
import { PREDICATES, withCase } from "./reduce-cases.ts";

/** ESLint's longest file, and the longest of its rules that is at most a tenth as long. */
function hosts(): { short: string; long: string } {
  const read = (file: string): string =>
    readFileSync(fixturePath("corpora/node_modules/eslint/lib", file), "utf8");
  const long = read("linter/linter.js");
  const rules = readdirSync(fixturePath("corpora/node_modules/eslint/lib/rules")).filter((file) =>
    file.endsWith(".js"),
  );
  const fitting = rules
    .map((file) => read(`rules/${file}`))
    .filter(({ length }) => length <= long.length / 10);
  return { long, short: fitting.reduce((best, text) => (text.length > best.length ? text : best)) };
}

async function tenTimesAsLong(): Promise<Figure> {
  const { short, long } = hosts();
  const rows: { name: string; few: number; many: number }[] = [];
  for (const name of Object.keys(PREDICATES)) {
    await withCase(name, async ({ file, own, holds }) => {
      const attempts = async (host: string): Promise<number> =>
        (await reduce(`${host}\n${own}`, ({ text }) => holds(text), { path: file })).attempts;
      rows.push({ name, few: await attempts(short), many: await attempts(long) });
    });
  }
  return {
    name: "attempts for a file ten times as long, in the worst case",
    value: Math.max(...rows.map(({ few, many }) => many / few)),
    target: { atMost: 3 },
    detail: `${short.length} and ${long.length} characters: ${rows.map(({ few, many }) => `${few} and ${many}`).join("; ")}`,
  };
}

const benchmark: Benchmark = async () => [await tenTimesAsLong()];

export default benchmark;

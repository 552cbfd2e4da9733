import { readdirSync, readFileSync } from "node:fs";
import { reduce } from "@concord/reducer";
import { fixturePath } from "@concord/testing";
import { hasCVise, type Holds, type Outcome, reduceWithCVise } from "./c-vise.ts";
import type { Benchmark, Figure } from "./measure.ts";
import { PREDICATES, withCase } from "./reduce-cases.ts";

const NAMES = Object.keys(PREDICATES);

const ours = (path: string, text: string, holds: Holds): Promise<Outcome> =>
  reduce(text, (candidate) => holds(candidate.text), { path });

const bytes = ({ text }: Outcome): number => Buffer.byteLength(text);

async function besideCVise(): Promise<Figure[]> {
  const rows: { name: string; concord: Outcome; cvise: Outcome }[] = [];
  for (const name of NAMES) {
    const row = await withCase(name, async ({ file, text, holds }) => ({
      name,
      concord: await ours(file, text, holds),
      cvise: await reduceWithCVise(file, text, holds),
    }));
    rows.push(row);
    const show = (outcome: Outcome): string =>
      `${bytes(outcome)} bytes in ${outcome.attempts} attempts, ${JSON.stringify(outcome.text)}`;
    console.log(`  ${name}\n    concord: ${show(row.concord)}\n    C-Vise:  ${show(row.cvise)}`);
  }
  const total = (tool: "concord" | "cvise", measure: (outcome: Outcome) => number): number =>
    rows.reduce((sum, row) => sum + measure(row[tool]), 0);
  const attempts = (tool: "concord" | "cvise"): number => total(tool, (outcome) => outcome.attempts);
  return [
    {
      name: "size / C-Vise's, in the worst case",
      value: Math.max(...rows.map(({ concord, cvise }) => bytes(concord) / bytes(cvise))),
      target: { atMost: 1 },
      detail: `${total("concord", bytes)} and ${total("cvise", bytes)} bytes over ${rows.length} cases`,
    },
    {
      name: "attempts / C-Vise's",
      value: attempts("concord") / attempts("cvise"),
      target: { atMost: 0.1 },
      detail: `${attempts("concord")} and ${attempts("cvise")}`,
    },
  ];
}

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
  for (const name of NAMES) {
    await withCase(name, async ({ file, own, holds }) => {
      const attempts = async (host: string): Promise<number> =>
        (await ours(file, `${host}\n${own}`, holds)).attempts;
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

const benchmark: Benchmark = async () => {
  if (hasCVise()) return [...(await besideCVise()), await tenTimesAsLong()];
  console.log("  cvise is not installed, so the comparison with it is left out.");
  return [await tenTimesAsLong()];
};

export default benchmark;

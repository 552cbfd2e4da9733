import { reduce } from "@concord/reducer";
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

const benchmark: Benchmark = async () => {
  if (hasCVise()) return besideCVise();
  console.log("  cvise is not installed, so the comparison with it is left out.");
  return [];
};

export default benchmark;

// npm run bench [-- NAME…]: runs every benchmark, or those whose file name holds one of the names.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { removeProjects } from "@concord/testing";
import type { Benchmark, Figure } from "./measure.ts";

function meets({ value, target }: Figure): boolean {
  if (!target) return true;
  return "atMost" in target ? value <= target.atMost : value >= target.atLeast;
}

function describe(figure: Figure): string {
  const { name, value, target, detail } = figure;
  const bound = target && ("atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`);
  const verdict = bound ? ` (${bound}: ${meets(figure) ? "met" : "MISSED"})` : "";
  return `  ${name}: ${value.toFixed(2)}${verdict}\n    ${detail}`;
}

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
if (files.length === 0) throw new Error(`No benchmark in bench/ is named like ${wanted.join(" or ")}.`);

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} cores`);
for (const file of files) {
  console.log(`\n${file.replace(".bench.ts", "")}`);
  const { default: benchmark } = (await import(`./${file}`)) as { default: Benchmark };
  const figures = await benchmark().finally(removeProjects);
  for (const figure of figures) console.log(describe(figure));
  if (!figures.every(meets)) process.exitCode = 1;
}

import { reduceFile } from "@concord/compare";
import { CASES_TO_PLACE, placeCase } from "@concord/testing";
import type { Benchmark } from "./measure.ts";

const benchmark: Benchmark = async () => {
  const rows: { ratio: number; detail: string }[] = [];
  for (const known of CASES_TO_PLACE) {
    const { name, job, baseline, candidate } = known;
    const { project, file, line, own } = placeCase(known);
    const { before, after, attempts } = await reduceFile(job, {
      cwd: project.cwd,
      baseline,
      candidate,
      file,
      line,
    });
    const bytes = Buffer.byteLength(own);
    const detail = `${name} (${bytes} bytes): ${before.lines} lines to ${after.bytes} bytes in ${attempts} attempts`;
    rows.push({ ratio: after.bytes / bytes, detail });
  }
  return [
    {
      name: "size of a case reduced from a long file / its own size, in the worst case",
      value: Math.max(...rows.map(({ ratio }) => ratio)),
      target: { atMost: 1 },
      detail: rows.map(({ detail }) => detail).join("\n    "),
    },
  ];
};

export default benchmark;

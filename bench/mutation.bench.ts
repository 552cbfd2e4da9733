// mido's mutation gate against Stryker, as whole processes with two workers each, on Zod 3 and its own tests.
import { type Project, repositoryPath } from "@concord/testing";
import { type Benchmark, execute, type Figure, race, seconds } from "./measure.ts";
import { zodProject } from "./zod.ts";

const SCOPES: [name: string, files: string[], atLeast: number][] = [
  ["a sweep", ["src/locales/en.ts", "src/ZodError.ts", "src/helpers/parseUtil.ts"], 5],
  ["a small change", ["src/helpers/errorUtil.ts", "src/helpers/util.ts"], 3],
];

function killsOfStryker(project: Project): string {
  const { files } = JSON.parse(project.read("reports/mutation/mutation.json")) as {
    files: Record<string, { mutants: { status: string }[] }>;
  };
  const mutants = Object.values(files).flatMap((file) => file.mutants);
  return `${mutants.filter(({ status }) => /Killed|Timeout/.test(status)).length} of ${mutants.length}`;
}

const benchmark: Benchmark = async () => {
  const figures: Figure[] = [];
  for (const [name, files, atLeast] of SCOPES) {
    const project = zodProject(files);
    const node = (...args: string[]): string => execute([process.execPath, ...args], project.cwd, [0, 1]);
    let report = "";
    const { mido, stryker } = await race({
      mido: () => (report = node(repositoryPath("apps/mido/bin/mido.js"), "--gate", "mutation")),
      stryker: () =>
        execute([process.execPath, "node_modules/@stryker-mutator/core/bin/stryker.js", "run"], project.cwd),
    });
    const kills = /killed (\d+ of \d+)/.exec(report)?.[1];
    if (kills === undefined) throw new Error(`mido decided no mutants:\n${report}`);
    figures.push({
      name: `Stryker / mido, ${name}`,
      value: stryker / mido,
      target: { atLeast },
      detail: `mido killed ${kills} in ${seconds(mido)}, and Stryker ${killsOfStryker(project)} in ${seconds(stryker)}`,
    });
  }
  return figures;
};

export default benchmark;

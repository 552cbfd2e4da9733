import { spawnSync } from "node:child_process";
import { repositoryPath } from "@concord/testing";

/** One ratio, with both of its terms measured in the same run. */
export interface Figure {
  name: string;
  value: number;
  /** Left out for a figure that is only reported. */
  target?: { atMost: number } | { atLeast: number };
  /** The measurements behind the value. */
  detail: string;
}

/** What each `*.bench.ts` file exports as its default. */
export type Benchmark = () => Promise<Figure[]>;

const ROUNDS = Number(process.env["BENCH_ROUNDS"] ?? 3);

/** Median seconds for each task. The tasks take turns, so that a change in load falls on all of them. */
export async function race<Name extends string>(
  tasks: Record<Name, () => unknown>,
  rounds: number = ROUNDS,
): Promise<Record<Name, number>> {
  const timed = Object.entries<() => unknown>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { task, times } of timed) {
      const start = performance.now();
      await task();
      times.push((performance.now() - start) / 1000);
    }
  }
  const medians = timed.map(({ name, times }) => [name, times.toSorted((a, b) => a - b)[times.length >> 1]]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Runs a command for its time. Any other exit code throws, since a run that broke is no measurement. */
export function execute(command: readonly string[], cwd: string, exitCodes: readonly number[] = [0]): string {
  const [file = "", ...args] = command;
  const { status, stdout, stderr } = spawnSync(file, args, { cwd, encoding: "utf8", maxBuffer: Infinity });
  if (status !== null && exitCodes.includes(status)) return stdout;
  throw new Error(`${command.join(" ")} exited with ${status}:\n${stderr}${stdout?.slice(0, 2000)}`);
}

export function seconds(value: number): string {
  return `${value.toPrecision(3)} s`;
}

// Appended to the report, where it is easy to find.
const TELL_PEAK =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(1,`\\npeak ${process.resourceUsage().maxRSS}`))';

/** Runs a Node command that may exit with 0 or 1, and gives the most memory that its own process held, in MB. */
export function peakMemory([node = "", ...args]: readonly string[], cwd: string): number {
  return Number(/peak (\d+)$/.exec(execute([node, "--import", TELL_PEAK, ...args], cwd, [0, 1]))?.[1]) / 1024;
}

/** A line such as `mido --sweep` as a command. */
export function commandOf(line: string): string[] {
  const [app = "", ...args] = line.split(" ");
  return [process.execPath, repositoryPath("apps", app, "bin", `${app}.js`), ...args];
}

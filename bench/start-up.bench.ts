import { type Benchmark, commandOf, execute, race } from "./measure.ts";

const help = (app: string) => (): string => execute(commandOf(`${app} --help`), ".");

const benchmark: Benchmark = async () => {
  const times = await race(
    { node: () => execute([process.execPath, "-e", "0"], "."), concord: help("concord"), mido: help("mido") },
    21,
  );
  return (["concord", "mido"] as const).map((app) => ({
    name: `${app} --help / node -e 0`,
    value: times[app] / times.node,
    target: { atMost: 3 },
    detail: `${Math.round(times[app] * 1000)} ms / ${Math.round(times.node * 1000)} ms`,
  }));
};

export default benchmark;

import { initConfig, renderInit } from "@concord/ladder";
import { print, projectOptions, withProgress } from "../invocation.ts";
import type { Io } from "../io.ts";
import type { Flags } from "../program.ts";

export default async function init(flags: Flags, io: Io): Promise<number> {
  const { cwd, signal } = projectOptions(flags, io);
  const report = await withProgress(io, (onProgress) =>
    initConfig({ cwd, signal, hold: flags.hold, onProgress }),
  );
  print(report, renderInit, flags, io);
  return 0;
}

import path from "node:path";
import type { Io } from "@concord/cli";
import { mergeShards } from "@concord/ladder";
import { deliver } from "../cli/deliver.ts";
import type { Flags } from "../cli/flags.ts";
import { projectOptions } from "../cli/invocation.ts";

export default function merge(flags: Flags, io: Io, names: string[]): Promise<number> {
  const { cwd, signal } = projectOptions(flags, io);
  const files = names.map((name) => path.resolve(io.cwd, name));
  return deliver(flags, io, files, (onMutants) =>
    mergeShards({ cwd, signal, onMutants, files: files.map((file) => path.relative(cwd, file)) }),
  );
}

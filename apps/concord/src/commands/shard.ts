import { compareShard } from "@concord/compare";
import { UsageError } from "@concord/core";
import { shardKind } from "@concord/host";
import { count, plural } from "@concord/render";
import type { Invocation } from "../cli/invocation.ts";
import { EXIT } from "../cli/io.ts";
import { openFile } from "../cli/output-file.ts";

// They judge or show a whole run.
const FOR_MERGE = {
  reporter: "--reporter",
  json: "--json",
  failOn: "--fail-on",
  accept: "--accept",
} as const;

export default async function shardCommand(invocation: Invocation): Promise<number> {
  const { job, flags, options, io } = invocation;
  const { shard = "", explain, fixes, normalizeEol, output: [file, ...others] = [] } = flags;
  const stray = Object.entries(FOR_MERGE).find(([key]) => key in flags)?.[1];
  if (stray)
    throw new UsageError(
      `A shard writes facts and no verdict, so it takes no ${stray}.`,
      `Give ${stray} to "concord merge".`,
    );
  if (file === undefined || others.length > 0)
    throw new UsageError("A shard needs one file for its facts.", "Add --output FILE.");
  const write = await openFile(invocation, file, shardKind("concord"));
  const { text, files, of } = await compareShard(job, { ...options, shard, explain, fixes, normalizeEol });
  await write(`facts of shard ${shard} (${count(files)} of ${plural(of, "file")})`, text);
  io.stdout.write('A shard has no verdict. "concord merge" judges all of them together.\n');
  return EXIT.pass;
}

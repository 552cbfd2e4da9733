import { createHash } from "node:crypto";
import path from "node:path";
import { groupBy, type Shard, stripBom, ToolError } from "@concord/core";
import * as v from "valibot";
import type { OutputKind } from "./output.ts";
import { readSource } from "./source-file.ts";

// Just under the longest string that V8 can make.
const MAX_BYTES = 500 * 1024 * 1024;

/** What must be equal in all shards of a run. Each key completes "comes from …", and the first that differs is named. */
export type RunIdentity = Record<string, string>;

export interface ShardFile<Facts> extends Shard {
  identity: RunIdentity;
  facts: Facts;
}

const StoredSchema = v.object({
  schema: v.string(),
  index: v.number(),
  count: v.number(),
  identity: v.record(v.string(), v.string()),
  facts: v.unknown(),
  checksum: v.string(),
});

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

const checksumOf = ({ index, count, identity, facts }: ShardFile<unknown>): string =>
  digestOf([index, count, identity, facts]);

/** How a shard of this tool begins. */
export const shardStart = (tool: string): string => `{"schema":"${tool}.shard/1",`;

export function shardKind(tool: string): OutputKind {
  return { name: `an earlier shard of ${tool}`, recognises: (head) => head.startsWith(shardStart(tool)) };
}

export function printShard(tool: string, shard: ShardFile<unknown>): string {
  return `${shardStart(tool)}${JSON.stringify({ ...shard, checksum: checksumOf(shard) }).slice(1)}\n`;
}

export function shardRefusal(tool: string, message: string, hint: string): ToolError {
  return new ToolError({ kind: "inconsistent", tool, message, hint });
}

function readShard(tool: string, cwd: string, name: string): ShardFile<unknown> {
  const again = "Run that shard again, and check that its file arrives whole.";
  const read = readSource(path.resolve(cwd, name), MAX_BYTES);
  if (!read.ok) throw shardRefusal(tool, `The shard ${name} ${read.reason}.`, again);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), stripBom(read.text));
  if (!json.success) throw shardRefusal(tool, `The shard ${name} is cut short, or is not JSON.`, again);
  const parsed = v.safeParse(StoredSchema, json.output);
  if (!parsed.success || parsed.output.schema !== `${tool}.shard/1`)
    throw shardRefusal(
      tool,
      `${name} is not a shard of this ${tool}.`,
      "Name only the files that --shard wrote to its --output.",
    );
  if (checksumOf(parsed.output) !== parsed.output.checksum)
    throw shardRefusal(tool, `The shard ${name} is damaged: its checksum is wrong.`, again);
  return parsed.output;
}

type Named<Facts> = ShardFile<Facts> & { name: string };

/** Names the shard that differs from most. */
function requireAlike(
  tool: string,
  shards: readonly Named<unknown>[],
  what: string,
  valueOf: (shard: Named<unknown>) => string | undefined,
): void {
  const [[usual] = [], [odd] = []] = [...groupBy(shards, valueOf).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  if (!usual || !odd) return;
  const [own, others] = [odd, usual].map((shard) => valueOf(shard)?.split(", ") ?? []);
  const only = (some: string[] = [], rest: string[] = []): string =>
    some.filter((part) => !rest.includes(part)).join(", ") || "none";
  throw shardRefusal(
    tool,
    `The shard ${odd.name} comes from ${what}: ${only(own, others)}, where ${usual.name} has ${only(others, own)}.`,
    "Run all shards again, on one commit and with one command.",
  );
}

/**
 * Reads the shards of one run, in order, or rejects with a ToolError that names the one at fault. The facts are
 * not checked against a schema: the checksum and `version` show that this same code wrote them.
 */
export function readShards<Facts>(
  tool: string,
  version: string,
  cwd: string,
  names: readonly string[],
): [Named<Facts>, ...Named<Facts>[]] {
  const shards = names.map((name) => ({ ...(readShard(tool, cwd, name) as ShardFile<Facts>), name }));
  const [first, ...rest] = shards.toSorted((a, b) => a.index - b.index);
  if (!first)
    throw shardRefusal(
      tool,
      "No shard is named.",
      `Name each file, as in "${tool} merge shard-1.json shard-2.json".`,
    );
  const foreign = shards.find(({ identity }) => identity[OWN_VERSION] !== version);
  if (foreign)
    throw shardRefusal(
      tool,
      `The shard ${foreign.name} comes from ${tool} ${foreign.identity[OWN_VERSION]}, and this is ${version}.`,
      `Use one version of ${tool} for the shards and the merge.`,
    );
  requireAlike(tool, shards, "another number of shards", ({ count }) => String(count));
  for (const what of Object.keys(first.identity))
    requireAlike(tool, shards, what, ({ identity }) => identity[what]);
  const byIndex = groupBy(shards, ({ index }) => index);
  const [one, other] = [...byIndex.values()].find((same) => same.length > 1) ?? [];
  if (one && other)
    throw shardRefusal(
      tool,
      `Shard ${one.index}/${one.count} is repeated, in ${one.name} and ${other.name}.`,
      "Name each shard once.",
    );
  const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter(
    (index) => !byIndex.has(index),
  );
  if (missing.length > 0) {
    const list = missing.map((index) => `${index}/${first.count}`).join(", ");
    throw shardRefusal(
      tool,
      missing.length === 1 ? `Shard ${list} is missing.` : `Shards ${list} are missing.`,
      "See why that job wrote no file, and name the files of all shards.",
    );
  }
  return [first, ...rest];
}

/** The key of the writer's own version in a RunIdentity. */
export const OWN_VERSION = "version";

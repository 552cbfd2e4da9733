import { shardStart } from "@concord/host";

/** The first line of a Markdown report. */
export const REPORT_MARKER = "<!-- mido report -->";

/** How a mutation report starts. */
export const MUTATION_REPORT_START = '{"framework":{"name":"mido"},"schemaVersion":"2",';

/**
 * The stamp leaves a report out, since it is written after the run. No manifest, config or source file can be
 * one, so that a marker hides no code.
 */
export function isReport(file: string, head: string): boolean {
  if (head.startsWith(REPORT_MARKER)) return /\.(?:md|markdown|txt)$/i.test(file);
  return (
    (head.startsWith(MUTATION_REPORT_START) || head.startsWith(shardStart("mido"))) &&
    file.endsWith(".json") &&
    !/^(?:\.|package|biome|turbo)|config/.test(file.slice(file.lastIndexOf("/") + 1))
  );
}

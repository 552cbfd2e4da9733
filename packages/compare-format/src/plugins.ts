import path from "node:path";
import type { EffectiveOptions, Formatter, Json } from "@concord/core";
import type { BySide } from "@concord/sides";
import type { FormatReport } from "./schema.ts";

/** Formatted code passes with or without a plugin, so its loss is read from the options. */
export async function lostPluginsOf(
  tools: BySide<Formatter>,
  files: readonly string[],
): Promise<FormatReport["lostPlugins"]> {
  const samples = [
    ...new Map(
      files.map((file) => [`${file.slice(0, file.indexOf("/") + 1)}${path.extname(file)}`, file]),
    ).values(),
  ];
  const pluginsIn = (effective: EffectiveOptions | null | undefined): Json[] =>
    [effective?.options["plugins"]?.value ?? []].flat();
  const ours = await tools.baseline.effectiveOptions(samples);
  if (ours.every((effective) => pluginsIn(effective).length === 0)) return [];
  const theirs = await tools.candidate.effectiveOptions(samples);
  const isKept = (plugin: string, option: string | undefined): boolean =>
    theirs.some(
      (effective) =>
        pluginsIn(effective).includes(plugin) ||
        (option !== undefined && Boolean(effective?.options[option]?.value)),
    );
  const plugins = new Map(ours.flatMap((effective) => Object.entries(effective?.plugins ?? {})));
  return [...plugins].flatMap(([plugin, option]) => {
    if (isKept(plugin, option ?? undefined)) return [];
    return [
      {
        plugin,
        option: option !== null && theirs.some((effective) => effective?.options[option]) ? option : null,
      },
    ];
  });
}

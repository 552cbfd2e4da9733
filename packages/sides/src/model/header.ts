import * as v from "valibot";

/** How every report introduces a side. */
export const SideHeaderSchema = v.object({
  tool: v.string(),
  version: v.string(),
  /** Empty when the tool ran on its defaults. */
  config: v.array(v.string()),
  /** As its makers write it, such as "ESLint". */
  title: v.string(),
  /** What names this side again on a command line. */
  side: v.string(),
  /** The file given with `--baseline-config` or `--candidate-config`. */
  givenConfig: v.nullable(v.string()),
  /** True when the results come from a file written by `record`. */
  recorded: v.boolean(),
  /** The package script whose config and flags the side took, with its call of the tool. */
  script: v.nullable(v.object({ name: v.string(), command: v.string() })),
  /** For a side without a config, the command that writes one from the other side's. */
  migration: v.nullable(v.string()),
});

export type SideHeader = v.InferOutput<typeof SideHeaderSchema>;

export const SIDES = ["baseline", "candidate"] as const;

export type SideName = (typeof SIDES)[number];

export type BySide<Value> = Record<SideName, Value>;

export const OTHER_SIDE = { baseline: "candidate", candidate: "baseline" } as const;

export function bySide<Value>(make: (side: SideName) => Value): BySide<Value> {
  return { baseline: make("baseline"), candidate: make("candidate") };
}

/** Runs both at once. */
export async function onBothSides<Value>(work: (side: SideName) => Promise<Value>): Promise<BySide<Value>> {
  const [baseline, candidate] = await Promise.all([work("baseline"), work("candidate")]);
  return { baseline, candidate };
}

/** Short names that tell the sides apart: the tools, else their versions, else their roles. Not yet escaped. */
export function sideLabels(sides: BySide<Pick<SideHeader, "tool" | "title" | "version">>): BySide<string> {
  const { baseline, candidate } = sides;
  if (baseline.tool !== candidate.tool) return bySide((side) => sides[side].title);
  if (baseline.version !== candidate.version)
    return bySide((side) => `${sides[side].title} ${sides[side].version}`);
  return bySide((side) => `the ${side}`);
}

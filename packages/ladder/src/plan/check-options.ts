import { requireArgument } from "@concord/core";

const isText = (value: unknown): boolean => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

const KINDS: [names: string[], expected: string, holds: (value: unknown) => boolean][] = [
  [["base", "language", "baselineLcov", "agent", "shard"], "a string", isText],
  [["packages", "gates", "files"], "an array of strings", isTexts],
  [
    ["trustConfig", "keepGoing", "sweep", "timings", "hold", "force"],
    "true or false",
    (value) => typeof value === "boolean",
  ],
  [["onProgress", "onOutput", "onMutants"], "a function", (value) => typeof value === "function"],
  [["signal"], "an AbortSignal", (value) => value instanceof AbortSignal],
];

/** For callers that have no type checker. */
export function checkOptions(options: { cwd: string }): void {
  requireArgument(isText(options?.cwd), "cwd", "the path of a folder in the repository");
  for (const [name, value] of Object.entries<unknown>(options)) {
    const [, expected = "", holds] = KINDS.find(([names]) => names.includes(name)) ?? [];
    requireArgument(value === undefined || !holds || holds(value), name, expected);
  }
}

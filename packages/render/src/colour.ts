import picocolors from "picocolors";

export type Palette = Record<"bold" | "dim" | "red" | "green" | "yellow" | "cyan", (text: string) => string>;

export function createPalette(colour: boolean): Palette {
  return picocolors.createColors(colour);
}

/** Only ever on a terminal, so that redirected output is the same everywhere. */
export function wantsColour(isTerminal: boolean, env: Readonly<Record<string, string | undefined>>): boolean {
  return isTerminal && !env["NO_COLOR"] && env["TERM"] !== "dumb";
}

import { oneLine } from "./text.ts";

/** A command for a person to read or paste into a POSIX shell. Every argument stays one literal word. */
export function shellCommand(args: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return oneLine(args.map(quote).join(" "));
}

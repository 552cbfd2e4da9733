import type { LineIndex } from "@concord/core";
import type { Comment } from "@concord/syntax";

const DIRECTIVE = /^\s*Stryker (disable|restore)( next-line)? ([a-zA-Z, ]+)(?::(.*))?/s;

interface Directive {
  disables: boolean;
  mutators: string[];
  reason: string;
}

/** Gives the reason for which `Stryker disable` comments waive a mutant, or null. Ask in the order of the source. */
export function waiversIn(
  comments: readonly Comment[],
  lines: LineIndex,
): (offset: number, mutator: string) => string | null {
  const lasting: (Directive & { offset: number })[] = [];
  const byLine = new Map<number, Directive[]>();
  let [nextLine, nextStart, nextEndsLine] = [0, 0, false];
  for (const { value, start, end } of comments.toReversed()) {
    const [, verb, isLocal, names = "", reason = ""] = DIRECTIVE.exec(value) ?? [];
    // "next-line" reaches past the comments that follow it.
    const { line, column } = lines.positionAt(end);
    if (!nextEndsLine || lines.text.slice(end, nextStart).trim() !== "") nextLine = line + 1;
    [nextStart, nextEndsLine] = [
      start,
      lines
        .lineText(line)
        .slice(column - 1)
        .trim() === "",
    ];
    if (verb === undefined) continue;
    const directive = {
      disables: verb === "disable",
      mutators: names.toLowerCase().split(/[, ]/),
      reason: reason.trim(),
    };
    if (isLocal) byLine.set(nextLine, [directive, ...(byLine.get(nextLine) ?? [])]);
    else lasting.unshift({ ...directive, offset: start });
  }
  return (offset, mutator) => {
    const inForce = [
      ...lasting.filter((own) => own.offset <= offset),
      ...(byLine.get(lines.positionAt(offset).line) ?? []),
    ];
    const last = inForce.findLast(
      ({ mutators }) => mutators.includes("all") || mutators.includes(mutator.toLowerCase()),
    );
    return last?.disables ? last.reason : null;
  };
}

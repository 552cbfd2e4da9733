import type { Cause, Finding, Judgement } from "@concord/gates";
import type { Evidence, Problem } from "@concord/toolchain";
import type { Values } from "@concord/ladder-config";
import type { Unreadable } from "./facts.ts";

export const toolNote = (evidence: Evidence): Finding => ({ kind: "tool", ...evidence });
export const toolProblem = (problem: Problem): Judgement["problems"][number] => ({
  kind: "tool",
  ...problem,
});

export function blamed(cause: Cause, findings: readonly Finding[]): Judgement["problems"] {
  return findings.map((finding) => ({ ...finding, cause }));
}

/** Exact, where a rounded percentage could tip the balance. */
export function reaches(part: number, whole: number, floor: number): boolean {
  return part * 100 >= floor * whole - 1e-9;
}

/** Under "hold", a file that the base could not read either is debt. */
export function judgeUnreadable(
  files: readonly Unreadable[],
  values: Values,
): Pick<Judgement, "problems" | "debt"> {
  const isHeld = ({ isOld }: Unreadable): boolean => isOld && values.inherited === "hold";
  return {
    problems: files
      .filter((file) => !isHeld(file))
      .map(({ isOld: _isOld, ...problem }) => toolProblem(problem)),
    debt: files.filter(isHeld).map(({ message, path, line }) => toolNote({ message, path, line })),
  };
}

import type { Cause } from "@concord/gates";
import type { FunctionMetrics, Measured } from "@concord/metrics";
import type { Values } from "../config/settings.ts";
import type { GateModule } from "./gate.ts";
import { type Bound, judgeBounds } from "./limits.ts";

type Figure = "file_loc" | "function_loc" | "complexity" | "nesting";

function below(values: Values, name: Figure, cause: Cause): Omit<Bound<never>, "figure" | "describe"> {
  const [warn, fail] = [values[`size.${name}.warn`], values[`size.${name}.fail`]];
  return {
    cause,
    limit: `below ${fail}`,
    breaks: (figure) => figure >= fail,
    warns: (figure) => figure >= warn,
    severity: (figure) => figure / fail,
  };
}

const lines = {
  figure: ({ codeLines }: Measured | FunctionMetrics): number => codeLines,
  describe: (figure: number): string => `has ${figure} lines`,
};

export const size: GateModule = {
  keys: [
    "size.file_loc.fail",
    "size.function_loc.fail",
    "size.complexity.fail",
    "size.nesting.fail",
    "inherited",
  ],
  contract: (values) =>
    `files below ${values["size.file_loc.fail"]} lines; functions below ${values["size.function_loc.fail"]} lines, complexity ${values["size.complexity.fail"]} and nesting ${values["size.nesting.fail"]}`,
  judge: (subject) =>
    judgeBounds(subject, {
      files: [{ ...below(subject.values, "file_loc", "file-too-long"), ...lines }],
      functions: [
        { ...below(subject.values, "function_loc", "function-too-long"), ...lines },
        {
          ...below(subject.values, "complexity", "too-complex"),
          figure: ({ cyclomatic }) => cyclomatic,
          describe: (figure) => `has cyclomatic complexity ${figure}`,
        },
        {
          ...below(subject.values, "nesting", "too-deep"),
          figure: ({ nesting }) => nesting,
          describe: (figure) => `nests ${figure} deep`,
        },
      ],
    }),
};

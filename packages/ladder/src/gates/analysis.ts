import type { GateModule } from "./gate.ts";
import { judgeBounds } from "./limits.ts";

export const analysis: GateModule = {
  keys: ["analysis.cognitive_max", "analysis.mi_min", "inherited"],
  contract: (values) =>
    `each function has cognitive complexity at most ${values["analysis.cognitive_max"]} and maintainability at least ${values["analysis.mi_min"]}`,
  judge(subject) {
    const { "analysis.cognitive_max": highest, "analysis.mi_min": lowest } = subject.values;
    return judgeBounds(subject, {
      files: [],
      functions: [
        {
          cause: "hard-to-follow",
          figure: ({ cognitive }) => cognitive,
          describe: (figure) => `has cognitive complexity ${figure}`,
          limit: `at most ${highest}`,
          breaks: (figure) => figure > highest,
          severity: (figure) => (figure + 1) / (highest + 1),
        },
        {
          cause: "hard-to-maintain",
          figure: ({ maintainability }) => maintainability,
          describe: (figure) => `has maintainability ${figure}`,
          limit: `at least ${lowest}`,
          breaks: (figure) => figure < lowest,
          severity: (figure) => (lowest + 1) / (figure + 1),
        },
      ],
    });
  },
};

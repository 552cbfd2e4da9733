import { hasOption, withoutOptions } from "@concord/script-watcher";
import type { SyntaxStep } from "@concord/toolchain";
import coerce from "semver/functions/coerce.js";
import gte from "semver/functions/gte.js";
import { type Checker, isQuery, type Reading } from "./checker.ts";

const WRITING = /^(?:write|fix|unsafe|apply(?:-unsafe)?|suppress)$/;
const STEPS: Record<string, SyntaxStep[]> = {
  check: ["lint", "format"],
  ci: ["lint", "format"],
  lint: ["lint"],
  format: ["format"],
};
// The one report whose shape has stayed the same since Biome 1.8.
const ANNOTATION = /^::(error|warning|notice) title=([^,]*),file=([^,]*),line=(\d+),[\w=,]*::(.*)/;

const unescaped = (text: string): string =>
  text.replace(/%(0A|0D|25|2C|3A)/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

export const biome: Checker = {
  title: "Biome",
  bins: ["biome"],
  packageName: "@biomejs/biome",
  adapter: "biome",
  steps(args) {
    const isOff = (step: SyntaxStep): boolean =>
      args.includes(`--${step === "lint" ? "linter" : "formatter"}-enabled=false`);
    return isQuery(args) ? [] : (STEPS[args[0] ?? ""] ?? []).filter((step) => !isOff(step));
  },
  writes: (args) => hasOption(args, WRITING),
  checking: (args) =>
    withoutOptions(args, { switches: WRITING, valued: /^(?:reporter(?:-file)?|reason|max-diagnostics)$/ }),
  reporting: ({ call }) =>
    gte(coerce(call.package?.version) ?? "0.0.0", "1.9.0")
      ? ["--reporter=github", "--max-diagnostics=none"]
      : [],

  read({ stdout, stderr }, { pathOf }) {
    const reading: Reading = { problems: [], notes: [] };
    const annotations = `${stdout}\n${stderr}`.split("\n").map((line) => ANNOTATION.exec(line));
    for (const [, level, category = "", file = "", line, words = ""] of annotations.filter(
      (own) => own !== null,
    )) {
      const place = { path: pathOf(unescaped(file)), line: Number(line) || undefined };
      const [said] = unescaped(words).split("\n");
      const evidence = { ...place, message: `${unescaped(category)}: ${said}` };
      if (level !== "error") reading.notes.push(evidence);
      else if (category === "parse")
        reading.problems.push({
          ...place,
          cause: "unreadable-file",
          message: `Biome cannot parse it: ${said}`,
        });
      else if (category !== "format")
        reading.problems.push({ ...evidence, cause: "lint-error", fixable: category.startsWith("assist") });
      else if (!said?.includes("aborted"))
        reading.problems.push({
          path: place.path,
          cause: "unformatted",
          message: "Biome would change it",
          fixable: true,
        });
    }
    return reading;
  },
};

import type { Diagnostic } from "@concord/core";
import { countByRule, matchFile, type MatchInput, RuleMap, summarise } from "@concord/matcher";
import { execute, type Figure, race, seconds } from "./measure.ts";

const FULL = 500_000;
const FILE_SIZE = 100;
const RULES = [
  ["no-unused-vars", "noUnusedVariables"],
  ["prefer-const", "useConst"],
  ["no-shadow", "noShadow"],
  ["no-redeclare", "noRedeclare"],
] as const;

/** One diagnostic a line on each side: equal spans, overlaps, secondary spans, names alone, and no partner. */
function file(path: string, size: number, ruleCount: number): MatchInput {
  const lines: string[] = [];
  const baseline: Diagnostic[] = [];
  const candidate: Diagnostic[] = [];
  for (let line = 1; line <= size; line++) {
    const name = `v${String(line % 5000).padStart(4, "0")}`;
    const [ours, theirs] = RULES[line % ruleCount] ?? RULES[0];
    const at = (from: number, to: number): Diagnostic["related"][number] => ({
      start: { line, column: from },
      end: { line, column: to },
    });
    const common = {
      severity: "error",
      path,
      message: `'${name}' is at fault.`,
      related: [],
    } satisfies Partial<Diagnostic>;
    const variants: Partial<Diagnostic>[] = [
      { span: at(5, 10) },
      { span: at(1, 19) },
      { span: at(1, 4), related: [at(5, 10)] },
      { span: at(13, 19) },
      { span: at(5, 10), rule: "noVar" },
    ];
    lines.push(`let ${name} = make();`);
    baseline.push({ ...common, rule: ours, span: at(5, 10) });
    candidate.push({ ...common, rule: theirs, span: null, ...variants[line % variants.length] });
  }
  const ruleKey = (printed: string): string => printed;
  return {
    path,
    text: lines.join("\n"),
    baseline: { diagnostics: baseline, ruleKey },
    candidate: { diagnostics: candidate.toReversed(), ruleKey },
  };
}

/** A twenty-fifth of the diagnostics are for one rule in one file. */
function project(total: number): MatchInput[] {
  const crowded = total / 25;
  const others = Array.from({ length: (total - crowded) / FILE_SIZE }, (_, index) =>
    file(`src/${index}.js`, FILE_SIZE, RULES.length),
  );
  return [file("crowded.js", crowded, 1), ...others];
}

function match(files: readonly MatchInput[], total: number): void {
  const rules = new RuleMap({ baseline: "eslint", candidate: "biome" });
  const findings = files.flatMap((input) => matchFile(input, rules));
  const { agreement } = summarise(findings);
  countByRule(findings);
  if (agreement.count !== total * 0.8)
    throw new Error(`Paired ${agreement.count} of ${total}, not four in five.`);
}

// Peak memory is that of a whole process, so it is taken in one that does nothing else.
if (process.argv[2] === "--peak-memory") {
  match(project(FULL), FULL);
  console.log(process.resourceUsage().maxRSS);
}

export default async function matcher(): Promise<Figure[]> {
  const [small, large] = [project(FULL / 10), project(FULL)];
  match(small, FULL / 10);
  const times = await race({ tenth: () => match(small, FULL / 10), full: () => match(large, FULL) });
  const peak = execute(
    [process.execPath, "--import", "tsx", import.meta.filename, "--peak-memory"],
    process.cwd(),
  );
  return [
    {
      name: "matching 500,000 diagnostics a side / a tenth of that",
      value: times.full / times.tenth,
      target: { atMost: 12 },
      detail: `${seconds(times.full)} / ${seconds(times.tenth)}, with 20,000 and 2,000 for one rule in one file`,
    },
    {
      name: "peak memory in GB",
      value: (Number(peak) * 1024) / 1e9,
      target: { atMost: 1.5 },
      detail: "resident set of a process that holds both sides' diagnostics and the findings",
    },
  ];
}

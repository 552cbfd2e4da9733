import type { Gate } from "@concord/gates";
import { type Diagnosis, titleOf } from "@concord/ladder-report";
import { oneLine, plural } from "@concord/render";
import { DEFAULTS } from "@concord/ladder-config";

/** A config that changes nothing: each threshold is its default, and the commands are only named in comments. */
export function configTemplate({ targets }: Diagnosis, hold: boolean): string {
  const limit = (name: "file_loc" | "function_loc" | "complexity" | "nesting"): string =>
    `${name} = { warn = ${DEFAULTS[`size.${name}.warn`]}, fail = ${DEFAULTS[`size.${name}.fail`]} }`;
  const detected = (gate: Gate): string => {
    const needs = targets.flatMap((target) => target.needs).filter((need) => need.gate === gate);
    const lines = needs.map(
      ({ what, found }) => `# ${what}: ${oneLine(found ?? 'missing; see "mido doctor"')}`,
    );
    return [`[${gate}]`, ...new Set(lines)].join("\n");
  };
  const listed = targets.map(
    (target) =>
      `#   ${oneLine(titleOf(target, targets))}: ${plural(target.files.source, "source file")}, ${plural(target.files.tests, "test file")}`,
  );
  return `# mido's contract for this repository. Once it is on the default branch, a change may
# tighten it, but loosening it takes "mido --trust-config". Detected targets:
${listed.join("\n")}
version = 1

# Files that no gate measures. Every report shows this list.
# exclude = ["generated/**"]

# What the base already broke is listed as debt, and only what a change adds or worsens
# fails. "fail" judges the old code too, as a run with no change does unless this is set.
${hold ? "" : "# "}inherited = "hold"
# The percentage by which one change may grow a held figure. With 0, debt may only shrink.
# debt_growth_max = ${DEFAULTS.debt_growth_max}

${detected("syntax")}
# A command replaces the detected tool, and is judged on its exit code:
# lint = ["make", "lint"]

[size]
# A figure must stay below "fail". Reaching "warn" is only reported.
${limit("file_loc")}
${limit("function_loc")}
${limit("complexity")}
${limit("nesting")}

[analysis]
cognitive_max = ${DEFAULTS["analysis.cognitive_max"]}
mi_min = ${DEFAULTS["analysis.mi_min"]}

${detected("tests")}
# A command replaces the test script. One that starts no Node or Cargo runner must write {out}/junit.xml:
# command = ["make", "test", "REPORTS={out}"]
timeout_secs = ${DEFAULTS["tests.timeout_secs"]}

${detected("coverage")}
coverage_min = ${DEFAULTS["coverage.coverage_min"]}
changed_min = ${DEFAULTS["coverage.changed_min"]}

${detected("mutation")}
# With false, every run mutates all source and not only the changed functions.
in_diff = ${DEFAULTS["mutation.in_diff"]}
kill_rate_min = ${DEFAULTS["mutation.kill_rate_min"]}
timeout_secs = ${DEFAULTS["mutation.timeout_secs"]}
`;
}

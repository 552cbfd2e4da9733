import { judgeLint, type LintFinding, type LintReport } from "@concord/compare-lint";
import { countByRule, summarise } from "@concord/matcher";
import { countFiles, failingKinds, type Outcome, type SideHeader } from "@concord/sides";
import { lintDigest } from "../src/share/lint-digest.ts";
import { sharedReporters } from "../src/share/reporters.ts";

export const HOSTILE =
  '</script><img src=x onerror="document.title=1"></details> ``` `a|b` [x](y) {0} @team #1 \u001B[31m\u202E<!--';

export const SOURCE = "const one = 1;\ndebugger;\nconst two = 2;\n";

export const header = (tool: string, title: string): SideHeader => ({
  tool,
  title,
  version: "1.0.0",
  config: [`${tool}.json`],
  side: tool,
  givenConfig: null,
  recorded: false,
  migration: null,
  script: null,
});

interface Sketch {
  id: string;
  status?: LintFinding["status"];
  rule?: string;
  path?: string;
  message?: string;
  cause?: LintFinding["cause"];
}

/** A finding on the second line of `SOURCE`. */
export function finding(sketch: Sketch): LintFinding {
  const { id, status = "lost", rule = "no-debugger", path = "src/a.js", message = "No debugger." } = sketch;
  const span = { start: { line: 2, column: 1 }, end: { line: 2, column: 9 } };
  const said = [{ rule, severity: "error" as const, message, path, span, related: [] }];
  return {
    id,
    path,
    status,
    changes: status === "changed" ? ["message"] : [],
    baseline: status === "gained" ? [] : said,
    candidate: status === "lost" ? [] : said,
    mapping: "exact",
    basis: status === "lost" || status === "gained" ? null : "span",
    cause: sketch.cause ?? null,
  };
}

export function lintReport(findings: LintFinding[], more: LintReport["files"] = []): LintReport {
  const checked = { state: "checked" } as const;
  const paths = [...new Set(findings.map(({ path }) => path))];
  const files = [...paths.map((path) => ({ path, baseline: checked, candidate: checked })), ...more];
  return {
    schema: "concord.lint/1",
    lostChecks: [],
    autofixes: null,
    fixes: null,
    riskyFixes: [],
    baseline: header("eslint", "ESLint"),
    candidate: header("oxlint", "Oxlint"),
    files,
    findings,
    rules: countByRule(findings),
    summary: { files: countFiles(files), ...summarise(findings), causes: null },
  };
}

/** Lost and gained in turn, over 200 rules, with 25 to a file. */
export function manyFindings(amount: number): LintFinding[] {
  return Array.from({ length: amount }, (_, at) =>
    finding({
      id: `id${at}`,
      status: at % 2 === 0 ? "lost" : "gained",
      rule: `rule-${at % 200}`,
      path: `src/file-${Math.floor(at / 25)}.js`,
      message: `Finding number ${at}.`,
      cause: { kind: "behaviour", detail: `Only one side reports rule-${at % 200} here.`, proven: true },
    }),
  );
}

export function hostileFinding(id = "hostile", text = HOSTILE): LintFinding {
  const fix = { file: text, place: text, text: `${text}\n${text}` };
  const cause = { kind: "configuration", reason: "options", detail: text, proven: true, fix } as const;
  return finding({ id, rule: text, path: text, message: text, cause });
}

/** One reporter's output for a lint report under the default `--fail-on`. */
export function render(
  reporter: "markdown" | "sarif" | "html",
  report: LintReport,
  { accepted = null, source = SOURCE }: { accepted?: Outcome["accepted"]; source?: string | null } = {},
): Promise<string> {
  const { differences, doubt } = judgeLint(report);
  const failOn = failingKinds(undefined);
  const failing = differences.filter(
    ({ id, kinds }) => kinds.some((kind) => failOn.includes(kind)) && !accepted?.ids.includes(id),
  ).length;
  const differing = failing > 0 ? "differences" : "pass";
  const outcome: Outcome = {
    result: doubt === null ? differing : "unsure",
    failOn,
    failing,
    doubt,
    accepted,
  };
  const reporters = sharedReporters((ids) => lintDigest(report, ids), outcome, {
    cwd: "/",
    version: "0.1.0",
  });
  return reporters[reporter]({ read: () => source });
}

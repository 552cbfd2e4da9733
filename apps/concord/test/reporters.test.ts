import { createProject } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { sarifFaults } from "../../../packages/report/test/sarif-schema.ts";
import { concord } from "./cli-support.ts";

const rules = (set) => ({ categories: { correctness: "off" }, rules: set });
const project = createProject(
  {
    "app/lint/a.js": "debugger;\nvar a = 1; // oxlint-disable-line eqeqeq\n",
    "app/.oxlintrc.json": rules({ "no-debugger": "error", "no-var": "error", "no-eval": "error" }),
    "app/other.json": rules({ "no-debugger": "warn", "no-eval": "error" }),
    "app/format/a.js": "const a = 'one';\n\n\nlet b;\n",
    "app/single.json": { singleQuote: true },
  },
  { tools: "newer", git: true },
);

/** All three reports of one run in a subfolder of the repository. */
async function share(line) {
  const reporters = ["markdown", "sarif", "html"].flatMap((name) => ["--reporter", `${name}=../out.${name}`]);
  const { code } = await concord({ cwd: project.path("app") }, [...line.split(" "), ...reporters]);
  const [markdown, sarif, html] = ["markdown", "sarif", "html"].map((name) => project.read(`out.${name}`));
  const log = JSON.parse(sarif);
  expect(sarifFaults(log)).toEqual([]);
  expect(markdown + sarif + html).not.toContain(project.cwd);
  const results = log.runs[0].results.map(({ ruleId, locations: [{ physicalLocation }], suppressions }) =>
    [
      ruleId,
      physicalLocation.artifactLocation.uri,
      physicalLocation.region.startLine,
      ...suppressions.map(({ status }) => status),
    ].join(" "),
  );
  return { code, markdown, sarif, html, results };
}

const LINTERS = "--baseline oxlint --candidate oxlint --candidate-config other.json lint";

describe("several reporters in one run", () => {
  it("report a lint comparison, with the same bytes each time", async () => {
    const first = await share(`compare lint ${LINTERS}`);
    expect(first.code).toBe(1);
    expect(first.results).toEqual([
      "lost/eslint(no-var) app/lint/a.js 2",
      "changed/eslint(no-debugger) app/lint/a.js 1",
    ]);
    expect(first.markdown).toContain("**1 finding: configuration (rule-off), proven.**");
    expect(first.html).toContain("<mark>debugger;</mark>");
    expect(await share(`compare lint ${LINTERS}`)).toEqual(first);
  });

  it("report a format comparison, with the setting and the diff", async () => {
    const { markdown, html, results } = await share(
      "compare format --baseline prettier --candidate prettier --candidate-config single.json format",
    );
    expect(results).toEqual(["output/singleQuote app/format/a.js 1"]);
    expect(markdown).toContain("| `singleQuote` | `false` | `true` | 1 |");
    expect(markdown).toContain(`-const a = "one";\n+const a = 'one';\n \n let b;\n`);
    expect(html).toMatch(
      /class="del left">const a = <mark>&#34;one&#34;<\/mark>.*class="ins right">const a = <mark>&#39;one/,
    );
  });

  it("report an audit as a table, and show what is accepted", async () => {
    const { markdown, html, results, code } = await share(
      `audit ${LINTERS} --fail-on lost --accept --accepted ../ok.json`,
    );
    expect(code).toBe(0);
    expect(results).toEqual([
      "changed/eslint/no-debugger app/other.json 1",
      "off/eslint/no-var app/other.json 1 accepted",
    ]);
    expect(markdown).toMatch(/1 accepted difference[^#]+\| off \| `eslint\/no-var` \| probe \|/);
    expect(markdown).toContain("### Lines for the config of the candidate");
    expect(html.match(/(?<=class="badge" data-status=")\w+/g)).toEqual(["changed", "off", "kept"]);
    expect(html).toContain("The probe, checked as lint/a.js:");
  });
});

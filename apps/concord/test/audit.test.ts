import { createProject } from "@concord/testing";
import { describe, expect, it } from "vitest";
import { concord } from "./cli-support.ts";

const project = createProject(
  {
    "src/a.js": "",
    ".oxlintrc.json": {
      categories: { correctness: "off" },
      rules: { "no-debugger": "error", "no-var": "error" },
    },
    "other.json": { categories: { correctness: "off" }, rules: { "no-debugger": "warn" } },
  },
  { tools: "newer" },
);

const SIDES = "--baseline oxlint --candidate oxlint --candidate-config other.json";

describe("concord audit", () => {
  it("exits 1 for a lost rule, and 0 once it is accepted", async () => {
    const first = await concord(project, `audit ${SIDES}`);
    expect(first.code).toBe(1);
    expect(first.stdout).toContain(
      "Of 2 rules that the baseline enables, the candidate keeps 0, changes 1 and loses 1.",
    );
    const accepted = await concord(
      project,
      `audit ${SIDES} --accept --accepted accepted.json --fail-on lost --json`,
    );
    expect(accepted.code).toBe(0);
    expect(JSON.parse(accepted.stdout)).toMatchObject({
      schema: "concord.audit/1",
      outcome: { accepted: { ids: ["rule:eslint/no-var"] } },
    });
  });

  it("takes a record as the baseline, by config alone, but not as the candidate", async () => {
    expect((await concord(project, "record lint --tool oxlint --output before.json")).code).toBe(0);
    const { stdout } = await concord(
      project,
      "audit --baseline before.json --candidate oxlint --candidate-config other.json",
    );
    expect(stdout).toContain("A record cannot be probed");
    expect(stdout).toMatch(/eslint\/no-var +config +eslint\/no-var is not enabled/);
    expect(await concord(project, "audit --baseline oxlint --candidate before.json")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("needs a live tool"),
    });
  });

  it("exits 2 for a folder of probes that does not exist", async () => {
    expect(await concord(project, `audit ${SIDES} --probes absent`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("There is no folder of probes at absent."),
    });
  });
});

import { createProject } from "@concord/testing";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { ALL_TOOLS, lacks, manifest } from "../../../packages/language-rust/test/workspace.ts";
import { config, HALF, mido, sample, testOf } from "./support.ts";

async function shardsOf(project, args, count, folder = createProject()) {
  const files = Array.from({ length: count }, (_, at) => folder.path(`${at + 1}.json`));
  for (const [at, file] of files.entries()) {
    const { exitCode, stderr } = await mido(project, [
      ...args,
      "--shard",
      `${at + 1}/${count}`,
      "--output",
      file,
    ]);
    expect(exitCode, stderr).toBe(0);
  }
  return files;
}

/** A report lists the commands that really ran, and a shard's are its own. */
const withoutCommands = (key, value) => (key === "commands" ? undefined : value);

async function expectSameAsWhole(project, args, count) {
  const folder = createProject();
  const answer = async (argv, name) => {
    const { exitCode, stdout } = await mido(project, [
      ...argv,
      "--json",
      "--mutation-report",
      folder.path(name),
    ]);
    return { exitCode, report: JSON.parse(stdout, withoutCommands), mutants: JSON.parse(folder.read(name)) };
  };
  const whole = await answer(args, "whole.json");
  const merged = await answer(
    ["merge", ...(await shardsOf(project, args, count)).toReversed()],
    "merged.json",
  );
  expect(merged).toEqual(whole);
  return whole.report.targets[0].gates.at(-1).figures;
}

describe("merged shards equal the whole run", () => {
  const terms = fc.array(fc.constantFrom(" + value", " * 3", " - 1", " / 1", " + (value > 1 ? 1 : 0)"), {
    minLength: 1,
    maxLength: 3,
  });
  const cases = fc.sample(terms, { seed: 18, numRuns: 7 }).map((some, at) => ({
    count: at + 1,
    // The last has more shards than mutants.
    formula: `value${at === 6 ? " * 3" : some.join("")}`,
  }));

  it.each(cases)("$formula in $count", async ({ count, formula }) => {
    const project = createProject(
      { "package.json": { type: "module", scripts: { test: "node --test" } } },
      { git: true },
    );
    project.write({
      "src/rate.js": `export function rate(value) {\n  return ${formula};\n}\n`,
      "test/rate.test.js": testOf("rate", "assert.ok(Math.abs(rate(4)) > 2);"),
    });
    const { mutants } = await expectSameAsWhole(
      project,
      ["--gate", "size,tests,coverage,mutation", "--keep-going"],
      count,
    );
    expect(mutants).toBeGreaterThan(1);
  });

  it.skipIf(lacks(ALL_TOOLS))(
    "in Rust",
    async () => {
      const project = createProject(
        { "Cargo.toml": manifest("rate"), ".gitignore": "target\nCargo.lock\n", "src/lib.rs": "" },
        { git: true },
      );
      project.write({
        "src/lib.rs":
          "pub fn rate(a: i32) -> i32 {\n    a * 3\n}\n\n#[test]\nfn rates() {\n    assert!(rate(4) > 2);\n}\n",
      });
      expect((await expectSameAsWhole(project, ["--gate", "mutation"], 2)).mutants).toBeGreaterThan(3);
    },
    180_000,
  );
});

describe("shards and the saved verdict", () => {
  it("verify accepts the merge, and no shard", async () => {
    const project = sample();
    const shards = await shardsOf(project, [], 3);
    expect((await mido(project, ["verify"])).exitCode).not.toBe(0);
    expect((await mido(project, ["merge", ...shards])).stdout).toContain("SHIP-READY");
    expect((await mido(project, ["verify"])).exitCode).toBe(0);
  });

  it("a gate that fails in one shard stops the merge where a whole run stops", async () => {
    const project = sample();
    project.suite({}, { exit: 1 });
    const whole = await mido(project, ["--json"]);
    const merged = await mido(project, ["merge", ...(await shardsOf(project, [], 2)), "--json"]);
    expect([merged.exitCode, JSON.parse(merged.stdout)]).toEqual([1, JSON.parse(whole.stdout)]);
  });
});

describe("a merge is INCOMPLETE for a shard", () => {
  const project = sample();
  project.commit();
  const folder = createProject();
  const [first, second, odd] = ["1.json", "2.json", "odd.json"].map((name) => folder.path(name));
  beforeAll(() => shardsOf(project, [], 2, folder));

  async function refusal(...shards) {
    const { exitCode, stdout } = await mido(project, ["merge", ...shards, "--json"]);
    expect([exitCode, (await mido(project, ["verify"])).exitCode === 0]).toEqual([2, false]);
    return stdout;
  }

  it("that is missing, repeated or cut short", async () => {
    folder.write({ "odd.json": folder.read("2.json").slice(0, 200) });
    expect(await refusal(second)).toContain("Shard 1/2 is missing");
    expect(await refusal(first, second, second)).toContain("Shard 2/2 is repeated");
    expect(await refusal(first, odd)).toContain("odd.json is cut short");
  });

  it.each([
    ["other content", { "src/half.js": `${HALF}// more\n` }, ["--shard", "2/2"]],
    ["another config", { ".mido.toml": config({ top: 'inherited = "fail"' }) }, ["--shard", "2/2"]],
    ["another base", {}, ["--shard", "2/2", "--base", "HEAD^"]],
    ["another command", {}, ["--shard", "2/2", "--sweep"]],
    ["another number of shards", {}, ["--shard", "2/3"]],
  ])("that comes from %s", async (what, files, args) => {
    project.write(files);
    await mido(project, [...args, "--force", "--output", odd]);
    project.git("checkout", "--quiet", ".");
    expect(await refusal(first, odd)).toContain(`odd.json comes from ${what}`);
  });

  it("when the work tree has changed since", async () => {
    project.write({ "src/new.js": "export const a = 1;\n" });
    expect(await refusal(first, second)).toContain("other content than this work tree has");
  });
});

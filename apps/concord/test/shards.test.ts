import { rmSync } from "node:fs";
import { createProject } from "@concord/testing";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { concord, oxlint } from "./cli-support.ts";

const LINES = [
  "debugger;",
  "if (a == null) b();",
  "var   c = {  d:1 };",
  "call('text');",
  "switch (e) {\n// none\n}",
  "broken (",
];
const sources = fc.array(fc.subarray(LINES.slice(0, -1)), { minLength: 1, maxLength: 9 });
const CONFIGS = {
  "eslint.config.mjs":
    'export default [{ rules: { eqeqeq: "error", "no-debugger": "error", "no-var": "warn" } }];\n',
  ".prettierrc": { singleQuote: true },
  "biome.json": { formatter: { indentStyle: "space" } },
  ...oxlint({ eqeqeq: ["error", "smart"], "no-var": "error" }),
};
const JOBS = {
  lint: "compare lint --baseline eslint --candidate oxlint src",
  format: "compare format --baseline prettier --candidate biome src",
};

async function shardsOf(project, line, count, folder = createProject()) {
  const files = Array.from({ length: count }, (_, at) => folder.path(`${at + 1}.json`));
  const runs = await Promise.all(
    files.map((file, at) => concord(project, `${line} --shard ${at + 1}/${count} --output ${file}`)),
  );
  for (const { code, stderr } of runs) expect(code, stderr).toBe(0);
  return files;
}

/** A merge offers no config lines. */
const withoutLines = (report) =>
  JSON.parse(
    JSON.stringify(report, (key, value) =>
      ["fix", "fixes", "riskyFixes"].includes(key) ? undefined : value,
    ),
  );

describe("merged shards", () => {
  const counts = [1, 2, 3, 4, 5, 6, 7];
  const cases = fc.sample(sources, { seed: 18, numRuns: counts.length }).map((files, at) => ({
    count: counts[at],
    job: at % 3 === 2 ? "format" : "lint",
    // The last has more shards than files.
    files: at === 6 ? [LINES.slice(0, 4), LINES] : [...files, LINES.slice(0, 4), LINES],
  }));

  it.each(cases)("equal the whole run: $job in $count", async ({ count, job, files }) => {
    const texts = files.map((lines, at) => [`src/f${at}.js`, `${["start();", ...lines].join("\n")}\n`]);
    const project = createProject(
      { ...CONFIGS, ...Object.fromEntries(texts) },
      { tools: "newer", git: true },
    );
    const whole = await concord(project, `${JOBS[job]} --json`);
    const shards = await shardsOf(project, JOBS[job], count);
    rmSync(project.path("node_modules"));
    const merged = await concord(project, ["merge", ...shards.toReversed(), "--json"]);
    expect(whole.code).toBe(1);
    expect([merged.code, withoutLines(merged.json)]).toEqual([whole.code, withoutLines(whole.json)]);
  });

  it("report an import cycle whose files fall to different shards", async () => {
    const cycle = (own, other) =>
      `import { ${other} } from "./${other}.js";\nexport const ${own} = () => ${other};\n`;
    const project = createProject(
      {
        "eslint.config.mjs":
          'import plugin from "eslint-plugin-import";\nexport default [{ plugins: { import: plugin }, rules: { "import/no-cycle": "error" } }];\n',
        ...oxlint({ "import/no-cycle": "error" }, { plugins: ["import"] }),
        "src/a.js": cycle("a", "b"),
        "src/b.js": cycle("b", "a"),
      },
      { tools: "plugins", git: true },
    );
    const { json } = await concord(project, ["merge", ...(await shardsOf(project, JOBS.lint, 2)), "--json"]);
    expect(
      json.findings.map(({ path, baseline, candidate }) => [path, baseline.length, candidate.length]),
    ).toEqual([
      ["src/a.js", 1, 1],
      ["src/b.js", 1, 1],
    ]);
  });
});

describe("a merge refuses a shard", () => {
  const files = { ...CONFIGS, "src/a.js": "debugger;\n", "src/b.js": "b();\n" };
  const line = `${JOBS.lint} --no-explain`;
  const project = createProject(files, { tools: "newer", git: true });
  const folder = createProject();
  const [first, second] = ["1.json", "2.json"].map((name) => folder.path(name));
  beforeAll(() => shardsOf(project, line, 2, folder));

  async function refusal(shards, where = project) {
    const { code, json } = await concord(where, ["merge", ...shards, "--json"]);
    expect([code, json.error.kind]).toEqual([3, "inconsistent"]);
    return json.error.message.replaceAll(`${folder.cwd}/`, "");
  }

  it("that is missing or repeated", async () => {
    expect(await refusal([first])).toBe("Shard 2/2 is missing.");
    expect(await refusal([first, second, first])).toBe("Shard 1/2 is repeated, in 1.json and 1.json.");
    expect(await refusal([first, folder.path("none.json")])).toBe("The shard none.json does not exist.");
  });

  it.each([
    ["cut short", (text) => text.slice(0, -40), "is cut short"],
    ["edited", (text) => text.replace('"index":2', '"index":1'), "is damaged"],
    ["something else", () => "{}", "is not a shard"],
  ])("that is %s", async (_, spoil, said) => {
    folder.write({ "odd.json": spoil(folder.read("2.json")) });
    expect(await refusal([first, folder.path("odd.json")])).toContain(`odd.json ${said}`);
  });

  it.each([
    ["other content", { "src/b.js": "c();\n" }, "newer", `${line} --shard 2/2`],
    ["another config", oxlint({}), "newer", `${line} --shard 2/2`],
    ["another tool version", {}, "older", `${line} --shard 2/2`],
    ["another comparison", {}, "newer", `${JOBS.lint} --shard 2/2`],
    ["another number of shards", {}, "newer", `${line} --shard 2/3`],
  ])("that comes from %s", async (what, changed, tools, command) => {
    const other = createProject({ ...files, ...changed }, { tools, git: true });
    await concord(other, `${command} --force --output ${folder.path("odd.json")}`);
    expect(await refusal([first, folder.path("odd.json")])).toContain(`odd.json comes from ${what}`);
  });

  it("in a checkout with other content", async () => {
    const other = createProject({ ...files, "src/a.js": "" }, { git: true });
    expect(await refusal([first, second], other)).toContain("other content than this folder has");
  });

  it.each([
    ["--shard 3/2 --output s.json", "is not a shard"],
    ["--shard 1/2", "Add --output FILE"],
    ["--shard 1/2 --output s.json --accept", 'Give --accept to "concord merge"'],
    ["--shard 1/2 --output src/a.js --force", "src/a.js"],
  ])("and %s is wrong usage", async (flags, said) => {
    const { code, stderr } = await concord(project, `${line} ${flags}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(said)]);
    expect(project.git("status", "--short")).toBe("");
  });
});

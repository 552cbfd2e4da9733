import { describe, expect, it } from "vitest";
import { migrate } from "../src/index.ts";
import { catches, passes, projectWith, scriptsOf } from "./support.ts";

const move = ({ cwd }, candidate) => migrate("format", { cwd, baseline: "prettier", candidate, write: true });

describe.skipIf(process.platform === "win32")("migrate format", () => {
  const sources = {
    "src/a.js":
      "export const a = 'text'\n\n// prettier-ignore\nexport const b = [1,0,\n                  0,1]\n",
    "src/old/b.js": "if (a) {\n    b()\n}\n",
    "src/made/c.js": "c(  )",
  };

  it.each(["oxfmt", "biome"])(
    "gives %s the options, overrides and ignores, and reformats nothing",
    async (candidate) => {
      const project = projectWith(
        { check: "prettier --check src", format: "prettier --write src" },
        {
          ".prettierrc": {
            semi: false,
            singleQuote: true,
            overrides: [{ files: "src/old/**", options: { tabWidth: 4 } }],
          },
          ".prettierignore": "made\n**.min.*\n",
          "src/a.min.js": "a(  )",
          ...sources,
        },
      );
      const report = await move(project, candidate);
      expect(report).toMatchObject({
        status: "written",
        keptFiles: [],
        format: { files: 2, changedLines: 0 },
      });
      expect(scriptsOf(project).format).toBe(
        candidate === "biome" ? "biome format --write src" : "oxfmt src",
      );
      expect(project.read("src/made/c.js")).toBe(sources["src/made/c.js"]);
      expect(await passes(project, "check")).toBe(true);
      expect(await catches(project, "check", "src/new.js", 'export const d = "text";\n')).toBe(true);
      project.commit();
      expect((await move(project, candidate)).status).toBe("nothing-to-do");
    },
  );

  it("leaves with Prettier the files that the candidate cannot format", async () => {
    const project = projectWith(
      { check: "prettier --check src" },
      { "src/a.js": "a();\n", "src/b.less": "a {\n  b: c;\n}\n" },
    );
    expect(await move(project, "biome")).toMatchObject({
      status: "written",
      keptFiles: ["src/b.less"],
      removeCommand: null,
    });
    expect(await passes(project, "check")).toBe(true);
    expect(await catches(project, "check", "src/new.less", "a{b:c}")).toBe(true);
  });

  it("says how many lines would change, and gives the command", async () => {
    const project = projectWith({ format: "prettier --write src" }, { "src/a.js": "a(  )\n" });
    const { format } = await move(project, "oxfmt");
    expect(format).toMatchObject({ changedFiles: 1, changedLines: 1, command: "npx --no -- oxfmt src" });
    expect(project.read("src/a.js")).toBe("a(  )\n");
  });

  it("writes nothing when the candidate would part a directive from its code", async () => {
    const project = projectWith(
      { check: "prettier --check src" },
      { "src/a.js": `// @ts-expect-error\ncall(${"argument, ".repeat(9)}wrong);\n` },
    );
    const before = project.snapshot();
    const report = await move(project, "oxfmt");
    expect(report).toMatchObject({ status: "unverified", format: { hazards: [{ path: "src/a.js" }] } });
    expect(project.snapshot()).toEqual(before);
  });
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ConfigSchema as ConcordConfig } from "@concord/compare";
import { parseToml } from "@concord/host";
import { ConfigSchema as MidoConfig } from "@concord/ladder";
import { createProject, fixturePath, repositoryPath } from "@concord/testing";
import { describe, expect, test } from "vitest";
import { concord } from "../apps/concord/test/cli-support.ts";
import { mido } from "../apps/mido/test/support.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(repositoryPath("docs")).map((file) => `docs/${file}`),
]
  .filter((file) => file.endsWith(".md"))
  .map((file) => ({ file, text: readFileSync(repositoryPath(file), "utf8") }));

const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^ *\`\`\`${language}\n(.*?)^ *\`\`\`$`, "gms"))].map(([, body]) => body);

/** Without those that name a version, which would be downloaded. */
function commandsOf(text) {
  return blocksOf(text, "sh")
    .flatMap((block) => block.replaceAll("\\\n", " ").split("\n"))
    .map((line) => line.replace(/#.*/, "").trim().split(/\s+/))
    .filter(
      ([program, ...args]) =>
        ["concord", "mido"].includes(program) && !args.some((word) => word.includes("@")),
    );
}

function anchorsOf(text) {
  const headings = [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading]) => heading);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  const withCommands = PAGES.map(({ file, text }) => ({ file, commands: commandsOf(text) })).filter(
    ({ commands }) => commands.length > 0,
  );

  test.concurrent.each(withCommands)(
    "the commands of $file give an answer on the examples",
    async ({ commands }) => {
      const next = { "eslint.next.config.js": 'module.exports = [{ rules: { "no-var": "error" } }];\n' };
      const migration = createProject(next, { from: fixturePath("examples/migration"), tools: "newer" });
      const change = createProject({}, { from: fixturePath("examples/change"), tools: "ladder", git: true });
      for (const [program, ...args] of commands) {
        const { code, exitCode, stderr } = await (program === "concord"
          ? concord(migration, args)
          : mido(change, args));
        expect(code ?? exitCode, `${program} ${args.join(" ")}\n${stderr}`).toBeOneOf([0, 1]);
      }
    },
  );

  test("every config that it shows is valid", async () => {
    const configs = PAGES.flatMap(({ file, text }) =>
      blocksOf(text, "toml").map((block) =>
        parseToml(block, file, file.includes("mido") ? MidoConfig : ConcordConfig),
      ),
    );
    expect((await Promise.all(configs)).length).toBeGreaterThan(5);
  });

  test("the examples that it shows are those that are run", () => {
    const examples = readdirSync(repositoryPath("docs/examples")).map((file) =>
      readFileSync(repositoryPath("docs/examples", file), "utf8"),
    );
    expect(blocksOf(PAGES.find(({ file }) => file === "docs/libraries.md").text, "js")).toEqual(examples);
  });

  test("every link leads somewhere, and the README names every page", () => {
    const links = PAGES.flatMap(({ file, text }) =>
      [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, target, anchor]) => ({
        file,
        anchor,
        target: target ? path.posix.join(file, "..", target) : file,
      })),
    );
    const isBroken = ({ target, anchor }) =>
      !existsSync(repositoryPath(target)) ||
      (anchor !== "" && !anchorsOf(readFileSync(repositoryPath(target), "utf8")).includes(anchor));
    expect(links.filter(isBroken)).toEqual([]);
    const named = links.filter(({ file }) => file === "README.md").map(({ target }) => target);
    expect(
      PAGES.map(({ file }) => file).filter((file) => file !== "README.md" && !named.includes(file)),
    ).toEqual([]);
  });
});

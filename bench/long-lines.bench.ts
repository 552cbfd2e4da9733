// Both tools on files that are one long line, at one size and at ten times that.
import { createProject } from "@concord/testing";
import { type Benchmark, commandOf, execute, type Figure, race, seconds } from "./measure.ts";

const LINES: Record<string, (tenths: number) => string> = {
  "2 MB of base64": (tenths) => `"${"QUJD".repeat(50_000 * tenths)}"`,
  "200,000 numbers": (tenths) => `[${Array.from({ length: 20_000 * tenths }, (_, n) => n % 1000).join()}]`,
};
const COMMANDS: Record<string, [tools: string, command: string]> = {
  mido: ["ladder", "mido --keep-going"],
  "compare lint": ["newer", "concord compare lint --baseline eslint --candidate oxlint src"],
  "compare format": ["newer", "concord compare format --baseline biome --candidate oxfmt src"],
};

function task(line: string, [tools, command]: (typeof COMMANDS)[string]): () => string {
  const project = createProject(
    {
      "package.json": { type: "module", scripts: { test: "node --test", lint: "oxlint src" } },
      ...(command.startsWith("concord") && { "biome.json": { files: { maxSize: 10_000_000 } } }),
      "eslint.config.js": 'export default [{ rules: { "no-debugger": "error" } }];\n',
    },
    { tools, git: true },
  );
  project.write({
    "src/data.js": `export const data = ${line};\n`,
    "test/data.test.js": `import assert from "node:assert";\nimport { test } from "node:test";\nimport { data } from "../src/data.js";\ntest("has data", () => assert(data.length > 1));\n`,
  });
  return () => execute(commandOf(command), project.cwd, [0, 1]);
}

const benchmark: Benchmark = async () => {
  const figures: Figure[] = [];
  for (const [input, lineOf] of Object.entries(LINES)) {
    for (const [name, command] of Object.entries(COMMANDS)) {
      const { small, large } = await race({
        small: task(lineOf(1), command),
        large: task(lineOf(10), command),
      });
      figures.push({
        name: `${name}, ${input} on one line / a tenth of that`,
        value: large / small,
        target: { atMost: 12 },
        detail: `${seconds(large)} / ${seconds(small)}`,
      });
    }
  }
  return figures;
};

export default benchmark;

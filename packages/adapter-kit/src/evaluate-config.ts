import { pathToFileURL } from "node:url";
import { isJsonObject, type JsonObject } from "@concord/core";
import { projectPath } from "@concord/host";
import * as v from "valibot";
import type { ToolRunner } from "./tool-runner.ts";

// A config may print, so its value comes after a marker.
const MARKER = "\0config:";
const EVALUATE = `import(process.argv[1]).then(
  (module) => console.log(${JSON.stringify(MARKER)} + JSON.stringify(module.default ?? null)),
  (error) => { console.error(error.message); process.exitCode = 1; },
)`;

/** The default export of a config that is a script, as JSON. It runs in a process of its own. */
export async function evaluateConfig(runner: ToolRunner, file: string): Promise<JsonObject> {
  const { stdout, stderr, exitCode } = await runner.run([
    process.execPath,
    "-e",
    EVALUATE,
    pathToFileURL(file).href,
  ]);
  const value =
    exitCode === 0 ? runner.parseJson(v.unknown(), stdout.split(MARKER)[1]?.split("\n")[0] ?? "") : null;
  if (isJsonObject(value)) return value;
  const problem = exitCode === 0 ? "Its default export must be an object." : stderr;
  const advice = /Unknown file extension/.test(stderr)
    ? "A TypeScript config needs Node 22.18 or later."
    : "";
  throw runner.fault("tool-config", `${projectPath(runner.cwd, file)}: ${problem}${advice}`);
}

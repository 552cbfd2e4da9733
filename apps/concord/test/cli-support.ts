import { run } from "../src/run.ts";

export const biome = (rules) => ({ "biome.json": { linter: { rules: { recommended: false, ...rules } } } });
export const oxlint = (rules, more = {}) => ({
  ".oxlintrc.json": { categories: { correctness: "off" }, rules, ...more },
});

/** Runs the CLI in this process. A string is split at spaces. */
export async function concord(
  { cwd },
  line,
  { isTTY = false, env = {}, signal = new AbortController().signal, ...streams } = {},
) {
  const output = { stdout: "", stderr: "" };
  const stream = (name) => ({ isTTY, write: (text) => (output[name] += text) });
  const argv = typeof line === "string" ? line.split(" ") : line;
  const code = await run(argv, {
    cwd,
    env,
    signal,
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    ...streams,
  });
  return { code, ...output, json: argv.includes("--json") ? JSON.parse(output.stdout) : null };
}

import { readFileSync } from "node:fs";
import path from "node:path";
import { runCommand } from "@concord/host";
import { repositoryPath } from "@concord/testing";
import { parse } from "yaml";

/** The GitHub workflows that a page of the manual shows, as written. */
export function workflowTexts(page) {
  const text = readFileSync(repositoryPath(page), "utf8");
  return [...text.matchAll(/^```yaml\n(name: .*?)^```$/gms)].map(([, body]) => body);
}

export const workflowsOf = (page) => workflowTexts(page).map((text) => parse(text));

/** Both commands, as a global install puts them on PATH. */
export function installCommands(folder) {
  folder.write(
    Object.fromEntries(
      ["concord", "mido"].map((name) => [
        `bin/${name}`,
        `#!/bin/sh\nexec "${process.execPath}" "${repositoryPath(`apps/${name}/bin/${name}.js`)}" "$@"\n`,
      ]),
    ),
  );
  return runCommand(["chmod", "-R", "+x", folder.path("bin")], { cwd: folder.cwd });
}

/**
 * Runs a job's steps as GitHub's runner does, and gives the exit code of the first that fails. `actions` stand in
 * for the steps that use one. The install of the commands has its own test, so `runner` holds them already.
 */
export async function runJob(job, { cwd, runner, values = {}, actions = {} }) {
  const known = { "runner.temp": runner.path("temp"), ...values };
  const expand = (text) => String(text).replace(/\$\{\{ (\S+) \}\}/g, (_, name) => known[name] ?? "");
  const expanded = (object = {}) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, expand(value)]));
  runner.write({ "temp/.keep": "" });
  let failed;
  for (const step of job.steps.filter(({ run }) => !run?.includes("$CONCORD_GIT_URL"))) {
    if (failed && !step.if) continue;
    await actions[step.uses?.replace(/@.*/, "")]?.(expanded(step.with));
    if (!step.run) continue;
    const outcome = await runCommand(["bash", "-e", "-c", expand(step.run)], {
      cwd,
      env: {
        PATH: `${runner.path("bin")}${path.delimiter}${process.env.PATH}`,
        RUNNER_TEMP: runner.path("temp"),
        GITHUB_STEP_SUMMARY: runner.path("summary.md"),
        ...expanded(step.env),
      },
    });
    if (outcome.exitCode !== 0) failed ??= outcome;
  }
  return failed ?? { exitCode: 0, stderr: "" };
}

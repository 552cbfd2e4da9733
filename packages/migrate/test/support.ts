import path from "node:path";
import { runCommand } from "@concord/host";
import { createProject } from "@concord/testing";

export const flatConfig = (rules, more = "") =>
  `export default [{ rules: ${JSON.stringify(rules)} }${more}];\n`;

export const projectWith = (scripts, files, tools = "newer") =>
  createProject({ "package.json": { type: "module", scripts }, ...files }, { tools, git: true });

export const scriptsOf = (project, folder = ".") =>
  JSON.parse(project.read(`${folder}/package.json`)).scripts;

/** Whether a script passes, as npm would run it. */
export async function passes(project, script, folder = ".") {
  const PATH = `${project.path("node_modules/.bin")}${path.delimiter}${process.env.PATH}`;
  const { exitCode } = await runCommand(["sh", "-c", scriptsOf(project, folder)[script]], {
    cwd: project.path(folder),
    env: { PATH },
  });
  return exitCode === 0;
}

/** Whether the script fails once this file is there. */
export async function catches(project, script, file, text) {
  project.write({ [file]: text });
  const passed = await passes(project, script);
  project.write({ [file]: "" });
  return !passed;
}

export const fates = (report) => Object.fromEntries(report.lint.rules.map(({ rule, fate }) => [rule, fate]));

import { type ReduceReport, ReduceReportSchema } from "@concord/compare";
import type { Project } from "@concord/testing";
import * as v from "valibot";
import type { Io } from "../src/io.ts";
import { run } from "../src/run.ts";

/** Runs a command whose words hold no spaces. */
export async function concord({ cwd }: Project, command: string, io: Partial<Io> = {}) {
  const output = { stdout: "", stderr: "" };
  const code = await run(command.split(" "), {
    cwd,
    env: {},
    signal: new AbortController().signal,
    stdout: { write: (text: string) => (output.stdout += text) },
    stderr: { write: (text: string) => (output.stderr += text) },
    ...io,
  });
  return { code, ...output };
}

export async function reduced(project: Project, command: string): Promise<ReduceReport> {
  const { code, stdout, stderr } = await concord(project, `reduce ${command} --json`);
  if (code !== 0) throw new Error(`Exit ${code}: ${stderr}`);
  return v.parse(ReduceReportSchema, JSON.parse(stdout));
}

import { type ReduceReport, ReduceReportSchema } from "@concord/compare";
import type { Project } from "@concord/testing";
import * as v from "valibot";
import { concord } from "./cli-support.ts";

export async function reduced(project: Project, command: string): Promise<ReduceReport> {
  const { code, stdout, stderr } = await concord(project, `reduce ${command} --json`);
  if (code !== 0) throw new Error(`Exit ${code}: ${stderr}`);
  return v.parse(ReduceReportSchema, JSON.parse(stdout));
}

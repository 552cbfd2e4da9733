import { lstatSync } from "node:fs";
import path from "node:path";
import { UsageError } from "@concord/core";
import type { Gate } from "@concord/gates";
import { writeAtomic } from "@concord/host";
import type { Debt, Diagnosis, GateReport, InitReport } from "@concord/ladder-report";
import { percent } from "@concord/render";
import { openRepository } from "@concord/repository";
import { CONFIG_FILE, DEFAULTS } from "@concord/ladder-config";
import { checkOptions } from "../plan/check-options.ts";
import { planWorkTree } from "../plan/run-plan.ts";
import { type LadderOptions, runLadder } from "../run-ladder.ts";
import { agentSettings } from "./agent-settings.ts";
import { configTemplate } from "./config-template.ts";
import { diagnosePlan } from "./doctor.ts";

export interface InitOptions extends Pick<LadderOptions, "cwd" | "signal" | "onProgress"> {
  /** Writes `inherited = "hold"`. */
  hold?: boolean | undefined;
  /** Also adds the stop hook and the MCP server to this agent's settings. A config that is there then stays. */
  agent?: string | undefined;
  /** Replaces the config that is there. */
  force?: boolean | undefined;
}

/** Writes a first config, and tells what debt the project has. May run the suite once. */
export async function initConfig(given: InitOptions): Promise<InitReport> {
  checkOptions(given);
  const { hold = false, agent, force, ...options } = given;
  const { root } = await openRepository(options.cwd, options.signal);
  const file = path.join(root, CONFIG_FILE);
  const keepsConfig = !force && Boolean(lstatSync(file, { throwIfNoEntry: false })?.size);
  if (keepsConfig && agent === undefined)
    throw new UsageError(`${CONFIG_FILE} already exists.`, "Edit it, or add --force to replace it.");
  const settings = agent === undefined ? [] : agentSettings(root, agent);
  const plan = await planWorkTree(options);
  const diagnosis = await diagnosePlan(plan);
  const debt = keepsConfig ? [] : await findDebt(diagnosis, { ...options, base: plan.head ?? undefined });
  const texts = new Map([
    ...(keepsConfig ? [] : [[CONFIG_FILE, configTemplate(diagnosis, hold)] as const]),
    ...settings,
  ]);
  for (const [name, text] of texts) await writeAtomic(path.join(root, name), text);
  return { schema: "mido.init/1", file: CONFIG_FILE, hold, debt, written: [...texts.keys()], diagnosis };
}

async function findDebt(diagnosis: Diagnosis, options: LadderOptions): Promise<Debt[]> {
  const measure = async (gates: Gate[]): Promise<Debt[]> => {
    const { targets } = await runLadder({ ...options, gates, keepGoing: true, trustConfig: true });
    return targets.flatMap((target) => target.gates.flatMap(debtIn));
  };
  const needs = diagnosis.targets.flatMap((target) => target.needs);
  const canCover = needs.every(
    ({ gate, found }) => found !== null || (gate !== "tests" && gate !== "coverage"),
  );
  const debt = await measure(["size", "analysis"]);
  // The suite is only worth its time while the question is open.
  return debt.length === 0 && canCover ? measure(["coverage"]) : debt;
}

function debtIn({ gate, figures: { violations, debt, percent: covered }, summary }: GateReport): Debt[] {
  if (violations || debt) return [{ gate, message: summary }];
  const floor = DEFAULTS["coverage.coverage_min"];
  const isLow = typeof covered === "number" && covered < floor;
  return isLow ? [{ gate, message: `${percent(covered)} of lines are covered (must be ${floor}%)` }] : [];
}

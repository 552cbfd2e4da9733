import { compareText } from "@concord/core";
import { CONFIG_FILE, maxAttemptsOf } from "@concord/ladder-config";
import type { Loosening, RunReport } from "@concord/ladder-report";
import { plural } from "@concord/render";
import { waiversAmong } from "../change/waivers.ts";
import type { RunPlan } from "../plan/run-plan.ts";
import type { TargetParts } from "../run/target-run.ts";
import type { RunFacts } from "./judge-run.ts";

/** What a report says of the run as a whole. */
export function frameOf(
  plan: RunPlan,
  parts: readonly TargetParts[],
  namedBase: string | undefined,
): Omit<RunFacts["frame"], "partial" | "review"> {
  const config = configOf(
    plan,
    parts.flatMap(({ inputs }) => inputs.toolchain.editedScripts?.() ?? []),
  );
  const isWhole =
    plan.base !== null && parts.some(({ settings }) => settings.origins.inherited?.source === "whole");
  const whole =
    "Nothing changed, so the workspace is judged whole, with its old code. A change is judged on what it adds.";
  return {
    baseRef: plan.base?.ref ?? null,
    flags: { base: namedBase ?? null, trustConfig: plan.contract.trusted },
    config,
    notices: [...(isWhole ? [whole] : []), ...baseNotices(plan), ...configNotices(plan, config.loosened)],
    waivers: parts
      .flatMap(({ suppressions }) => waiversAmong(suppressions))
      .toSorted((a, b) => compareText(a.path, b.path) || a.line - b.line),
  };
}

function configOf(
  { contract, exclusion, excludedFiles, allTargets }: RunPlan,
  scripts: readonly Loosening[],
): RunReport["config"] {
  const loosened = [...exclusion.loosened, ...allTargets.flatMap((target) => target.loosened), ...scripts];
  return {
    state: contract.state,
    loosened: [...new Map(loosened.map((item) => [JSON.stringify(item), item])).values()],
    exclude: exclusion.globs,
    excludedFiles,
    maxAttemptsPerGate: maxAttemptsOf(contract),
  };
}

function baseNotices({ base, head, snapshot }: RunPlan): string[] {
  if (head === null) return ["There is no commit yet, so every file counts as new."];
  if (base === null)
    return ["No default branch was found, so every file counts as new. Name one with --base."];
  return [
    ...(base.commit === head
      ? ["The base is HEAD itself, so committed work was not compared with anything."]
      : []),
    ...(snapshot.sparse.size > 0
      ? [`This sparse checkout lacks ${plural(snapshot.sparse.size, "file")}, which no gate saw.`]
      : []),
  ];
}

function configNotices(
  { contract: { state, trusted, notices } }: RunPlan,
  loosened: readonly Loosening[],
): string[] {
  const outcome = trusted ? "--trust-config accepted that" : "the base's value applies";
  return [
    ...(state === "first" ? [`The base has no ${CONFIG_FILE}, so this first one applies. Review it.`] : []),
    ...(state === "deleted" ? [`The change deletes ${CONFIG_FILE}.`] : []),
    ...loosened.map(
      ({ key, base, proposed }) =>
        `The change sets ${key} to ${proposed}, where the base has ${base}: ${outcome}.`,
    ),
    ...(trusted && loosened.length === 0
      ? ["--trust-config was given, and the change loosens nothing."]
      : []),
    ...notices,
  ];
}

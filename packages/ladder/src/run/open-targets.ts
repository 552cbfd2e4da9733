import type { Shard } from "@concord/core";
import type { Gate } from "@concord/gates";
import { forRun } from "@concord/ladder-config";
import type { ReviewItem, TargetFacts } from "@concord/ladder-report";
import type { Change } from "@concord/repository";
import type { Language } from "@concord/toolchain";
import { SourceFiles } from "../change/source-files.ts";
import { type AddedSuppression, findAddedSuppressions } from "../change/waivers.ts";
import type { GateInputs } from "../collect/inputs.ts";
import type { RunPlan } from "../plan/run-plan.ts";
import { factsOf } from "../targets/targets.ts";
import { roleIn } from "../targets/workspace-files.ts";
import { ScratchFolders } from "./scratch-folders.ts";
import { type Command, type TargetParts, TargetRun } from "./target-run.ts";
import { toolchainOptions } from "./toolchain-options.ts";

interface RunOptions {
  gates: readonly Gate[];
  baseline: string | null;
  sweep: boolean;
  shard: Shard | undefined;
  review: readonly ReviewItem[];
  onCommand: (target: TargetFacts, gate: Gate, argv: string[]) => void;
  onOutput: ((chunk: string) => void) | undefined;
}

/** What the targets of one language have in common. */
interface LanguageFiles extends Pick<GateInputs, "files" | "changedCode"> {
  suppressions: AddedSuppression[];
}

export async function openTargets(
  plan: RunPlan,
  change: Change,
  scratch: ScratchFolders,
  options: RunOptions,
): Promise<TargetRun[]> {
  const byLanguage = new Map<Language, LanguageFiles>();
  for (const language of new Set([...plan.allTargets, ...plan.targets].map(({ home }) => home.language)))
    byLanguage.set(language, await filesOfLanguage(language, plan, change));
  const anyExecutable = async (): Promise<boolean> => {
    for (const { home, target } of plan.allTargets)
      if (await byLanguage.get(home.language)?.files.anyExecutable(target.source)) return true;
    return false;
  };
  return plan.targets.map((planned, position) => {
    const {
      target,
      home: { language },
    } = planned;
    const { files, changedCode, suppressions } = byLanguage.get(language) as LanguageFiles;
    const facts = factsOf(planned);
    const commands: TargetParts["commands"] = [];
    const onCommand = (gate: Gate, { argv: words, folder }: Command): void => {
      const argv = words.map((word) => scratch.scrub(word));
      commands.push({ gate, argv, folder });
      options.onCommand(facts, gate, argv);
    };
    const context = toolchainOptions(planned, {
      plan,
      change,
      scratch,
      gates: options.gates,
      onOutput: options.onOutput,
      onCommand,
    });
    const own = new Set(target.files);
    return new TargetRun({
      facts,
      inputs: {
        target,
        language,
        context,
        toolchain: language.open(context),
        files,
        change,
        changedCode,
        hasBase: plan.base !== null,
      },
      settings: forRun(planned.settings, { sweep: options.sweep, hasChange: context.hasChange }),
      suppressions: suppressions.filter(({ path }) => own.has(path)),
      commands,
      baseline: options.baseline,
      shard: options.shard && shardOfTarget(options.shard, position),
      testSetupChanged: options.review.some(({ kind }) => kind === "tests"),
      needsNoTests: async () =>
        target.tests.length === 0 && !(await files.anyExecutable(target.source)) && anyExecutable(),
    });
  });
}

/** The first part does what cannot be split, so it goes to another shard for each target. */
function shardOfTarget({ index, count }: Shard, position: number): Shard {
  return { index: ((index - 1 + position) % count) + 1, count };
}

async function filesOfLanguage(language: Language, plan: RunPlan, change: Change): Promise<LanguageFiles> {
  const files = new SourceFiles(plan.view, language);
  const targets = plan.allTargets.filter(({ home }) => home.language === language);
  const source = new Set(targets.flatMap(({ target }) => target.source));
  const roleOf = (path: string): unknown =>
    source.has(path) ? "source" : roleIn(plan.workspaces, language, path);
  const measured = [...change.values()].filter(({ path }) => !plan.exclusion.excludes(path));
  const changedCode = {
    source: measured.filter(({ path }) => roleOf(path) === "source"),
    test: measured.filter(({ path }) => roleOf(path) === "test"),
  };
  const added = await findAddedSuppressions([...changedCode.source, ...changedCode.test], language, files);
  // Neither of these gates looks at test files.
  const hides = ({ gate, path }: AddedSuppression): boolean =>
    source.has(path) || (gate !== "coverage" && gate !== "mutation");
  return { files, changedCode, suppressions: added.filter(hides) };
}

import { type EffectiveRules, type Linter, type LintResult, stableJson } from "@concord/core";
import { type OpenRecord, Replay, wrongJob } from "./recorded-tool.ts";

/** Knows the findings and the enabled rules of the files as they were. It can run nothing. */
export function recordedLinter(source: OpenRecord): Linter {
  const { record } = source;
  if (record.job !== "lint") throw wrongJob(source);
  const replay = new Replay(source, record.files);
  const ruleSets = record.ruleSets.map((set): EffectiveRules => ({ id: stableJson(set), ...set }));
  const resultFor = (file: string): LintResult => {
    const entry = replay.current(file);
    return "result" in entry ? { path: file, ...entry.result } : entry;
  };
  return {
    ...replay.tool(),
    suppressionsFile: record.suppressionsFile,
    checkFiles(paths, { overrides = [], only, bulkSuppressions = true, onProgress } = {}) {
      if (overrides.length > 0 || only || !bulkSuppressions) return replay.needsLiveTool();
      onProgress?.(paths.length);
      return Promise.resolve(paths.map(resultFor));
    },
    effectiveRules: (paths) =>
      Promise.resolve(paths.map((file) => ruleSets[replay.saved(file)?.ruleSet ?? -1] ?? null)),
    checkText: replay.needsLiveTool,
    checkTexts: replay.needsLiveTool,
    describeRules: replay.needsLiveTool,
    environments: async (paths) => paths.map(() => null),
    ruleOrigins: async () => record.origins,
    examples: async (rules) => rules.map(() => []),
    globs: async () => [],
    fixTexts: replay.needsLiveTool,
    configEdits: replay.needsLiveTool,
  };
}

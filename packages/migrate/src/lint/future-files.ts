import path from "node:path";
import type { Results } from "@concord/compare-lint";
import { groupBy } from "@concord/core";
import type { LintSession } from "@concord/sides";
import { isScriptPath } from "@concord/syntax";
import picomatch from "picomatch";

const EXTENSIONS = [".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx"];

/** A path that a glob with only `*` and `{a,b}` may match, in `folder` unless it names one. */
function sampleOf(glob: string, folder: string, extension: string): string {
  const plain = glob
    .replace(/\{([^{}]*)\}/g, (_, choices: string) => choices.split(",")[0] ?? "")
    .replace(/^\*\*\//, `${folder}/`)
    .replace(/\/\*\*$/, "/*")
    .replaceAll("**/", "")
    .replace(/\.\*$/, extension)
    .replaceAll("*", "new");
  return path.posix.normalize(isScriptPath(plain) ? plain : plain + extension);
}

/**
 * Paths for the kinds of script that the baseline would check and the project has none of yet: other types, and
 * those that a glob of its config names. Without them, the rules for such files would be lost unseen.
 */
export async function futureFiles(
  { baseline: { tool }, files }: LintSession,
  results: Results,
): Promise<string[]> {
  const scripts = files.filter((file) => isScriptPath(file) && results.get(file)?.state === "checked");
  const [[usual] = []] = [...groupBy(scripts, (file) => path.posix.dirname(file)).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  if (usual === undefined) return [];
  const [folder, extension] = [path.posix.dirname(usual), path.extname(usual)];
  const present = new Set(scripts.map((file) => path.extname(file)));
  const byType = EXTENSIONS.filter((one) => !present.has(one)).map((one) =>
    path.posix.join(folder, `new-file${one}`),
  );
  const byGlob = (await tool.globs()).flatMap((glob) => {
    const [matches, sample] = [picomatch(glob, { dot: true }), sampleOf(glob, folder, extension)];
    const isPlain = /^[\w@][\w@./-]*$/.test(sample) && !/\.\w+\//.test(sample);
    return isPlain && matches(sample) && !files.some((file) => matches(file)) ? sample : [];
  });
  const paths = [...new Set([...byType, ...byGlob])].filter((file) => !results.has(file));
  const [planned, rules] = await Promise.all([tool.plan(paths), tool.effectiveRules([...paths, ...scripts])]);
  const seen = new Set(rules.slice(paths.length).map((set) => set?.id));
  return paths.filter((file, at) => {
    const isNew = byType.includes(file) || !seen.has(rules[at]?.id);
    if (planned[at]?.state !== "checked" || !isNew) return false;
    seen.add(rules[at]?.id);
    return true;
  });
}

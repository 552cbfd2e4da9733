import type { Formatter, Linter, NotChecked, Tool } from "@concord/core";

type Batch<Result> = (paths: readonly string[], options?: never) => Promise<Result[]>;

/** Makes a tool pass over the files that its script does not give it. */
export function limitTo(
  tool: Tool & Partial<Linter> & Partial<Formatter>,
  takes: (file: string) => boolean,
  reason: string,
): void {
  const limited =
    <Result extends { path: string }>(call: Batch<Result>): Batch<Result | (NotChecked & { path: string })> =>
    async (paths, options) => {
      const taken = paths.filter(takes);
      const results = new Map(
        (taken.length === 0 ? [] : await call(taken, options)).map((result) => [result.path, result]),
      );
      return paths.map((file) => results.get(file) ?? { path: file, state: "ignored", reason });
    };
  const { checkFiles, formatFiles } = tool;
  Object.assign(tool, {
    plan: limited(tool.plan.bind(tool)),
    ...(checkFiles && { checkFiles: limited(checkFiles.bind(tool)) }),
    ...(formatFiles && { formatFiles: limited(formatFiles.bind(tool)) }),
  });
}

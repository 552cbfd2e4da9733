import path from "node:path";
import type { Site } from "@concord/adapter-kit";
import { createScratch, isFile, projectPath } from "@concord/host";
import { writeFileSync } from "node:fs";
import { type Oxlint, runOxlint } from "./installation.ts";
import { targetsOf } from "./selection.ts";

const IGNORING = /^--(?:ignore-pat|no-ignore)/;

/** Oxlint obeys `.gitignore`, and folders in `.eslintignore`, only when it searches a folder itself. */
export class Search {
  readonly #oxlint: Oxlint;
  readonly #roots: readonly string[];
  #found: Promise<Set<string>> | undefined;

  constructor(oxlint: Oxlint, roots: readonly string[]) {
    this.#oxlint = oxlint;
    this.#roots = roots;
  }

  /** Gives a function that tells whether the search passes over a file of the project. */
  async skips(): Promise<(file: string) => boolean> {
    if (this.#roots.length === 0) return () => false;
    const found = await (this.#found ??= this.#list());
    const isSearched = (file: string): boolean =>
      !/[\n\\]|^\.\.\//.test(file) && this.#roots.some((root) => root === "." || file.startsWith(`${root}/`));
    return (file) =>
      !found.has(file) && isSearched(file) && isFile(path.resolve(this.#oxlint.runner.cwd, file));
  }

  /** Under an empty config, which loads no plugin. The config's own patterns hold for named files too. */
  async #list(): Promise<Set<string>> {
    const { runner, args } = this.#oxlint;
    const site: Site = { cwd: runner.cwd, unmirror: (text) => text };
    const ignoring = args.filter(
      (word, index) => IGNORING.test(word) || /^--ignore-pat\w+$/.test(args[index - 1] ?? ""),
    );
    const scratch = createScratch();
    try {
      const config = path.join(scratch.folder, "empty.json");
      writeFileSync(config, "{}");
      const more = [`--config=${config}`, "--debug=files", ...targetsOf(site, this.#roots)];
      const stdout = await runOxlint({ ...this.#oxlint, args: ignoring }, site, more);
      return new Set(stdout.split(/\r?\n/).map((line) => projectPath(runner.cwd, line)));
    } finally {
      scratch.remove();
    }
  }
}

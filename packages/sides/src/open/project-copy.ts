import path from "node:path";
import { applyConfigEdit, Stage } from "@concord/adapter-kit";
import { formatters, linters } from "@concord/adapters";
import { type ConfigEdit, type Tool, type ToolDefinition, UsageError } from "@concord/core";
import { readText } from "@concord/host";
import type { Side } from "./open-side.ts";

/** New texts for files of the project, by their path in it. */
export type Overlay = ReadonlyMap<string, string>;

/** The overlay with these edits made, as a user would make them. */
export function withEdits(cwd: string, overlay: Overlay, edits: readonly ConfigEdit[]): Overlay {
  const files = new Map(overlay);
  for (const edit of edits) {
    const text = applyConfigEdit(edit, files.get(edit.file) ?? readText(path.resolve(cwd, edit.file)) ?? "");
    if (text === null) throw new UsageError(`${edit.file} cannot be edited safely.`, "Edit it by hand.");
    files.set(edit.file, text);
  }
  return files;
}

/** A copy of the project in which changed files are tried, one set at a time. The project itself stays as it is. */
export class ProjectCopy {
  readonly #cwd: string;
  readonly #stage: Stage;
  /** Files that the project does not have, and that a side which is opened here finds, empty. */
  standIns: readonly string[] = [];

  constructor(cwd: string, signal: AbortSignal | undefined) {
    this.#cwd = cwd;
    const names = [...linters, ...formatters].flatMap(({ configNames }) => configNames);
    this.#stage = new Stage({ cwd, signal }, [...names, ".gitignore"]);
  }

  /** `work` gets the folder that stands for the project's. A null text removes the file. */
  with<Result>(
    files: ReadonlyMap<string, string | null>,
    work: (cwd: string) => Promise<Result>,
  ): Promise<Result> {
    const edits = [...files].map(([file, text]) => [path.resolve(this.#cwd, file), text] as const);
    return this.#stage.with(new Map(edits.filter(([file]) => this.#stage.canHold(file))), (site) =>
      work(site.cwd),
    );
  }

  /** Opens the side on the copy. */
  open<Opened extends Tool, Result>(
    side: Side<Opened, ToolDefinition<Opened>>,
    files: Overlay,
    work: (tool: Opened) => Promise<Result>,
  ): Promise<Result> {
    // A named config may lie outside the repository.
    const named =
      side.givenConfig === null
        ? []
        : [[side.givenConfig, readText(path.resolve(this.#cwd, side.givenConfig)) ?? ""] as const];
    return this.with(
      new Map([...this.standIns.map((file) => [file, ""] as const), ...named, ...files]),
      async (cwd) => {
        const tool = await side.reopen(cwd);
        return work(tool).finally(() => tool.close());
      },
    );
  }

  dispose(): Promise<void> {
    return this.#stage.dispose();
  }
}

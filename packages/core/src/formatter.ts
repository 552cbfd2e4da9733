import type { Checked, NotChecked } from "./file-state.ts";
import type { ProgressOptions, SourceText, Tool, ToolDefinition } from "./tool.ts";

export interface FormattedFile extends Checked {
  path: string;
  /** What the tool's own `--write` would leave in the file, BOM included. */
  output: string;
}

export type FormatResult = FormattedFile | ({ path: string } & NotChecked);

export type FormatOptions = ProgressOptions;

export interface Formatter extends Tool {
  /** Formats these files in memory or on copies. Nothing in the project changes. */
  formatFiles(paths: readonly string[], options?: FormatOptions): Promise<FormatResult[]>;
  /** Formats a text as if it stood at the path, under the real config. */
  formatText(path: string, text: string, options?: FormatOptions): Promise<FormatResult>;
  /** The same for many texts. Different paths share a run; a path that repeats costs one more. */
  formatTexts(sources: readonly SourceText[], options?: FormatOptions): Promise<FormatResult[]>;
}

export type FormatterDefinition = ToolDefinition<Formatter>;

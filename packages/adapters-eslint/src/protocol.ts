// What the adapter and its worker say to each other.
import type { LintEnvironment, RuleOverride } from "@concord/core";

export interface Setup {
  /** ESLint's package folder. */
  folder: string;
  version: string;
  /** True when that is not the copy which the project imports. */
  foreign: boolean;
  cwd: string;
  configFile: string | undefined;
  configAsFlag: boolean;
  args: readonly string[];
}

export interface LintRequest {
  kind: "lint";
  /** Without a text, the file is read from disk. */
  sources: readonly { path: string; text?: string }[];
  overrides: readonly RuleOverride[];
  only: readonly string[] | undefined;
  environment?: Partial<LintEnvironment> | undefined;
  fix?: boolean | undefined;
}

export type Question =
  | LintRequest
  | {
      kind: "plan" | "config-files" | "rules" | "environments" | "plugins" | "globs";
      paths: readonly string[];
    }
  | { kind: "schemas"; rules: readonly string[]; path: string };

export type Request = Question & { setup: Setup };

import { guardedFormatter, guardedLinter } from "@concord/adapter-kit";
import { biomeFormatter, biomeLinter } from "@concord/adapters-biome";
import { eslint } from "@concord/adapters-eslint";
import { oxfmt } from "@concord/adapters-oxfmt";
import { oxlint } from "@concord/adapters-oxlint";
import { prettier } from "@concord/adapters-prettier";
import {
  type ConfigLines,
  type Formatter,
  type FormatterDefinition,
  type LintChange,
  type Linter,
  type LinterDefinition,
  type OpenOptions,
  type OptionChange,
  printConfigEdit,
  type RuleOverride,
  UsageError,
} from "@concord/core";
import { nearestSpelling } from "@concord/host";

export const linters: readonly LinterDefinition[] = [eslint, biomeLinter, oxlint].map(guardedLinter);

export const formatters: readonly FormatterDefinition[] = [prettier, biomeFormatter, oxfmt].map(
  guardedFormatter,
);

function find<Definition extends { name: string }>(
  known: readonly Definition[],
  role: string,
  name: string,
): Definition {
  const definition = known.find((candidate) => candidate.name === name);
  if (definition) return definition;
  const names = known.map((candidate) => candidate.name);
  const nearest = nearestSpelling(name, names);
  const suggestion = nearest ? `Did you mean "${nearest}"? ` : "";
  throw new UsageError(
    `"${name}" is not a known ${role}.`,
    `${suggestion}The ${role}s are: ${names.join(", ")}.`,
  );
}

export function findLinter(name: string): LinterDefinition {
  return find(linters, "linter", name);
}

export function findFormatter(name: string): FormatterDefinition {
  return find(formatters, "formatter", name);
}

export interface OpenedLinter extends Linter {
  /** The lines that set these rules for the path. */
  spellRules(overrides: readonly RuleOverride[], path: string): Promise<ConfigLines>;
}

export interface OpenedFormatter extends Formatter {
  /** `optionEdits`, printed. */
  spellOptions(changes: readonly OptionChange[]): Promise<ConfigLines[]>;
}

/** Opens the project's own copy of a linter. Close it when done. */
export async function openLinter(name: string, options: OpenOptions): Promise<OpenedLinter> {
  const linter = await findLinter(name).open(options);
  const spellRules: OpenedLinter["spellRules"] = async (overrides, file) => {
    const changes = overrides.map((one): LintChange => ({ kind: "rule", ...one, paths: [file], spare: [] }));
    const edit = (await linter.configEdits(changes)).at(-1);
    if (!edit) throw new UsageError("`overrides` must name a rule.", "Correct the call.");
    return printConfigEdit(edit);
  };
  return Object.assign(linter, { spellRules });
}

/** Opens the project's own copy of a formatter. Close it when done. */
export async function openFormatter(name: string, options: OpenOptions): Promise<OpenedFormatter> {
  const formatter = await findFormatter(name).open(options);
  const spellOptions: OpenedFormatter["spellOptions"] = async (changes) =>
    (await formatter.optionEdits(changes)).map(printConfigEdit);
  return Object.assign(formatter, { spellOptions });
}

import { biomeFormatter, biomeLinter } from "@concord/adapters-biome";
import { eslint } from "@concord/adapters-eslint";
import { oxfmt } from "@concord/adapters-oxfmt";
import { oxlint } from "@concord/adapters-oxlint";
import { prettier } from "@concord/adapters-prettier";
import {
  type Formatter,
  type FormatterDefinition,
  type Linter,
  type LinterDefinition,
  type OpenOptions,
  UsageError,
} from "@concord/core";
import { nearestSpelling } from "@concord/host";

export const linters: readonly LinterDefinition[] = [eslint, biomeLinter, oxlint];

export const formatters: readonly FormatterDefinition[] = [prettier, biomeFormatter, oxfmt];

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

/** Opens the project's own copy of a linter. Close it when done. */
export async function openLinter(name: string, options: OpenOptions): Promise<Linter> {
  return findLinter(name).open(options);
}

/** Opens the project's own copy of a formatter. Close it when done. */
export async function openFormatter(name: string, options: OpenOptions): Promise<Formatter> {
  return findFormatter(name).open(options);
}

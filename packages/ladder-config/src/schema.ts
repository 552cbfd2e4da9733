import { described } from "@concord/host";
import * as v from "valibot";

export const CONFIG_FILE = ".mido.toml";

const SHELL = /(?:^|[\\/])(?:(?:a|ba|da|fi|k|z|t?c)?sh|cmd|powershell|pwsh)(?:\.exe)?$/i;
const SCRIPT_FLAG = /^(?:-[a-z]*c[a-z]?|--?command|-encodedcommand|\/[ck])$/i;
const OPERATORS = new Set(["&&", "||", "|", ";", ">", ">>", "2>&1"]);

function runsShellScript(argv: readonly string[]): boolean {
  const shell = argv.findIndex((word) => SHELL.test(word));
  if (shell < 0) return false;
  // What follows a script file's name is that script's own.
  const rest = argv.slice(shell + 1);
  const script = rest.findIndex((word) => /\.\w+$|.[\\/]/.test(word));
  return (script < 0 ? rest : rest.slice(0, script)).some((word) => SCRIPT_FLAG.test(word));
}

const Command = v.pipe(
  v.array(v.string(), 'must be an array of arguments, such as ["npm", "test"]; no shell reads it'),
  v.check(([program]) => Boolean(program), "must start with the program to run"),
  v.check(
    ([program = ""]) => !/^[^\\/]*\s/.test(program),
    'must give each argument apart, such as ["npm", "test"]',
  ),
  v.check((argv) => !argv.some((word) => word.includes("\0")), "must not hold a NUL character"),
  v.check(
    (argv) => !runsShellScript(argv) && !argv.some((word) => OPERATORS.has(word)),
    "must not be a shell script, which can hide an exit code; put the steps in a file and name that",
  ),
);

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const Percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
const Name = v.pipe(v.string(), v.nonEmpty());

const Limit = v.pipe(
  v.strictObject({ warn: v.optional(Count), fail: v.optional(Count) }),
  v.check(({ warn = 0, fail = Infinity }) => warn <= fail, 'must not have its "warn" above its "fail"'),
);

const Glob = v.pipe(
  Name,
  v.maxLength(1000),
  v.check(
    (glob) => !/^[!/]|^\.\/?$/.test(glob),
    'must be a glob below the top of the repository, without "!"',
  ),
);

const enabled = described(v.boolean(), "A disabled gate is SKIPPED, which is never SHIP-READY.");
const timeout_secs = described(Count, "How long each of the gate's commands may take.");
const tool = described(v.string(), "Ignored, with a warning: the metrics are built in.");

const GATE_TABLES = {
  syntax: v.optional(
    v.strictObject({
      enabled,
      timeout_secs,
      format: described(Command, "Replaces the format check. Judged on its exit code."),
      lint: described(Command, "Replaces the linter. Judged on its exit code."),
      typecheck: described(Command, "Replaces the type check. Judged on its exit code."),
    }),
  ),
  size: v.optional(
    v.strictObject({
      enabled,
      tool,
      file_loc: described(Limit, "Code lines in a file."),
      function_loc: described(Limit, "Code lines in a function."),
      complexity: described(Limit, "Cyclomatic complexity of a function."),
      nesting: described(Limit, "Depth of blocks in a function."),
    }),
  ),
  analysis: v.optional(
    v.strictObject({
      enabled,
      tool,
      mi_min: described(Percent, "The lowest maintainability index of a function."),
      cognitive_max: described(
        v.pipe(v.number(), v.integer(), v.minValue(0)),
        "The highest cognitive complexity.",
      ),
    }),
  ),
  tests: v.optional(
    v.strictObject({
      enabled,
      timeout_secs,
      command: described(Command, "A known runner, or a command that writes {out}/junit.xml."),
    }),
  ),
  coverage: v.optional(
    v.strictObject({
      enabled,
      timeout_secs,
      command: described(Command, "A known runner, or a command that writes {out}/lcov.info."),
      coverage_min: described(Percent, "The floor for all lines."),
      changed_min: described(Percent, "The floor for changed lines."),
      total_drop_max: described(Percent, "Points that the total may lose against --baseline-lcov."),
    }),
  ),
  mutation: v.optional(
    v.strictObject({
      enabled,
      timeout_secs,
      command: described(Command, "A known tool, or a command that writes {out}/mutation.json."),
      in_diff: described(v.boolean(), "Mutate what changed. False mutates all source."),
      kill_rate_min: described(Percent, "The share of mutants that the tests must detect."),
    }),
  ),
};

const TargetTable = v.strictObject({
  path: described(Name, "The package's folder. Not needed when the table has the package's name."),
  manifest: described(Name, "The package's manifest, where a folder has more than one."),
  ...GATE_TABLES,
});

/** `.mido.toml` as it is written. */
export const ConfigSchema = v.strictObject({
  version: v.literal(1, "must be 1, the only version that this mido reads"),
  exclude: described(v.array(Glob), "Files that no gate measures."),
  inherited: described(v.picklist(["fail", "hold"]), 'With "hold", what the base already broke is debt.'),
  debt_growth_max: described(
    v.pipe(v.number(), v.minValue(0)),
    "The percentage by which one change may grow a held figure.",
  ),
  failure: v.optional(
    v.strictObject({
      max_attempts_per_gate: described(
        Count,
        "Failed runs at one gate after which an agent is to ask a person.",
      ),
    }),
  ),
  ...GATE_TABLES,
  targets: v.optional(v.record(v.string(), TargetTable)),
});

export type Config = v.InferOutput<typeof ConfigSchema>;
export type TargetTable = v.InferOutput<typeof TargetTable>;

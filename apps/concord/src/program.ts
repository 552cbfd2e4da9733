import { Argument, Command } from "commander";
import type { Call } from "./cli/call.ts";
import * as flag from "./cli/flags.ts";
import type { CommandHandler } from "./cli/invocation.ts";
import type { Io } from "./cli/io.ts";
import { VERSION } from "./cli/version.ts";

type Load = () => Promise<{ default: CommandHandler }>;

/** Commands load only when they run, which keeps `--help` quick. */
export type Dispatch = (call: Call, load: Load) => Promise<void>;

const EPILOGUE = `
Examples:
  concord migrate lint --baseline eslint --candidate oxlint
  concord compare lint --baseline eslint --candidate oxlint
  concord compare format --baseline prettier --candidate prettier@latest src
  concord audit --baseline eslint --candidate biome

Exit codes: 0 nothing differs, 1 differences, 2 wrong usage or config, 3 no trustworthy answer.`;

const PLAIN = ["terminal", "json"] as const;

const job = (): Argument => new Argument("<job>", "which kind of tool").choices(["lint", "format"]);

interface Declaration {
  reporters: readonly flag.Reporter[];
  load: (job: Call["job"], flags: flag.Flags) => ReturnType<Load>;
  /** Set where `--output` is the command's own, and no report's. */
  ownsOutput?: boolean;
}

export function createProgram(io: Io, dispatch: Dispatch): Command {
  const program = new Command("concord")
    .description("Shows what really changes when you replace or upgrade a linter or formatter.")
    .version(VERSION)
    .addHelpText("after", EPILOGUE)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      getOutHelpWidth: () => io.stdout.columns ?? 110,
      outputError: () => {},
    });
  const declare = (
    name: string,
    summary: string,
    { reporters, load, ownsOutput = false }: Declaration,
  ): Command => {
    const command = program.command(name).description(summary);
    return command.action(() => {
      const hasJob = command.registeredArguments[0]?.name() === "job";
      const kind = hasJob && command.args[0] === "format" ? "format" : "lint";
      const paths = command.args.slice(hasJob ? 1 : 0);
      const flags = command.opts<flag.Flags>();
      const call = {
        paths,
        flags,
        reporters,
        ownsOutput: ownsOutput || flags.shard !== undefined,
        runsTools: name !== "merge",
      };
      return dispatch({ job: kind, ...call }, () => load(kind, flags));
    });
  };
  declareMigrate(declare);
  declareComparisons(declare);
  declareReduce(declare);
  declareOthers(declare);
  return program;
}

type Declare = (name: string, summary: string, declaration: Declaration) => Command;

const onTwoSides = (command: Command, reporters: readonly flag.Reporter[], output?: string): Command =>
  flag.toolFlags(flag.projectFlags(flag.reportFlags(flag.sideFlags(command), reporters, output)));

const PATHS = ["[paths...]", "files and folders (default: all that git can see)"] as const;
const EOL = ["--normalize-eol", "for formatters: let CRLF and LF count as the same"] as const;

function declareComparisons(declare: Declare): void {
  const compare = declare("compare", "run two linters or two formatters, and show what differs and why", {
    reporters: flag.REPORTERS,
    load(kind, { shard }) {
      if (shard !== undefined) return import("./commands/shard.ts");
      return kind === "lint" ? import("./commands/compare-lint.ts") : import("./commands/compare-format.ts");
    },
  });
  flag
    .verdictFlags(onTwoSides(compare.addArgument(job()).argument(...PATHS), flag.REPORTERS))
    .option("--no-explain", "skip the experiments that find causes")
    .option("--fixes", "for linters: also compare what each side's --fix would write, on copies")
    .option(...EOL)
    .option(
      "--shard <I/N>",
      'compare one of N parts of the files, and write its facts to --output for "merge"',
    );

  const merge = declare(
    "merge",
    "judge the shards of one comparison together; it needs no linter or formatter",
    {
      reporters: flag.REPORTERS,
      load: () => import("./commands/merge.ts"),
    },
  );
  flag.verdictFlags(
    flag.projectFlags(
      flag.reportFlags(merge.argument("[files...]", "what each --shard wrote"), flag.REPORTERS),
    ),
  );

  const audit = declare("audit", "show which of the baseline's rules the candidate keeps, changes or loses", {
    reporters: flag.REPORTERS,
    load: () => import("./commands/audit.ts"),
  });
  flag
    .verdictFlags(onTwoSides(audit.argument(...PATHS), flag.REPORTERS))
    .option("--probes <folder>", "probes for your own rules (default: probes under [audit] in concord.toml)");
}

function declareMigrate(declare: Declare): void {
  const reporters = [...PLAIN, "markdown"] as const;
  const migrate = declare(
    "migrate",
    "move a project to another linter or formatter, and verify that nothing is lost",
    {
      reporters,
      load: () => import("./commands/migrate.ts"),
    },
  )
    .addArgument(job())
    .option("--baseline <side>", "eslint or prettier")
    .option("--candidate <side>", "oxlint, oxfmt or biome")
    .option("--write", "apply the plan, if it is verified")
    .option("--probes <folder>", "probes for your own rules (default: probes under [audit] in concord.toml)");
  flag.toolFlags(flag.projectFlags(flag.reportFlags(migrate, reporters)));
}

function declareReduce(declare: Declare): void {
  const reporters = [...PLAIN, "markdown"] as const;
  const reduce = declare("reduce", "shrink a file to the smallest text that shows one difference", {
    reporters,
    load: () => import("./commands/reduce.ts"),
    ownsOutput: true,
  });
  onTwoSides(
    reduce.addArgument(job()).argument("<file>", "it is only read"),
    reporters,
    "save the reduced source",
  )
    .option("--finding <id>", 'the difference to keep, by the id that "compare" printed')
    .option("--line <number>", "the difference to keep, by its line", flag.wholeNumber)
    .option("--max-time <seconds>", "end the search then, and give the best result so far", flag.secondsOf)
    .option(...EOL);
}

function declareOthers(declare: Declare): void {
  const bisect = declare("bisect", "find the first published version at which a file's result changes", {
    reporters: PLAIN,
    load: () => import("./commands/bisect.ts"),
  });
  onTwoSides(bisect.addArgument(job()).argument("<file>", "the file to watch"), PLAIN).option(
    "--fail-on <kinds>",
    "what counts as a change (default: all but message and position)",
    flag.collectWords,
  );

  const record = declare("record", "save one side's results, to compare against later", {
    reporters: PLAIN,
    load: () => import("./commands/record.ts"),
    ownsOutput: true,
  })
    .addArgument(job())
    .argument(...PATHS)
    .requiredOption("--tool <side>", "a tool, TOOL@VERSION, or a name from concord.toml")
    .option("--tool-config <file>", "its config, in place of the one that it would find");
  flag.toolFlags(flag.projectFlags(flag.reportFlags(record, PLAIN, "where to save the record (required)")));

  const plan = declare("plan", "show which files each side would check, without checking them", {
    reporters: PLAIN,
    load: () => import("./commands/plan.ts"),
  });
  onTwoSides(plan.addArgument(job()).argument(...PATHS), PLAIN);

  flag.projectFlags(
    declare("init", "write a concord.toml for the tools that this project has", {
      reporters: PLAIN,
      load: () => import("./commands/init.ts"),
    }).option("--force", "replace the concord.toml that is there"),
  );
  const doctor = declare("doctor", "check which tools run here, and say how to get the others", {
    reporters: PLAIN,
    load: () => import("./commands/doctor.ts"),
  });
  flag.toolFlags(flag.projectFlags(doctor));
}

import { writeFileSync } from "node:fs";
import path from "node:path";
import { groupBy } from "@concord/core";
import { deepest } from "@concord/repository";
import {
  type Evidence,
  type Findings,
  type Mutant,
  type MutationRun,
  type MutationScope,
  type Problem,
  readReportFile,
} from "@concord/toolchain";
import { productFunctions } from "../source/outline.ts";
import { sourceAt } from "../workspace/modules.ts";
import { type Cargo, crashed, type Invocation } from "./cargo.ts";
import { spell } from "./commands.ts";
import { mutantsCommand } from "./mutants-command.ts";
import { keyOf, type Listed, readFileList, readMutantList, readOutcomes } from "./mutants-report.ts";
import { Scope } from "./mutation-scope.ts";
import { copyIfNeeded } from "./mutation-tree.ts";

/** The exit codes of a run that went to its end: all caught, some missed, some timed out. */
const FINISHED = new Set([0, 2, 3]);

/**
 * cargo-mutants exits 0 in silence when it selects nothing. So the mutants are listed first, with the project's
 * settings and without, and each must then have an outcome.
 */
export class MutationTest {
  readonly #cargo: Cargo;
  readonly #files: string[];
  readonly #scope: Scope;
  readonly #command: Invocation;
  readonly #packages: string[];
  /** Neighbours cost about the same, so they are dealt out in turn. cargo-mutants counts from 0. */
  readonly #shard: string[];
  /** Points cargo-mutants at mido's own copy, where there is one. */
  #tree: string[] = [];

  constructor(cargo: Cargo, scope: MutationScope) {
    this.#cargo = cargo;
    this.#files = scope.files.map((file) => file.path);
    this.#scope = new Scope(cargo, scope);
    this.#command = mutantsCommand(cargo);
    this.#shard = scope.shard
      ? ["--shard", `${scope.shard.index - 1}/${scope.shard.count}`, "--sharding", "round-robin"]
      : [];
    const owners = this.#files.map((file) => deepest(cargo.layout.members, crateRoot(cargo, file)));
    this.#packages = [...new Set(owners)].flatMap((owner) => (owner ? `--package=${owner.name}` : []));
  }

  async run(): Promise<MutationRun> {
    const copy = await copyIfNeeded(this.#cargo, this.#scope.texts);
    if (copy !== null) this.#tree = ["--dir", copy, "--in-place"];
    const inScope = (text: string): Listed[] =>
      readMutantList(text).filter((entry) => this.#scope.includes(entry));
    const possible = inScope(await this.#list("--list", "--no-config"));
    const planned = inScope(await this.#list("--list", ...spell(this.#command.options)));
    const found = readFileList(await this.#list("--list-files", "--no-config"));
    const plannedKeys = new Set(planned.map(keyOf));
    const hidden = possible.filter((entry) => !plannedKeys.has(keyOf(entry)));
    const { problems, notes } = this.#judge([
      ...this.#unfound(found),
      ...this.#hiddenBySettings(hidden, planned),
    ]);
    const run = planned.length > 0 ? await this.#test(planned) : { mutants: [], problems: [] };
    return { mutants: run.mutants, problems: [...problems, ...run.problems], notes };
  }

  async #list(...flags: string[]): Promise<string> {
    const { cargo, folder } = this.#command;
    const argv = [...cargo, "mutants", ...this.#packages, ...this.#tree.slice(0, 2), "--json", ...flags];
    const ran = await this.#cargo.run({ gate: "mutation", argv, folder, shown: false });
    if (ran.exitCode !== 0) throw crashed("cargo mutants", ran, "no list of mutants");
    return ran.stdout;
  }

  async #test(planned: readonly Listed[]): Promise<Omit<MutationRun, "notes">> {
    const { context } = this.#cargo;
    const { cargo, rest, folder } = this.#command;
    // One copy holds one mutant at a time.
    const options = this.#command.options.filter(
      ({ name }) => this.#tree.length === 0 || !["-j", "--jobs"].includes(name),
    );
    const [out, copies] = [context.scratchFolder(), context.scratchFolder()];
    writeFileSync(path.join(out, "scope.diff"), this.#scope.diff());
    const isOwn = await this.#ownAmong(path.join(out, "scope.diff"));
    const describe = (statuses: ReadonlyMap<string, Mutant["status"]>): Mutant[] =>
      planned.map((entry) => ({
        ...this.#scope.describe(entry, statuses.get(keyOf(entry)) ?? "unknown"),
        ...(!isOwn(entry) && { elsewhere: true }),
      }));
    if (!planned.some(isOwn)) return { mutants: describe(new Map()), problems: [] };
    const own = [
      "--in-diff",
      "{out}/scope.diff",
      "--output",
      "{out}",
      ...this.#shard,
      ...(spell(options).includes("--no-times") ? [] : ["--no-times"]),
    ];
    const ran = await this.#cargo.run({
      gate: "mutation",
      argv: [...cargo, "mutants", ...this.#packages, ...this.#tree, ...spell(options), ...own, ...rest],
      folder,
      out,
      // Each copy of the tree builds inside itself. In a shared folder, a mutant's build would outlive the run.
      env: { CARGO_TARGET_DIR: "target", CARGO_BUILD_BUILD_DIR: "target", TMPDIR: copies, TMP: copies },
    });
    const report = readReportFile(path.join(out, "mutants.out", "outcomes.json"), "cargo-mutants");
    if (report === null) throw crashed("cargo mutants", ran, "no report");
    const { finished, baselinePassed, statuses } = readOutcomes(report);
    if (!baselinePassed) {
      const message = "the suite does not pass in cargo-mutants' copy of the project, even without a mutant";
      return { mutants: [], problems: [{ cause: "no-verdict", message, output: ran.output }] };
    }
    if (!finished || !FINISHED.has(ran.exitCode)) throw crashed("cargo mutants", ran, "an unfinished report");
    return { mutants: describe(statuses), problems: [] };
  }

  async #ownAmong(diff: string): Promise<(entry: Listed) => boolean> {
    if (this.#shard.length === 0) return () => true;
    const listed = await this.#list(
      "--list",
      ...spell(this.#command.options),
      "--in-diff",
      diff,
      ...this.#shard,
    );
    const keys = new Set(readMutantList(listed).map(keyOf));
    return (entry) => keys.has(keyOf(entry));
  }

  /** cargo-mutants follows plain `mod` declarations only. */
  #unfound(found: readonly string[]): Omission[] {
    const cargo = this.#cargo;
    const known = new Set(found.map((file) => cargo.pathOf(file)));
    return this.#files.flatMap((file) => {
      const source = known.has(file) ? null : sourceAt(cargo.context.repository.root, file);
      if (!source || productFunctions(source).length === 0) return [];
      return {
        path: file,
        message: "cargo-mutants does not find this file from any crate's root",
        whole: true,
      };
    });
  }

  #hiddenBySettings(hidden: readonly Listed[], planned: readonly Listed[]): Omission[] {
    return [...groupBy(hidden, ({ file }) => file)].map(([file, mutants]) => ({
      path: this.#cargo.pathOf(file),
      message: `.cargo/mutants.toml or the command leaves out ${mutants.length} of this file's mutants`,
      whole: !planned.some((entry) => entry.file === file),
    }));
  }

  /** What the settings already left out of other files, or out of a part of this one, is not the change's doing. */
  #judge(omissions: readonly Omission[]): Findings {
    const { changed } = this.#cargo.context;
    const settingsChanged = [...changed].some((file) => file.endsWith("mutants.toml"));
    const findings: Findings = { problems: [], notes: [] };
    for (const { whole, ...evidence } of omissions) {
      const problem: Problem = { cause: "left-out", ...evidence };
      if (settingsChanged || (whole && changed.has(evidence.path))) findings.problems.push(problem);
      else findings.notes.push(evidence);
    }
    return findings;
  }
}

interface Omission extends Evidence {
  path: string;
  /** Whether nothing in the file's scope is mutated. */
  whole: boolean;
}

/** `#[path]` can include a file from outside its package's folder. */
function crateRoot({ layout }: Cargo, file: string): string {
  const seen = new Set([file]);
  for (const current of seen) seen.add(layout.modules.get(current)?.parent ?? current);
  return [...seen].at(-1) as string;
}

import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { type Shard, ToolError } from "@concord/core";
import { diskFull, runCommand, scratchFull } from "@concord/host";
import { type Call, Watch } from "@concord/script-watcher";
import { readEvents, type Runner, type TestEvent } from "@concord/test-runners";
import type { Plan, Trial } from "../protocol.cts";
import { journalOf } from "./journal.ts";

/** One start of a test runner, as the project's script made it. */
export interface Suite {
  call: Call;
  /** Null for a runner that mido does not know, which is judged on its exit code. */
  runner: Runner | null;
  /** Test files to run in place of all, as absolute paths. */
  only?: readonly string[] | undefined;
  without?: readonly string[] | undefined;
}

export interface RunOptions {
  root: string;
  /** An empty folder outside the project. */
  scratch: string;
  jobs: number;
  /** For all of the work. */
  timeoutMs: number;
  signal?: AbortSignal | undefined;
  onProgress?: ((decided: number, mutants: number) => void) | undefined;
  /** Texts to load in place of test files, by absolute path. Tests that then fail without a mutant are passed over. */
  testTexts?: ReadonlyMap<string, string> | undefined;
  /** `reach` only finds which tests reach each mutant. `general` does without the fast path. */
  mode?: "reach" | "general" | undefined;
  /** Decides only its part of the mutants. Neighbours cost about the same, so they are dealt out in turn. */
  shard?: Shard | undefined;
}

export interface TrialOptions extends Partial<Omit<Trial, "folder">> {
  files?: readonly string[] | undefined;
  bail?: boolean;
  timeoutMs?: number;
  /** For the processes' temporary files. */
  temporary?: string;
  signal?: AbortSignal;
}

export interface TrialResult {
  /** A name for each test or file that failed. A bare exit code has one too. */
  failed: string[];
  /** `stopped` by the clock or by its signal, or with the journal saying that a loop is `endless`. */
  ending: "exited" | "stopped" | "endless";
  ms: number;
  output: string;
  events: TestEvent[];
}

export const EXIT_CODE = "the runner's exit code";
const PLAIN_TRIAL = { mutant: -1, maxTicks: 0, records: false, claims: null, defers: false, workers: null };
const EXTENSION = fileURLToPath(new URL("../../dist/runtime/start.cjs", import.meta.url));

export function failuresIn(events: readonly TestEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type === "error") return `${event.file ?? "the run"} outside its tests`;
    return event.type === "test" && event.status === "failed" ? `${event.name} (${event.file ?? ""})` : [];
  });
}

/** A full disk would fail every run, and so kill every mutant. */
function checkDisk(output: string): void {
  const full = scratchFull() ?? diskFull(/ENOSPC: .*/.exec(output)?.[0] ?? "");
  if (full) throw full;
}

/** Starts the project's own test commands again, with the compiled texts swapped in. */
export class Replayer {
  readonly options: RunOptions;
  readonly watch: Watch;
  readonly #plan: string;
  readonly #deadline: number;
  #count = 0;

  constructor(options: RunOptions, texts: ReadonlyMap<string, string>, plan: Omit<Plan, "swaps">) {
    this.options = options;
    this.#deadline = performance.now() + options.timeoutMs;
    this.watch = new Watch(this.folder(), { root: options.root, extension: EXTENSION });
    const home = this.folder();
    const swaps = [...texts].map(([file, text], index) => {
      writeFileSync(path.join(home, String(index)), text);
      return [file, path.join(home, String(index))] as const;
    });
    this.#plan = path.join(home, "plan.json");
    writeFileSync(this.#plan, JSON.stringify({ ...plan, swaps: Object.fromEntries(swaps) } satisfies Plan));
  }

  folder(): string {
    const folder = path.join(this.options.scratch, String(++this.#count));
    mkdirSync(folder);
    return folder;
  }

  async run(suite: Suite, given: TrialOptions, folder = this.folder()): Promise<TrialResult> {
    const { call, runner } = suite;
    const { argv, env } = this.#command(suite, given, folder);
    const started = performance.now();
    const signals = [this.options.signal, given.signal].filter((signal) => signal !== undefined);
    const timeoutMs = Math.max(Math.min(given.timeoutMs ?? Infinity, this.#deadline - started), 1);
    const outcome = await runCommand([call.execPath, ...argv], {
      cwd: call.cwd,
      env,
      timeoutMs,
      signal: AbortSignal.any(signals),
    }).catch((error: unknown) => {
      if (this.options.signal?.aborted || !given.signal?.aborted) throw error;
      return { status: "timeout", stdout: "", stderr: "" } as const;
    });
    this.#checkDeadline();
    const { stdout, stderr } = "stdout" in outcome ? outcome : { stdout: "", stderr: outcome.reason };
    const output = `${stdout.slice(-3000)}\n${stderr.slice(-3000)}`.trim();
    const isClean = outcome.status === "exited" && outcome.exitCode === 0;
    if (!isClean) checkDisk(output);
    const events = runner ? readEvents(runner, folder, stdout) : [];
    const failed = failuresIn(events);
    const isEndless = journalOf(folder).some(({ type }) => type === "endless");
    const ending = outcome.status === "timeout" ? "stopped" : "exited";
    return {
      failed: isClean || failed.length > 0 ? failed : [EXIT_CODE],
      ending: isEndless ? "endless" : ending,
      ms: performance.now() - started,
      output,
      events,
    };
  }

  #command(
    { call, runner, only, without }: Suite,
    given: TrialOptions,
    folder: string,
  ): { argv: string[]; env: Record<string, string | undefined> } {
    const { mutant, maxTicks, records, claims, defers, workers, temporary } = { ...PLAIN_TRIAL, ...given };
    const request = {
      call,
      out: folder,
      only: given.files ?? only,
      without,
      replay: { bail: given.bail ?? false },
    };
    const { argv, env } = runner?.command(request) ?? {
      argv: [...call.nodeArgs, ...(call.entry ? [call.entry] : []), ...call.args],
      env: {},
    };
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
    const role = { call: call.id, isTool: true, records: records ? ("loads" as const) : undefined };
    // Running a file again and again makes much garbage, and a larger young heap saves a tenth of the time.
    const heap = claims !== null && {
      NODE_OPTIONS: `--max-semi-space-size=64 ${call.env["NODE_OPTIONS"] ?? ""}`,
    };
    return {
      argv,
      env: {
        ...this.watch.environment({ ...unset, ...call.env, ...env, ...heap }, role),
        ...(temporary && { TMPDIR: temporary, TMP: temporary, TEMP: temporary }),
        NODE_V8_COVERAGE: "",
        TS_NODE_TRANSPILE_ONLY: "true",
        MIDO_PLAN: this.#plan,
        MIDO_TRIAL: JSON.stringify({
          folder,
          mutant,
          maxTicks,
          records,
          claims,
          defers,
          workers,
        } satisfies Trial),
      },
    };
  }

  #checkDeadline(): void {
    if (performance.now() < this.#deadline) return;
    const message = `The mutants were not all decided within ${Math.round(this.options.timeoutMs / 1000)} s.`;
    throw new ToolError({ kind: "timeout", tool: "mutator", message, hint: "" });
  }
}

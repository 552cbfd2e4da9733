import { setMaxListeners } from "node:events";
import { realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { stripVTControlCharacters } from "node:util";
import { type OpenOptions, ToolError, type ToolErrorKind, UsageError } from "@concord/core";
import * as v from "valibot";
import { type CommandOptions, diskFull, type Exited, runCommand, scratchFull } from "@concord/host";

const DEFAULT_TIMEOUT_MS = 600_000;
const MAX_QUOTED = 4000;

type Fault = Extract<ToolErrorKind, "tool-config" | "crash" | "timeout" | "unknown-output">;

function realFolder(cwd: string): string {
  try {
    return realpathSync.native(cwd);
  } catch {
    throw new UsageError(`The project folder ${cwd} does not exist.`, "Check its spelling.");
  }
}

/** Runs the commands of one open tool, and words its failures the same way for every tool. */
export class ToolRunner {
  readonly name: string;
  /** The real path, because that is what tools print. */
  readonly cwd: string;
  readonly timeoutMs: number;
  readonly jobs: number;
  /** Aborts when the caller's signal does, and on close. */
  readonly signal: AbortSignal;
  /** The user's variables for the tool. */
  readonly env: Readonly<Record<string, string>>;
  readonly #closing = new AbortController();
  readonly #running = new Set<Promise<unknown>>();

  constructor(name: string, options: OpenOptions) {
    this.name = name;
    this.cwd = realFolder(options.cwd);
    this.env = options.env ?? {};
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.jobs = options.jobs ?? availableParallelism();
    this.signal = AbortSignal.any([this.#closing.signal, ...(options.signal ? [options.signal] : [])]);
    setMaxListeners(0, this.signal);
  }

  /** Any exit code is an answer. A hang, a signal or a failure to start is a ToolError. */
  async run(
    command: readonly string[],
    options: Partial<Pick<CommandOptions, "cwd" | "env" | "input">> = {},
  ): Promise<Exited> {
    const running = runCommand(command, {
      cwd: options.cwd ?? this.cwd,
      env: { ...this.env, NO_COLOR: "1", FORCE_COLOR: undefined, ...options.env },
      input: options.input,
      timeoutMs: this.timeoutMs,
      signal: this.signal,
    });
    this.#running.add(running);
    const outcome = await running.finally(() => this.#running.delete(running));
    if (outcome.status === "exited") return outcome;
    if (outcome.status === "not-started") throw this.fault("crash", outcome.reason);
    if (outcome.status === "timeout") throw this.fault("timeout", outcome.stderr);
    throw this.fault("crash", `${outcome.stderr}\nEnded by ${outcome.signal}.`);
  }

  fault(kind: Fault, output: string): ToolError {
    const words = stripVTControlCharacters(output).replaceAll(this.cwd, ".").trim();
    const quoted = words.length > MAX_QUOTED ? `${words.slice(0, MAX_QUOTED)}…` : words;
    return (
      diskFull(words) ??
      scratchFull() ??
      new ToolError({ kind, tool: this.name, output: quoted, ...this.#wording(kind) })
    );
  }

  /** Believes a value from the tool only if it has the expected shape. */
  validate<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    const excerpt = JSON.stringify(value)?.slice(0, 300) ?? "";
    throw this.fault("unknown-output", `${v.getDotPath(issue) ?? "output"}: ${issue.message}\n${excerpt}`);
  }

  parseJson<Schema extends v.GenericSchema>(schema: Schema, text: string): v.InferOutput<Schema> {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw this.fault("unknown-output", text);
    }
    return this.validate(schema, value);
  }

  /** Resolves once every command has ended. */
  async close(): Promise<void> {
    this.#closing.abort(new UsageError(`${this.name} was closed.`, "Open it again to check more files."));
    await Promise.allSettled(this.#running);
  }

  #wording(kind: Fault): { message: string; hint: string } {
    const { name } = this;
    switch (kind) {
      case "tool-config":
        return {
          message: `${name} cannot run with this configuration.`,
          hint: `Fix it until ${name} runs by itself in the project folder.`,
        };
      case "crash":
        return {
          message: `${name} crashed.`,
          hint: `Run ${name} by itself in the project folder to see why.`,
        };
      case "timeout":
        return {
          message: `${name} gave no answer within ${this.timeoutMs / 1000} s.`,
          hint: "Raise the timeout, or check fewer files.",
        };
      case "unknown-output":
        return {
          message: `${name} printed output of an unknown shape.`,
          hint: `Check that ${name} runs by itself, and that its version is a supported one.`,
        };
    }
  }
}

import { type ChildProcess, fork } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { cleanUpAtExit, killGroup, killTree, OWN_GROUP, serially } from "@concord/host";
import * as v from "valibot";
import type { ToolRunner } from "./tool-runner.ts";

export interface WorkerOptions {
  /** A script that calls `serve` from `@concord/adapter-kit/worker`. */
  script: URL;
  env?: Readonly<Record<string, string | undefined>>;
}

/** An error thrown inside the worker is an ordinary answer: only the adapter knows what it means. */
type Answer = { ok: true; value: unknown } | { ok: false; message: string };

const ReplySchema = v.variant("kind", [
  v.object({ kind: v.literal("answer"), value: v.optional(v.unknown()) }),
  v.object({ kind: v.literal("partial"), value: v.optional(v.unknown()) }),
  v.object({ kind: v.literal("error"), message: v.string() }),
  v.object({ kind: v.literal("stalled") }),
]);

interface Running {
  child: ChildProcess;
  ended: Promise<void>;
  stdout: string;
  stderr: string;
}

const STALLED =
  "The config or a plugin waits for something that never comes, such as the answer to a prompt.";

/**
 * A Node process that keeps a tool loaded between requests. A hang or a crash rejects the request in
 * hand with a ToolError, and the next request gets a new process.
 */
export class WarmWorker {
  readonly #runner: ToolRunner;
  readonly #options: WorkerOptions;
  readonly #inTurn = serially();
  #running: Running | undefined;

  constructor(runner: ToolRunner, options: WorkerOptions) {
    this.#runner = runner;
    this.#options = options;
    runner.signal.addEventListener("abort", () => void this.stop(), { once: true });
  }

  /** Requests wait their turn. Each partial answer starts the timeout afresh. */
  request(message: object, onPartial?: (value: unknown) => void): Promise<Answer> {
    return this.#inTurn(async () => {
      this.#runner.signal.throwIfAborted();
      const running = (this.#running ??= this.#start());
      try {
        return await this.#exchange(running, message, onPartial);
      } catch (error) {
        await this.#end(running, killTree);
        this.#runner.signal.throwIfAborted();
        throw error;
      }
    });
  }

  /** Ends the process, and with it all that it remembers. */
  async stop(): Promise<void> {
    if (this.#running) await this.#end(this.#running, killGroup);
  }

  async #end(running: Running, kill: (pid: number) => unknown): Promise<void> {
    const { child } = running;
    child.ref();
    if (child.pid !== undefined && child.exitCode === null) await kill(child.pid);
    await running.ended;
  }

  #start(): Running {
    const child = fork(this.#options.script, [], {
      cwd: this.#runner.cwd,
      env: {
        ...process.env,
        ...this.#runner.env,
        NO_COLOR: "1",
        FORCE_COLOR: undefined,
        ...this.#options.env,
      },
      execArgv: [],
      detached: OWN_GROUP,
      // Configs and plugins print to stdout, so answers travel over the IPC channel.
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    const endGroup = (): void => {
      if (child.pid !== undefined) killGroup(child.pid);
    };
    const release = child.pid === undefined ? undefined : cleanUpAtExit({ pid: child.pid });
    const ended = new Promise<void>((resolve) => {
      child.once("close", () => resolve()).on("error", () => resolve());
      if (OWN_GROUP) child.once("exit", endGroup);
    }).then(() => {
      release?.();
      if (this.#running === running) this.#running = undefined;
    });
    const running: Running = { child, ended, stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name]?.on("data", (chunk) => (running[name] = (running[name] + String(chunk)).slice(-4000)));
    return running;
  }

  #exchange(running: Running, message: object, onPartial?: (value: unknown) => void): Promise<Answer> {
    const { child } = running;
    const runner = this.#runner;
    const finished = new AbortController();
    return new Promise<Answer>((resolve, reject) => {
      const expire = (): void => reject(runner.fault("timeout", running.stderr));
      const timer = setTimeout(expire, Math.min(runner.timeoutMs, 2 ** 31 - 1));
      const onClose = (): void => {
        const ending = child.signalCode ?? `exit code ${child.exitCode}`;
        reject(runner.fault("crash", `${running.stderr}\nEnded with ${ending}.`));
      };
      const onMessage = (raw: unknown): void => {
        // Plugins may use the channel for messages of their own.
        if (!v.is(ReplySchema, raw)) return;
        if (raw.kind === "answer") return resolve({ ok: true, value: raw.value });
        if (raw.kind === "error") return resolve({ ok: false, message: raw.message });
        if (raw.kind === "stalled")
          return resolve({
            ok: false,
            message: `${STALLED}\n${stripVTControlCharacters(running.stdout)}`.trim(),
          });
        timer.refresh();
        try {
          onPartial?.(raw.value);
        } catch (error) {
          reject(error);
        }
      };
      child.on("message", onMessage).once("close", onClose).once("error", onClose);
      finished.signal.addEventListener("abort", () => {
        clearTimeout(timer);
        child.off("message", onMessage).off("close", onClose).off("error", onClose);
      });
      running.stderr = "";
      child.send(message);
    }).finally(() => finished.abort());
  }
}

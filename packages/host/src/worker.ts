// The child's half of WarmWorker. A separate entry point, so that a worker loads nothing else of this package.

export type WorkerReply =
  | { kind: "answer"; value: unknown }
  | { kind: "error"; message: string }
  | { kind: "partial"; value: unknown };

/** `emit` sends a part of the answer early, which also shows the parent that the worker is alive. */
export type RequestHandler<Request> = (request: Request, emit: (value: unknown) => void) => Promise<unknown>;

/** Answers the parent's requests, which come one at a time, until it disconnects. */
export function serve<Request>(handle: RequestHandler<Request>): void {
  const send = (reply: WorkerReply): void => void process.send?.(reply);
  process.on("message", (request: Request) => {
    handle(request, (value) => send({ kind: "partial", value }))
      .then((value) => send({ kind: "answer", value }))
      .catch((error: unknown) => {
        send({ kind: "error", message: error instanceof Error ? error.message : String(error) });
      });
  });
  // A plugin's open handles must not keep an orphan alive.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}

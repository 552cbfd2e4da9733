// The child's half of WarmWorker. A separate entry point, so that a worker loads little else.
export { readSource, unreadState } from "@concord/host/source-file";

export type WorkerReply =
  | { kind: "answer"; value: unknown }
  | { kind: "error"; message: string }
  | { kind: "stalled" }
  | { kind: "partial"; value: unknown };

/**
 * `emit` sends a part of the answer early, which also shows the parent that the worker is alive. It resolves
 * once the part is out, so that a hang afterwards cannot hold it back.
 */
export type RequestHandler<Request> = (
  request: Request,
  emit: (value: unknown) => Promise<void>,
) => Promise<unknown>;

/** Answers the parent's requests, which come one at a time, until it disconnects. */
export function serve<Request>(handle: RequestHandler<Request>): void {
  const send = (reply: WorkerReply): Promise<void> =>
    new Promise((resolve) => process.send?.(reply, undefined, undefined, () => resolve()));
  const finish = (reply: WorkerReply): Promise<void> => {
    process.channel?.ref();
    return send(reply);
  };
  process.on("message", (request: Request) => {
    // Without the channel to keep it running, the event loop ends if the request waits for nothing that can happen.
    process.channel?.unref();
    handle(request, (value) => send({ kind: "partial", value }))
      .then((value) => finish({ kind: "answer", value }))
      .catch((error: unknown) =>
        finish({ kind: "error", message: error instanceof Error ? error.message : String(error) }),
      );
  });
  process.on("beforeExit", () => void finish({ kind: "stalled" }));
  // A plugin's open handles must not keep an orphan alive.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}

import type { Readable, Writable } from "node:stream";

export type Output = Writable & { isTTY?: boolean; columns?: number };

/** The process, as far as a command may know it. */
export interface Io {
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  /** Only the MCP server reads it. */
  stdin(): Readable;
  stdout: Output;
  stderr: Output;
  /** Aborts on Ctrl-C. */
  signal: AbortSignal;
}

export function processIo(host: NodeJS.Process, failure: number): Io {
  const interrupt = new AbortController();
  // A second signal does not wait. Exit handlers still end the tools and remove scratch files.
  const onSignal = (): void => (interrupt.signal.aborted ? host.exit(failure) : interrupt.abort());
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) host.on(name, onSignal);
  // A reader that has seen enough, such as `head`, does not change the verdict.
  const onError = ({ code }: NodeJS.ErrnoException): void =>
    code === "EPIPE" ? undefined : host.exit(failure);
  const { env, stdout, stderr } = host;
  for (const stream of [stdout, stderr]) stream.on("error", onError);
  return { cwd: host.cwd(), env, stdin: () => host.stdin, stdout, stderr, signal: interrupt.signal };
}

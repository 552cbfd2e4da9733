import { run } from "./run.ts";

const interrupt = new AbortController();
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(name, () => {
    // A second signal does not wait; exit handlers still end the tools and remove scratch files.
    if (interrupt.signal.aborted) process.exit(130);
    interrupt.abort(new Error("Interrupted."));
  });
}

// A reader that has seen enough, such as `head`, is no fault, and the exit code stays the verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(3);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  stdout: process.stdout,
  stderr: process.stderr,
  signal: interrupt.signal,
});

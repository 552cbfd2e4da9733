#!/usr/bin/env node
// Node ends a crash with 1, which would read as BLOCKED and would let a stop hook through.
process.exitCode = 2;
process.on("uncaughtException", (error) => {
  process.stderr.write(`mido failed: ${error?.stack ?? error}\n`);
  process.exit(2);
});
await import("../dist/main.js");

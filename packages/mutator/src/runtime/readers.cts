// A test that reads a source file as data must see what is really there.
import path = require("node:path");

const OWN = /[\\/](?:runtime[\\/](?:start|readers)|preload[\\/]files)\.cjs$/;

/** The files on the stack, innermost first. */
function callers(): string[] {
  const holder: { stack?: unknown } = {};
  const [prepare, limit] = [Reflect.get(Error, "prepareStackTrace"), Error.stackTraceLimit];
  Object.assign(Error, {
    prepareStackTrace: (_error: unknown, frames: NodeJS.CallSite[]) => frames,
    stackTraceLimit: 8,
  });
  Error.captureStackTrace(holder);
  const files = (holder.stack as NodeJS.CallSite[]).map((frame) => frame.getFileName() ?? "");
  Object.assign(Error, { prepareStackTrace: prepare, stackTraceLimit: limit });
  return files;
}

function isTestReading(stack: readonly string[]): boolean {
  const caller = stack.find((file) => !OWN.test(file)) ?? "";
  return (
    /^(?:file:|\/|\w:)/.test(caller) &&
    !/[\\/]node_modules[\\/]|\.pnp\./.test(caller) &&
    /\btests?\b|\bspec\b|__tests__/.test(path.relative(process.cwd(), caller.replace("file://", "")))
  );
}

export = { callers, isTestReading };

// Runs inside mocha. mocha takes one reporter only, so this listens to its runner beside the project's.
import reporting = require("../common/emit.cjs");

interface Runnable {
  type?: string;
  file?: string;
  parent?: { file?: string };
  titlePath?(): string[];
  fullTitle(): string;
  currentRetry?(): number;
}

interface Emitter {
  emit(this: unknown, event: string, runnable?: Runnable, error?: unknown): boolean;
}

const STATUSES = { pass: "passed", fail: "failed", pending: "skipped" } as const;

function hear(event: string, runnable: Runnable | undefined, error: unknown): void {
  if (!runnable || !(event === "test" || event in STATUSES)) return;
  const file = runnable.file ?? runnable.parent?.file;
  const name = runnable.titlePath?.().join(" > ") ?? runnable.fullTitle();
  // For mutation, which names the tests that ran a mutant.
  if (event === "test") return void Reflect.set(process, Symbol.for("mido.test"), name);
  const failure = error === undefined ? undefined : reporting.describeFailure(error);
  if (file) reporting.emit({ type: "file", file });
  if (runnable.type === "hook")
    return reporting.emit({ type: "error", file, failure: `${name}: ${failure}` });
  const status = STATUSES[event as keyof typeof STATUSES];
  reporting.emit({
    type: "test",
    file,
    name,
    status,
    failure,
    retried: (runnable.currentRetry?.() ?? 0) > 0,
  });
}

// In a parallel run, the main process hears all that its workers report.
if (process.env["MOCHA_WORKER_ID"] === undefined) {
  const { prototype } = (require(process.env["MIDO_MOCHA"] ?? "") as { Runner: { prototype: Emitter } })
    .Runner;
  const emit = Reflect.get(prototype, "emit");
  const runners = new Set<unknown>();
  prototype.emit = function (event, ...rest) {
    // A test may run mocha's API itself.
    if (event === "start" && runners.size === 0) runners.add(this);
    if (runners.has(this)) hear(event, rest[0], rest[1]);
    if (runners.has(this) && event === "end") reporting.emit({ type: "end" });
    return emit.call(this, event, ...rest);
  };
}

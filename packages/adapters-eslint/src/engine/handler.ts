import path from "node:path";
import { messageOf } from "@concord/core";
import { readSource, type RequestHandler, unreadState } from "@concord/adapter-kit/worker";
import type { LintRequest, Request } from "../protocol.ts";
import { type FileConfig, findRule } from "./api.ts";
import { describeEnvironment, describePlugins, globsIn } from "./describe.ts";
import { Engine } from "./engine.ts";
import { loadApi } from "./load.ts";

/** The worker's answers. Each is checked against a schema in `answers.ts` before it is believed. */
export function createHandler(): RequestHandler<Request> {
  let loading: Promise<Engine> | undefined;
  return async (request, emit) => {
    const { setup } = request;
    const engine = await (loading ??= loadApi(setup).then((api) => new Engine(api, setup.cwd)));
    switch (request.kind) {
      case "lint":
        return lint(engine, request, emit);
      case "plan":
        return inTurn(request.paths, async (file) => (await lookUp(engine, file)).skipped ?? null);
      case "config-files":
        return configFiles(
          engine,
          request.paths.map((file) => path.resolve(setup.cwd, file)),
        );
      case "rules":
        return perConfig(engine, request.paths, ({ rules = {}, processor }) => ({
          rules,
          processor: Boolean(processor),
        }));
      case "environments":
        return perConfig(engine, request.paths, (config) =>
          describeEnvironment(config, engine.unusedDirectivesFlag),
        );
      case "plugins":
        return describePlugins(
          (await perConfig(engine, request.paths, (config) => config)).sets,
          await rootConfig(engine),
        );
      case "globs":
        return globsIn(await rootConfig(engine));
      case "schemas":
        return schemas((await lookUp(engine, request.path)).config, request.rules);
    }
  };
}

async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

type Lookup = { config: FileConfig; skipped?: never } | { config?: never; skipped: object };

async function lookUp(engine: Engine, file: string): Promise<Lookup> {
  try {
    const config = await engine.configFor(file);
    return config
      ? { config }
      : { skipped: { outcome: "skipped", messages: await engine.skipWarning(file) } };
  } catch (error) {
    // ESLint 10 looks for a config beside each file, so a part of a project can be without one.
    if (/^(Could not find config file|No ESLint configuration found)/.test(messageOf(error)))
      return { skipped: { outcome: "no-config" } };
    throw error;
  }
}

async function lint(
  engine: Engine,
  request: LintRequest & Request,
  emit: (value: unknown) => Promise<void>,
): Promise<void> {
  await engine.restoreOthers(request.sources.map((source) => source.path));
  for (const [index, source] of request.sources.entries()) {
    const { config, skipped } = await lookUp(engine, source.path);
    // From here on, a hang or a crash is the fault of a file and not of the config.
    if (index === 0) await emit({ outcome: "ready" });
    await emit(config ? await lintOne(engine, request, source, config) : skipped);
  }
}

async function lintOne(
  engine: Engine,
  { setup, only, ...variation }: LintRequest & Request,
  { path: file, text }: LintRequest["sources"][number],
  config: FileConfig,
): Promise<object> {
  const read = text === undefined ? readSource(path.resolve(setup.cwd, file)) : { ok: true as const, text };
  if (!read.ok) return { outcome: "unread", ...unreadState(read) };
  const instance = await engine.instanceFor(file, config, variation);
  engine.noteText(file, config, text);
  try {
    const { messages, output } = await engine.lint(instance, { path: file, text: read.text }, only);
    if (variation.fix) return { outcome: "fixed", text: output ?? read.text };
    const script = config.language?.visitorKeys?.["Program"] !== undefined || config.language === undefined;
    return {
      outcome: "linted",
      messages: messages.map(withoutFixes),
      script,
      text: messages.length > 0 ? read.text : "",
    };
  } catch (error) {
    return { outcome: "threw", message: messageOf(error) };
  }
}

function withoutFixes(message: unknown): unknown {
  return { ...(message as object), fix: undefined, suggestions: undefined };
}

async function configFiles(engine: Engine, files: readonly string[]): Promise<string[]> {
  const onePerFolder = [...new Map(files.map((file) => [path.dirname(file), file])).values()];
  const found = await inTurn(onePerFolder, (file) => engine.plain.findConfigFile(file));
  return [...new Set(found.flatMap((file) => file ?? []))];
}

const rootConfig = (engine: Engine): Promise<string | undefined> => engine.plain.findConfigFile();

/** Each distinct config once, and for each path its index, or null. */
async function perConfig<Described>(
  engine: Engine,
  paths: readonly string[],
  describe: (config: FileConfig) => Described,
): Promise<{ sets: Described[]; byPath: (number | null | undefined)[] }> {
  const indexes = new Map<FileConfig, number>();
  const byPath = await inTurn(paths, async (file) => {
    const { config } = await lookUp(engine, file);
    if (config && !indexes.has(config)) indexes.set(config, indexes.size);
    return config ? indexes.get(config) : null;
  });
  return { sets: [...indexes.keys()].map(describe), byPath };
}

function schemas(config: FileConfig | undefined, ids: readonly string[]): (object | null)[] {
  return ids.map((id) => {
    const rule = config && findRule(config, id);
    return rule ? { schema: rule.meta?.schema ?? [], defaults: rule.meta?.defaultOptions ?? [] } : null;
  });
}

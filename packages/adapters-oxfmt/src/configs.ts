import path from "node:path";
import {
  type FormatSettings,
  isJsonObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  UsageError,
} from "@concord/core";
import { type Edits, evaluateConfig, readJsonc, type ToolRunner } from "@concord/adapter-kit";
import { ancestors, filesAbove, isFile, projectPath } from "@concord/host";

const JSON_NAME = ".oxfmtrc.json";
export const CONFIG_NAMES = [JSON_NAME, ".oxfmtrc.jsonc", "oxfmt.config.ts", "oxfmt.config.mts"];

/** What a named config is called in a mirror, where it stands in the folder that its globs start from. */
const NAMED = ".named-oxfmtrc.json";

const TAILWIND_CONFIGS = ["js", "cjs", "mjs", "ts"].map((extension) => `tailwind.config.${extension}`);

export interface Config {
  /** Where the user keeps it. */
  origin: string;
  /** The folder that its globs are relative to. */
  folder: string;
  content: JsonObject;
}

export interface ConfigChoice {
  named: Omit<Config, "content"> | null;
  nested: boolean;
}

const isScript = (file: string): boolean => /\.[cm]?[jt]s$/.test(file);

/** Oxfmt has no command that tells a file's config. The nearest one wins, and none is merged with another. */
export class Configs {
  readonly #runner: ToolRunner;
  readonly #choice: ConfigChoice;
  readonly #nearest = new Map<string, string | undefined>();
  readonly #loaded = new Map<string, Promise<Config>>();

  constructor(runner: ToolRunner, choice: ConfigChoice) {
    this.#runner = runner;
    this.#choice = choice;
    if (choice.named && !isFile(choice.named.origin)) {
      const name = projectPath(runner.cwd, choice.named.origin);
      throw new UsageError(
        `The config file ${name} does not exist.`,
        "Paths are relative to the project folder.",
      );
    }
  }

  /** The absolute path of the config for a path of the project. */
  originFor(file: string): string | undefined {
    const { cwd } = this.#runner;
    if (this.#choice.named) return this.#choice.named.origin;
    const start = this.#choice.nested ? path.dirname(path.resolve(cwd, file)) : cwd;
    if (!this.#nearest.has(start)) {
      const candidates = ancestors(start).flatMap((folder) =>
        CONFIG_NAMES.map((name) => path.join(folder, name)),
      );
      this.#nearest.set(start, candidates.find(isFile));
    }
    return this.#nearest.get(start);
  }

  /** An empty config in the project folder stands for none. */
  governing(file: string): Promise<Config> {
    const origin = this.originFor(file) ?? path.join(this.#runner.cwd, JSON_NAME);
    const config = this.#loaded.get(origin) ?? this.#load(origin);
    this.#loaded.set(origin, config);
    return config;
  }

  /** The arguments that make Oxfmt use a named config in a mirror. */
  arguments(): string[] {
    const { named } = this.#choice;
    return named ? [`--config=${path.relative(this.#runner.cwd, path.join(named.folder, NAMED))}`] : [];
  }

  /** A script goes into a mirror as its value, because what it imports is not there. */
  async edits(paths: readonly string[], overrides: FormatSettings): Promise<Edits> {
    const edits = new Map<string, string | null>();
    for (const config of new Set(await Promise.all(["file", ...paths].map((file) => this.governing(file))))) {
      const content = JSON.stringify(overridden(anchored(config, this.#runner.cwd), overrides));
      if (this.#choice.named) edits.set(path.join(config.folder, NAMED), content);
      else if (isScript(config.origin))
        edits.set(config.origin, null).set(path.join(config.folder, JSON_NAME), content);
      else if (content !== JSON.stringify(config.content)) edits.set(config.origin, content);
    }
    return edits;
  }

  async #load(origin: string): Promise<Config> {
    const folder = this.#choice.named?.folder ?? path.dirname(origin);
    if (!isFile(origin)) return { origin, folder, content: {} };
    return {
      origin,
      folder,
      content: isScript(origin)
        ? await evaluateConfig(this.#runner, origin)
        : readJsonc(this.#runner, origin),
    };
  }
}

/** Tailwind's files import others, so they are read where they are. */
function anchored({ origin, content }: Config, cwd: string): JsonObject {
  const [tailwind] = filesAbove([cwd], TAILWIND_CONFIGS);
  const anchor = (value: Json, key: string): Json => {
    const own = objectAt(value);
    if (
      key.endsWith("Tailwindcss") &&
      value &&
      tailwind !== undefined &&
      !own["config"] &&
      !own["stylesheet"]
    )
      return { ...own, config: tailwind };
    if (typeof value === "string" && /^(config|stylesheet)$/.test(key))
      return path.resolve(path.dirname(origin), value);
    if (Array.isArray(value)) return value.map((item) => anchor(item, ""));
    return isJsonObject(value) ? members(value) : value;
  };
  const members = (object: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, anchor(value, key)]));
  return members(content);
}

function overridden(content: JsonObject, overrides: FormatSettings): JsonObject {
  // No config can ask for "expand": it is how package.json is always laid out.
  const entries = Object.entries(overrides).filter(([, value]) => value !== "expand");
  if (entries.length === 0) return content;
  const options = Object.fromEntries(entries);
  return { ...content, overrides: [...listAt(content, "overrides"), { files: ["**"], options }] };
}

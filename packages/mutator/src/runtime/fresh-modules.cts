// Evaluates the project's modules anew under Node's own loaders, which mocha uses.
import Module = require("node:module");
import url = require("node:url");
import util = require("node:util");

// Node keeps an ES module for good under its address. So each round has addresses of its own, which imports pass on.
const RESOLVE_HOOK = `export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const [round] = /mido-round=\\d+/.exec(context.parentURL ?? "") ?? [];
  const isOwn = round && found.url.startsWith("file:") && !found.url.includes("/node_modules/");
  return isOwn && !found.url.includes(round) ? { ...found, url: found.url + (found.url.includes("?") ? "&" : "?") + round } : found;
}`;

class FreshModules {
  readonly #require = Module.createRequire(process.execPath);
  /** What was loaded before the tests, such as a compiler's hook, must not run twice. */
  readonly #preloaded = new Set(Object.keys(this.#require.cache));
  readonly #commonJs = new Set<string>();
  #hasHook = false;
  #round = 0;

  forget(): void {
    const { cache } = this.#require;
    this.#round++;
    for (const [file, loaded] of Object.entries(cache)) {
      if (this.#preloaded.has(file) || /[\\/]node_modules[\\/]|\.node$/.test(file)) continue;
      if (!util.types.isModuleNamespaceObject(loaded?.exports)) this.#commonJs.add(file);
      Reflect.deleteProperty(cache, file);
    }
  }

  async load(file: string): Promise<unknown> {
    if (this.#commonJs.has(file)) return Module.createRequire(file)(file) as unknown;
    if (!this.#hasHook) Module.register(`data:text/javascript,${encodeURIComponent(RESOLVE_HOOK)}`);
    this.#hasHook = true;
    return (await import(`${url.pathToFileURL(file).href}?mido-round=${this.#round}`)) as unknown;
  }
}

export = FreshModules;

// An install from git holds sources only, and install scripts may be off. So the first run compiles.
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const root = path.join(import.meta.dirname, "../..");

/** Beside the sources, or in the user's cache if that place is read-only. A reinstall gets a new name. */
async function compiled() {
  const stamp = `${root}\n${statSync(path.join(root, "package.json")).ctimeMs}`;
  const name = createHash("sha256").update(stamp).digest("hex").slice(0, 16);
  const beside = path.join(root, ".compiled", name);
  if (existsSync(beside)) return beside;
  const { default: envPaths } = await import("env-paths");
  const cached = path.join(envPaths("concord", { suffix: "" }).cache, "compiled", name);
  if (existsSync(cached)) return cached;
  const { compile } = await import("./compile.js");
  try {
    return compile(root, beside);
  } catch {
    return compile(root, cached);
  }
}

/** `failure` is the app's exit code for "no answer". */
export async function start(app, failure) {
  const folder = await compiled().catch((error) => {
    process.stderr.write(`${app} could not compile itself on its first run: ${error.message}\n`);
    process.exit(failure);
  });
  await import(pathToFileURL(path.join(folder, "node_modules/@concord", app, "bin", `${app}.js`)).href);
}

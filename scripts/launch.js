// Runs one of the CLIs from this checkout, installing and building first where that is needed.
// Plain JavaScript, because it must start before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

const root = path.join(import.meta.dirname, "..");
const [app] = process.argv.splice(2, 1);
const script = existsSync(path.join(root, "node_modules")) ? "compile" : "setup";

const prepared = spawnSync(process.execPath, [process.env.npm_execpath, "run", script], {
  cwd: root,
  encoding: "utf8",
});
if (prepared.status !== 0) {
  process.stderr.write(`${prepared.stdout}${prepared.stderr}\n"npm run ${script}" failed.\n`);
  process.exit(app === "concord" ? 3 : 2);
}

// npm starts scripts at the root; paths on the command line are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? root);
await import(`../apps/${app}/bin/${app}.js`);

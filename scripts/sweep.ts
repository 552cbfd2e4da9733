// npm run sweep [-- NAME…]: mido's mutation gate over all source of these packages, under their quick tests.
import { spawnSync } from "node:child_process";
import path from "node:path";

const PACKAGES = ["core", "matcher", "reducer", "gates", "metrics", "mutator"];

const root = path.join(import.meta.dirname, "..");
const names = process.argv.length > 2 ? process.argv.slice(2) : PACKAGES;
const args = ["--sweep", "--gate", "mutation", "-p", names.map((name) => `@concord/${name}`).join()];
const { status } = spawnSync(process.execPath, ["apps/mido/bin/mido.js", ...args], {
  cwd: root,
  env: { ...process.env, QUICK_TESTS: "1" },
  stdio: "inherit",
});
process.exitCode = status ?? 2;

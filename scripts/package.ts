// npm run package [-- FOLDER]: writes a tarball of each built package, by default into tarballs/.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

const root = path.join(import.meta.dirname, "..");
const given = process.argv[2];
const folder =
  given === undefined ? path.join(root, "tarballs") : path.resolve(process.env["INIT_CWD"] ?? ".", given);
const tarballs = (): string[] =>
  readdirSync(folder).filter((file) => /^concord-.*-\d+\.\d+\.\d+.*\.tgz$/.test(file));

mkdirSync(folder, { recursive: true });
// Those of an earlier version would be installed along with the new ones.
for (const file of tarballs()) rmSync(path.join(folder, file));
const pnpm = path.join(root, "node_modules/pnpm/bin/pnpm.cjs");
const packages = ["--filter", "./packages/*", "--filter", "./apps/*"];
execFileSync(process.execPath, [pnpm, ...packages, "pack", "--pack-destination", folder], {
  cwd: root,
  stdio: ["ignore", "ignore", "inherit"],
});
console.log(
  `Wrote ${tarballs().length} tarballs. Install all of them in one command:\n  npm install -D ${path.join(folder, "*.tgz")}`,
);

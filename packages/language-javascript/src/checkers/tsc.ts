import path from "node:path";
import { withoutOptions } from "@concord/script-watcher";
import type { Problem } from "@concord/toolchain";
import coerce from "semver/functions/coerce.js";
import gte from "semver/functions/gte.js";
import { type Checker, isQuery } from "./checker.ts";

const ERROR = /^(.+)\((\d+),\d+\)$/;

function errorIn(line: string, pathOf: (printed: string) => string): Problem[] {
  const at = line.search(/(?:^|: )error TS\d+: /);
  if (at < 0) return [];
  const [, file, row] = ERROR.exec(line.slice(0, at)) ?? [];
  const message = line.slice(line.indexOf("TS", at));
  return [
    { cause: "type-error", message, ...(file !== undefined && { path: pathOf(file), line: Number(row) }) },
  ];
}

function compiler(title: string, packageName: string): Checker {
  return {
    title,
    bins: [title],
    packageName,
    steps: (args) => (isQuery(args) || args.includes("--clean") ? [] : ["typecheck"]),
    writes: () => false,
    checking: (args) =>
      withoutOptions(args, {
        switches: /^(?:w|watch|preserve-watch-output|pretty|f|force|list-files|list-emitted-files)$/,
      }),

    reporting({ call, edits }) {
      const isBuild = /^(?:-b|--build)$/.test(call.args[0] ?? "");
      const knowsNoCheck =
        packageName === "typescript" && gte(coerce(call.package?.version) ?? "0.0.0", "5.6.0");
      // A build that finds itself up to date checks nothing, and a new `noCheck` would turn the check off.
      return [
        ...(isBuild ? ["--force"] : []),
        ...(knowsNoCheck && edits(/^[jt]sconfig.*\.json$/) && !call.args.includes("--noCheck")
          ? ["--noCheck", "false"]
          : []),
        "--listFiles",
        "--listEmittedFiles",
        "--pretty",
        "false",
      ];
    },

    read({ stdout }, { pathOf }) {
      const lines = stdout.split(/\r?\n/);
      const listed = lines.filter(
        (line) => path.isAbsolute(line) && !line.includes("/node_modules/") && !line.includes(": error TS"),
      );
      return {
        problems: lines.flatMap((line) => errorIn(line, pathOf)),
        notes: [],
        files: listed.map(pathOf),
        emitted: lines.some((line) => line.startsWith("TSFILE: ") && !line.endsWith("buildinfo")),
      };
    },
  };
}

export const COMPILERS = [
  compiler("tsc", "typescript"),
  compiler("vue-tsc", "vue-tsc"),
  compiler("tsgo", "@typescript/native-preview"),
];

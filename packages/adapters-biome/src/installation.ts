import path from "node:path";
import type { CommandLine, OpenOptions } from "@concord/core";
import { type LocatedTool, locateTool, readOnlyArguments, ToolRunner } from "@concord/adapter-kit";
import { findPackage, isFile } from "@concord/host";

export const PACKAGE_NAME = "@biomejs/biome";

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

const VALUED =
  /^--(?:config-path|only|skip|since|reporter|reporter-file|max-diagnostics|diagnostic-level|colors|log-\w+|vcs-[\w-]+|files-[\w-]+|(?:indent|line|quote)-\w+|[\w-]+-enabled|enforce-assist|semicolons|trailing-commas)$/;

/** `check` and `ci` both lint and format. */
export function commandLine(job: "lint" | "format", effective: RegExp): CommandLine {
  const writing = /^--(?:write|fix|apply|apply-unsafe|unsafe|suppress)$/;
  return {
    bin: "biome",
    subcommands: [job, "check", "ci"],
    valued: VALUED,
    config: /^--config-path$/,
    effective,
    writing,
  };
}

export interface Biome extends LocatedTool {
  runner: ToolRunner;
  /** The user's further arguments. */
  args: readonly string[];
}

export async function locateBiome(options: OpenOptions): Promise<Biome> {
  const runner = new ToolRunner("biome", options);
  const args = readOnlyArguments(runner, options.args, /^--(write|fix|suppress|watch|use-server)$/);
  const tool = { packageName: PACKAGE_NAME, bin: "biome", supported: ">=1.9.0" };
  const located = await locateTool(runner, tool, options.location);
  const native = located.folder === null ? null : nativeBinary(located.folder);
  return { ...located, command: native ? [native] : located.command, runner, args };
}

/** The npm wrapper takes several times as long to start as Biome takes to check a file. */
function nativeBinary(folder: string): string | null {
  if (process.env["BIOME_BINARY"]) return null;
  const { platform, arch } = process;
  const musl = platform === "linux" && isFile("/etc/alpine-release");
  const native = findPackage(`@biomejs/cli-${platform}-${arch}${musl ? "-musl" : ""}`, folder);
  const binary = native && path.join(native.folder, platform === "win32" ? "biome.exe" : "biome");
  return binary && isFile(binary) ? binary : null;
}

export function isAtLeast(version: string, least = "0"): boolean {
  return BY_NUMBER.compare(version, least) >= 0;
}

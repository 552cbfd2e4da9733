import { spawnSync } from "node:child_process";

/** Children lead a process group of their own, so that one signal reaches all that they start. */
export const OWN_GROUP = process.platform !== "win32";

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

export function killGroup(pid: number): void {
  if (OWN_GROUP) kill(-pid);
  else spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"], { windowsHide: true });
}

/** Also ends descendants that started groups of their own, as test runners and cargo-mutants do. */
export async function killTree(pid: number): Promise<void> {
  const descendants = OWN_GROUP ? await descendantsOf(pid) : [];
  killGroup(pid);
  for (const descendant of descendants) {
    kill(-descendant);
    kill(descendant);
  }
}

async function descendantsOf(pid: number): Promise<number[]> {
  const { default: pidtree } = await import("pidtree");
  return pidtree(pid).catch(() => []);
}

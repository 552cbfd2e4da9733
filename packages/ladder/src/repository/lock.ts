import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "@concord/core";
import { atExit } from "@concord/host";
import type { Repository } from "./repository.ts";

const HEARTBEAT_MS = 5000;
// For a holder on another machine or in a container, and for a process id that has been given out again.
const SILENCE_MS = 60_000;
const RETRY_MS = 100;

const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

/**
 * Waits until no other run is at work in this work tree, and resolves to the release. Each contender leaves a
 * claim of its own and withdraws it on seeing another, so that removing a dead one cannot remove a live one.
 */
export async function acquireLock(
  { stateFolder, signal }: Repository,
  onWait: () => void,
): Promise<() => void> {
  const folder = path.join(stateFolder, "lock");
  const claim = path.join(folder, `${HOST}.${process.pid}.${randomUUID()}`);
  for (let round = 0; !tryClaim(claim); round++) {
    if (round === 0) onWait();
    await sleep(RETRY_MS * (1 + Math.random()));
    signal?.throwIfAborted();
  }
  const heartbeat = setInterval(
    () => fs.utimes(claim, new Date(), new Date(), () => {}),
    HEARTBEAT_MS,
  ).unref();
  const withdraw = (): void => fs.rmSync(claim, { force: true });
  const forget = atExit(withdraw);
  return () => {
    clearInterval(heartbeat);
    withdraw();
    forget();
  };
}

function tryClaim(claim: string): boolean {
  const folder = path.dirname(claim);
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(claim, "");
  } catch {
    throw new UsageError(
      "mido cannot write to git's folder, where it keeps its lock and its verdict.",
      "Make .git/mido a folder that this user may write to.",
    );
  }
  const others = fs.readdirSync(folder).map((name) => path.join(folder, name));
  const live = others.filter((other) => other === claim || isHeld(other));
  for (const other of others) if (!live.includes(other)) fs.rmSync(other, { force: true, recursive: true });
  if (live.length > 1) fs.rmSync(claim, { force: true });
  return live.length === 1;
}

function isHeld(claim: string): boolean {
  const [host, pid] = path.basename(claim).split(".");
  const heardAt = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  // One that was just withdrawn may be back in a moment, and must not be removed then.
  if (heardAt === undefined) return true;
  return Date.now() - heardAt < SILENCE_MS && (host !== HOST || isAlive(Number(pid)));
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process still answers until its parent has collected it.
    return !fs.existsSync(`/proc/${pid}/stat`) || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

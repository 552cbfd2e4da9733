import { mkdir } from "node:fs/promises";
import path from "node:path";

/** Readers see the old content or the new, never a part. Missing folders are made. */
export async function writeAtomic(file: string, content: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await mkdir(path.dirname(file), { recursive: true });
  await writeFileAtomic(file, content);
}

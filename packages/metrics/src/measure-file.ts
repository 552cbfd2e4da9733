import { measureScript } from "./javascript/measure.ts";
import type { Measurement } from "./measurement.ts";
import { measureRust } from "./rust/measure.ts";

/** Measures JavaScript, TypeScript or Rust. Only the name of `path` is used. */
export async function measureFile(path: string, text: string): Promise<Measurement> {
  return path.endsWith(".rs") ? measureRust(text) : measureScript(path, text);
}

// Runs inside a worker, so that a crash in Oxfmt's native code ends nothing else.
import type { JsonObject } from "@concord/core";

export interface ApiRequest {
  /** The module that holds the API, as a URL. */
  module: string;
  file: string;
  text: string;
  options: JsonObject;
}

interface Api {
  format(file: string, text: string, options: JsonObject): Promise<{ code: string; errors: unknown[] }>;
}

/** Null on any error: the API does not throw then, but hands back the text as it was. */
export async function formatThroughApi({ module, file, text, options }: ApiRequest): Promise<string | null> {
  const api = (await import(module)) as Api;
  const { code, errors } = await api.format(file, text, options);
  return errors.length === 0 ? code : null;
}

type Options = Record<string, unknown>;

export interface SupportInfo {
  options: { name: string; type: string; default?: unknown }[];
}

/** The part of Prettier's API that versions 2 and 3 share. Version 2 answers some calls without a promise. */
export interface PrettierApi {
  format(text: string, options: Options): Promise<string> | string;
  resolveConfig(file: string, options: Options): Promise<Options | null>;
  resolveConfigFile(file: string): Promise<string | null>;
  getFileInfo(file: string, options: Options): Promise<{ inferredParser: string | null }>;
  getSupportInfo(options?: Options): Promise<SupportInfo> | SupportInfo;
}

export async function loadPrettier(module: string): Promise<PrettierApi> {
  const loaded = (await import(module)) as PrettierApi & { default?: PrettierApi };
  return loaded.default ?? loaded;
}

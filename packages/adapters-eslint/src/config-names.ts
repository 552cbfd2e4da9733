import path from "node:path";

export const FLAT_NAMES = ["js", "mjs", "cjs", "ts", "mts", "cts"].map(
  (extension) => `eslint.config.${extension}`,
);

export const ESLINTRC_NAMES = [".js", ".cjs", ".yaml", ".yml", ".json", ""].map(
  (extension) => `.eslintrc${extension}`,
);

/** Whether a config file is of the kind that came before flat configs. */
export function isEslintrc(file: string): boolean {
  return /eslintrc|\.(json|ya?ml)$/.test(path.basename(file));
}

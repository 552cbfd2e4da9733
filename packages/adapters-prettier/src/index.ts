import type { FormatterDefinition } from "@concord/core";
import { CONFIG_NAMES } from "./config-files.ts";
import { PrettierFormatter } from "./prettier-formatter.ts";

export const prettier: FormatterDefinition = {
  name: "prettier",
  title: "Prettier",
  packageName: "prettier",
  configNames: CONFIG_NAMES,
  migrations: {},
  open: (options) => PrettierFormatter.open(options),
};

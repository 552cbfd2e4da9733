import type { FormatterDefinition } from "@concord/core";
import { CONFIG_NAMES } from "./config-files.ts";
import { PrettierFormatter } from "./prettier-formatter.ts";

export const prettier: FormatterDefinition = {
  name: "prettier",
  title: "Prettier",
  packageName: "prettier",
  configNames: CONFIG_NAMES,
  migrations: {},
  commandLine: {
    bin: "prettier",
    valued:
      /^--(?:config|config-precedence|ignore-path|plugin|log-?level|cache-(?:location|strategy)|parser|(?:print|tab)-width|trailing-comma|arrow-parens|end-of-line|prose-wrap|object-wrap|quote-props|embedded-language-formatting|html-whitespace-sensitivity|experimental-operator-position|stdin-filepath)$/,
    config: /^--config$/,
    effective:
      /^--(?!write$|check$|list-different$|(?:no-)?cache|log-?level$|(?:no-)?color$|(?:no-)?error-on-|debug-|experimental-cli$|stdin-|(?:no-)?plugin-search)/,
    writing: /^(?:-w|--write)$/,
  },
  open: (options) => PrettierFormatter.open(options),
};

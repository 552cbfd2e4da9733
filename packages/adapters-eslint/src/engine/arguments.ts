import type { InstanceOptions } from "./api.ts";

type Flags = Record<string, unknown>;
type CreateParser = (flat: boolean) => { parse(args: readonly string[]): Flags };

/** The options of the Node API by flag, for versions that keep their own translation private. */
const SIMPLE_FLAGS: Readonly<Record<string, [flag: string, option: string]>> = {
  "--ext": ["ext", "extensions"],
  "--ignore-path": ["ignorePath", "ignorePath"],
  "--no-eslintrc": ["eslintrc", "useEslintrc"],
  "--no-ignore": ["ignore", "ignore"],
  "--no-inline-config": ["inlineConfig", "allowInlineConfig"],
  "--resolve-plugins-relative-to": ["resolvePluginsRelativeTo", "resolvePluginsRelativeTo"],
  "--rulesdir": ["rulesdir", "rulePaths"],
};

/** ESLint has no public way to read its flags, so this borrows the modules that its command uses. */
export async function translateArguments(
  require: NodeJS.Require,
  args: readonly string[],
  eslintrc: boolean,
): Promise<InstanceOptions> {
  if (args.length === 0) return {};
  const flags = (require("./lib/options.js") as CreateParser)(!eslintrc).parse(["node", "eslint", ...args]);
  const translate = eslintrc ? null : ownTranslation(require);
  if (translate) return { ...(await translate(flags, "flat")), cache: false, concurrency: "off" };
  const given = args.filter((word) => word.startsWith("-")).map((word) => word.replace(/=.*/s, ""));
  const options = given.map((name): [string, unknown] => {
    const known = SIMPLE_FLAGS[name];
    if (known) return [known[1], flags[known[0]]];
    const others = Object.keys(SIMPLE_FLAGS).join(", ");
    throw new Error(
      `${name} cannot be passed to this version of ESLint; put it in the config. These can: ${others}.`,
    );
  });
  return Object.fromEntries(options);
}

function ownTranslation(
  require: NodeJS.Require,
): ((flags: Flags, kind: string) => Promise<InstanceOptions>) | null {
  try {
    return require("./lib/shared/translate-cli-options.js") as ReturnType<typeof ownTranslation>;
  } catch {
    return null;
  }
}

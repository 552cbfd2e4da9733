import { oneLine, type Palette, shellCommand } from "@concord/render";
import { type BySide, type SideHeader, SIDES } from "@concord/sides";
import { labelled } from "./layout.ts";

/** Such as "ESLint 9.39.4 (eslint.config.js)". Not yet escaped. */
export function describeSide({ title, version, config, recorded, side, script }: SideHeader): string {
  const more = config.length > 3 ? [`${config.length - 3} more`] : [];
  const configs = config.length === 0 ? "no config" : [...config.slice(0, 3), ...more].join(", ");
  const call = script ? `, as the script "${script.name}" runs it: ${script.command}` : "";
  return `${title} ${version} (${configs})${recorded ? `, as recorded in ${side}` : call}`;
}

export interface Warning {
  text: string;
  /** To run; it follows the text. */
  command: string | null;
}

export const warningText = ({ text, command }: Warning): string => text + (command ?? "");

/** What a reader must know before any figure: a side without a config ran on its defaults. Not yet escaped. */
export function defaultsWarnings(sides: BySide<SideHeader>): Warning[] {
  const bare = SIDES.map((side) => sides[side]).filter(({ config }) => config.length === 0);
  return [...new Map(bare.map(({ title, migration }) => [title, migration]))].map(([title, command]) => ({
    text: `${title} has no config here, so it ran on its defaults.${command === null ? "" : " To carry your settings over, run: "}`,
    command,
  }));
}

export function defaultsLines(sides: BySide<SideHeader>, palette: Palette): string[] {
  const warnings = defaultsWarnings(sides).map(
    (warning) => `${palette.yellow("!")} ${oneLine(warningText(warning))}`,
  );
  return warnings.length === 0 ? [] : [...warnings, ""];
}

export function sideLines(sides: BySide<SideHeader>, palette: Palette): string[] {
  return SIDES.flatMap((side) => labelled(palette, side, describeSide(sides[side])));
}

/** The command that shrinks a file to one finding. A record is named by its version, since reducing needs the tool. */
export function reduceCommand(
  job: "lint" | "format",
  sides: BySide<SideHeader> & { normalizeEol?: boolean },
  file: string,
  id: string,
): string {
  const flags = SIDES.flatMap((name) => {
    const { side, tool, version, recorded, givenConfig } = sides[name];
    const config = givenConfig === null ? [] : [`--${name}-config`, givenConfig];
    return [`--${name}`, recorded ? `${tool}@${version}` : side, ...config];
  });
  return shellCommand([
    "concord",
    "reduce",
    job,
    ...flags,
    ...(sides.normalizeEol ? ["--normalize-eol"] : []),
    file.startsWith("-") ? `./${file}` : file,
    "--finding",
    id,
  ]);
}

import { UsageError } from "@concord/core";
import type { Loosening, TargetFacts } from "@concord/ladder-report";
import { deepest, type RepositoryView } from "@concord/repository";
import type { Language, Target } from "@concord/toolchain";
import {
  type Contract,
  loosenedKeys,
  type Settings,
  settingsFrom,
  spellValue,
  stricterOf,
} from "@concord/ladder-config";
import {
  type Declaration,
  declarationsIn,
  defaultName,
  isSamePlace,
  layersFor,
  packageAt,
  type Place,
  placesAt,
  placesNamed,
  placesNicknamed,
  suggestPackage,
} from "./declared.ts";
import { isCode, type WorkspaceFiles } from "./workspace-files.ts";

export interface PlannedTarget extends Place {
  /** What reports call it. */
  name: string;
  target: Target;
  settings: Settings;
  loosened: Loosening[];
}

export function factsOf({ name, target }: PlannedTarget): TargetFacts {
  const files = { source: target.source.length, tests: target.tests.length };
  return { name, path: target.path, language: target.language, files };
}

export interface Layout {
  view: RepositoryView;
  contract: Contract;
  workspaces: readonly WorkspaceFiles[];
  /** Every language that mido knows, be it selected or not. */
  languages: readonly Language[];
  /** False when some languages were not searched, so that a table may mean a package of theirs. */
  complete: boolean;
}

/** Divides the workspaces into targets, and gives each the settings that it is judged by. */
export class TargetPlanner {
  readonly #layout: Layout;
  readonly #proposed: Declaration[];
  readonly #inherited: Declaration[];
  readonly #hidden: ReadonlySet<string>;

  private constructor(layout: Layout, hidden: ReadonlySet<string>) {
    const { contract, workspaces, complete } = layout;
    this.#layout = layout;
    this.#hidden = hidden;
    this.#proposed = declarationsIn(contract.proposed, workspaces, complete);
    this.#inherited = contract.base ? declarationsIn(contract.base, workspaces, false) : [];
  }

  static async open(layout: Layout): Promise<TargetPlanner> {
    const hidden = await Promise.all(layout.workspaces.map((own) => hiddenSourceOf(own, layout.view)));
    return new TargetPlanner(layout, new Set(hidden.flat()));
  }

  /** The targets of a full run. One with nothing to measure is left out, unless the config asks for it. */
  all(): PlannedTarget[] {
    return this.#layout.workspaces.flatMap((home) => {
      const members = this.#splitOff(home).map((place) => this.#plan(place));
      const rest = this.#plan({ home, member: null });
      const isEmpty = rest.target.source.length + rest.target.tests.length === 0;
      return isEmpty && !this.#declarationOf(rest) ? members : [rest, ...members];
    });
  }

  /** The targets for `-p`: by the name of a target or a package, or by folder. */
  named(names: readonly string[]): PlannedTarget[] {
    const places = names.flatMap((name) => this.#find(name));
    const whole = places.filter(({ member }) => member === null).map(({ home }) => home);
    const wanted = [
      ...whole.flatMap((home) => [{ home, member: null }, ...this.#splitOff(home)]),
      ...places.filter(({ home }) => !whole.includes(home)),
    ];
    return distinct(wanted).map((place) => this.#plan(place));
  }

  #find(name: string): Place[] {
    const { workspaces } = this.#layout;
    const declared = this.#declarations().filter((own) => own.name === name);
    const found = [
      declared,
      placesNamed(workspaces, name),
      placesAt(workspaces, name),
      placesNicknamed(workspaces, name),
    ];
    const places = found.find(({ length }) => length > 0);
    if (places && name !== "") return places;
    const suggestion = suggestPackage(
      workspaces,
      name,
      this.#declarations().map((own) => own.name),
    );
    throw new UsageError(
      `No package is called "${name}".`,
      `${suggestion} "mido --list-targets" lists them.`,
    );
  }

  /** A target that the change drops stays, since its files could otherwise hide among the others. */
  #declarations(): Declaration[] {
    return this.#layout.contract.trusted ? this.#proposed : [...this.#proposed, ...this.#inherited];
  }

  #declarationOf(place: Place): Declaration | undefined {
    return this.#declarations().find((declared) => isSamePlace(declared, place));
  }

  #splitOff(home: WorkspaceFiles): Place[] {
    return distinct(this.#declarations().filter((own) => own.home === home && own.member));
  }

  #plan({ home, member }: Place): PlannedTarget {
    const place = { home, member };
    const { name, path, manifest } = packageAt(place);
    const files = this.#filesOf(place);
    const roleOf = (file: string): unknown => (this.#hidden.has(file) ? "source" : home.roles.get(file));
    const target: Target = {
      name,
      path,
      manifest,
      language: home.language.name,
      workspace: home.workspace,
      files,
      source: files.filter((file) => roleOf(file) === "source"),
      tests: files.filter((file) => roleOf(file) === "test"),
    };
    const shown = this.#declarationOf(place)?.name ?? defaultName(place);
    return { ...place, name: shown, target, ...this.#settingsOf(place) };
  }

  #filesOf({ home, member }: Place): string[] {
    const others = this.#layout.workspaces.filter(({ language }) => language !== home.language);
    const apart = this.#splitOff(home).map((place) => place.member);
    const belongs = (file: string): boolean => {
      if (!member && apart.length === 0) return true;
      const owner = deepest(home.workspace.members, file);
      return member ? owner === member : !owner || !apart.includes(owner);
    };
    const isForeign = (file: string): boolean => others.some(({ roles }) => isCode(roles.get(file)));
    return [...home.roles]
      .filter(([file, role]) => belongs(file) && (isCode(role) || !isForeign(file)))
      .map(([file]) => file);
  }

  #settingsOf(place: Place): Pick<PlannedTarget, "settings" | "loosened"> {
    const { contract, languages } = this.#layout;
    const { language } = place.home;
    const isForeign = (argv: readonly string[]): boolean =>
      !language.ownsCommand(argv) && languages.some((other) => other.ownsCommand(argv));
    const proposed = settingsFrom(layersFor(place, contract.proposed, this.#proposed, isForeign));
    if (!contract.base) return { settings: proposed, loosened: [] };
    const base = settingsFrom(layersFor(place, contract.base, this.#inherited, isForeign));
    const loosened = loosenedKeys(base.values, proposed.values).map((key) => {
      const table = proposed.origins[key]?.target ?? base.origins[key]?.target;
      const values = { base: spellValue(base.values[key]), proposed: spellValue(proposed.values[key]) };
      return { key: table === undefined ? key : `targets.${table}.${key}`, ...values };
    });
    return { settings: contract.trusted ? proposed : stricterOf(base, proposed), loosened };
  }
}

function distinct(places: readonly Place[]): Place[] {
  return places.filter((place, index) => places.findIndex((other) => isSamePlace(other, place)) === index);
}

async function hiddenSourceOf(
  { language, workspace, roles }: WorkspaceFiles,
  view: RepositoryView,
): Promise<string[]> {
  const files = [...roles.keys()];
  const source = files.filter((file) => roles.get(file) === "source");
  const candidates = files.filter((file) => roles.get(file) !== "source" && roles.get(file) !== null);
  return (await language.hiddenSource?.(view, workspace, { source, candidates })) ?? [];
}

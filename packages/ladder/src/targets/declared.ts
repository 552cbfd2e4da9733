import path from "node:path";
import { UsageError } from "@concord/core";
import { nearestSpelling } from "@concord/host";
import type { Package } from "@concord/toolchain";
import { type Config, CONFIG_FILE, type TargetTable, type Layer } from "@concord/ladder-config";
import type { WorkspaceFiles } from "./workspace-files.ts";

/** A whole workspace, or one of its members. */
export interface Place {
  home: WorkspaceFiles;
  member: Package | null;
}

export interface Declaration extends Place {
  name: string;
  table: TargetTable;
}

export function packageAt({ home, member }: Place): Package {
  return member ?? home.workspace;
}

export function defaultName({ home: { workspace }, member }: Place): string {
  return member?.name ?? (workspace.path === "." ? "workspace" : workspace.name);
}

/** A workspace's only member, when it stands in the same folder, is the workspace. */
function placesIn(home: WorkspaceFiles): Place[] {
  const { members, path: top } = home.workspace;
  const apart = members.length === 1 && members[0]?.path === top ? [] : members;
  return [null, ...apart].map((member) => ({ home, member }));
}

export function placesNamed(workspaces: readonly WorkspaceFiles[], name: string): Place[] {
  return workspaces.flatMap((home) => {
    const places = placesIn(home);
    const member = places.find((place) => place.member?.name === name);
    const whole = { home, member: null };
    const { workspace } = home;
    const names = [defaultName(whole), workspace.name, ...workspace.members.map((own) => own.name)];
    return member ?? (names.includes(name) ? whole : []);
  });
}

export function placesAt(workspaces: readonly WorkspaceFiles[], folder: string): Place[] {
  return workspaces.flatMap(
    (home) => placesIn(home).find((place) => packageAt(place).path === tidy(folder)) ?? [],
  );
}

/** By the last part of the name, as "core" is of "@shop/core", where only one package has it. */
export function placesNicknamed(workspaces: readonly WorkspaceFiles[], nickname: string): Place[] {
  const places = workspaces.flatMap(placesIn).filter((place) => nicknameOf(defaultName(place)) === nickname);
  return places.length === 1 ? places : [];
}

function nicknameOf(name: string): string {
  return name.slice(name.lastIndexOf("/") + 1);
}

function tidy(file: string): string {
  return path.posix.normalize(file.replaceAll("\\", "/")).replace(/\/$/, "");
}

export function suggestPackage(
  workspaces: readonly WorkspaceFiles[],
  name: string,
  more: string[] = [],
): string {
  const names = [...new Set([...more, ...workspaces.flatMap(placesIn).map(defaultName)])];
  const nickname = nearestSpelling(nicknameOf(name), names.map(nicknameOf));
  const nearest = names.find((own) => nicknameOf(own) === nickname);
  const listed = names.length > 12 ? [...names.slice(0, 12), "…"] : names;
  return nearest ? `Did you mean "${nearest}"?` : `There are: ${listed.join(", ")}.`;
}

function placesFor(workspaces: readonly WorkspaceFiles[], name: string, table: TargetTable): Place[] {
  const { path: folder, manifest } = table;
  if (manifest === undefined)
    return folder === undefined ? placesNamed(workspaces, name) : placesAt(workspaces, folder);
  const spellings = [tidy(manifest), tidy(`${folder ?? "."}/${manifest}`)];
  const places = placesAt(workspaces, folder ?? path.posix.dirname(tidy(manifest)));
  return places.filter((place) => spellings.includes(packageAt(place).manifest));
}

/** The config's `[targets.NAME]` tables. With `strict`, one that means no single package is an error. */
export function declarationsIn(
  config: Config,
  workspaces: readonly WorkspaceFiles[],
  strict: boolean,
): Declaration[] {
  const found: Declaration[] = [];
  for (const [name, table] of Object.entries(config.targets ?? {})) {
    const places = placesFor(workspaces, name, table);
    const fault = faultOf(places, found);
    if (strict && fault) {
      const hint = places.length === 0 ? suggestPackage(workspaces, name) : "";
      throw new UsageError(
        `${CONFIG_FILE}: [targets.${name}] ${fault}.`,
        `Give it the "path" of one package, and its "manifest" if that folder has several. ${hint}`.trim(),
      );
    }
    found.push(...places.map((place) => ({ ...place, name, table })));
  }
  return found;
}

function faultOf([place, second]: readonly Place[], found: readonly Declaration[]): string | null {
  if (!place) return "means no package of this repository";
  if (second) return "could mean more than one package";
  const twin = found.find((other) => isSamePlace(other, place));
  return twin ? `means the same package as [targets.${twin.name}]` : null;
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.home === b.home && a.member === b.member;
}

/** The top of the config, then the table of the workspace, then that of the member. */
export function layersFor(
  place: Place,
  config: Config,
  declarations: readonly Declaration[],
  isForeign: (argv: readonly string[]) => boolean,
): Layer[] {
  const { home } = place;
  const top: Layer = {
    table: config,
    origin: { source: "config" },
    folderFor: (argv) => (home.nested || isForeign(argv) ? null : home.workspace.path),
  };
  const own = [...new Set([null, place.member])].flatMap((member) =>
    declarations.filter((declared) => isSamePlace(declared, { home, member })),
  );
  const layerOf = (declared: Declaration): Layer => ({
    table: declared.table,
    origin: { source: "config", target: declared.name },
    folderFor: () => packageAt(declared).path,
  });
  return [top, ...own.map(layerOf)];
}

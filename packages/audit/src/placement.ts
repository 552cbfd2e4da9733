import path from "node:path";
import { groupBy } from "@concord/core";
import { mayBeLoaded, type Planted, type Probe } from "@concord/probes";
import { isScriptPath } from "@concord/syntax";
import { extensionOf, type Group } from "./groups.ts";

/** Enough paths to spread repeated checks over few runs, and few enough to keep the texts few. */
const SPREAD = 6;
export const TEST_FILE = /\.(?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)__tests__\//;
const RUNNERS: Readonly<Record<string, string>> = { vitest: "vitest", jest: "@jest/globals" };

/** Hands out paths, so that as few texts as possible want the same one. */
function pathDealer(paths: readonly string[]): (probe: Probe) => string[] {
  const ordinary = paths.filter((file) => !mayBeLoaded(file));
  const [tests, plain, any] = [paths.filter((file) => TEST_FILE.test(file)), ordinary, paths].map((some) =>
    groupBy(some, extensionOf),
  );
  const turns = { block: 0, module: 0, alone: 0 };
  return ({ extensions, sharing, inTest, at }) => {
    const choices = at
      ? [
          groupBy(
            paths.filter((file) => at.test(file)),
            extensionOf,
          ),
        ]
      : [...(inTest ? [tests] : []), plain, any];
    const files =
      choices.flatMap((some) => extensions.map((extension) => some?.get(extension))).find(Boolean) ?? [];
    const turn = turns[sharing]++;
    const index = { block: turn % SPREAD, module: SPREAD + (turn % SPREAD), alone: 2 * SPREAD + turn }[
      sharing
    ];
    return [files[index % files.length] ?? []].flat();
  };
}

/** A linter takes a file for a test by its name, or else by what it imports. */
function asTest(probe: Probe, file: string, id: string): Probe {
  const runner = RUNNERS[id.slice(0, id.indexOf("/"))];
  if (!probe.inTest || runner === undefined || TEST_FILE.test(file)) return probe;
  const names = ["afterAll", "beforeAll", "beforeEach", "describe", "expect", "it", "test"].filter((name) =>
    probe.text.includes(name),
  );
  return {
    ...probe,
    sharing: "alone",
    text: `import { ${names.join(", ") || "test"} } from "${runner}";\n${probe.text}`,
  };
}

/** Places each probe once for each language of the group, since a linter may skip a rule by language whatever its config says. */
export function placerFor({ files }: Group): (probe: Probe, id: string) => Planted[] {
  const languageOf = (file: string): string =>
    isScriptPath(file) ? String(/\.[cm]?tsx?$/.test(file)) : path.extname(file);
  const dealers = [...groupBy(files, languageOf).values()].map(pathDealer);
  const members = new Set(files);
  return (probe, id) => {
    if (probe.source === "project")
      return members.has(probe.file ?? "") ? [{ probe, path: probe.file ?? "" }] : [];
    const paths = dealers.flatMap((deal) => deal(probe));
    const inTests = paths.filter((file) => probe.inTest && TEST_FILE.test(file));
    const chosen = inTests.length > 0 ? inTests : paths.slice(0, probe.source === "example" ? 1 : undefined);
    return chosen.map((file) => ({ probe: asTest(probe, file, id), path: file }));
  };
}
